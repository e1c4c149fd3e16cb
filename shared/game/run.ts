// A run: words that get harder, on one pool of lives. The numbers were tuned with scripts/simulate-runs.ts.
import { randomInteger, sampleOf } from "../base/random.ts";
import { DIFFICULTIES, type Difficulty } from "./difficulty.ts";

export const FIRST_LIVES = 12;
export const LIVES_BACK = 3;
/** Lives cannot be saved up beyond this on the easy words, so the hard ones are always a danger. */
const FULL_POOL = 15;
/** A run ends here even for someone who knows the list by heart. */
export const LONGEST_RUN = 30;
/** How many easy words come first, and how many medium ones after them. */
const WORDS_A_STEP = 3;

/** The pool for the next word, after one that was solved with `left` lives. */
export function livesAfter(left: number): number {
  return Math.min(FULL_POOL, left + LIVES_BACK);
}

/** Draws all of a run's words, easiest list first. What a short list cannot give is made up from the others. */
export function ladderOf<Word>(
  lists: Record<Difficulty, readonly Word[]>,
  random: () => number = randomInteger,
): (Word & { difficulty: Difficulty })[] {
  const counts = { easy: 0, medium: 0, hard: 0 };
  const take = (list: Difficulty, most: number): void => {
    const room = LONGEST_RUN - counts.easy - counts.medium - counts.hard;
    counts[list] = Math.min(most, lists[list].length, counts[list] + room);
  };
  take("easy", WORDS_A_STEP);
  take("medium", WORDS_A_STEP);
  for (const list of ["hard", "medium", "easy"] as const) take(list, LONGEST_RUN);
  return DIFFICULTIES.flatMap((difficulty) =>
    sampleOf(lists[difficulty], counts[difficulty], random).map((word) => ({ ...word, difficulty })),
  );
}
