import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../shared/api/errors.ts";
import type { Sql } from "../../shared/base/sql.ts";
import { causeOf } from "../../shared/base/text.ts";
import { logFault } from "../http/errors.ts";

/** A SQLite connection that has no file of its own yet. */
export interface Connection extends Sql {
  close(): void;
}

/** Each takes two file handles, and macOS allows a process 256 in all. */
const MOST_OPEN = 40;
const SETTINGS = [
  "locking_mode = EXCLUSIVE",
  "journal_mode = WAL",
  // This survives the death of the process. To survive a power cut too, every guess would have to wait for the disk.
  "synchronous = NORMAL",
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
  #isFull = false;

  constructor(
    private readonly folder: string,
    private readonly connect: () => Connection,
  ) {}

  /** The file is made by the first transaction. Until then every read finds nothing, so looking stores nothing. */
  at(path: string): Sql {
    return {
      query: (statement, ...values) =>
        this.#open.has(path) || existsSync(path)
          ? this.using(path, (connection) => connection.query(onAttached(statement), ...values))
          : [],
      transaction: (work) => this.using(path, (connection) => connection.transaction(work)),
    };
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
    const [oldest = ""] = this.#open.keys();
    if (this.#open.size >= MOST_OPEN) this.release(oldest);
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

/** SQLite finds an attached file's tables by their plain names, but must be told where to make and list them. */
function onAttached(statement: string): string {
  return statement.replace(/^CREATE (UNIQUE )?(TABLE|INDEX) (IF NOT EXISTS )?|FROM (?=sqlite_master)/, "$&attached.");
}
