import type { ContestEdit, ContestStatus, ReopenRequest } from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import { isoTime } from "../base/calendar.ts";
import type { Setup } from "./archive.ts";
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
export function dueTime(due: string, now: number): number {
  if (Date.parse(due) > now) return Date.parse(due);
  throw new Refusal("bad_request", "due: That time has passed. Choose a later one.");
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
    return startedAt === null ? "lobby" : "open";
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
    const { closed, overdue } = this.store.setup;
    return closed || overdue ? undefined : this.closesAt;
  }

  /** Stores what has come about with time: a jump of the clock, or the close. Returns whether any had. */
  keepTime(): boolean {
    const before = this.store.setup;
    const now = this.clock.now();
    const jumped = this.clock.jumped();
    const change = (setup: Partial<Setup>): void => this.store.save({ setup });
    if (jumped !== this.#allowedFor && before.startedAt !== null && this.isRacing) {
      change({ startedAt: before.startedAt + jumped - this.#allowedFor });
    }
    this.allowForJump();
    const { closed, overdue = false, due = NEVER, startedAt, restartedAt } = this.store.setup;
    if (!closed && overdue !== now >= due) change({ overdue: now >= due });
    if (!closed && now < due && this.state === "closed") change({ closed: true });
    if (isRace(before) && (startedAt ?? 0) > now && (restartedAt ?? NEVER) > now) change({ restartedAt: now });
    return this.store.setup !== before;
  }

  /** Notes that the stored start agrees with the clock as it now is, so that earlier jumps are not added to it. */
  allowForJump(): void {
    this.#allowedFor = this.clock.jumped();
  }

  start(): void {
    if (this.state === "closed")
      throw new Refusal("no_entry", "This contest is over. Reopen it, or set its words again.");
    if (this.state === "lobby") this.store.save({ setup: { startedAt: this.clock.now() } });
  }

  /** What a host's new due date or length changes. */
  retimed({ due, minutes }: Pick<ContestEdit, "due" | "minutes">): Partial<Setup> {
    const { setup } = this.store;
    if ((due !== undefined || minutes !== undefined) && this.state === "closed") {
      throw new Refusal("no_entry", "This contest is over. Reopen it to give more time.");
    }
    if (minutes !== undefined && !isRace(setup)) {
      throw new Refusal("bad_request", "minutes: Only a race has a clock. Give this contest a due date.");
    }
    const change = {
      ...(due !== undefined && { due: due === null ? undefined : dueTime(due, this.clock.now()) }),
      terms: { ...setup.terms, minutes: minutes ?? setup.terms.minutes },
    };
    const changed = { ...setup, ...change };
    if (minutes !== undefined && changed.startedAt !== null && closingTime(changed) === changed.due) {
      throw new Refusal("bad_request", "minutes: The race would run past its due date. Move that too.");
    }
    return change;
  }

  /** Reopening a contest that is not over yet, as a host may do in its last seconds, gives it the time asked for. */
  extended({ due, minutes }: ReopenRequest): Pick<ContestEdit, "due" | "minutes"> {
    const { setup } = this.store;
    const now = this.clock.now();
    if (!minutes) return { due };
    if (!isRace(setup)) return { due: isoTime(now + minutes * MINUTE_MS) };
    return { due, minutes: minutes + Math.round((now - (setup.startedAt ?? now)) / MINUTE_MS) };
  }

  /** What reopening changes. A race that has been run gets a fresh clock, or with only a due date, none. */
  reopened({ due, minutes }: ReopenRequest): Partial<Setup> {
    const { terms, startedAt, due: oldDue = 0 } = this.store.setup;
    const now = this.clock.now();
    const kept = oldDue > now ? oldDue : undefined;
    const open = { closed: false, overdue: false, due: due ? dueTime(due, now) : kept };
    if (!terms.live) return { ...open, ...(minutes && { due: now + minutes * MINUTE_MS }) };
    const untimed = !!due && !minutes;
    const start = { startedAt: startedAt === null && !untimed ? null : now, restartedAt: undefined };
    return { ...open, ...start, untimed, terms: { ...terms, minutes: minutes ?? terms.minutes } };
  }
}
