import { expect, it } from "vitest";
import { drawnCourse, nextRating } from "../../../shared/game/rating.ts";
import { replay } from "../../../shared/game/rules.ts";

// At a list's own rating E is 1/2, and one width above it E is 10/11.
it.each([
  ["a first game, won with no miss", 1730, 0, "medium", 6, "cat", 1730 + 600 * (1 - 1 / 2)],
  ["a first game, lost", 1730, 0, "medium", 6, "bdefgh", 1730 - 300],
  ["a win on the last life, below what was expected", 1220, 20, "easy", 7, "bdefghcat", 1220 + 1],
  ["a win with one miss", 1220, 20, "easy", 7, "bcat", 1220 + 100 * (8 / 9 - 1 / 2)],
  ["an expected win", 2270 + 1030, 56, "hard", 5, "cat", 3300 + 40 * (1 - 10 / 11)],
  ["a veteran's upset", 1730 - 920, 500, "medium", 6, "cat", 810 + 30 * (1 - 1 / 11)],
])("rates %s as worked on paper", (_, rating, games, difficulty, lives, guesses, expected) => {
  expect(nextRating(rating, games, replay({ word: "cat", lives }, [...guesses]), difficulty)).toBeCloseTo(expected, 6);
});

it.each([
  [0, [], []],
  [2, [1400, 1450], [1500, 1400, 1450]],
  [61, [1400, 1450], [1400, 1450]],
])("draws the course of %i games", (ratedGames, ratingCourse, drawn) => {
  expect(drawnCourse({ ratedGames, ratingCourse })).toEqual(drawn);
});
