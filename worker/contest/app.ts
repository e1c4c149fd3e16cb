import * as v from "valibot";
import { type ContestSummary, noSuchContest } from "../../shared/api/contests.ts";
import { isRefusal, Refusal } from "../../shared/api/errors.ts";
import { StoredArchive } from "../../shared/contest/archive.ts";
import type { ContestCalls } from "../../shared/contest/calls.ts";
import { Contest } from "../../shared/contest/contest.ts";
import { ContestStore } from "../../shared/contest/store.ts";
import { ringBy } from "../http/alarm.ts";
import { answerCall, isCall } from "../http/calls.ts";
import { refusalFor } from "../http/errors.ts";
import { addRoutes, newApp, type Visit } from "../http/handlers.ts";
import { tooManyWrong, withinLimits } from "../http/limits.ts";
import type { ObjectApp, Platform, Storage } from "../platform.ts";
import { CONTEST_HANDLERS, type ContestParts } from "./handlers.ts";
import { LedgerLink } from "./ledger-link.ts";
import { Watchers } from "./watchers.ts";

const routes = addRoutes(newApp<{ Bindings: ContestApp }>(), CONTEST_HANDLERS, (visit, c) => c.env.answer(visit));

/** The object at one code. It holds the contest there, if there is one, with its alarm and its watchers. */
export class ContestApp implements ObjectApp, ContestCalls, ContestParts {
  readonly watchers: Watchers;
  readonly ledger: LedgerLink;
  #contest: Contest | undefined;
  /** Why its database could not be opened. It can still be erased. */
  #fault: Refusal | undefined;

  constructor(
    private readonly storage: Storage,
    readonly platform: Platform,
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
    return isCall(request) ? answerCall(request, this) : routes.fetch(request, this);
  }

  async answer(visit: Visit): Promise<Response> {
    const { route, key, request } = visit;
    const body = await request.text();
    await this.keepTime();
    const hasKey = await this.knows(key);
    visit.isKnown = hasKey || [key, request.query("watch")].some((given) => this.#contest?.isWatchKey(given));
    if (visit.isShutOut && !visit.isKnown) throw tooManyWrong("codes");
    // A whole class shares the watch key, so that has no allowance of its own.
    await withinLimits(this.platform, visit, hasKey);
    // The ledger refuses during a restore. A client would take a 404 to mean that the contest is gone for good.
    if (!this.#contest) await this.ledger.calls.refuseIfRestoring();
    if (route.guard.who === "host") this.contest.requireHost(key);
    if (route.guard.who === "entrant" && !(hasKey && (await this.ledger.admit(key)))) throw this.contest.unknownKey();

    const response = await visit.answer(CONTEST_HANDLERS, this, body);
    if (route.guard.who === "host" && !visit.isRead) {
      this.storage.scrub();
      await this.setAlarm();
      // The ledger knows every contest's title, and whether it is over.
      if (this.contest.store.setup.group || ["editContest", "close", "reopen"].includes(visit.name))
        await this.ledger.handOver();
    }
    await this.ledger.alarmStored();
    return response;
  }

  async alarm(): Promise<void> {
    await this.keepTime();
    // The ledger's checks find a damaged contest, and have it hand over once it is mended.
    if (isRefusal(this.#fault, "damaged_contest") || !(this.#contest || this.#fault)) return;
    await this.ledger.onAlarm();
    await this.setAlarm();
  }

  async create(archive: StoredArchive): Promise<boolean> {
    const isNew = !this.#contest;
    if (isNew) {
      this.adopt(ContestStore.create(this.storage.sql, archive));
      this.contest.schedule.allowForJump();
    }
    this.contest.store.addGames(archive.games);
    // A repeat means that the first answer may have been lost, and then the ledger has not listed it in its group.
    if (!isNew) this.ledger.handOverSoon();
    await this.setAlarm();
    return isNew;
  }

  async archive(): Promise<StoredArchive | null> {
    if (!(await this.isThere())) return null;
    try {
      // One contest that would not restore must not spoil a whole backup.
      return v.parse(StoredArchive, this.contest.store.archive());
    } catch (error) {
      throw damage(error);
    }
  }

  async summary(): Promise<ContestSummary | null> {
    return (await this.isThere()) ? this.contest.status() : null;
  }

  async check(): Promise<boolean> {
    if (!(await this.isThere())) return false;
    await this.ledger.handOverNow();
    await this.setAlarm();
    return true;
  }

  async brief(): Promise<boolean> {
    if (!(await this.isThere())) return false;
    await this.ledger.brief();
    this.watchers.dismissKeyed();
    this.storage.scrub();
    await this.ledger.alarmStored();
    return true;
  }

  async erase(): Promise<void> {
    this.#contest = undefined;
    this.#fault = undefined;
    this.watchers.dismiss();
    await Promise.all([this.storage.erase(), this.ledger.end()]);
  }

  /** Whether the key is its host's, an entrant's or a member's. */
  private async knows(key: string): Promise<boolean> {
    const contest = this.#contest;
    if (!contest || !key || contest.isWatchKey(key)) return false;
    return !!contest.entrants.withKey(key) || contest.isHost(key) || !!(await this.ledger.memberOf(key));
  }

  /** Throws if there is a contest here that cannot be read. */
  private async isThere(): Promise<boolean> {
    await this.keepTime();
    if (this.#fault) throw this.#fault;
    return !!this.#contest;
  }

  /** Closes the contest if it is time to. Each request calls this too, since an alarm can be late or never ring. */
  private async keepTime(): Promise<void> {
    if (this.#fault) this.open();
    if (this.#contest?.schedule.keepTime()) await this.setAlarm();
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
      this.#fault ??= damage(error);
    }
  }

  private adopt(store: ContestStore | undefined): void {
    if (!store) return;
    const contest = new Contest(store, this.platform);
    store.listener = {
      willChange: () => store.setup.group && this.ledger.handOverSoon(),
      changed: () => this.watchers.tell(contest),
    };
    this.#contest = contest;
  }
}

/** A full disk or a spent allowance is told as that. Any other failure to read is logged, and taken for damage. */
function damage(error: unknown): Refusal {
  return refusalFor(
    error,
    new Refusal("damaged_contest", "This contest's data is damaged. Tell whoever runs the server."),
  );
}
