import * as v from "valibot";
import { StoredEntry, StoredTerms } from "../api/contests.ts";
import { Count, jsonOf, Text } from "../api/schema.ts";
import type { Migrations, Sql } from "../base/sql.ts";
import { insert, insertAll, migrate, upsert, versionOf } from "../base/sql.ts";
import { RULES_VERSIONS } from "../game/letters.ts";
import type { Game } from "../game/rules.ts";
import { newGame } from "../game/rules.ts";

const MIGRATIONS: Migrations = [
  [
    "CREATE TABLE parts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID",
    "CREATE TABLE entrants (id INTEGER PRIMARY KEY, value TEXT NOT NULL) STRICT",
    `CREATE TABLE games (
      entrant INTEGER NOT NULL, word INTEGER NOT NULL, guesses TEXT NOT NULL, gaveUp INTEGER NOT NULL,
      PRIMARY KEY (entrant, word)
    ) STRICT, WITHOUT ROWID`,
  ],
];

const Setup = v.object({
  code: v.pipe(v.string(), v.regex(/^[A-Z\d]+$/)),
  terms: StoredTerms,
  /** The letter rules that it was made under, and is judged by. One that does not say was made under version 2. */
  rules: v.optional(v.picklist(RULES_VERSIONS)),
  hostKeyHash: v.string(),
  createdAt: Count,
  startedAt: v.nullable(Count),
  /** Stands in for a start that lies in the future, as one stored under a wrong clock can. */
  restartedAt: v.optional(Count),
  /** When it was first seen to be within a day of deletion. */
  doomedAt: v.optional(Count),
  closed: v.boolean(),
  locked: v.boolean(),
});
export type Setup = v.InferOutput<typeof Setup>;

const Entrant = v.object({
  id: Count,
  name: Text,
  keyHash: v.string(),
  /** `reclaimable` lets the next key that asks for the name have it, and its progress. */
  admission: v.picklist(["in", "removed", "reclaimable"]),
  /** Shuffles their words. */
  seed: Count,
  points: Count,
  done: Count,
  /** Counts up through the contest, to tell who reached their points first. */
  scoredAs: Count,
  playedAt: Count,
});
export type Entrant = v.InferOutput<typeof Entrant>;

/** `word` is its place in the host's list. */
const GameRow = v.object({
  entrant: Count,
  word: Count,
  guesses: jsonOf(v.array(v.string())),
  gaveUp: v.picklist([0, 1]),
});
export type GameRow = v.InferOutput<typeof GameRow>;

/** All of a contest: what makes a new one, and what a backup holds. */
export const ContestArchive = v.object({
  setup: Setup,
  words: v.pipe(v.array(StoredEntry), v.nonEmpty()),
  entrants: v.array(Entrant),
  games: v.array(GameRow),
});
export type ContestArchive = v.InferOutput<typeof ContestArchive>;

/** One contest's database. All but the games is also held in memory, so that standings cost no rows. */
export class ContestStore {
  setup: Setup;
  readonly words: ContestArchive["words"];
  readonly #entrants = new Map<number, Entrant>();

  private constructor(private readonly sql: Sql) {
    migrate(sql, MIGRATIONS);
    const values = <T>(from: string): T[] =>
      sql.query<{ value: string }>(`SELECT value FROM ${from}`).map(({ value }) => JSON.parse(value) as T);
    [this.setup, this.words] = values("parts ORDER BY name") as [Setup, ContestArchive["words"]];
    for (const entrant of values<Entrant>("entrants")) this.#entrants.set(entrant.id, entrant);
  }

  /** Undefined if no contest is stored here. Looking writes nothing, so a wrong code stores nothing. */
  static open(sql: Sql): ContestStore | undefined {
    return versionOf(sql) > 0 ? new ContestStore(sql) : undefined;
  }

  static create(sql: Sql, { setup, words, entrants }: ContestArchive): ContestStore {
    sql.transaction(() => {
      migrate(sql, MIGRATIONS);
      for (const [name, part] of Object.entries({ setup, words }))
        insert(sql, "parts", { name, value: JSON.stringify(part) });
      for (const entrant of entrants) insert(sql, "entrants", { id: entrant.id, value: JSON.stringify(entrant) });
    });
    return new ContestStore(sql);
  }

  /** Those that are here already are passed over, so a restore that ran out of a day's rows can go on. */
  addGames(games: readonly GameRow[]): void {
    insertAll(this.sql, "games", games, "WHERE true ON CONFLICT DO NOTHING");
  }

  get entrants(): Entrant[] {
    return [...this.#entrants.values()];
  }

  changeSetup(change: Partial<Setup>): void {
    const setup = { ...this.setup, ...change };
    upsert(this.sql, "parts", { name: "setup" }, { value: JSON.stringify(setup) });
    this.setup = setup;
  }

  /** Stores either or both, in one transaction. */
  save({ entrant, game }: { entrant?: Entrant; game?: GameRow }): void {
    this.sql.transaction(() => {
      if (entrant) upsert(this.sql, "entrants", { id: entrant.id }, { value: JSON.stringify(entrant) });
      if (game)
        upsert(
          this.sql,
          "games",
          { entrant: game.entrant, word: game.word },
          { guesses: game.guesses, gaveUp: game.gaveUp },
        );
    });
    if (entrant) this.#entrants.set(entrant.id, entrant);
  }

  row(entrant: number, word: number): GameRow | undefined {
    return this.sql.query<GameRow>("SELECT * FROM games WHERE entrant = ? AND word = ?", entrant, word)[0];
  }

  rowsOf(entrant: number): Map<number, GameRow> {
    return new Map(
      this.sql.query<GameRow>("SELECT * FROM games WHERE entrant = ?", entrant).map((row) => [row.word, row]),
    );
  }

  /** The game on a word, as far as its row has come. */
  game(word: number, row: GameRow | undefined): Game {
    const { terms, rules = 2 } = this.setup;
    const { lives, clues, language } = terms;
    const fresh = newGame({ word: "", ...this.words[word], lives, clues, language, rules });
    return row ? { ...fresh, guesses: JSON.parse(row.guesses) as string[], gaveUp: row.gaveUp === 1 } : fresh;
  }

  archive(): ContestArchive {
    return {
      setup: this.setup,
      words: this.words,
      entrants: this.entrants,
      games: this.sql.query("SELECT * FROM games"),
    };
  }
}
