import { type Sql, upsert } from "../base/sql.ts";

type SettingName = "signingKey" | "revision" | "publisher" | "restore" | "edits" | "told" | "chat";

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
    upsert(this.sql, "settings", { name: this.name }, { value: JSON.stringify(value) });
    return value;
  }
}
