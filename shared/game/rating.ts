// Elo against the word list, with a graded result. The constants were fitted on simulated players, not on people.
import type { Difficulty } from "./difficulty.ts";
import { type Game, livesLeft, outcomeOf } from "./rules.ts";

export const FIRST_RATING = 1500;
/** A rating is provisional until this many games are rated. */
export const SETTLED_GAMES = 20;

/** The rating that expects half marks on each list, and the lead that makes the odds ten to one. */
const LISTS: Record<Difficulty, { centre: number; width: number }> = {
  easy: { centre: 1220, width: 890 },
  medium: { centre: 1730, width: 920 },
  hard: { centre: 2270, width: 1030 },
};

export interface RatingChange {
  before: number;
  after: number;
}

export function isProvisional(games: number): boolean {
  return games < SETTLED_GAMES;
}

/** The rating after a finished game, not rounded. `games` is the number already rated. */
export function nextRating(rating: number, games: number, game: Game, difficulty: Difficulty): number {
  const { centre, width } = LISTS[difficulty];
  const score = outcomeOf(game) === "won" ? (livesLeft(game) + 2) / (game.lives + 2) : 0;
  const expected = 1 / (1 + 10 ** ((centre - rating) / width));
  return rating + Math.max(30, 2400 / (games + 4)) * (score - expected);
}
