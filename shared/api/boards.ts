import type { DifficultyChoice } from "../game/difficulty.ts";
import { isProvisional } from "../game/rating.ts";
import { foldName } from "./names.ts";

/** Periods in which every game counts. */
export const GAME_PERIODS = ["all", "week", "today"] as const;
/** `daily` is the board of today's daily word. */
export const PERIODS = [...GAME_PERIODS, "daily"] as const;
export type Period = (typeof PERIODS)[number];

/** Ranks are exact this far and null beyond, so that no request's cost grows with the number of players. */
export const BOARD_SIZE = 100;
export const DEFAULT_BOARD_LIMIT = 10;

export interface BoardChoice {
  difficulty: DifficultyChoice;
  period: Period;
}

export const OVERALL: BoardChoice = { difficulty: "any", period: "all" };
export const DAILY: BoardChoice = { difficulty: "any", period: "daily" };

export interface Score {
  name: string;
  points: number;
  wins: number;
  losses: number;
}

export function boardId({ difficulty, period }: BoardChoice): string {
  return period === "daily" ? period : `${difficulty}/${period}`;
}

export function boardOrder(a: Score, b: Score): number {
  const fewerGames = a.wins + a.losses - (b.wins + b.losses);
  return b.points - a.points || fewerGames || (foldName(a.name) < foldName(b.name) ? -1 : 1);
}

export function winPercent({ wins, losses }: Pick<Score, "wins" | "losses">): string {
  return wins + losses === 0 ? "-" : `${Math.round((100 * wins) / (wins + losses))}%`;
}

/** Numbers rows that are in order. Each has a `rank` of its own, and those that tie share the `place` of the first. */
export function placed<Row extends object>(
  rows: readonly Row[],
  ties: (a: Row, b: Row) => boolean,
): ({ rank: number; place: number } & Row)[] {
  let place = 0;
  return rows.map((row, at) => {
    const above = rows[at - 1];
    if (!above || !ties(above, row)) place = at + 1;
    return { rank: at + 1, place, ...row };
  });
}

export function placedScores(scores: readonly Score[]): ({ rank: number; place: number } & Score)[] {
  return placed(scores, (a, b) => a.points === b.points && a.wins + a.losses === b.wins + b.losses);
}

export interface Rated {
  name: string;
  rating: number;
  games: number;
}

/** Settled ratings come before provisional ones. */
export function ratingOrder(a: Rated, b: Rated): number {
  const settledFirst = Number(isProvisional(a.games)) - Number(isProvisional(b.games));
  return settledFirst || b.rating - a.rating || (foldName(a.name) < foldName(b.name) ? -1 : 1);
}

export function placedRatings(
  ratings: readonly Rated[],
): ({ rank: number; place: number; provisional: boolean } & Rated)[] {
  const rows = ratings.map((row) => ({ ...row, provisional: isProvisional(row.games) }));
  return placed(rows, (a, b) => a.rating === b.rating && a.provisional === b.provisional);
}
