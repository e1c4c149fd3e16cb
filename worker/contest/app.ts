import type { Context } from "hono";
import { noSuchContest } from "../../shared/api/contests.ts";
import type { StoredArchive } from "../../shared/contest/archive.ts";
import { Contest } from "../../shared/contest/contest.ts";
import type { Briefing } from "../../shared/contest/directory.ts";
import { summaryOf } from "../../shared/contest/report.ts";
import { ContestStore } from "../../shared/contest/store.ts";
import { ringBy } from "../http/alarm.ts";
import { newApp } from "../http/routes.ts";
import type { ObjectApp, Platform, Storage } from "../platform.ts";
import { LedgerLink } from "./ledger-link.ts";
import { CONTEST_ROUTES, type ContestParts } from "./routes.ts";
import { Watchers } from "./watchers.ts";

const routes = newApp<{ Bindings: ContestApp }>();

for (const { method, path, needs, answer } of CONTEST_ROUTES) {
  routes.on(method, path, async (c) => {
    await c.env.requireContest();
    c.header("Cache-Control", "no-store");
    const response = await answer(c, c.env);
    if (needs.reschedules) await c.env.reschedule();
    await c.env.ledger.alarmStored();
    return response;
  });
}

/** What the ledger asks of a contest. */
function internal(method: string, path: string, answer: (app: ContestApp, c: Context) => unknown): void {
  routes.on(method, `/internal/${path}`, async (c) => c.json((await answer(c.env, c)) ?? {}));
}
internal("PUT", "archive", async (app, c) => app.create(await c.req.json()));
internal("GET", "archive", ({ contest }) => contest.store.archive());
internal("DELETE", "archive", (app) => app.erase());
internal("PUT", "briefing", async (app, c) => app.brief(await c.req.json()));
internal("GET", "summary", async (app) => {
  await app.keepTime();
  return summaryOf(app.contest);
});

/** The object at one code. It holds the contest there, if there is one, with its alarm and its watchers. */
export class ContestApp implements ObjectApp, ContestParts {
  readonly watchers: Watchers;
  readonly ledger: LedgerLink;
  #contest: Contest | undefined;
  /** Why its database could not be opened. It can still be erased. */
  #fault: unknown;

  constructor(
    private readonly storage: Storage,
    private readonly platform: Platform,
  ) {
    this.watchers = new Watchers(storage.sockets);
    this.ledger = new LedgerLink(platform, storage.alarm, () => this.contest);
    this.open();
  }

  get contest(): Contest {
    if (this.#contest) return this.#contest;
    throw this.#fault ?? noSuchContest();
  }

  /** A race must stay in memory, to know how far the clock has jumped since it began. */
  get isRacing(): boolean {
    return this.#contest?.schedule.isRacing ?? false;
  }

  async fetch(request: Request): Promise<Response> {
    return routes.fetch(request, this);
  }

  async alarm(): Promise<void> {
    await this.keepTime();
    if (this.#fault) throw this.#fault;
    await this.ledger.onAlarm();
    await this.setAlarm();
  }

  async requireContest(): Promise<void> {
    await this.keepTime();
    if (this.#contest) return;
    // The ledger refuses during a restore. A client would take a 404 to mean that the contest is gone for good.
    await this.ledger.refuseIfRestoring();
    if (!this.#contest) throw this.#fault ?? noSuchContest();
  }

  /** Closes or deletes the contest if it is time to. Each request calls this too, since an alarm can be late or never ring. */
  async keepTime(): Promise<void> {
    if (this.#fault) this.open();
    const schedule = this.#contest?.schedule;
    if (schedule?.keepTime()) await this.setAlarm();
    if (schedule?.isExpired) await this.delete();
  }

  async reschedule(): Promise<void> {
    await this.setAlarm();
    if (this.#contest?.store.setup.group) await this.ledger.handOver();
  }

  /** Returns whether the contest is new here. */
  async create(archive: StoredArchive): Promise<boolean> {
    const isNew = !this.#contest;
    if (isNew) {
      // However old a restored contest is, its notice of deletion begins afresh.
      this.adopt(
        ContestStore.create(this.storage.sql, { ...archive, setup: { ...archive.setup, doomedAt: undefined } }),
      );
      this.contest.schedule.allowForJump();
    }
    this.contest.store.addGames(archive.games);
    // A repeat means that the first answer may have been lost, and then the ledger has not listed it in its group.
    if (!isNew && archive.setup.group) this.ledger.handOverSoon();
    await this.setAlarm();
    return isNew;
  }

  async brief({ hostKeyHash, roster }: Briefing): Promise<void> {
    const { store, entrants } = this.contest;
    if (hostKeyHash !== store.setup.hostKeyHash) store.save({ setup: { hostKeyHash } });
    if (roster) entrants.applyRoster(roster);
    await this.ledger.alarmStored();
  }

  async erase(): Promise<void> {
    if (!this.#contest && !this.#fault) return;
    this.#contest = undefined;
    this.#fault = undefined;
    this.watchers.dismiss();
    await this.storage.erase();
  }

  /** The ledger takes it out of its lists, and then has it erased. */
  delete(): Promise<void> {
    return this.ledger.delete(this.contest.store.setup.code);
  }

  private async setAlarm(): Promise<void> {
    const wakeAt = this.#contest?.schedule.wakeAt;
    if (wakeAt !== undefined) await ringBy(this.storage.alarm, wakeAt, this.platform.now());
  }

  private open(): void {
    try {
      this.adopt(ContestStore.open(this.storage.sql));
      this.#fault = undefined;
    } catch (error) {
      this.#fault = error;
    }
  }

  private adopt(store: ContestStore | undefined): void {
    if (!store) return;
    const contest = new Contest(store, this.platform);
    let lastDoomedAt = store.setup.doomedAt;
    store.listener = {
      willChange: () => {
        if (store.setup.group) this.ledger.handOverSoon();
      },
      changed: () => {
        this.watchers.tell(contest);
        // The host's list shows the notice of deletion, which the ledger must be told.
        if (lastDoomedAt !== store.setup.doomedAt) this.ledger.handOverSoon(0);
        lastDoomedAt = store.setup.doomedAt;
      },
    };
    this.#contest = contest;
  }
}
