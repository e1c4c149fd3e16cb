import { closeSync, openSync } from "node:fs";
import { dirname } from "node:path";
import type { DatabaseSync } from "@photostructure/sqlite";
import { type Migrations, migrate, type Sql, type SqlValue } from "../../shared/base/sql.ts";
import { causeOf } from "../../shared/base/text.ts";
import { fileFailure, makeFolder, refuseIfReadOnly } from "./files.ts";

export interface Database extends Sql {
  /** Folds the write-ahead log into the file, so that a copy of the file alone is whole. */
  close(): void;
}

type Connection = InstanceType<typeof DatabaseSync>;

const BUSY_TIMEOUT_MS = 5000;
const WAL_TRIES = 100;
const WAL_RETRY_MS = 20;

/** Opens or creates a SQLite file that several processes may use at once. Its faults become Failures that name it. */
export function openDatabase(path: string, migrations: Migrations): Database {
  try {
    makeFolder(dirname(path));
    refuseIfReadOnly(path);
    // Made here, because SQLite would let other users read it.
    closeSync(openSync(path, "a", 0o600));
    const database = connect(path, BUSY_TIMEOUT_MS);
    useWriteAheadLog(database);
    migrate(
      sqlOf(database, (error) => error),
      migrations,
    );
    return { ...sqlOf(database, (error) => fileFailure(path, error)), close: () => close(database) };
  } catch (error) {
    throw fileFailure(path, error);
  }
}

/** A connection with no file, for the server to attach its own to. */
export function emptyConnection(): Database {
  const database = connect(":memory:", 0);
  return { ...sqlOf(database, (error) => error), close: () => database.close() };
}

function connect(path: string, timeout: number): Connection {
  // Loaded here, so that a command with no database does not wait for it.
  const sqlite = require("@photostructure/sqlite") as typeof import("@photostructure/sqlite");
  return new sqlite.DatabaseSync(path, { timeout });
}

function close(database: Connection): void {
  try {
    // Closing alone does not do this while statements await the garbage collector.
    database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch {
    // The log stays, and is read at the next start.
  }
  database.close();
}

/** Two processes that open a new file together can be told "locked" without the busy timeout being honoured. */
function useWriteAheadLog(database: Connection): void {
  for (let tries = 1; ; tries++) {
    try {
      // Each commit is on the disk before it returns. On macOS that takes fullfsync too.
      database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
      return;
    } catch (error) {
      if (tries === WAL_TRIES || !causeOf(error).includes("locked")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAL_RETRY_MS);
    }
  }
}

function sqlOf(database: Connection, explain: (error: unknown) => unknown): Sql {
  // Prepared once each: a statement holds native memory that the garbage collector does not see.
  const prepared = new Map<string, ReturnType<Connection["prepare"]>>();

  function query<Row>(statement: string, ...values: SqlValue[]): Row[] {
    try {
      const ready = prepared.get(statement) ?? database.prepare(statement);
      prepared.set(statement, ready);
      return ready.all(...values) as Row[];
    } catch (error) {
      throw explain(error);
    }
  }

  function transaction<T>(work: () => T): T {
    // One inside another is part of it, as on a Durable Object.
    if (database.isTransaction) return work();
    query("BEGIN IMMEDIATE");
    try {
      const result = work();
      query("COMMIT");
      return result;
    } finally {
      if (database.isTransaction) query("ROLLBACK");
    }
  }

  return { query, transaction };
}
