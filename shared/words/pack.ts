import type { Difficulty } from "../game/difficulty.ts";

/** A word or phrase in lower case NFC, with what its list says about it. */
export interface Entry {
  word: string;
  clue?: string;
  difficulty?: Difficulty;
}

export type Pack = Record<Difficulty, readonly Entry[]>;

export const BUILT_IN_PACKS = ["english", "animals", "food"] as const;
export type BuiltInPack = (typeof BUILT_IN_PACKS)[number];
export const DEFAULT_PACK: BuiltInPack = "english";

export const MAX_WORD_LENGTH = 60;
export const MAX_CLUE_LENGTH = 300;
export const MAX_PACK_WORDS = 10_000;

export function isBuiltIn(name: string): name is BuiltInPack {
  return BUILT_IN_PACKS.some((builtIn) => builtIn === name);
}
