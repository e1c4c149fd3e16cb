import type { Difficulty } from "../game/difficulty.ts";
import { DIFFICULTIES } from "../game/difficulty.ts";
import { MULTIPLIERS } from "../game/scoring.ts";

/** A word or phrase in lower case NFC, with what its list says about it. */
export interface Entry {
  word: string;
  clue?: string;
  difficulty?: Difficulty;
}

export type Pack = Record<Difficulty, readonly Entry[]>;

/** The packs that ship with the game, by name. */
export type BuiltInPacks = ReadonlyMap<string, Pack>;

export const DEFAULT_PACK = "english";

export const MAX_WORD_LENGTH = 60;
export const MAX_CLUE_LENGTH = 300;
export const MAX_PACK_WORDS = 10_000;

/** Other packs than the default are small enough to learn by heart, so difficulty earns nothing there. */
export function multiplierOf({ pack, difficulty }: { pack: string; difficulty: Difficulty }): number {
  return pack === DEFAULT_PACK ? MULTIPLIERS[difficulty] : 1;
}

export function entriesOf(pack: Pack): Entry[] {
  return DIFFICULTIES.flatMap((difficulty) => pack[difficulty].map((entry) => ({ ...entry, difficulty })));
}
