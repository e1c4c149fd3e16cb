import { DIFFICULTIES, type Difficulty } from "../game/difficulty.ts";
import { MULTIPLIERS } from "../game/scoring.ts";

/** A word or phrase in lower case NFC, with what its list says about it. */
export interface Entry {
  word: string;
  /** The word as the list has it, where that differs. A pack does not keep it. */
  written?: string;
  /** Other right answers. A pack does not keep them. */
  also?: readonly string[];
  clue?: string;
  difficulty?: Difficulty;
}

export type Pack = Record<Difficulty, readonly Entry[]> & { language?: string };

export interface Vocabulary {
  words: readonly Entry[];
  language?: string;
}

/** The packs that ship with the game, by name. */
export type BuiltInPacks = ReadonlyMap<string, Pack>;

export const DEFAULT_PACK = "english";

/** An operator cannot replace these. A pack of theirs does take the place of any other built-in one, which it may predate. */
export const FIXED_PACKS = [DEFAULT_PACK, "animals", "food"];

/** Beside the lists in a folder, it says their language. */
export const PACK_FILE = "pack.json";

export const MAX_WORD_LENGTH = 60;
export const MAX_CLUE_LENGTH = 300;
export const MAX_PACK_WORDS = 10_000;

/** Other packs than the default are small enough to learn by heart, so difficulty earns nothing there. */
export function multiplierOf({ pack, difficulty }: { pack: string; difficulty: Difficulty }): number {
  return pack === DEFAULT_PACK ? MULTIPLIERS[difficulty] : 1;
}

export function entriesOf(pack: Pack): Entry[] {
  return DIFFICULTIES.flatMap((difficulty) => pack[difficulty].map(({ word, clue }) => ({ word, clue, difficulty })));
}

/** Those of `packs` that are in a list's language. With no language given, Latin letters are taken for English. */
export function inLanguageOf<Known extends { language?: string }>(
  packs: Iterable<Known>,
  words: readonly string[],
  language: string | undefined,
): Known[] {
  const tongue = (tag = "en"): string | undefined => tag.split("-")[0];
  if (!language && words.filter((word) => /[a-z]/.test(word)).length * 2 <= words.length) return [];
  return [...packs].filter((pack) => tongue(pack.language) === tongue(language));
}

export function shippedWordsLike(packs: BuiltInPacks, { words, language }: Vocabulary): Entry[] {
  const spellings = words.map(({ word }) => word);
  return inLanguageOf(packs.values(), spellings, language).flatMap(entriesOf);
}
