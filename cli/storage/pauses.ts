import { type Sql, upsert } from "../../shared/base/sql.ts";

/** How long each server has asked not to be written to. Stored, since the next command is a new process. */
export class Pauses {
  constructor(private readonly sql: () => Sql) {}

  /** In milliseconds. A pause that seems not to have begun was stored under a wrong clock, and is ignored. */
  left(server: string): number {
    const now = Date.now();
    const [pause] = this.sql().query<{ until: number }>(
      "SELECT until FROM pauses WHERE server = ? AND since <= ?",
      server,
      now,
    );
    return Math.max(0, (pause?.until ?? 0) - now);
  }

  set(server: string, ms: number): void {
    const since = Date.now();
    upsert(this.sql(), "pauses", { server }, { since, until: since + ms });
  }
}
