export type SqlValue = string | number | null;
type Row = Readonly<Record<string, SqlValue>>;

/** All that the service asks of SQLite. Both calls are synchronous, so nothing can come between a check and a write. */
export interface Sql {
  query<Selected = never>(statement: string, ...values: SqlValue[]): Selected[];
  transaction<T>(work: () => T): T;
}

/** Each migration is a list of statements. A released one is never edited; a change is a new one. */
export type Migrations = readonly (readonly string[])[];

export function migrate(sql: Sql, migrations: Migrations): void {
  if (versionOf(sql) === migrations.length) return;
  sql.transaction(() => {
    // Read again: another process may have got here first.
    const version = versionOf(sql);
    if (version > migrations.length) {
      throw new Error(`it has format version ${version}, from a newer hangman; upgrade to open it`);
    }
    // A table, because Durable Objects refuse PRAGMA user_version.
    sql.query("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL) STRICT");
    for (const statement of migrations.slice(version).flat()) sql.query(statement);
    sql.query("DELETE FROM schema_version");
    sql.query("INSERT INTO schema_version VALUES (?)", migrations.length);
  });
}

export function versionOf(sql: Sql): number {
  if (sql.query("SELECT 1 FROM sqlite_master WHERE name = 'schema_version'").length === 0) return 0;
  return sql.query<{ version: number }>("SELECT version FROM schema_version")[0]?.version ?? 0;
}

/** Table and column names must come from the code, never from input. */
export function insert(sql: Sql, table: string, row: Row, orElse = ""): void {
  const columns = Object.keys(row);
  const marks = columns.map(() => "?");
  sql.query(`INSERT INTO ${table} (${columns}) VALUES (${marks}) ${orElse}`, ...Object.values(row));
}

/** Inserts a row, or if its key is taken, sets the `changed` columns of the row that has it. */
export function upsert(sql: Sql, table: string, fixed: Row, changed: Row): void {
  const updates = Object.keys(changed).map((column) => `${column} = excluded.${column}`);
  insert(sql, table, { ...fixed, ...changed }, `ON CONFLICT DO UPDATE SET ${updates}`);
}

/** Sets the `changed` columns of the rows that have all the values in `where`. */
export function update(sql: Sql, table: string, where: Row, changed: Row): void {
  const terms = (row: Row): string[] => Object.keys(row).map((column) => `${column} = ?`);
  const statement = `UPDATE ${table} SET ${terms(changed)} WHERE ${terms(where).join(" AND ")}`;
  sql.query(statement, ...Object.values(changed), ...Object.values(where));
}

/** Few enough that their JSON stays under a Durable Object's 2 MB for a value. */
const ROWS_A_STATEMENT = 100;

/** Inserts rows that all have the same columns. They go as JSON, because a statement takes only 100 values. */
export function insertAll(sql: Sql, table: string, rows: readonly Row[], orElse = ""): void {
  const columns = Object.keys(rows[0] ?? {});
  const statement = `INSERT INTO ${table} (${columns}) SELECT ${columns.map((_, at) => `value ->> ${at}`)} FROM json_each(?) ${orElse}`;
  for (let at = 0; at < rows.length; at += ROWS_A_STATEMENT) {
    const values = rows.slice(at, at + ROWS_A_STATEMENT).map((row) => columns.map((column) => row[column]));
    sql.query(statement, JSON.stringify(values));
  }
}
