import type { Context } from "hono";
import { isRefusal, Refusal } from "../../shared/api/errors.ts";
import { Restore } from "../../shared/backup/restore.ts";
import { Calendar, calendarIn } from "../../shared/base/calendar.ts";
import { ContestDirectory, type ContestObjects } from "../../shared/contest/directory.ts";
import { Errands } from "../../shared/contest/errands.ts";
import { Gradebook } from "../../shared/group/gradebook.ts";
import { Groups } from "../../shared/group/groups.ts";
import { SignIns } from "../../shared/group/sign-ins.ts";
import { AdminService } from "../../shared/ledger/admin-service.ts";
import { GameService } from "../../shared/ledger/game-service.ts";
import { Ledger } from "../../shared/ledger/ledger.ts";
import { builtInPacks } from "../../shared/packs/bundled.ts";
import { ringBy } from "../http/alarm.ts";
import { errorResponse, logFault } from "../http/errors.ts";
import { requireAdmin } from "../http/guards.ts";
import { callInternal } from "../http/internal.ts";
import { newApp, type Route } from "../http/routes.ts";
import { WrongTries } from "../http/wrong-tries.ts";
import type { Alarm, ObjectApp, Platform, Storage } from "../platform.ts";
import { ADMIN_ROUTES } from "./admin-routes.ts";
import { GROUP_ROUTES } from "./group-routes.ts";
import { internalRoutes } from "./internal-routes.ts";
import { PLAYER_ROUTES } from "./player-routes.ts";
import { Publisher } from "./publisher.ts";
import type { LedgerNeeds, LedgerParts } from "./route.ts";

export const LEDGER_ROUTES = [...PLAYER_ROUTES, ...GROUP_ROUTES, ...ADMIN_ROUTES];

/** How soon the alarm goes on with errands that are left, and with those that failed. */
const ERRANDS_MS = { left: 100, failed: 10_000 };

/** The one object that holds the ledger. Its routes run here, where parsing a pack is not held to a Worker's 10 ms. */
export class LedgerApp implements ObjectApp {
  readonly parts: LedgerParts;
  readonly #app = newApp();
  readonly #publisher: Publisher;
  readonly #alarm: Alarm;
  readonly #misconfigured: Refusal | undefined;

  constructor({ sql, alarm }: Storage, platform: Platform) {
    const { timeZone, joinCode, liveBoards } = platform.settings;
    const calendar = calendarIn(timeZone);
    if (!calendar) {
      this.#misconfigured = new Refusal(
        "unavailable",
        `This server's TIME_ZONE, ${timeZone}, is not an IANA time zone.`,
      );
    }
    const ledger = new Ledger({ sql, now: platform.now, calendar: calendar ?? new Calendar(), builtInPacks });
    const groups = new Groups(ledger);
    const gradebook = new Gradebook(ledger);
    const contests = new ContestDirectory(ledger, groups, gradebook, contestObjects(platform));
    const signIns = new SignIns(ledger, groups);
    const errands = new Errands(ledger, contests, groups, signIns);
    const restore = new Restore(ledger, contests, errands);
    this.parts = {
      platform,
      ledger,
      service: new GameService(ledger, joinCode),
      admin: new AdminService(ledger),
      contests,
      errands,
      groups,
      signIns,
      gradebook,
      restore,
      wrongPasscodes: new WrongTries("passcodes"),
      nextCommit: sharedCommit(),
    };
    this.#alarm = alarm;
    const options = { unmetered: liveBoards, isPaused: () => restore.isUnderWay };
    this.#publisher = new Publisher(ledger, platform.boards, alarm, options);

    for (const route of LEDGER_ROUTES) this.#app.on(route.method, route.path, (c) => this.answer(c, route));
    this.#app.route("/internal", internalRoutes(this.parts, this.#publisher));
  }

  /** Call at the start, to set any alarm that was lost in a crash just after a change was stored. */
  async catchUp(): Promise<void> {
    await this.#publisher.schedule();
    await this.ringForErrands(ERRANDS_MS.left);
  }

  async fetch(request: Request): Promise<Response> {
    return this.#misconfigured ? errorResponse(this.#misconfigured) : this.#app.fetch(request);
  }

  async alarm(): Promise<void> {
    await this.#publisher.publish();
    // A restore runs the errands between its own steps, so that none erases a contest that it is making.
    if (!this.parts.restore.isUnderWay) await this.runErrands();
  }

  private async answer(c: Context, { needs, answer }: Route<LedgerParts, LedgerNeeds>): Promise<Response> {
    const { platform, ledger, restore } = this.parts;
    // The front has checked too. This check does not depend on the two routers reading a path alike.
    if (needs.limit === "admin") requireAdmin(c, platform.settings.adminToken);
    if (!needs.restores) restore.refuseIfUnderWay();
    c.header("Cache-Control", "no-store");
    const changesBefore = ledger.scores.changes;
    const response = await answer(c, this.parts);
    // Most guesses end no game, and should not wait for the publisher to find that out.
    const isQuiet = needs.publishes === "if-scored" && changesBefore === ledger.scores.changes;
    if (needs.publishes && !isQuiet) await this.#publisher.schedule({ urgent: needs.publishes === "at-once" });
    if (needs.hasErrands) await this.runErrands();
    return response;
  }

  /** The change is stored either way, so a contest that cannot be reached fails no request. */
  private async runErrands(): Promise<void> {
    if (!this.parts.errands.areLeft) return;
    const pause = await this.parts.errands.run().then(
      () => ERRANDS_MS.left,
      (error: unknown) => {
        // Its group changed again while the contest was being told.
        if (isRefusal(error, "out_of_step")) return ERRANDS_MS.left;
        logFault(error, "Telling a contest of a change failed, and will be tried again");
        return ERRANDS_MS.failed;
      },
    );
    await this.ringForErrands(pause);
  }

  private async ringForErrands(pause: number): Promise<void> {
    const { errands, platform } = this.parts;
    if (errands.areLeft) await ringBy(this.#alarm, platform.now() + pause, platform.now());
  }
}

/** How the ledger reaches the contests' objects. */
function contestObjects({ askContest }: Platform): ContestObjects {
  async function call<Answer>(code: string, method: string, path: string, body?: unknown): Promise<Answer | undefined> {
    try {
      return await callInternal<Answer>((request) => askContest(code, request), method, path, body);
    } catch (error) {
      if (isRefusal(error, "not_found")) return undefined;
      throw error;
    }
  }
  return {
    create: (archive) => call(archive.setup.code, "PUT", "archive", archive),
    archive: (code) => call(code, "GET", "archive"),
    summary: (code) => call(code, "GET", "summary"),
    brief: (code, briefing) => call(code, "PUT", "briefing", briefing),
    erase: (code) => call(code, "DELETE", "archive"),
  };
}

/**
 * Returns a wait that all who begin it at about the same moment end together. A Durable Object commits once for all
 * that is written in one turn, so under load results share a commit; alone, one is held for a millisecond.
 */
function sharedCommit(): () => Promise<void> {
  let turn: Promise<void> | undefined;
  return () => {
    turn ??= new Promise((resolve) =>
      setTimeout(() => {
        turn = undefined;
        resolve();
      }, 1),
    );
    return turn;
  };
}
