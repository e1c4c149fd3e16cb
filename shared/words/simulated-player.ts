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

/** What a player makes of a word once some of its letters show, whatever they have missed. */
interface Sight {
  /** A bit for each letter that shows, at its first place in the word. */
  found: bigint;
  hidden: number;
  /** How strong the hunch is for each letter considered. */
  hunches: number[];
  /** The known words that fit what shows. */
  inMind: Candidate[];
}

export function simulatedPlayer(vocabulary: readonly Candidate[], recallFrom = RECALL_FROM): SimulatedPlayer {
  const { alphabet, hunch } = learnHunches(vocabulary);
  const known = knownByShape(vocabulary);
  const letters = alphabet.slice(0, LETTERS_CONSIDERED);
  const remembered = new Map<string | undefined, Map<string | undefined, number[]>>();
  // The games on one word keep coming to the same sights, so those of the latest word are kept.
  let latest: Candidate | undefined;
  const sights = new Map<bigint, Sight>();

  function hunchesBetween(before: string | undefined, after: string | undefined): number[] {
    const row = remembered.get(before) ?? new Map<string | undefined, number[]>();
    const weights = row.get(after) ?? letters.map((letter) => hunch(before, letter, after));
    remembered.set(before, row.set(after, weights));
    return weights;
  }

  function newSight(answer: Candidate, guessed: ReadonlySet<string>, found: bigint, inMind: Candidate[]): Sight {
    const shown = [EDGE, ...answer.letters.map((held) => (guessed.has(held) ? held : undefined)), EDGE];
    const blanks: number[][] = [];
    shown.forEach((held, at) => {
      if (held === undefined) blanks.push(hunchesBetween(shown[at - 1], shown[at + 1]));
    });
    const hunches = letters.map((_, index) => {
      const strength = blanks.reduce((sum, blank) => sum + (blank[index] ?? 0), 0);
      // Cubed, so that strong hunches crowd out weak ones.
      return strength * strength * strength;
    });
    const sight = { found, hidden: blanks.length, hunches, inMind };
    sights.set(found, sight);
    return sight;
  }

  /** Draws a letter that has not been guessed, each as often as its hunch is strong. */
  function followHunch({ hunches }: Sight, isOpen: readonly boolean[], random: () => number): string | undefined {
    let total = 0;
    for (let index = 0; index < letters.length; index++) if (isOpen[index]) total += hunches[index] ?? 0;
    let left = random() * total;
    for (let index = 0; index < letters.length; index++) {
      if (isOpen[index]) left -= hunches[index] ?? 0;
      if (left < 0) return letters[index];
    }
    return undefined;
  }

  return (answer, random) => {
    if (answer !== latest) sights.clear();
    latest = answer;
    const guessed = new Set<string>();
    const missed: string[] = [];
    const isOpen = letters.map(() => true);
    let sight = sights.get(0n) ?? newSight(answer, guessed, 0n, [answer, ...(known.get(answer.shape) ?? [])]);
    while (sight.hidden > 0 && missed.length < HOPELESS_MISSES) {
      const recalls = sight.hidden / answer.letters.length <= 1 - recallFrom && random() < RECALL_CHANCE;
      const letter = recalls ? recall(sight, missed, guessed) : followHunch(sight, isOpen, random);
      if (letter === undefined) return HOPELESS_MISSES;
      guessed.add(letter);
      if (letters.includes(letter)) isOpen[letters.indexOf(letter)] = false;
      const place = answer.letters.indexOf(letter);
      if (place === -1) {
        missed.push(letter);
        continue;
      }
      const found = sight.found | (1n << BigInt(place));
      sight = sights.get(found) ?? newSight(answer, guessed, found, fitting(sight.inMind, answer, letter));
    }
    return missed.length;
  };
}

/** The likeliest letter of the words that come to mind. */
function recall({ inMind }: Sight, missed: readonly string[], guessed: ReadonlySet<string>): string | undefined {
  const possible = inMind.filter(({ letters }) => !missed.some((letter) => letters.includes(letter)));
  return letterCounts(possible, guessed)[0]?.[0];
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
    const known = words.filter((_, index) => index % step === 0);
    byShape.set(shape, known);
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
