import { hashOf, randomInteger } from "../base/random.ts";
import { type Difficulty, type DifficultyChoice, listsOf } from "../game/difficulty.ts";
import type { Entry, Pack } from "./pack.ts";

/**
 * How far someone has come through each list of a pack. A list is dealt in order of a seeded hash of its words, so the
 * seed and the last word say which are left, however long the list is and however it is edited.
 */
export type Deck = Partial<Record<Difficulty, { seed: number; last?: string }>> & {
  /** The word dealt last, from whichever list. */
  latest?: string;
};

export interface Draw {
  entry: Entry;
  difficulty: Difficulty;
  deck: Deck;
}

const MOST_SHUFFLES = 40;

/** Draws a word not seen since the chosen lists were last used up. Null when they are empty. */
export function draw(pack: Pack, choice: DifficultyChoice, deck: Deck): Draw | null {
  const reshuffled = { ...deck, ...Object.fromEntries(listsOf(choice).map((list) => [list, undefined])) };
  let drawn: Draw | null = null;
  // A new shuffle can begin with the word that ended the last one, and is then made again.
  for (let tries = 0; tries < MOST_SHUFFLES && (!drawn || drawn.entry.word === deck.latest); tries++) {
    drawn = drawUnseen(pack, choice, deck) ?? drawUnseen(pack, choice, reshuffled);
  }
  return drawn && { ...drawn, deck: { ...drawn.deck, latest: drawn.entry.word } };
}

function drawUnseen(pack: Pack, choice: DifficultyChoice, deck: Deck): Draw | null {
  const piles = listsOf(choice).map((difficulty) => {
    const { seed, last } = deck[difficulty] ?? { seed: randomInteger() };
    return { difficulty, seed, ...unseenOf(pack[difficulty], seed, last) };
  });
  const total = piles.reduce((sum, pile) => sum + pile.count, 0);
  let lot = randomInteger() % total;
  for (const { difficulty, seed, count, next } of piles) {
    lot -= count;
    if (next && lot < 0) return { entry: next, difficulty, deck: { ...deck, [difficulty]: { seed, last: next.word } } };
  }
  return null;
}

function unseenOf(list: readonly Entry[], seed: number, last: string | undefined): { count: number; next?: Entry } {
  const lastHash = last === undefined ? -1 : hashOf(last, seed);
  let count = 0;
  let next: Entry | undefined;
  let nextHash = Number.POSITIVE_INFINITY;
  for (const entry of list) {
    const hash = hashOf(entry.word, seed);
    if (hash < lastHash || (hash === lastHash && entry.word <= (last ?? ""))) continue;
    count += 1;
    if (hash < nextHash || (hash === nextHash && entry.word < (next?.word ?? ""))) {
      next = entry;
      nextHash = hash;
    }
  }
  return { count, next };
}
