import { type Candidate, fitting, letterCounts } from "./candidates.ts";
import { EDGE, learnHunches } from "./hunches.ts";

/** Plays one game to its solution and returns the misses it took. */
export type SimulatedPlayer = (answer: Candidate, random: () => number) => number;

/** People follow hunches until about this share of the letters shows; only then does a word come to mind. */
const RECALL_FROM = 0.5;
const RECALL_CHANCE = 0.85;
// These three bound the work for one game, so that grading time grows linearly with the list.
const WORDS_KNOWN_OF_A_SHAPE = 600;
const LETTERS_CONSIDERED = 40;
const HOPELESS_MISSES = 20;

export function simulatedPlayer(vocabulary: readonly Candidate[]): SimulatedPlayer {
  const { alphabet, hunch } = learnHunches(vocabulary);
  const known = knownByShape(vocabulary);
  const letters = alphabet.slice(0, LETTERS_CONSIDERED);
  const remembered = new Map<string | undefined, Map<string | undefined, number[]>>();

  function hunchesBetween(before: string | undefined, after: string | undefined): number[] {
    const row = remembered.get(before) ?? new Map<string | undefined, number[]>();
    const weights = row.get(after) ?? letters.map((letter) => hunch(before, letter, after));
    remembered.set(before, row.set(after, weights));
    return weights;
  }

  function followHunch(answer: Candidate, guessed: ReadonlySet<string>, random: () => number): string | undefined {
    const shown = [EDGE, ...answer.keys.map((key) => (guessed.has(key) ? key : undefined)), EDGE];
    const blanks: number[][] = [];
    shown.forEach((key, at) => {
      if (key === undefined) blanks.push(hunchesBetween(shown[at - 1], shown[at + 1]));
    });
    const weights = letters.map((letter, index) => {
      if (guessed.has(letter)) return 0;
      let strength = 0;
      for (const blank of blanks) strength += blank[index] ?? 0;
      // Cubed, so that strong hunches crowd out weak ones.
      return strength * strength * strength;
    });
    let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
    return letters.find((_, index) => {
      left -= weights[index] ?? 0;
      return left < 0;
    });
  }

  // Every game on a word starts by narrowing the same words by one of its few letters.
  let narrowed = { answer: undefined as Candidate | undefined, byLetter: new Map<string, Candidate[]>() };

  function recall(answer: Candidate, guessed: ReadonlySet<string>): string | undefined {
    if (narrowed.answer !== answer) narrowed = { answer, byLetter: new Map() };
    const hit = answer.keys.find((key) => guessed.has(key)) ?? "";
    let inMind = narrowed.byLetter.get(hit) ?? [answer, ...fitting(known.get(answer.shape) ?? [], answer, hit)];
    narrowed.byLetter.set(hit, inMind);
    for (const letter of guessed) inMind = fitting(inMind, answer, letter);
    return letterCounts(inMind, guessed)[0]?.[0];
  }

  return (answer, random) => {
    const guessed = new Set<string>();
    let hidden = answer.keys.length;
    let misses = 0;
    while (hidden > 0 && misses < HOPELESS_MISSES) {
      const recalls = hidden / answer.keys.length <= 1 - RECALL_FROM && random() < RECALL_CHANCE;
      const letter = recalls ? recall(answer, guessed) : followHunch(answer, guessed, random);
      if (letter === undefined) return HOPELESS_MISSES;
      const hits = answer.keys.filter((key) => key === letter).length;
      guessed.add(letter);
      hidden -= hits;
      if (hits === 0) misses += 1;
    }
    return misses;
  };
}

function knownByShape(vocabulary: readonly Candidate[]): Map<string, Candidate[]> {
  const byShape = new Map<string, Candidate[]>();
  for (const word of vocabulary) {
    const words = byShape.get(word.shape) ?? [];
    words.push(word);
    byShape.set(word.shape, words);
  }
  for (const [shape, words] of byShape) {
    const step = Math.ceil(words.length / WORDS_KNOWN_OF_A_SHAPE);
    byShape.set(
      shape,
      words.filter((_, index) => index % step === 0),
    );
  }
  return byShape;
}
