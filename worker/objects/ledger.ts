import { DurableObject } from "cloudflare:workers";
import type { Hono } from "hono";
import { Refusal } from "../../shared/api/errors.ts";
import { Calendar, calendarIn } from "../../shared/ledger/calendar.ts";
import { Ledger } from "../../shared/ledger/ledger.ts";
import { Publisher } from "../boards/publisher.ts";
import { snapshotOf } from "../boards/snapshot.ts";
import { errorResponse } from "../routes/errors.ts";
import { type LedgerConfig, ledgerApp } from "../routes/ledger-app.ts";
import { builtInPacks } from "./built-in-packs.ts";
import { sqlOf } from "./sql.ts";

interface Bindings extends LedgerConfig {
  BOARDS: KVNamespace;
  TIME_ZONE?: string;
}

export class LedgerObject extends DurableObject<Bindings> {
  readonly #ledger: Ledger;
  readonly #publisher: Publisher;
  readonly #app: Hono;
  readonly #misconfigured: Refusal | undefined;

  constructor(state: DurableObjectState, env: Bindings) {
    super(state, env);
    const zone = env.TIME_ZONE || "UTC";
    const zoned = calendarIn(zone);
    if (!zoned) {
      this.#misconfigured = new Refusal("unavailable", `This server's TIME_ZONE, ${zone}, is not an IANA time zone.`);
    }
    const calendar = zoned ?? new Calendar();
    this.#ledger = new Ledger({ sql: sqlOf(state.storage), now: () => Date.now(), calendar, builtInPacks });
    this.#publisher = new Publisher(this.#ledger, env.BOARDS, state.storage);
    this.#app = ledgerApp(this.#ledger, this.#publisher, env);
    // A crash can fall between counting a game and setting the alarm.
    state.waitUntil(this.#publisher.schedule());
  }

  override async fetch(request: Request): Promise<Response> {
    return this.#misconfigured ? errorResponse(this.#misconfigured) : this.#app.fetch(request);
  }

  override alarm(): Promise<void> {
    return this.#publisher.publish();
  }

  async recoverBoards(): Promise<string> {
    await this.#publisher.heal();
    return snapshotOf(this.#ledger);
  }
}
