import * as v from "valibot";
import { DIFFICULTIES } from "../game/difficulty.ts";
import { hasLetter, lowerCased } from "../game/letters.ts";
import { isQuit } from "../game/rules.ts";
import { MAX_CLUE_LENGTH, MAX_PACK_WORDS, MAX_WORD_LENGTH } from "../words/pack.ts";
import { Key } from "./requests.ts";
import { Count, Language, Text } from "./schema.ts";

/** Cloudflare's own limit on a request. */
export const MAX_ADMIN_BODY_BYTES = 100_000_000;

const Word = v.pipe(
  Text,
  v.transform((word) => word.trim().normalize("NFC")),
  v.check((word) => [...word].length <= MAX_WORD_LENGTH, `A word has at most ${MAX_WORD_LENGTH} characters.`),
  v.check(hasLetter, "A word needs a letter."),
  v.check((word) => !isQuit(word), "That word would end the game."),
);
const Clue = v.pipe(
  Text,
  v.check((clue) => [...clue].length <= MAX_CLUE_LENGTH, `A clue has at most ${MAX_CLUE_LENGTH} characters.`),
);
export const WordAndClue = v.object({ word: Word, clue: v.optional(Clue) });

interface Listed {
  words: { word: string }[];
  language?: string;
}

export function inLowerCase<List extends Listed>(list: List): List {
  return { ...list, words: list.words.map((entry) => ({ ...entry, word: lowerCased(entry.word, list.language) })) };
}

export function hasNoRepeat({ words }: Listed): boolean {
  return new Set(words.map(({ word }) => word)).size === words.length;
}

export const PackRequest = v.pipe(
  v.object({
    words: v.pipe(
      v.array(v.object({ ...WordAndClue.entries, difficulty: v.picklist(DIFFICULTIES) })),
      v.nonEmpty("A pack needs a word."),
      v.maxLength(MAX_PACK_WORDS, `A pack has at most ${MAX_PACK_WORDS} words.`),
    ),
    language: v.optional(Language),
  }),
  v.transform((pack) => inLowerCase(pack)),
  v.check((pack) => hasNoRepeat(pack), "A word is listed twice."),
);
export type PackRequest = v.InferOutput<typeof PackRequest>;

export const KeyRequest = v.object({ key: Key });

export const PlayerCount = v.object({ players: Count });

const SHORTEST_SAFE_TOKEN = 16;

export function adminTokenWarnings(token: string): string[] {
  if (token.length >= SHORTEST_SAFE_TOKEN) return [];
  return [
    `Warning: this ADMIN_TOKEN is short enough to be guessed. Use at least ${SHORTEST_SAFE_TOKEN} random characters.`,
  ];
}
