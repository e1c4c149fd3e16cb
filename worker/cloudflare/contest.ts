import type { Hono } from "hono";
import * as v from "valibot";
import { isErrorCode, Refusal } from "../../shared/api/errors.ts";
import { ErrorBody } from "../../shared/api/responses.ts";
import { Contest } from "../../shared/contest/contest.ts";
import type { ContestObjects } from "../../shared/contest/directory.ts";
import { type ContestArchive, ContestStore } from "../../shared/contest/store.ts";
import type { ContestHome } from "../contest/app.ts";
import { contestApp } from "../contest/app.ts";
import { Watchers } from "../contest/watchers.ts";
import { noSuchContest } from "../front/contest-gate.ts";
import { errorResponse } from "../http/errors.ts";
import type { Bindings } from "./bindings.ts";
import { callLedger } from "./bindings.ts";
import { sqlOf } from "./sql.ts";

/** One contest's Durable Object: its storage, its alarm and the sockets that watch it. */
export class ContestObject implements ContestHome {
  readonly app: Hono = contestApp(this);
  #contest: Contest | undefined;
  readonly #watchers: Watchers;

  constructor(
    private readonly state: DurableObjectState,
    private readonly env: Bindings,
    private readonly now = (): number => Date.now(),
  ) {
    this.#watchers = new Watchers(state);
    this.adopt(ContestStore.open(sqlOf(state.storage)));
  }

  get contest(): Contest {
    if (this.#contest) return this.#contest;
    throw noSuchContest();
  }

  async fetch(request: Request): Promise<Response> {
    await this.keepTime();
    const isHere = this.#contest || new URL(request.url).pathname.startsWith("/internal/");
    return isHere ? this.app.fetch(request) : errorResponse(noSuchContest());
  }

  async alarm(): Promise<void> {
    await this.keepTime();
    await this.setAlarm();
  }

  async create(archive: ContestArchive): Promise<void> {
    if (!this.#contest) this.adopt(ContestStore.create(sqlOf(this.state.storage), archive));
    this.contest.store.addGames(archive.games);
    await this.setAlarm();
  }

  async erase(): Promise<void> {
    if (!this.#contest) return;
    this.#contest = undefined;
    this.#watchers.dismiss();
    await Promise.all([this.state.storage.deleteAlarm(), this.state.storage.deleteAll()]);
  }

  async delete(): Promise<void> {
    const { code } = this.contest.store.setup;
    await this.erase();
    await callLedger(this.env, "DELETE", `/internal/contests/${code}`);
  }

  async setAlarm(): Promise<void> {
    const contest = this.#contest;
    if (contest) await this.state.storage.setAlarm(contest.wakeAt);
  }

  watch(name: string | undefined): Response {
    return this.#watchers.add(this.contest, name);
  }

  /** The socket only pushes. Whatever changes a contest comes by HTTP. */
  webSocketMessage(socket: WebSocket): void {
    socket.close(1008, "This socket takes only ping.");
  }

  webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  /** Also run before each request, since an alarm can be late or never ring. */
  private async keepTime(): Promise<void> {
    const contest = this.#contest;
    if (contest?.keepTime()) await this.setAlarm();
    if (contest?.isExpired) await this.delete();
  }

  private adopt(store: ContestStore | undefined): void {
    this.#contest = store && new Contest(store, this.now, () => this.#watchers.tell(this.contest));
  }
}

/** How the ledger reaches the contests' objects. */
export function contestObjects({ CONTESTS }: Bindings): ContestObjects {
  async function call<Answer>(code: string, method: string, path: string, body?: unknown): Promise<Answer | undefined> {
    const response = await CONTESTS.getByName(code).fetch(
      new Request(`http://contest/internal/${path}`, { method, body: JSON.stringify(body) }),
    );
    const answer: unknown = await response.json();
    if (response.ok) return answer as Answer;
    const { error } = v.parse(ErrorBody, answer);
    if (error.code === "not_found") return undefined;
    throw new Refusal(isErrorCode(error.code) ? error.code : "internal", error.message);
  }
  return {
    create: (archive) => call(archive.setup.code, "PUT", "archive", archive),
    archive: (code) => call(code, "GET", "archive"),
    summary: (code) => call(code, "GET", "summary"),
    setHostKey: (code, hostKeyHash) => call(code, "PUT", "host", { hostKeyHash }),
    erase: (code) => call(code, "DELETE", "archive"),
  };
}
