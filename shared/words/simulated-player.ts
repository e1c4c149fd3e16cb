import { type Candidate, fitting, letterCounts } from "./candidates.ts";

/** Plays one game to its solution and returns the misses it took. */
export type SimulatedPlayer = (answer: Candidate, random: () => number) => number;

/** People follow hunches until about this share of the letters shows; only then does a word come to mind. */
const RECALL_FROM = 0.5;
const RECALL_CHANCE = 0.85;
// These three bound the work for one game, so that grading time grows linearly with the list.
const WORDS_KNOWN_OF_A_SHAPE = 600;
const LETTERS_CONSIDERED = 40;
const HOPELESS_MISSES = 20;

export function simulatedPlayer(vocabulary: readonly Candidate[], recallFrom = RECALL_FROM): SimulatedPlayer {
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
    const shown = [EDGE, ...answer.letters.map((held) => (guessed.has(held) ? held : undefined)), EDGE];
    const blanks: number[][] = [];
    shown.forEach((held, at) => {
      if (held === undefined) blanks.push(hunchesBetween(shown[at - 1], shown[at + 1]));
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
    const hit = answer.letters.find((held) => guessed.has(held)) ?? "";
    let inMind = narrowed.byLetter.get(hit) ?? [answer, ...fitting(known.get(answer.shape) ?? [], answer, hit)];
    narrowed.byLetter.set(hit, inMind);
    for (const letter of guessed) inMind = fitting(inMind, answer, letter);
    return letterCounts(inMind, guessed)[0]?.[0];
  }

  return (answer, random) => {
    const guessed = new Set<string>();
    let hidden = answer.letters.length;
    let misses = 0;
    while (hidden > 0 && misses < HOPELESS_MISSES) {
      const recalls = hidden / answer.letters.length <= 1 - recallFrom && random() < RECALL_CHANCE;
      const letter = recalls ? recall(answer, guessed) : followHunch(answer, guessed, random);
      if (letter === undefined) return HOPELESS_MISSES;
      const hits = answer.letters.filter((held) => held === letter).length;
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

/** How well `letter` seems to suit a blank. A neighbour is a letter, EDGE, or undefined while it is hidden. */
type Hunch = (before: string | undefined, letter: string, after: string | undefined) => number;

const EDGE = "";

/** Learns how common each letter is, and which letters like to stand together. */
function learnHunches(vocabulary: readonly Candidate[]): { alphabet: string[]; hunch: Hunch } {
  const singles = new Map<string, number>();
  const pairs = new Map<string, Map<string, number>>();
  let total = 0;
  for (const { letters } of vocabulary) {
    let before = EDGE;
    for (const letter of [...letters, EDGE]) {
      const followers = pairs.get(before) ?? new Map<string, number>();
      pairs.set(before, followers.set(letter, (followers.get(letter) ?? 0) + 1));
      singles.set(letter, (singles.get(letter) ?? 0) + 1);
      total += 1;
      before = letter;
    }
  }

  const share = (letter: string): number => (singles.get(letter) ?? 1) / total;
  // How much likelier the pair is than chance. The 1s keep an unseen pair possible.
  const affinity = (first: string | undefined, second: string | undefined): number =>
    first === undefined || second === undefined
      ? 1
      : ((pairs.get(first)?.get(second) ?? 0) + 1) / (share(first) * share(second) * total + 1);

  return {
    alphabet: [...singles.keys()]
      .filter((letter) => letter !== EDGE)
      .sort((a, b) => share(b) - share(a) || (a < b ? -1 : 1)),
    hunch: (before, letter, after) => share(letter) * affinity(before, letter) * affinity(letter, after),
  };
}
