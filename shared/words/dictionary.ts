// The English dictionary behind a review. Nobody has vetted it for children, so its words are counted and never shown.
import type { Game } from "../game/rules.ts";
import { candidateOf } from "./candidates.ts";

export const LONGEST_DICTIONARY_WORD = 20;

/** Where the build puts the words of one length, a word to a line. */
export function dictionaryFile(length: number): string {
  return `dictionary/${length}.txt`;
}

/** The dictionary's words that are as long as a game's. There are none for another language or script, or a phrase. */
export async function dictionaryFor(game: Game, read: (file: string) => Promise<string>): Promise<string[]> {
  if (!/^en\b/.test(game.language ?? "en")) return [];
  const { letters, shape } = candidateOf(game.word, game);
  const isPlainWord = /^_+$/.test(shape) && /^[a-z]+$/.test(letters.join(""));
  if (!isPlainWord || letters.length > LONGEST_DICTIONARY_WORD) return [];
  return (await read(dictionaryFile(letters.length))).match(/.+/g) ?? [];
}
