import { expect, it } from "vitest";
import { ladderOf } from "../../../shared/game/run.ts";

it.each([
  [
    [800, 800, 800],
    [3, 3, 24],
  ],
  [
    [15, 15, 15],
    [3, 12, 15],
  ],
  [
    [7, 7, 6],
    [7, 7, 6],
  ],
  [
    [50, 0, 0],
    [30, 0, 0],
  ],
  [
    [0, 1, 50],
    [0, 1, 29],
  ],
])("draws from lists of %j a ladder of %j, with no word twice", (sizes, counts) => {
  const lists = ["easy", "medium", "hard"];
  const wordsOf = (list, at) => [list, Array.from({ length: sizes[at] }, (_, index) => ({ word: list + index }))];
  const ladder = ladderOf(Object.fromEntries(lists.map(wordsOf)));
  expect(ladder.map(({ difficulty }) => difficulty)).toEqual(lists.flatMap((list, at) => Array(counts[at]).fill(list)));
  expect(new Set(ladder.map(({ word }) => word)).size).toBe(ladder.length);
});
