import { BOARD_SIZE, type BoardChoice, boardId, DAILY, GAME_PERIODS, type Period, type Score } from "../api/boards.ts";
import type { Player } from "../api/responses.ts";
import { isoTime, mondayOf } from "../base/calendar.ts";
import type { Sql } from "../base/sql.ts";
import type { Difficulty } from "../game/difficulty.ts";
import type { Outcome } from "../game/rules.ts";
import type { PlayerRow } from "./players.ts";
import { Setting } from "./settings.ts";

export interface ScoredGame {
  difficulty: Difficulty;
  outcome: Outcome;
  points: number;
  /** The day of the pick, for a daily game. */
  day: string | null;
}

export interface Revision {
  count: number;
  updatedAt: string | null;
}

type Totals = Omit<Score, "name">;
type Turnout = { played: number; found: number };

const BOARD_ORDER = "ORDER BY points DESC, wins + losses, foldedName";

/** The first day of the period that holds `day`. */
export function periodStart(period: Period, day: string): string {
  if (period === "all") return "";
  return period === "week" ? mondayOf(day) : day;
}

/** A board's name in the table. A period never overwrites another, so a wrong clock or a new zone erases nothing. */
export function storedBoard(id: string, since: string): string {
  return since ? `${id} ${since}` : id;
}

/** The `board` and `since` columns of the board that a day is on. */
export function boardColumns(board: BoardChoice, day: string): [board: string, since: string] {
  const since = periodStart(board.period, day);
  return [storedBoard(boardId(board), since), since];
}

export class Scores {
  /** How often this process has changed a score. */
  changes = 0;
  readonly #revision: Setting<Revision>;

  constructor(
    private readonly sql: Sql,
    private readonly now: () => number,
  ) {
    this.#revision = new Setting(sql, "revision");
  }

  /** Changes in the same transaction as any score, so the publisher cannot miss a change. */
  revision(): Revision {
    return this.#revision.get() ?? { count: 0, updatedAt: null };
  }

  /** Returns the new revision's number. */
  markChanged(): number {
    this.changes += 1;
    return this.#revision.set({ count: this.revision().count + 1, updatedAt: isoTime(this.now()) }).count;
  }

  add(player: PlayerRow, game: ScoredGame, today: string): number {
    const boards = GAME_PERIODS.flatMap((period) =>
      (["any", game.difficulty] as const).map((difficulty) => boardColumns({ difficulty, period }, today)),
    );
    if (game.day) boards.push(boardColumns(DAILY, game.day));
    const wins = game.outcome === "won" ? 1 : 0;
    this.sql.query(
      `INSERT INTO scores (playerId, name, foldedName, points, wins, losses, board, since)
       VALUES ${boards.map(() => "(?, ?, ?, ?, ?, ?, ?, ?)")}
       ON CONFLICT DO UPDATE
       SET points = points + excluded.points, wins = wins + excluded.wins, losses = losses + excluded.losses`,
      ...boards.flatMap((board) => [player.id, player.name, player.foldedName, game.points, wins, 1 - wins, ...board]),
    );
    return this.markChanged();
  }

  totals(player: PlayerRow, board: BoardChoice, today: string): Totals {
    const [totals] = this.sql.query<Totals>(
      "SELECT points, wins, losses FROM scores WHERE playerId = ? AND board = ? AND since = ?",
      player.id,
      ...boardColumns(board, today),
    );
    return totals ?? { points: 0, wins: 0, losses: 0 };
  }

  position(
    player: PlayerRow,
    { points, wins, losses }: Totals,
    board: BoardChoice,
    today: string,
  ): Pick<Player, "rank" | "place" | "alone"> {
    const games = wins + losses;
    const nowhere = { rank: null, place: null };
    if (games === 0) return nowhere;
    const [row] = this.sql.query<{ ahead: number; better: number }>(
      `SELECT count(*) AS ahead, total(points > ?1 OR games < ?2) AS better FROM (
         SELECT points, wins + losses AS games, foldedName FROM scores
         WHERE board = ?4 AND since = ?5 AND points >= ?1 ${BOARD_ORDER} LIMIT ${BOARD_SIZE}
       ) WHERE points > ?1 OR (games, foldedName) < (?2, ?3)`,
      points,
      games,
      player.foldedName,
      ...boardColumns(board, today),
    );
    if (!row || row.ahead >= BOARD_SIZE) return nowhere;
    const isAlone = row.ahead === 0 && this.top(board, today, 2).length === 1;
    return { rank: row.ahead + 1, place: row.better + 1, ...(isAlone && { alone: true }) };
  }

  top(board: BoardChoice, today: string, limit: number): Score[] {
    return this.sql.query<Score>(
      `SELECT name, points, wins, losses FROM scores WHERE board = ? AND since = ? ${BOARD_ORDER} LIMIT ?`,
      ...boardColumns(board, today),
      limit,
    );
  }

  /** How many played a day's word, and how many found it. */
  turnout(day: string): Turnout {
    const count = "SELECT count(*) AS played, total(wins) AS found FROM scores WHERE board = ? AND since = ?";
    const [row] = this.sql.query<Turnout>(count, ...boardColumns(DAILY, day));
    return row ?? { played: 0, found: 0 };
  }
}
