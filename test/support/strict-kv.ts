const DAY_MS = 86_400_000;

/** KV with the limits and the lag that the local one lacks. */
export class StrictKv {
  attempts = [];
  writes = [];
  refused = 0;
  failing = false;

  constructor(now, lagMs = 60_000) {
    this.now = now;
    this.lagMs = lagMs;
  }

  async put(key, value) {
    const at = this.now();
    const last = this.attempts.findLast((attempt) => attempt.key === key);
    const today = this.attempts.filter((attempt) => Math.floor(attempt.at / DAY_MS) === Math.floor(at / DAY_MS));
    this.attempts.push({ key, at });
    await this.whileWriting?.();
    if (this.failing) throw new Error("KV PUT failed: 500");
    if ((last && at - last.at < 1000) || today.length >= 1000) {
      this.refused += 1;
      throw new Error("KV PUT failed: 429");
    }
    this.writes.push({ key, value, at });
  }

  async get(key) {
    if (this.failing) throw new Error("KV GET failed: 500");
    return this.writes.findLast((write) => write.key === key && write.at <= this.now() - this.lagMs)?.value ?? null;
  }

  /** Replaces the value behind the publisher's back. */
  corrupt(key, value) {
    this.writes.push({ key, value, at: this.now() - this.lagMs });
  }
}
