import { existsSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Refusal } from "../../shared/api/errors.ts";
import type { Sql } from "../../shared/base/sql.ts";
import { causeOf } from "../../shared/base/text.ts";
import { logFault } from "../http/errors.ts";
import { SharedSyncs, syncFile, syncFolder } from "./syncs.ts";

/** A SQLite connection that has no file of its own yet. */
export interface Connection extends Sql {
  close(): void;
}

/** Each takes two file handles, and macOS allows a process 256 in all. */
const MOST_OPEN = 40;
const SETTINGS = [
  "locking_mode = EXCLUSIVE",
  "journal_mode = WAL",
  // SQLite syncs a new log with its folder, and each checkpoint. Commits are left to `onDisk`, which blocks nobody.
  "synchronous = NORMAL",
  // On macOS a plain sync stops at the drive's cache.
  "checkpoint_fullfsync = ON",
  // An erased pupil's name does not linger in the file's free pages.
  "secure_delete = ON",
];
const PROBE = Buffer.alloc(256 * 1024);

/**
 * The server's SQLite files, of which only those last used are open. Our SQLite library cannot close a connection until
 * its statements are collected as garbage. So the connections stay, and files are attached to them and detached.
 */
export class Databases {
  /** By path, with the one last used at the end. */
  readonly #open = new Map<string, Connection>();
  readonly #spare: Connection[] = [];
  readonly #syncs = new SharedSyncs((path) => this.sync(path));
  /** The files whose next sync must empty their log. */
  readonly #toCheckpoint = new Set<string>();
  #isFull = false;

  constructor(
    private readonly folder: string,
    private readonly connect: () => Connection,
    /** This file is never closed to make room. If it were deleted meanwhile, it would read as empty. */
    private readonly staysOpen?: string,
  ) {}

  /** The file is made by the first transaction. Until then every read finds nothing, so looking stores nothing. */
  at(path: string): Sql {
    return {
      query: (statement, ...values) => {
        if (!this.#open.has(path) && !existsSync(path)) return [];
        if (!statement.startsWith("SELECT")) this.#syncs.noteChange(path);
        return this.using(path, (connection) => connection.query(onAttached(statement), ...values));
      },
      transaction: (work) => this.using(path, (connection) => connection.transaction(work)),
    };
  }

  /** Resolves once all that was written to the file so far would outlast a power cut. */
  onDisk(path: string): Promise<void> {
    return this.#syncs.onDisk(path);
  }

  /** The log keeps old copies of erased rows. They are gone once `onDisk` next resolves. */
  scrub(path: string): void {
    this.#toCheckpoint.add(path);
    this.#syncs.noteChange(path);
  }

  /** Folds the file's write-ahead log into it, on the disk. Unlike `release`, this throws if it cannot. */
  checkpoint(path: string): void {
    if (existsSync(path))
      this.using(path, (connection) => connection.query("PRAGMA attached.wal_checkpoint(TRUNCATE)"));
    this.#toCheckpoint.delete(path);
  }

  /** Folds the file's write-ahead log into it, and closes it. */
  release(path: string): void {
    const connection = this.#open.get(path);
    if (!connection) return;
    connection.query("DETACH attached");
    this.#open.delete(path);
    this.#spare.push(connection);
  }

  remove(path: string): void {
    this.release(path);
    for (const file of [`${path}-wal`, path]) rmSync(file, { force: true });
    syncFolder(dirname(path));
  }

  close(): void {
    for (const path of [...this.#open.keys()]) this.release(path);
    for (const connection of this.#spare.splice(0)) connection.close();
  }

  /** Throws a Refusal if the disk is full. A write is tried, because free space says nothing of a quota. */
  checkSpace(): void {
    const probe = join(this.folder, "space-check");
    try {
      writeFileSync(probe, PROBE);
      this.#isFull = false;
    } catch (error) {
      if (!["ENOSPC", "EDQUOT", "EFBIG"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      if (!this.#isFull)
        logFault(`Free some space for ${this.folder}. There is no need to restart.`, "The disk is full");
      this.#isFull = true;
      throw new Refusal("disk_full", "The server's disk is full, so nothing can be saved. Tell whoever runs it.", 30);
    } finally {
      rmSync(probe, { force: true });
    }
  }

  private async sync(path: string): Promise<void> {
    if (this.#toCheckpoint.has(path)) return this.checkpoint(path);
    try {
      await syncFile(`${path}-wal`);
    } catch (error) {
      // The file was closed meanwhile, and SQLite deletes a log only when all of it is on the disk.
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return;
      logFault(error, `Syncing ${path} failed`);
      // A second sync could succeed without writing what the first one dropped. A checkpoint writes it all again.
      this.#toCheckpoint.add(path);
      this.checkpoint(path);
    }
  }

  private using<T>(path: string, work: (connection: Connection) => T): T {
    try {
      const connection = this.#open.get(path) ?? this.attach(path);
      this.#open.delete(path);
      this.#open.set(path, connection);
      return work(connection);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.checkSpace();
      throw causeOf(error).startsWith(path) ? error : new Error(`${path}: ${causeOf(error)}`, { cause: error });
    }
  }

  private attach(path: string): Connection {
    const oldest = [...this.#open.keys()].find((open) => open !== this.staysOpen) ?? "";
    if (this.#open.size >= MOST_OPEN) this.release(oldest);
    // A server that was killed may have left changes that it had not synced.
    if (existsSync(`${path}-wal`)) this.#syncs.noteChange(path);
    const connection = this.#spare.pop() ?? this.connect();
    try {
      connection.query("ATTACH ? AS attached", path);
      this.#open.set(path, connection);
      for (const setting of SETTINGS) connection.query(`PRAGMA attached.${setting}`);
    } catch (error) {
      if (this.#open.has(path)) this.release(path);
      else this.#spare.push(connection);
      throw error;
    }
    return connection;
  }
}

const CREATES = /^(?:\s|--.*\n|\/\*[\s\S]*?\*\/)*CREATE\b/i;
const UP_TO_ITS_NAME = /^\s*CREATE\s+(UNIQUE\s+)?(TABLE|INDEX|VIEW|TRIGGER)\s+(IF\s+NOT\s+EXISTS\s+)?/i;

/** SQLite finds an attached file's tables by their plain names, but must be told where to make and list them. */
function onAttached(statement: string): string {
  if (!CREATES.test(statement)) return statement.replace("FROM sqlite_master", "FROM attached.sqlite_master");
  if (UP_TO_ITS_NAME.test(statement)) return statement.replace(UP_TO_ITS_NAME, "$&attached.");
  throw new Error(`This would be made in memory, and lost at a restart: ${statement}`);
}
