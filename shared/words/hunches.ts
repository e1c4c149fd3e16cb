import type { Candidate } from "./candidates.ts";

/** How well `letter` seems to suit a blank. A neighbour is a key, EDGE, or undefined while it is hidden. */
export type Hunch = (before: string | undefined, letter: string, after: string | undefined) => number;

export const EDGE = "";

/** Learns how common each letter is, and which letters like to stand together. */
export function learnHunches(vocabulary: readonly Candidate[]): { alphabet: string[]; hunch: Hunch } {
  const singles = new Map<string, number>();
  const pairs = new Map<string, Map<string, number>>();
  let total = 0;
  for (const { keys } of vocabulary) {
    let before = EDGE;
    for (const key of [...keys, EDGE]) {
      const followers = pairs.get(before) ?? new Map<string, number>();
      pairs.set(before, followers.set(key, (followers.get(key) ?? 0) + 1));
      singles.set(key, (singles.get(key) ?? 0) + 1);
      total += 1;
      before = key;
    }
  }

  const share = (key: string): number => (singles.get(key) ?? 1) / total;
  // How much likelier the pair is than chance. The 1s keep an unseen pair possible.
  const affinity = (first: string | undefined, second: string | undefined): number =>
    first === undefined || second === undefined
      ? 1
      : ((pairs.get(first)?.get(second) ?? 0) + 1) / (share(first) * share(second) * total + 1);

  return {
    alphabet: [...singles.keys()].filter((key) => key !== EDGE).sort((a, b) => share(b) - share(a) || (a < b ? -1 : 1)),
    hunch: (before, letter, after) => share(letter) * affinity(before, letter) * affinity(letter, after),
  };
}
