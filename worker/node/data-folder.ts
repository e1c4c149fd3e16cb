import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { codeFrom } from "../../shared/api/codes.ts";
import { type Migrations, migrate, type Sql, versionOf } from "../../shared/base/sql.ts";
import { causeOf } from "../../shared/base/text.ts";
import { ContestStore } from "../../shared/contest/store.ts";
import { type Connection, Databases } from "./databases.ts";
import { syncFolder } from "./syncs.ts";

export const LEDGER = "ledger";
const HOST = "host";

/** The version of `host.db` is the version of the folder's layout. */
const MIGRATIONS: Migrations = [
  [
    "CREATE TABLE alarms (object TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID",
    "CREATE INDEX nextAlarm ON alarms (at)",
    // The days with a change that their backup does not hold yet.
    "CREATE TABLE unsavedDays (day TEXT PRIMARY KEY) STRICT, WITHOUT ROWID",
  ],
  [
    // The daily backup that was written last, which alone may be written again.
    "CREATE TABLE lastBackup (id INTEGER PRIMARY KEY CHECK (id = 1), file TEXT NOT NULL) STRICT",
    // For each contest that cannot be read, the last backup made while it could be.
    "CREATE TABLE lastCopies (code TEXT PRIMARY KEY, file TEXT NOT NULL) STRICT, WITHOUT ROWID",
  ],
];

const DAILY_BACKUP = /^\d{4}-\d\d-\d\d(_\d+)?\.jsonl$/;

export class FolderInUse extends Error {}

/** To start as new would hide the loss, and in time replace the backups with empty ones. */
export class LedgerLost extends Error {
  constructor(
    readonly file: string,
    /** The folders inside the data folder that must be set aside before a restore. */
    readonly remains: string[],
    readonly dailyBackups: string[],
  ) {
    super();
  }
}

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
    for (const folder of [path, dirname(path)]) syncFolder(folder);
    this.backups = join(path, "backups");
    this.databases = new Databases(path, connect, this.fileOf(LEDGER));
    this.host = this.databases.at(this.fileOf(HOST));
    try {
      migrate(this.host, MIGRATIONS);
      if (this.wasUsed() && !this.hasLedger()) {
        const remains = ["objects", "backups", "do"].filter((name) => fs.existsSync(join(path, name)));
        throw new LedgerLost(this.fileOf(LEDGER), remains, this.dailyBackups());
      }
      this.wasMigrated = this.copyInMiniflareData();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** An object's database. Its name is LEDGER or a contest's code. */
  fileOf(object: string): string {
    return join(this.path, "objects", `${object}.db`);
  }

  /** Resolves once all that an object has stored, and its alarm, would outlast a power cut. */
  async onDisk(object: string): Promise<void> {
    await Promise.all([object, HOST].map((name) => this.databases.onDisk(this.fileOf(name))));
  }

  /** The codes that have a file. */
  storedContests(): string[] {
    const names = fs.readdirSync(join(this.path, "objects")).flatMap((file) => /^(.*)\.db$/.exec(file)?.[1] ?? []);
    return names.filter((name) => codeFrom(name) === name);
  }

  /** The names of the files, in order of date. */
  dailyBackups(): string[] {
    return namesIn(this.backups)
      .filter((file) => DAILY_BACKUP.test(file))
      .sort();
  }

  /** The path of the token for a server that was given none. It is made at the first asking. */
  adminTokenFile(): string {
    const file = join(this.path, "admin-token");
    if (!fs.statSync(file, { throwIfNoEntry: false })?.size) {
      fs.writeFileSync(file, `${randomBytes(32).toString("base64url")}\n`, { mode: 0o600, flush: true });
      syncFolder(this.path);
    }
    return file;
  }

  close(): void {
    this.databases.close();
    this.#lock.query("ROLLBACK");
    this.#lock.close();
  }

  /** A first start that was killed half way leaves none of these signs, but for contests that it was copying in. */
  private wasUsed(): boolean {
    return (
      this.host.query("SELECT 1 FROM unsavedDays UNION SELECT 1 FROM lastBackup").length > 0 ||
      this.dailyBackups().length > 0 ||
      (this.storedContests().length > 0 && this.miniflareFiles("LedgerObject").length === 0)
    );
  }

  private hasLedger(): boolean {
    const file = this.fileOf(LEDGER);
    // Opening an empty file would make SQLite delete its log.
    if (!fs.statSync(file, { throwIfNoEntry: false })?.size) return false;
    try {
      return versionOf(this.databases.at(file)) > 0;
    } catch (error) {
      if (/not a database|malformed/.test(causeOf(error))) return false;
      throw error;
    }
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
    return namesIn(folder)
      .filter((name) => /^[\da-f]+\.sqlite$/.test(name))
      .map((name) => join(folder, name));
  }

  /** Opening a database changes it, and much of its data may be in its log. So both files are copied first. */
  private copyIn(source: string, nameOf: (sql: Sql) => string | undefined): void {
    const copy = this.fileOf("copying");
    this.databases.remove(copy);
    for (const ending of ["", "-wal"].filter((ending) => fs.existsSync(source + ending))) {
      fs.writeFileSync(copy + ending, fs.readFileSync(source + ending), { flush: true });
    }
    const name = nameOf(this.databases.at(copy));
    // This throws on a full disk, where closing alone would leave the log behind in silence.
    this.databases.checkpoint(copy);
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

function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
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
