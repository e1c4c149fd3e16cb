import { cellsOf, type LetterRules } from "../game/letters.ts";

/** A word as a guesser meets it: the guess that reveals each position, and what shows before any guess. */
export interface Candidate {
  letters: readonly string[];
  shape: string;
  /** How many times it counts, if not once. */
  weight?: number;
}

export function candidateOf(word: string, rules: LetterRules): Candidate {
  if (/^[a-z]+$/.test(word) && !rules.language) return { letters: word.split(""), shape: "_".repeat(word.length) };
  const cells = cellsOf(word, rules);
  return {
    letters: cells.flatMap((cell) => cell.letter ?? []),
    shape: cells.map((cell) => (cell.letter === null ? cell.text : "_")).join(""),
  };
}

// A review runs these two over thousands of words before the engine has warmed up, hence the plain loops.

/** The candidates that hold `letter` in just the places where the answer does. All must share the answer's shape. */
export function fitting(candidates: readonly Candidate[], answer: Candidate, letter: string): Candidate[] {
  const first = answer.letters.indexOf(letter);
  return candidates.filter(({ letters }) => {
    if (letters.indexOf(letter) !== first) return false;
    for (let at = first + 1; first >= 0 && at < letters.length; at++) {
      if ((letters[at] === letter) !== (answer.letters[at] === letter)) return false;
    }
    return true;
  });
}

/** How many candidates hold each letter not yet guessed: likeliest first, ties in alphabetical order. */
export function letterCounts(candidates: readonly Candidate[], guessed: ReadonlySet<string>): [string, number][] {
  const tallies = new Map<string, { count: number; lastWord: number }>();
  for (let word = 0; word < candidates.length; word++) {
    const { letters, weight = 1 } = candidates[word] as Candidate;
    for (let at = 0; at < letters.length; at++) {
      const tally = tallies.get(letters[at] as string);
      if (!tally) tallies.set(letters[at] as string, { count: weight, lastWord: word });
      else if (tally.lastWord !== word) {
        tally.count += weight;
        tally.lastWord = word;
      }
    }
  }
  return [...tallies]
    .filter(([letter]) => !guessed.has(letter))
    .map(([letter, { count }]): [string, number] => [letter, count])
    .sort(([a, inA], [b, inB]) => inB - inA || (a < b ? -1 : 1));
}
