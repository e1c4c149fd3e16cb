import type { ContestEdit, ContestStatus, ReopenRequest } from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import { isoTime } from "../base/calendar.ts";
import type { Entrant, Setup } from "./archive.ts";
import type { ContestStore } from "./store.ts";

export interface Clock {
  now(): number;
  /** How far the clock has been moved since the host started. It is 0 on a host that cannot tell. */
  jumped(): number;
}

const MINUTE_MS = 60_000;
const NEVER = Number.POSITIVE_INFINITY;

/** Whether it is played against a clock. */
export function isRace({ terms, untimed }: Setup): boolean {
  return terms.live && !untimed;
}

/** When a contest closes by itself, as it is stored. */
export function closingTime(setup: Setup, startedAt = setup.startedAt): number | undefined {
  const raceEnd = isRace(setup) && startedAt !== null ? startedAt + setup.terms.minutes * MINUTE_MS : NEVER;
  const time = Math.min(raceEnd, setup.due ?? NEVER);
  return time === NEVER ? undefined : time;
}

/** The time of an ISO instant that must lie ahead. */
function dueTime(due: string, now: number): number {
  if (Date.parse(due) > now) return Date.parse(due);
  throw new Refusal("bad_request", "due: That time has passed. Choose a later one.");
}

/** A contest's dates, from ISO instants. Null takes one away, and one that is left out stays as it is. */
export function datesOf(
  given: Pick<ContestEdit, "opens" | "due">,
  now: number,
  before: Pick<Setup, "opens" | "due"> = {},
): Pick<Setup, "opens" | "early" | "due"> {
  const opens = given.opens === null ? undefined : given.opens ? Date.parse(given.opens) : before.opens;
  const due = given.due === null ? undefined : given.due ? dueTime(given.due, now) : before.due;
  if ((opens ?? 0) >= (due ?? NEVER)) throw new Refusal("bad_request", "opens: It must open before it is due.");
  return { opens, early: now < (opens ?? 0) || undefined, due };
}

/** When a contest opens and closes. */
export class Schedule {
  /** When the server's clock jumps, a race's stored start is moved with it. This is how far it has been moved so far. */
  #allowedFor = 0;

  constructor(
    private readonly store: ContestStore,
    private readonly clock: Clock,
  ) {}

  get state(): ContestStatus["state"] {
    const { closed, startedAt } = this.store.setup;
    if (closed || this.clock.now() >= (this.closesAt ?? NEVER)) return "closed";
    return startedAt === null || this.isEarly ? "lobby" : "open";
  }

  get isEarly(): boolean {
    return this.clock.now() < (this.store.setup.opens ?? 0);
  }

  /** An extension keeps it open for one entrant. */
  stateFor({ due = 0 }: Entrant): ContestStatus["state"] {
    const { state } = this;
    if (state !== "closed" || this.clock.now() >= due) return state;
    return this.isEarly ? "lobby" : "open";
  }

  /** When their extension ends, if that is still ahead and gives them more time than the others have. */
  extensionOf({ due = 0 }: Entrant): string | undefined {
    const theirs = this.state === "closed" ? this.clock.now() : (this.closesAt ?? NEVER);
    return due > theirs ? isoTime(due) : undefined;
  }

  /** The time of an extension that is asked for. */
  extension(due: string): number {
    const time = dueTime(due, this.clock.now());
    if (this.state === "closed" || time > (this.store.setup.due ?? 0)) return time;
    throw new Refusal("bad_request", "due: That is no later than everyone's due date. Choose a later time.");
  }

  get isRacing(): boolean {
    return isRace(this.store.setup) && this.state === "open";
  }

  get closesAt(): number | undefined {
    const { startedAt, restartedAt } = this.store.setup;
    if (startedAt === null) return closingTime(this.store.setup);
    const start = startedAt + this.clock.jumped() - this.#allowedFor;
    const isInFuture = start > this.clock.now();
    return closingTime(this.store.setup, isInFuture ? (restartedAt ?? start) : start);
  }

  /** When the contest next needs `keepTime`, if no request comes first. */
  get wakeAt(): number | undefined {
    const { closed, overdue, early, opens } = this.store.setup;
    const extensions = this.store.entrants.flatMap(({ due = 0 }) => (due > this.clock.now() ? due : []));
    const time = Math.min((!closed && !overdue && ((early && opens) || this.closesAt)) || NEVER, ...extensions);
    return time === NEVER ? undefined : time;
  }

  /** Stores what has come about with time: a jump of the clock, the opening or the close. Returns whether any had. */
  keepTime(): boolean {
    const before = this.store.setup;
    const now = this.clock.now();
    const jumped = this.clock.jumped();
    const change = (setup: Partial<Setup>): void => this.store.save({ setup });
    if (jumped !== this.#allowedFor && before.startedAt !== null && this.isRacing) {
      change({ startedAt: before.startedAt + jumped - this.#allowedFor });
    }
    this.allowForJump();
    const { closed, overdue = false, early = false, due = NEVER, startedAt, restartedAt } = this.store.setup;
    if (!closed && overdue !== now >= due) change({ overdue: now >= due });
    if (early !== this.isEarly) change({ early: this.isEarly });
    if (!closed && now < due && this.state === "closed") this.close();
    if (isRace(before) && (startedAt ?? 0) > now && (restartedAt ?? NEVER) > now) change({ restartedAt: now });
    return this.store.setup !== before;
  }

  /** Notes that the stored start agrees with the clock as it now is, so that earlier jumps are not added to it. */
  allowForJump(): void {
    this.#allowedFor = this.clock.jumped();
  }

  start(): void {
    const { startedAt } = this.store.setup;
    const now = this.clock.now();
    if (this.state === "closed")
      throw new Refusal("no_entry", "This contest is over. Reopen it, or set its words again.");
    if (this.state === "open") return;
    this.store.save({ setup: { startedAt: startedAt ?? now, ...(this.isEarly && { opens: now, early: false }) } });
  }

  close(): void {
    const closedAt = Math.min(this.clock.now(), this.closesAt ?? NEVER);
    if (!this.store.setup.closed) this.store.save({ setup: { closed: true, closedAt } });
  }

  /** What a host's new dates or length change. */
  retimed({ opens, due, minutes }: Pick<ContestEdit, "opens" | "due" | "minutes">): Partial<Setup> {
    const { setup } = this.store;
    if ([opens, due, minutes].every((given) => given === undefined)) return {};
    if (this.state === "closed") throw new Refusal("no_entry", "This contest is over. Reopen it to give more time.");
    if (minutes !== undefined && !isRace(setup)) {
      throw new Refusal("bad_request", "minutes: Only a race has a clock. Give this contest a due date.");
    }
    if (opens && this.isRacing) throw new Refusal("bad_request", "opens: This race has started.");
    const change = { ...datesOf({ opens, due }, this.clock.now(), setup), ...this.lasting(minutes) };
    const changed = { ...setup, ...change };
    if (minutes !== undefined && changed.startedAt !== null && closingTime(changed) === changed.due) {
      throw new Refusal("bad_request", "minutes: The race would run past its due date. Move that too.");
    }
    return change;
  }

  /** What reopening changes. A race that has been run gets a fresh clock, or with only a due date, none. */
  reopened({ due, minutes }: ReopenRequest): Partial<Setup> {
    const { setup } = this.store;
    const { terms, startedAt } = setup;
    const now = this.clock.now();
    const given = !terms.live && minutes ? isoTime(now + minutes * MINUTE_MS) : due;
    // The old due date stays, unless it has passed or would cut the race short.
    const end = now + (terms.live ? (minutes ?? terms.minutes) * MINUTE_MS : 0);
    const kept = { opens: setup.opens, due: (setup.due ?? 0) > end ? setup.due : undefined };
    const open = { closed: false, closedAt: undefined, overdue: false, ...datesOf({ due: given }, now, kept) };
    if (!terms.live) return open;
    const untimed = !!due && !minutes;
    const start = { startedAt: startedAt === null && !untimed ? null : now, restartedAt: undefined };
    return { ...open, ...start, untimed, ...this.lasting(minutes) };
  }

  private lasting(minutes: number | undefined): Partial<Setup> {
    const { terms, startedAt, plannedMinutes = terms.minutes } = this.store.setup;
    return minutes ? { terms: { ...terms, minutes }, ...(startedAt !== null && { plannedMinutes }) } : {};
  }
}
