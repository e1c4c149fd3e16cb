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
  const isWon = outcomeOf(game) === "won";
  const score = isWon ? (livesLeft(game) + 2) / (game.lives + 2) : 0;
  const expected = 1 / (1 + 10 ** ((centre - rating) / width));
  const change = Math.max(30, 2400 / (games + 4)) * (score - expected);
  // A narrow win scores less than a strong player is expected to, but nobody should be sorry to have won.
  return rating + (isWon ? Math.max(1, change) : change);
}

/** The ratings to draw. A course that reaches back to the first game starts from the rating before it. */
export function drawnCourse({ ratingCourse, ratedGames }: { ratingCourse: number[]; ratedGames: number }): number[] {
  return ratedGames > 0 && ratedGames <= ratingCourse.length ? [FIRST_RATING, ...ratingCourse] : ratingCourse;
}
