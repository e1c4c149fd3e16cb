import { expect, it } from "vitest";
import { nextRating } from "../../../shared/game/rating.ts";
import { replay } from "../../../shared/game/rules.ts";

// At a list's own rating E is 1/2, and one width above it E is 10/11.
it.each([
  ["a first game, won with no miss", 1730, 0, "medium", 6, "cat", 1730 + 600 * (1 - 1 / 2)],
  ["a first game, lost", 1730, 0, "medium", 6, "bdefgh", 1730 - 300],
  ["a win on the last life", 1220, 20, "easy", 7, "bdefghcat", 1220 + 100 * (3 / 9 - 1 / 2)],
  ["an expected win", 2270 + 1030, 56, "hard", 5, "zcat", 3300 + 40 * (6 / 7 - 10 / 11)],
  ["a veteran's upset", 1730 - 920, 500, "medium", 6, "cat", 810 + 30 * (1 - 1 / 11)],
])("rates %s as worked on paper", (_, rating, games, difficulty, lives, guesses, expected) => {
  expect(nextRating(rating, games, replay({ word: "cat", lives }, [...guesses]), difficulty)).toBeCloseTo(expected, 6);
});
