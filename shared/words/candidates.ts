import type { LetterRules } from "../game/letters.ts";
import { cellsOf } from "../game/letters.ts";

/** A word as a guesser meets it: the guess that reveals each position, and what shows before any guess. */
export interface Candidate {
  letters: readonly string[];
  shape: string;
}

export function candidateOf(word: string, rules: LetterRules): Candidate {
  if (/^[a-z]+$/.test(word) && !rules.language) return { letters: [...word], shape: "_".repeat(word.length) };
  const cells = cellsOf(word, rules);
  return {
    letters: cells.flatMap((cell) => cell.letter ?? []),
    shape: cells.map((cell) => (cell.letter === null ? cell.text : "_")).join(""),
  };
}

/** The candidates that hold `letter` in just the places where the answer does. All must share the answer's shape. */
export function fitting(candidates: readonly Candidate[], answer: Candidate, letter: string): Candidate[] {
  return candidates.filter(({ letters }) =>
    letters.every((held, at) => (held === letter) === (answer.letters[at] === letter)),
  );
}

/** How many candidates hold each letter not yet guessed: likeliest first, ties in alphabetical order. */
export function letterCounts(candidates: readonly Candidate[], guessed: ReadonlySet<string>): [string, number][] {
  const counts = new Map<string, number>();
  for (const { letters } of candidates) {
    letters.forEach((held, at) => {
      if (!guessed.has(held) && letters.indexOf(held) === at) counts.set(held, (counts.get(held) ?? 0) + 1);
    });
  }
  return [...counts].sort(([a, inA], [b, inB]) => inB - inA || (a < b ? -1 : 1));
}
