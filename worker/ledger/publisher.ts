import { DAY_MS } from "../../shared/base/calendar.ts";
import type { Ledger } from "../../shared/ledger/ledger.ts";
import { Setting } from "../../shared/ledger/settings.ts";
import { SNAPSHOT_KEY, SNAPSHOT_VERSION, snapshotOf } from "../../shared/ledger/snapshot.ts";
import { ringBy } from "../http/alarm.ts";
import { logFault } from "../http/errors.ts";
import type { Alarm, BoardStore } from "../platform.ts";

interface PublisherOptions {
  /** For a KV with no daily allowance: a paid plan's, or the store of `hangman serve`. */
  unmetered?: boolean;
  isPaused?(): boolean;
}

/** KV takes one write a second to a key. */
const SPACING_MS = 1_050;

// The free plan allows 1,000 writes in a UTC day. Play may use PLAY_WRITES of them, and the operator the rest.
const PLAY_WRITES = 970;
const ALL_WRITES = 995;
const BURST = 20;
const BUSY_PACE_MS = 9_000;
/** Enough writes are always kept back to go on at this pace until midnight. */
const SLOWEST_PACE_MS = 160_000;

/** Readers can go on seeing a missing value for a minute after it was mended. Their reports must not spend writes. */
const HEAL_PAUSE_MS = 120_000;

/** Stored in the ledger, so that a restart forgets neither a change nor the writes spent. */
interface State {
  /** What KV is known to hold, and the day for which it was made. */
  published: string | null;
  day: string;
  /** An operator's change is waiting. */
  urgent: boolean;
  writtenAt: number;
  /** The writes in the UTC day of `writtenAt`. */
  writes: number;
  /** How far the writes have run ahead of the busy pace, as of `writtenAt`. */
  aheadMs: number;
  failures: number;
  healedAt: number;
}

const FRESH: State = {
  published: null,
  day: "",
  urgent: false,
  writtenAt: 0,
  writes: 0,
  aheadMs: 0,
  failures: 0,
  healedAt: 0,
};

/** The only writer of the boards' store, which on Cloudflare is KV. It paces its writes to fit KV's allowance. */
export class Publisher {
  readonly #state: Setting<State>;
  #writing = false;

  constructor(
    private readonly ledger: Ledger,
    private readonly kv: Pick<BoardStore, "put">,
    private readonly alarm: Alarm,
    private readonly options: PublisherOptions = {},
  ) {
    this.#state = new Setting(ledger.sql, "publisher");
  }

  /** Call after anything that may have changed a board. */
  async schedule({ urgent = false } = {}): Promise<void> {
    const state = this.state();
    if (!this.isBehind(state)) return;
    if (urgent) this.#state.set(Object.assign(state, { urgent }));
    if (this.#writing) return;
    await ringBy(this.alarm, this.nextWriteAt(state), this.ledger.now());
  }

  /** Call when the alarm rings. It never throws for KV, because Cloudflare gives up on an alarm after six retries. */
  async publish(): Promise<void> {
    const state = this.state();
    if (!this.#writing && this.isBehind(state) && this.ledger.now() >= this.nextWriteAt(state)) await this.write(state);
    if (this.isBehind(this.state())) await ringBy(this.alarm, this.nextWriteAt(this.state()), this.ledger.now());
  }

  /** Call when a reader found KV missing or damaged. */
  async heal(): Promise<void> {
    const now = this.ledger.now();
    const state = this.state();
    if (Math.abs(now - state.healedAt) >= HEAL_PAUSE_MS) this.#state.set({ ...state, published: null, healedAt: now });
    await this.schedule();
  }

  private async write(state: State): Promise<void> {
    const { now } = this.ledger;
    const made = { published: this.edition(), day: this.ledger.today() };
    const stillAhead = Math.max(0, state.aheadMs - (now() - state.writtenAt));
    const aheadMs = Math.min(BURST * BUSY_PACE_MS, stillAhead + BUSY_PACE_MS);
    // Counted beforehand: a write that fails, or that a crash cuts short, may still have been billed.
    this.#state.set({ ...state, urgent: false, writtenAt: now(), writes: this.writesToday(state) + 1, aheadMs });
    this.#writing = true;
    try {
      await this.kv.put(SNAPSHOT_KEY, snapshotOf(this.ledger));
      this.#state.set({ ...this.state(), ...made, writtenAt: now(), failures: 0 });
    } catch (error) {
      logFault(error, "Publishing the boards failed, and will be tried again");
      this.#state.set({ ...this.state(), writtenAt: now(), failures: state.failures + 1 });
    } finally {
      this.#writing = false;
    }
  }

  private nextWriteAt(state: State): number {
    const now = this.ledger.now();
    const backOff = Math.min(SPACING_MS * 2 ** state.failures, SLOWEST_PACE_MS);
    return Math.max(now, state.writtenAt + Math.max(backOff, this.options.unmetered ? 0 : this.meteredPause(state)));
  }

  /** How long after the last write the free plan's allowance permits the next. */
  private meteredPause(state: State): number {
    const writes = this.writesToday(state);
    if (state.urgent && writes < ALL_WRITES) return 0;
    const toMidnight = DAY_MS - (state.writtenAt % DAY_MS);
    const left = PLAY_WRITES - writes;
    if (left * SLOWEST_PACE_MS < toMidnight) return Math.ceil(toMidnight / Math.max(1, left));
    return state.aheadMs - (BURST - 1) * BUSY_PACE_MS;
  }

  private writesToday({ writes, writtenAt }: State): number {
    return Math.floor(writtenAt / DAY_MS) === Math.floor(this.ledger.now() / DAY_MS) ? writes : 0;
  }

  /** Boards made for another day may be from a wrong clock, and so lack the games of this one. */
  private isBehind({ published, day }: State): boolean {
    if (this.options.isPaused?.() || this.ledger.scores.revision().count === 0) return false;
    return published !== this.edition() || day !== this.ledger.today();
  }

  private edition(): string {
    return `${this.ledger.scores.revision().count} ${this.ledger.calendar.timeZone} ${SNAPSHOT_VERSION}`;
  }

  /** A write that seems not to have happened yet was made under a wrong clock, and must hold up nothing. */
  private state(): State {
    const state = { ...FRESH, ...this.#state.get() };
    const now = this.ledger.now();
    if (state.writtenAt <= now) return state;
    const writes = this.writesToday(state);
    return this.#state.set({ ...state, writes, writtenAt: now - SPACING_MS, aheadMs: 0, published: null });
  }
}
