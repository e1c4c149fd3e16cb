import { join, resolve } from "node:path";
import envPaths from "env-paths";
import type { Migrations, Sql } from "../../shared/base/sql.ts";
import { Config, NO_CONFIG } from "./config.ts";
import { type Database, openDatabase } from "./database.ts";
import { JsonFile } from "./json-file.ts";
import { Keyring, Keys, NO_KEYS } from "./keyring.ts";
import { Pauses } from "./pauses.ts";
import { GAMES_MIGRATIONS, SavedGames } from "./saved-games.ts";
import { SavedRuns } from "./saved-runs.ts";

/** The player's files. None is opened or made until it is needed. */
export class Home {
  readonly paths: Record<"config" | "keys" | "games" | "ledger", string>;
  /** Where `hangman serve` keeps its data, unless it is told otherwise. */
  readonly serverFolder: string;
  /** Where an import saves what it is about to erase. */
  readonly copiesFolder: string;
  readonly config: JsonFile<Config>;
  readonly keyring: Keyring;
  readonly pauses = new Pauses(() => this.sql);
  readonly #databases = new Map<string, Database>();

  constructor(folder: string | undefined) {
    const { config, data } = folder
      ? { config: resolve(folder), data: resolve(folder) }
      : envPaths("hangman", { suffix: "" });
    this.paths = {
      config: join(config, "config.json"),
      keys: join(data, "keys.json"),
      games: join(data, "games.db"),
      ledger: join(data, "ledger.db"),
    };
    this.serverFolder = join(data, "server");
    this.copiesFolder = join(data, "before-import");
    // SQLite's write lock, on an empty database of its own: unlike a plain lock file, it ends with a killed process.
    // It is not called lock.db, which a server holds for as long as it runs, and this may be that server's folder too.
    const locked = <T>(work: () => T): T => this.database(join(data, "json-lock.db"), []).transaction(work);
    this.config = new JsonFile<Config>(this.paths.config, Config, NO_CONFIG, locked);
    this.keyring = new Keyring(new JsonFile<Keys>(this.paths.keys, Keys, NO_KEYS, locked));
  }

  get games(): SavedGames {
    return new SavedGames(this.sql);
  }

  get runs(): SavedRuns {
    return new SavedRuns(this.sql);
  }

  /** Opens a database once, for as long as the command runs. */
  database(path: string, migrations: Migrations): Sql {
    const database = this.#databases.get(path) ?? openDatabase(path, migrations);
    this.#databases.set(path, database);
    return database;
  }

  close(): void {
    for (const database of this.#databases.values()) database.close();
    this.#databases.clear();
  }

  private get sql(): Sql {
    return this.database(this.paths.games, GAMES_MIGRATIONS);
  }
}
