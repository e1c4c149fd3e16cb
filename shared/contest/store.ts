import * as v from "valibot";
import { randomText } from "../base/secrets.ts";
import { insertAll, type Migrations, migrate, type Sql, upsert, versionOf } from "../base/sql.ts";
import {
  type ContestState,
  type Entrant,
  type GameRow,
  placesOf,
  type Setup,
  StoredArchive,
  stateOf,
  type Word,
} from "./archive.ts";

const MIGRATIONS: Migrations = [
  [
    "CREATE TABLE parts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID",
    "CREATE TABLE entrants (id INTEGER PRIMARY KEY, value TEXT NOT NULL) STRICT",
    `CREATE TABLE games (
      entrant INTEGER NOT NULL, word INTEGER NOT NULL, guesses TEXT NOT NULL, gaveUp INTEGER NOT NULL,
      PRIMARY KEY (entrant, word)
    ) STRICT, WITHOUT ROWID`,
  ],
  ["ALTER TABLE games ADD COLUMN told INTEGER"],
  // Every migration also passes the JSON through its schema, and stores it afresh.
  ["spelling TEXT", "spelled INTEGER", "solvedAs TEXT", "was TEXT"].map(
    (column) => `ALTER TABLE games ADD COLUMN ${column}`,
  ),
];

export function newWatchKey(): string {
  return randomText(12);
}

/** What to store in one transaction. */
export interface Change {
  setup?: Partial<Setup>;
  lists?: Pick<ContestState, "words" | "dropped">;
  entrants?: readonly Entrant[];
  games?: readonly GameRow[];
  erasedGames?: readonly GameRow[];
  /** The ids of entrants to erase, with their games. */
  erased?: readonly number[];
}

/** Told before and after each change, unless it is only to games. */
export interface StoreListener {
  willChange(): void;
  changed(): void;
}

/** One contest's database. All but the games is also held in memory, so that standings cost no rows. */
export class ContestStore implements ContestState {
  setup: Setup;
  words: Word[];
  dropped: Word[];
  entrants: Entrant[];
  /** The place in `words` of each word's id. */
  places: ReadonlyMap<number, number>;
  listener: StoreListener | undefined;

  private constructor(
    private readonly sql: Sql,
    state: ContestState,
  ) {
    this.setup = state.setup;
    this.words = state.words;
    this.dropped = state.dropped;
    this.entrants = state.entrants;
    this.places = placesOf(this.words);
  }

  /** Undefined if no contest is stored here. Looking writes nothing, so a wrong code stores nothing. */
  static open(sql: Sql): ContestStore | undefined {
    const version = versionOf(sql);
    if (version === 0) return undefined;
    if (version === MIGRATIONS.length) return new ContestStore(sql, stateOf(read(sql, [])));
    return sql.transaction(() => {
      migrate(sql, MIGRATIONS);
      // Version 1 had no scores, so they are worked out from its games.
      const games = version === 1 ? sql.query<GameRow>("SELECT * FROM games") : [];
      return ContestStore.create(sql, v.parse(StoredArchive, read(sql, games)));
    });
  }

  /** Stores all but the archive's games. */
  static create(sql: Sql, archive: StoredArchive): ContestStore {
    const { setup: given, entrants, ...lists } = stateOf(archive);
    const setup = { ...given, watch: given.watch ?? (given.group && newWatchKey()) };
    const store = new ContestStore(sql, { setup, ...lists, entrants: [] });
    sql.transaction(() => {
      migrate(sql, MIGRATIONS);
      store.save({ setup, lists, entrants });
    });
    return store;
  }

  /** Those that are here already are passed over, so a restore that ran out of a day's rows can go on. */
  addGames(games: readonly GameRow[]): void {
    insertAll(this.sql, "games", games, "WHERE true ON CONFLICT DO NOTHING");
  }

  save(change: Change): void {
    const { lists, entrants = [], games = [], erasedGames = [], erased = [] } = change;
    const { sql } = this;
    const setup = change.setup && { ...this.setup, ...change.setup };
    const changesEntrants = entrants.length + erased.length > 0;
    const listener = setup || lists || changesEntrants ? this.listener : undefined;
    listener?.willChange();
    sql.transaction(() => {
      for (const [name, part] of Object.entries({ ...(setup && { setup }), ...lists })) {
        upsert(sql, "parts", { name }, { value: JSON.stringify(part) });
      }
      for (const each of entrants) upsert(sql, "entrants", { id: each.id }, { value: JSON.stringify(each) });
      for (const { entrant, word, ...game } of games) upsert(sql, "games", { entrant, word }, game);
      for (const row of erasedGames)
        sql.query("DELETE FROM games WHERE entrant = ? AND word = ?", row.entrant, row.word);
      for (const id of erased) {
        sql.query("DELETE FROM entrants WHERE id = ?", id);
        sql.query("DELETE FROM games WHERE entrant = ?", id);
      }
    });
    this.setup = setup ?? this.setup;
    if (lists) {
      this.words = lists.words;
      this.dropped = lists.dropped;
      this.places = placesOf(lists.words);
    }
    if (changesEntrants) {
      const byId = new Map([...this.entrants, ...entrants].map((each) => [each.id, each]));
      this.entrants = [...byId.values()].filter(({ id }) => !erased.includes(id));
    }
    listener?.changed();
  }

  row(entrant: number, word: number): GameRow | undefined {
    return this.sql.query<GameRow>("SELECT * FROM games WHERE entrant = ? AND word = ?", entrant, word)[0];
  }

  /** By the word's id. */
  rowsOf(entrant: number): Map<number, GameRow> {
    const rows = this.sql.query<GameRow>("SELECT * FROM games WHERE entrant = ?", entrant);
    return new Map(rows.map((row) => [row.word, row]));
  }

  rowsOn(words: readonly Word[]): GameRow[] {
    const ids = JSON.stringify(words.map(({ id }) => id));
    return this.sql.query("SELECT * FROM games WHERE word IN (SELECT value FROM json_each(?))", ids);
  }

  /** The games whose word an earlier release told when the contest closed, or may have. */
  toldRows(): GameRow[] {
    return this.sql.query("SELECT * FROM games WHERE told IS NOT 0 AND gaveUp = 0");
  }

  /** Members' keys are left out, so a restored contest asks the ledger again whose each key is. */
  archive(): StoredArchive {
    const { setup, words, dropped } = this;
    const entrants = this.entrants.map((each) => ({
      ...each,
      member: each.member && { ...each.member, keyHashes: [] },
    }));
    return { setup, words, dropped, entrants, games: this.sql.query("SELECT * FROM games") };
  }
}

function read(sql: Sql, games: GameRow[]): StoredArchive {
  type Row = { name: string; value: string };
  const parts = sql.query<Row>("SELECT * FROM parts").map(({ name, value }) => [name, JSON.parse(value)]);
  const entrants = sql.query<Row>("SELECT * FROM entrants").map(({ value }): unknown => JSON.parse(value));
  return { ...Object.fromEntries(parts), entrants, games } as StoredArchive;
}
