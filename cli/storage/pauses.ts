import { insert, type Sql } from "../../shared/ledger/sql.ts";

/** Until when each server has asked not to be written to. Stored, since the next command is a new process. */
export class Pauses {
  constructor(private readonly sql: () => Sql) {}

  until(server: string): number {
    return this.sql().query<{ until: number }>("SELECT until FROM pauses WHERE server = ?", server)[0]?.until ?? 0;
  }

  set(server: string, until: number): void {
    insert(this.sql(), "pauses", { server, until }, "ON CONFLICT DO UPDATE SET until = excluded.until");
  }
}
