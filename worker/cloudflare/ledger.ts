import type { Hono } from "hono";
import { Refusal } from "../../shared/api/errors.ts";
import { Restore } from "../../shared/backup/restore.ts";
import { Calendar, calendarIn } from "../../shared/base/calendar.ts";
import { ContestDirectory } from "../../shared/contest/directory.ts";
import { Ledger } from "../../shared/ledger/ledger.ts";
import { builtInPacks } from "../../shared/packs/bundled.ts";
import { errorResponse } from "../http/errors.ts";
import { ledgerApp } from "../ledger/app.ts";
import { Publisher } from "../ledger/publisher.ts";
import type { Bindings } from "./bindings.ts";
import { contestObjects } from "./contest.ts";
import { sqlOf } from "./sql.ts";

/** The one Durable Object that holds the ledger. It is a plain class, so that tests can run it on a clock of theirs. */
export class LedgerObject {
  readonly ledger: Ledger;
  readonly app: Hono;
  readonly #publisher: Publisher;
  readonly #misconfigured: Refusal | undefined;

  constructor(state: DurableObjectState, env: Bindings, now = (): number => Date.now()) {
    const zone = env.TIME_ZONE || "UTC";
    const calendar = calendarIn(zone);
    if (!calendar) {
      this.#misconfigured = new Refusal("unavailable", `This server's TIME_ZONE, ${zone}, is not an IANA time zone.`);
    }
    this.ledger = new Ledger({ sql: sqlOf(state.storage), now, calendar: calendar ?? new Calendar(), builtInPacks });
    const { ledger } = this;
    const contests = new ContestDirectory(ledger, contestObjects(env));
    const restore = new Restore(ledger, contests);
    const options = { unmetered: String(env.LIVE_BOARDS) === "true", isPaused: () => restore.isUnderWay };
    this.#publisher = new Publisher(ledger, env.BOARDS, state.storage, options);
    this.app = ledgerApp({ ledger, publisher: this.#publisher, contests, restore }, env);
    // A crash can fall between counting a game and setting the alarm.
    state.waitUntil(this.#publisher.schedule());
  }

  async fetch(request: Request): Promise<Response> {
    return this.#misconfigured ? errorResponse(this.#misconfigured) : this.app.fetch(request);
  }

  alarm(): Promise<void> {
    return this.#publisher.publish();
  }
}
