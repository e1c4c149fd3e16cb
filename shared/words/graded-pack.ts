import { DIFFICULTIES, type Difficulty } from "../game/difficulty.ts";
import type { MeasuredEntry } from "./grade.ts";
import type { Entry, Vocabulary } from "./pack.ts";

type Grades = Record<Difficulty, MeasuredEntry[]>;

export interface GradedPack {
  words: { word: string; clue?: string; difficulty: Difficulty }[];
  language?: string;
}

/** A list as a pack. A word keeps the difficulty that the list gives it, and `grade` sorts the others. */
export async function gradedPack(
  { words, language }: Vocabulary,
  grade: (ungraded: Vocabulary) => Grades | Promise<Grades>,
): Promise<GradedPack> {
  const graded = await grade({ words: words.filter(({ difficulty }) => !difficulty), language });
  const kept = ({ word, clue }: Entry, difficulty: Difficulty): GradedPack["words"][0] => ({ word, clue, difficulty });
  return {
    words: [
      ...words.flatMap((entry) => (entry.difficulty ? kept(entry, entry.difficulty) : [])),
      ...DIFFICULTIES.flatMap((difficulty) => graded[difficulty].map(({ entry }) => kept(entry, difficulty))),
    ],
    language,
  };
}
