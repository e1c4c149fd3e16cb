import type { Context } from "hono";
import { noSuchContest } from "../../shared/api/contests.ts";
import { Contest } from "../../shared/contest/contest.ts";
import { type ContestArchive, ContestStore } from "../../shared/contest/store.ts";
import { callInternal } from "../http/internal.ts";
import { newApp } from "../http/routes.ts";
import type { ObjectApp, Platform, Storage } from "../platform.ts";
import { CONTEST_ROUTES, type ContestParts } from "./routes.ts";
import { Watchers } from "./watchers.ts";

type Env = { Bindings: ContestApp };

const routes = newApp<Env>();

for (const { method, path, answer } of CONTEST_ROUTES) {
  routes.on(method, path, async (c) => {
    await c.env.requireContest();
    c.header("Cache-Control", "no-store");
    return answer(c, c.env);
  });
}

/** What the ledger asks of a contest. */
function internal(method: string, path: string, answer: (app: ContestApp, c: Context) => unknown): void {
  routes.on(method, `/internal/${path}`, async (c) => c.json((await answer(c.env, c)) ?? {}));
}
internal("PUT", "archive", async (app, c) => app.create(await c.req.json()));
internal("GET", "archive", ({ contest }) => contest.store.archive());
internal("DELETE", "archive", (app) => app.erase());
internal("PUT", "host", async (app, c) => app.contest.store.changeSetup(await c.req.json()));
internal("GET", "summary", ({ contest }) => {
  const { state, words, entrants } = contest.status();
  return { state, words, entrants, deletesAt: new Date(contest.deletesAt).toISOString() };
});

/** The object at one code. It holds the contest there, if there is one, with its alarm and its watchers. */
export class ContestApp implements ObjectApp, ContestParts {
  readonly watchers: Watchers;
  #contest: Contest | undefined;

  constructor(
    private readonly storage: Storage,
    private readonly platform: Platform,
  ) {
    this.watchers = new Watchers(storage.sockets);
    this.adopt(ContestStore.open(storage.sql));
  }

  get contest(): Contest {
    if (this.#contest) return this.#contest;
    throw noSuchContest();
  }

  async fetch(request: Request): Promise<Response> {
    return routes.fetch(request, this);
  }

  async alarm(): Promise<void> {
    await this.keepTime();
    await this.setAlarm();
  }

  /** Call before each request, since an alarm can be late or never ring. */
  async requireContest(): Promise<void> {
    await this.keepTime();
    if (this.#contest) return;
    // The ledger refuses during a restore. A client would take a 404 to mean that the contest is gone for good.
    await callInternal(this.platform.askLedger, "GET", "ready");
    if (!this.#contest) throw noSuchContest();
  }

  async create(archive: ContestArchive): Promise<void> {
    if (!this.#contest) this.adopt(ContestStore.create(this.storage.sql, archive));
    this.contest.store.addGames(archive.games);
    await this.setAlarm();
  }

  async erase(): Promise<void> {
    if (!this.#contest) return;
    this.#contest = undefined;
    this.watchers.dismiss();
    await this.storage.erase();
  }

  /** Erases the contest, and takes it out of the ledger's directory. */
  async delete(): Promise<void> {
    const { code } = this.contest.store.setup;
    await this.erase();
    await callInternal(this.platform.askLedger, "DELETE", `contests/${code}`);
  }

  async setAlarm(): Promise<void> {
    if (this.#contest) await this.storage.alarm.set(this.#contest.wakeAt);
  }

  private async keepTime(): Promise<void> {
    const contest = this.#contest;
    if (contest?.keepTime()) await this.setAlarm();
    if (contest?.isExpired) await this.delete();
  }

  private adopt(store: ContestStore | undefined): void {
    this.#contest = store && new Contest(store, this.platform.now, () => this.watchers.tell(this.contest));
  }
}
