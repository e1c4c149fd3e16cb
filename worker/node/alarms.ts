import { type Sql, upsert } from "../../shared/base/sql.ts";
import { logFault } from "../http/errors.ts";
import type { Alarm } from "../platform.ts";

/** The timer is never set further off than this, so that it follows a clock that is changed. */
const LONGEST_SLEEP_MS = 1000;
const RETRY_MS = 10_000;

/** Every object's alarm, in one table with one timer. An alarm stays stored until it has rung without a fault. */
export class Alarms {
  #timer: NodeJS.Timeout | undefined;
  #ringing: Promise<void> | undefined;
  /** The object whose alarm is ringing, until it sets a new one. */
  #spent: string | undefined;
  readonly #retryAt = new Map<string, number>();
  #isStopped = false;
  /** How much of the clock's jump the stored times already allow for. */
  #allowedFor = 0;

  constructor(
    private readonly sql: Sql,
    private readonly ring: (object: string) => Promise<void>,
    private readonly jumped = (): number => 0,
  ) {
    this.sleep(0);
  }

  of(object: string): Alarm {
    return {
      get: async () => {
        if (object === this.#spent) return null;
        const [alarm] = this.sql.query<{ at: number }>("SELECT at FROM alarms WHERE object = ?", object);
        return alarm?.at ?? null;
      },
      set: async (at) => {
        upsert(this.sql, "alarms", { object }, { at: Math.ceil(at) });
        if (object === this.#spent) this.#spent = undefined;
        if (!this.#ringing) this.sleep(0);
      },
    };
  }

  clear(object: string): void {
    this.sql.query("DELETE FROM alarms WHERE object = ?", object);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await this.#ringing;
  }

  private sleep(ms: number): void {
    clearTimeout(this.#timer);
    if (this.#isStopped) return;
    this.#timer = setTimeout(() => {
      this.#ringing = this.ringNext()
        .catch((error: unknown) => {
          logFault(error, "Reading the alarms failed");
          return RETRY_MS;
        })
        .then((wait) => {
          this.#ringing = undefined;
          this.sleep(wait);
        });
    }, ms);
  }

  /** Rings the earliest alarm if it is due. Returns how long to sleep before looking again. */
  private async ringNext(): Promise<number> {
    // After the clock is put back, an alarm would ring that much later. Ringing early does no harm.
    const back = this.#allowedFor - this.jumped();
    if (back > 0) this.sql.query("UPDATE alarms SET at = at - ?", back);
    this.#allowedFor -= back;
    for (const [object, at] of this.#retryAt) if (performance.now() >= at) this.#retryAt.delete(object);
    const [next] = this.sql.query<{ object: string; at: number }>(
      "SELECT object, at FROM alarms WHERE object NOT IN (SELECT value FROM json_each(?)) ORDER BY at LIMIT 1",
      JSON.stringify([...this.#retryAt.keys()]),
    );
    if (!next) return LONGEST_SLEEP_MS;
    const wait = next.at - Date.now();
    if (wait > 0) return Math.min(LONGEST_SLEEP_MS, wait);
    this.#spent = next.object;
    try {
      await this.ring(next.object);
      if (this.#spent) this.clear(next.object);
    } catch (error) {
      logFault(error, "An alarm failed, and will ring again");
      this.#retryAt.set(next.object, performance.now() + RETRY_MS);
    }
    this.#spent = undefined;
    return 0;
  }
}
