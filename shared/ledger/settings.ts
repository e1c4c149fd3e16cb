import { insert, type Sql } from "./sql.ts";

type SettingName = "signingKey" | "revision" | "publisher" | "restore" | "edits";

/** A value that the ledger has only one of, kept as JSON. */
export class Setting<T> {
  constructor(
    private readonly sql: Sql,
    private readonly name: SettingName,
  ) {}

  get(): T | undefined {
    const [row] = this.sql.query<{ value: string }>("SELECT value FROM settings WHERE name = ?", this.name);
    return row && (JSON.parse(row.value) as T);
  }

  set(value: T): T {
    const row = { name: this.name, value: JSON.stringify(value) };
    insert(this.sql, "settings", row, "ON CONFLICT DO UPDATE SET value = excluded.value");
    return value;
  }
}
