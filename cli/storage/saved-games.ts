import { foldName } from "../../shared/api/names.ts";
import { insert, type Migrations, type Sql, type SqlValue } from "../../shared/base/sql.ts";
import type { Difficulty } from "../../shared/game/difficulty.ts";
import { type Game, outcomeOf } from "../../shared/game/rules.ts";
import { movesIn } from "../../shared/game/view.ts";
import type { ReadOptions } from "../../shared/lists/types.ts";

export const GAMES_MIGRATIONS: Migrations = [
  [
    `CREATE TABLE games (
      server TEXT NOT NULL, id TEXT NOT NULL, player TEXT NOT NULL, slot TEXT NOT NULL, state TEXT NOT NULL,
      origin TEXT NOT NULL, game TEXT NOT NULL, endOrder INTEGER,
      PRIMARY KEY (server, id)
    ) STRICT`,
    "CREATE TABLE pauses (server TEXT PRIMARY KEY, until INTEGER NOT NULL) STRICT",
  ],
  [
    "DELETE FROM pauses",
    "ALTER TABLE pauses ADD COLUMN since INTEGER NOT NULL DEFAULT 0",
    "CREATE TABLE ratedGames (server TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (server, player)) STRICT",
  ],
  [
    // In milliseconds since 1970. Null for a game that ended before this was recorded.
    "ALTER TABLE games ADD COLUMN endedAt INTEGER",
    // So that starting a game does not read all the finished ones.
    "CREATE INDEX gamesByState ON games (state, server)",
    // One row for each player and list: their best score, and the run that is open, if there is one.
    `CREATE TABLE runs (
      player TEXT NOT NULL, list TEXT NOT NULL, best INTEGER NOT NULL, run TEXT, PRIMARY KEY (player, list)
    ) STRICT`,
  ],
  // A game may begin with a spelling, which an earlier release would play as plain hangman.
  [],
];

/** Where a word came from. A practice game has no token. */
export interface Origin {
  token?: string;
  pack?: string;
  wordsPath?: string;
  /** How that list was read. */
  reading?: ReadOptions;
  difficulty?: Difficulty;
  day?: string;
  /** What this machine called itself when it took a daily word. */
  holder?: string;
}

export interface SavedGame {
  server: string;
  id: string;
  player: string;
  /** What was asked for. Asking for the same again resumes this game. */
  slot: string;
  origin: Origin;
  game: Game;
  endedAt?: number | null;
}

/** The slots that are not a request for a pick or for practice. */
export const SLOTS = { daily: "daily", refereed: "refereed", missed: "missed", run: "run" } as const;

/**
 * The outbox is the games that are `waiting`, so a game ends and enters it in one write. A `held` one can count only if
 * its server is restored from a backup.
 */
type State = "open" | "waiting" | "held" | "done" | "refused";
type Row = Omit<SavedGame, "origin" | "game"> & { origin: string; game: string };

const GAMES_KEPT = 200;
/** An older game stays too, out of the history, while it is all that records a missed word. */
const MISSED_WORDS_KEPT = 500;

/** Whether a game was one of spelling. Without a clue, it could not be played again as one in a terminal. */
export function isSpelling({ spell, spelled, clue }: Game): boolean {
  return (!!spell || spelled !== undefined) && !!clue;
}

/** Of finished games, newest first, one for each word: its last spelling if that was wrong, or its last game if lost. */
export function stillMissed(finished: readonly SavedGame[]): SavedGame[] {
  const lastOnEachWord = (games: readonly SavedGame[]): [string, SavedGame][] => {
    const wordOf = ({ game }: SavedGame): string => `${game.language?.split("-")[0] ?? "en"} ${game.word}`;
    return [...new Map(games.toReversed().map((saved) => [wordOf(saved), saved]))];
  };
  const lost = lastOnEachWord(finished).filter(([, { game }]) => outcomeOf(game) === "lost");
  const misspelt = lastOnEachWord(finished.filter(({ game }) => isSpelling(game))).filter(
    ([, { game }]) => !game.spelled,
  );
  const missed = new Set(new Map([...lost, ...misspelt]).values());
  return finished.filter((saved) => missed.has(saved));
}

export class SavedGames {
  constructor(private readonly sql: Sql) {}

  open(server: string, name: string, slot: string): SavedGame | undefined {
    return this.select("server = ? AND player = ? AND slot = ? AND state = 'open'", server, foldName(name), slot)[0];
  }

  /** A player's open games that have a guess, the last played first. */
  begun(server: string, name: string): SavedGame[] {
    return this.select(
      "server = ? AND player = ? AND state = 'open' ORDER BY rowid DESC",
      server,
      foldName(name),
    ).filter(({ game }) => movesIn(game) > 0);
  }

  /** Everyone's open games in a slot, on any server. */
  openIn(slot: string): SavedGame[] {
    return this.select("state = 'open' AND slot = ?", slot);
  }

  inState(state: State, server: string): SavedGame[] {
    return this.select("server = ? AND state = ? ORDER BY endOrder", server, state);
  }

  withId(id: string): SavedGame | undefined {
    return this.select("id = ?", id)[0];
  }

  /** Every finished game that is kept, newest first. */
  finished(): SavedGame[] {
    return this.select("state <> 'open' ORDER BY endOrder DESC");
  }

  /** The last games of one player, or with no name of each player, newest first. A negative `limit` is none. */
  history(name: string | undefined, limit = -1): SavedGame[] {
    return this.select(
      `rowid IN (
         SELECT id FROM (
           SELECT rowid AS id, endOrder, row_number() OVER (PARTITION BY player ORDER BY endOrder DESC) AS age
           FROM games WHERE state <> 'open' AND player = coalesce(?, player)
         ) WHERE age <= ? ORDER BY endOrder DESC LIMIT ?
       ) ORDER BY endOrder DESC`,
      name === undefined ? null : foldName(name),
      GAMES_KEPT,
      limit,
    );
  }

  /** Saves a new game, or returns what is saved already for the same pick. */
  begin(fresh: SavedGame): SavedGame {
    return this.sql.transaction(() => {
      const [known] = this.select("server = ? AND id = ? AND state <> 'refused'", fresh.server, fresh.id);
      return known ?? this.write(fresh);
    });
  }

  /** Changes the game as it is saved now and not as it was shown, so two terminals share one set of lives. */
  advance<Moved extends { game: Game }>(saved: SavedGame, move: (game: Game) => Moved): Moved {
    return this.sql.transaction(() => {
      const [{ game } = saved] = this.select("server = ? AND id = ?", saved.server, saved.id);
      const taken = move(game);
      if (taken.game !== game) this.write({ ...saved, game: taken.game });
      return taken;
    });
  }

  mark({ server, id }: SavedGame, state: Exclude<State, "open">): void {
    this.sql.query("UPDATE games SET state = ? WHERE server = ? AND id = ?", state, server, id);
  }

  /** A rated game is kept by its backend. This only remembers that one was begun here, so that the menu can offer it. */
  setRatedOpen(server: string, name: string, isOpen: boolean): void {
    if (isOpen) insert(this.sql, "ratedGames", { server, player: foldName(name) }, "ON CONFLICT DO NOTHING");
    else this.sql.query("DELETE FROM ratedGames WHERE server = ? AND player = ?", server, foldName(name));
  }

  hasRatedOpen(server: string, name: string): boolean {
    return (
      this.sql.query("SELECT 1 FROM ratedGames WHERE server = ? AND player = ?", server, foldName(name)).length > 0
    );
  }

  discard({ server, id }: Pick<SavedGame, "server" | "id">): void {
    this.sql.query("DELETE FROM games WHERE server = ? AND id = ?", server, id);
  }

  /** Returns how many open games with a token there were. */
  discardOpen(server: string, name: string): number {
    const open = this.select("server = ? AND player = ? AND state = 'open'", server, foldName(name));
    const dealt = open.filter(({ origin }) => origin.token);
    for (const saved of dealt) this.discard(saved);
    return dealt.length;
  }

  discardPlayer(server: string, name: string): void {
    this.setRatedOpen(server, name, false);
    this.sql.query("DELETE FROM games WHERE server = ? AND player = ?", server, foldName(name));
  }

  movePlayer(name: string, from: string, to: string): void {
    this.sql.query("UPDATE OR IGNORE games SET server = ? WHERE server = ? AND player = ?", to, from, foldName(name));
  }

  private write(saved: SavedGame): SavedGame {
    const player = foldName(saved.player);
    const isOver = outcomeOf(saved.game) !== null;
    const state: State = isOver ? (saved.origin.token ? "waiting" : "done") : "open";
    const endOrder = isOver ? this.nextEndOrder() : null;
    const row = {
      ...saved,
      player,
      state,
      endOrder,
      endedAt: isOver ? Date.now() : null,
      origin: JSON.stringify(saved.origin),
      game: JSON.stringify(saved.game),
    };
    this.discard(saved);
    insert(this.sql, "games", row);
    if (isOver) this.forgetOldGames(player);
    return { ...saved, player };
  }

  private nextEndOrder(): number {
    const [last] = this.sql.query<{ endOrder: number | null }>("SELECT max(endOrder) AS endOrder FROM games");
    return (last?.endOrder ?? 0) + 1;
  }

  private forgetOldGames(player: string): void {
    const finished = this.select("player = ? AND state <> 'open' ORDER BY endOrder DESC", player);
    if (finished.length <= GAMES_KEPT) return;
    const missed = new Set(stillMissed(finished).slice(0, MISSED_WORDS_KEPT));
    for (const { server, id } of finished.slice(GAMES_KEPT).filter((saved) => !missed.has(saved))) {
      this.sql.query("DELETE FROM games WHERE server = ? AND id = ? AND state IN ('done', 'refused')", server, id);
    }
  }

  private select(where: string, ...values: SqlValue[]): SavedGame[] {
    return this.sql
      .query<Row>(`SELECT server, id, player, slot, origin, game, endedAt FROM games WHERE ${where}`, ...values)
      .map((row) => ({ ...row, origin: JSON.parse(row.origin) as Origin, game: JSON.parse(row.game) as Game }));
  }
}
