import { causeOf } from "../../shared/game/text.ts";
import type { Ledger } from "../../shared/ledger/ledger.ts";
import { Setting } from "../../shared/ledger/settings.ts";
import { SNAPSHOT_KEY, snapshotOf } from "./snapshot.ts";

export interface BoardWriter {
  put(key: string, value: string): Promise<void>;
}

export interface Alarm {
  getAlarm(): Promise<number | null>;
  setAlarm(time: number): Promise<void>;
}

// KV takes one write a second to a key, and 1,000 a day for free. This bucket allows at most 30 + 864.
const BURST = 30;
const REFILL_MS = 100_000;
const SPACING_MS = 1_050;
/** Readers can go on seeing a missing value for a minute after it was mended. Their reports must not drain the bucket. */
const HEAL_PAUSE_MS = 120_000;

/** Stored in the ledger, so that a restart neither forgets a change nor refills the bucket. */
interface State {
  /** What KV is known to hold. */
  published: string | null;
  /** When the bucket will be full again. Each write moves it REFILL_MS on. */
  fullAt: number;
  notBefore: number;
  failures: number;
  healedAt: number;
}

/** The only writer of KV. */
export class Publisher {
  readonly #state: Setting<State>;
  #writing = false;

  constructor(
    private readonly ledger: Ledger,
    private readonly kv: BoardWriter,
    private readonly alarm: Alarm,
  ) {
    this.#state = new Setting(ledger.sql, "publisher");
  }

  /** Call after anything that may have changed a board. */
  async schedule(): Promise<void> {
    if (this.#writing || (await this.alarm.getAlarm()) !== null || !this.isBehind()) return;
    await this.alarm.setAlarm(this.nextWriteAt());
  }

  /** Call when the alarm rings. It never throws for KV, because Cloudflare gives up on an alarm after six retries. */
  async publish(): Promise<void> {
    if (!this.#writing && this.isBehind() && this.ledger.now() >= this.nextWriteAt()) await this.write();
    if (this.isBehind()) await this.alarm.setAlarm(this.nextWriteAt());
  }

  /** Call when a reader found KV missing or damaged. */
  async heal(): Promise<void> {
    const now = this.ledger.now();
    const state = this.state();
    if (now >= state.healedAt + HEAL_PAUSE_MS) this.#state.set({ ...state, published: null, healedAt: now });
    await this.schedule();
  }

  private async write(): Promise<void> {
    const { now } = this.ledger;
    const edition = this.edition();
    const { fullAt, failures, ...rest } = this.state();
    // Paid for beforehand: a write that fails, or that a crash cuts short, may still have counted.
    this.#state.set({ ...rest, failures, fullAt: Math.max(fullAt, now()) + REFILL_MS, notBefore: now() + SPACING_MS });
    this.#writing = true;
    try {
      await this.kv.put(SNAPSHOT_KEY, snapshotOf(this.ledger));
      this.#state.set({ ...this.state(), published: edition, failures: 0, notBefore: now() + SPACING_MS });
    } catch (error) {
      console.error(`Publishing the boards failed and will be tried again: ${causeOf(error)}`);
      const backOff = Math.min(SPACING_MS * 2 ** failures, REFILL_MS);
      this.#state.set({ ...this.state(), failures: failures + 1, notBefore: now() + backOff });
    } finally {
      this.#writing = false;
    }
  }

  private nextWriteAt(): number {
    const { fullAt, notBefore } = this.state();
    return Math.max(this.ledger.now(), notBefore, fullAt - (BURST - 1) * REFILL_MS);
  }

  private isBehind(): boolean {
    return this.ledger.scores.revision().count > 0 && this.state().published !== this.edition();
  }

  private edition(): string {
    return `${this.ledger.scores.revision().count} ${this.ledger.calendar.timeZone}`;
  }

  private state(): State {
    return this.#state.get() ?? { published: null, fullAt: 0, notBefore: 0, failures: 0, healedAt: 0 };
  }
}
