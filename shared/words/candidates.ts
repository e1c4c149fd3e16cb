import { cellsOf } from "../game/letters.ts";

/** A word as a guesser meets it: the key of each letter, and what shows before any guess. */
export interface Candidate {
  keys: readonly string[];
  shape: string;
}

export function candidateOf(word: string): Candidate {
  if (/^[a-z]+$/.test(word)) return { keys: [...word], shape: "_".repeat(word.length) };
  const cells = cellsOf(word);
  return {
    keys: cells.flatMap((cell) => cell.key ?? []),
    shape: cells.map((cell) => (cell.key === null ? cell.text : "_")).join(""),
  };
}

/** The candidates that hold `letter` in just the places where the answer does. All must share the answer's shape. */
export function fitting(candidates: readonly Candidate[], answer: Candidate, letter: string): Candidate[] {
  return candidates.filter(({ keys }) => keys.every((key, at) => (key === letter) === (answer.keys[at] === letter)));
}

/** How many candidates hold each letter not yet guessed: likeliest first, ties in alphabetical order. */
export function letterCounts(candidates: readonly Candidate[], guessed: ReadonlySet<string>): [string, number][] {
  const counts = new Map<string, number>();
  for (const { keys } of candidates) {
    keys.forEach((key, at) => {
      if (!guessed.has(key) && keys.indexOf(key) === at) counts.set(key, (counts.get(key) ?? 0) + 1);
    });
  }
  return [...counts].sort(([a, inA], [b, inB]) => inB - inA || (a < b ? -1 : 1));
}
