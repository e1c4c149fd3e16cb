import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { type Migrations, migrate, type Sql } from "../../shared/base/sql.ts";
import { causeOf } from "../../shared/base/text.ts";
import { ContestStore } from "../../shared/contest/store.ts";
import { type Connection, Databases } from "./databases.ts";

export const LEDGER = "ledger";

/** The version of `host.db` is the version of the folder's layout. */
const MIGRATIONS: Migrations = [
  [
    "CREATE TABLE alarms (object TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID",
    "CREATE INDEX nextAlarm ON alarms (at)",
    // The days with a change that their backup does not hold yet.
    "CREATE TABLE unsavedDays (day TEXT PRIMARY KEY) STRICT, WITHOUT ROWID",
  ],
];

export class FolderInUse extends Error {}

/** The folder in which one server keeps everything. */
export class DataFolder {
  readonly databases: Databases;
  /** What the host keeps for itself, beside the objects. */
  readonly host: Sql;
  readonly backups: string;
  /** Whether the data of release 1.0 or 1.1 was copied in at this start. */
  readonly wasMigrated: boolean;
  readonly #lock: Connection;

  constructor(
    readonly path: string,
    connect: () => Connection,
  ) {
    // The folder holds the signing key, and may be inside a clone.
    if (fs.mkdirSync(path, { recursive: true, mode: 0o700 })) fs.writeFileSync(join(path, ".gitignore"), "*\n");
    this.#lock = lock(connect(), join(path, "lock.db"));
    fs.mkdirSync(join(path, "objects"), { recursive: true, mode: 0o700 });
    this.backups = join(path, "backups");
    this.databases = new Databases(path, connect);
    this.host = this.databases.at(join(path, "objects", "host.db"));
    migrate(this.host, MIGRATIONS);
    this.wasMigrated = this.copyInMiniflareData();
  }

  /** An object's database. Its name is LEDGER or a contest's code. */
  fileOf(object: string): string {
    return join(this.path, "objects", `${object}.db`);
  }

  /** The path of the token for a server that was given none. It is made at the first asking. */
  adminTokenFile(): string {
    const file = join(this.path, "admin-token");
    if (!fs.statSync(file, { throwIfNoEntry: false })?.size) {
      fs.writeFileSync(file, `${randomBytes(32).toString("base64url")}\n`, { mode: 0o600, flush: true });
    }
    return file;
  }

  close(): void {
    this.databases.close();
    this.#lock.query("ROLLBACK");
    this.#lock.close();
  }

  /**
   * Releases 1.0 and 1.1 ran on Miniflare, which kept each object in a file named by a hash. They are only read. The
   * ledger is copied last, so after a kill at any point there is no ledger yet, and all of this is done again.
   */
  private copyInMiniflareData(): boolean {
    const [ledger] = this.miniflareFiles("LedgerObject");
    if (!ledger || fs.existsSync(this.fileOf(LEDGER))) return false;
    for (const contest of this.miniflareFiles("ContestObject")) {
      this.copyIn(contest, (sql) => ContestStore.open(sql)?.setup.code);
    }
    this.copyIn(ledger, () => LEDGER);
    return true;
  }

  private miniflareFiles(className: string): string[] {
    const folder = join(this.path, "do", `hangman-${className}`);
    const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
    return names.filter((name) => /^[\da-f]+\.sqlite$/.test(name)).map((name) => join(folder, name));
  }

  /** Opening a database changes it, and much of its data may be in its log. So both files are copied first. */
  private copyIn(source: string, nameOf: (sql: Sql) => string | undefined): void {
    const copy = this.fileOf("copying");
    this.databases.remove(copy);
    for (const ending of ["", "-wal"].filter((ending) => fs.existsSync(source + ending))) {
      fs.writeFileSync(copy + ending, fs.readFileSync(source + ending), { flush: true });
    }
    const sql = this.databases.at(copy);
    const name = nameOf(sql);
    // This throws on a full disk, where closing alone would leave the log behind in silence.
    sql.query("PRAGMA attached.wal_checkpoint(TRUNCATE)");
    this.databases.release(copy);
    // The file of a deleted contest is empty.
    if (name !== undefined) {
      // When its alarm rings, an object sets the one that it needs.
      this.host.query("INSERT OR REPLACE INTO alarms VALUES (?, 0)", name);
      fs.renameSync(copy, this.fileOf(name));
    }
    this.databases.remove(copy);
  }
}

/** Two servers on one folder would fail each other's games. SQLite's lock ends with its process, however that ends. */
function lock(connection: Connection, path: string): Connection {
  try {
    connection.query("ATTACH ? AS lock", path);
    connection.query("BEGIN EXCLUSIVE");
    return connection;
  } catch (error) {
    throw causeOf(error).includes("locked") ? new FolderInUse() : error;
  }
}
