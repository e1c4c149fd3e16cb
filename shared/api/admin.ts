import * as v from "valibot";
import { DIFFICULTIES } from "../game/difficulty.ts";
import { hasLetter, lowerCased } from "../game/letters.ts";
import { isQuit } from "../game/rules.ts";
import { MAX_CLUE_LENGTH, MAX_PACK_WORDS, MAX_WORD_LENGTH } from "../words/pack.ts";
import { Key } from "./requests.ts";
import { Count, Language, Text } from "./schema.ts";

/** Cloudflare's own limit on a request. */
export const MAX_ADMIN_BODY_BYTES = 100_000_000;

function atMost(characters: number, what: string): v.GenericSchema<string> {
  return v.pipe(
    Text,
    v.check((text) => [...text].length <= characters, `${what} has at most ${characters} characters.`),
  );
}

const Word = v.pipe(
  atMost(MAX_WORD_LENGTH, "A word"),
  v.check(hasLetter, "A word needs a letter."),
  v.check((word) => !isQuit(word), "That word would end the game."),
);
const WordAndClue = v.object({ word: Word, clue: v.optional(atMost(MAX_CLUE_LENGTH, "A clue")) });

const MAX_ALSO = 50;

/** An entry with its notation, which a contest keeps and a pack does not. */
export const WrittenEntry = v.object({
  ...WordAndClue.entries,
  written: v.optional(atMost(MAX_CLUE_LENGTH, "A written word")),
  also: v.optional(
    v.pipe(v.array(atMost(MAX_CLUE_LENGTH, "An answer")), v.maxLength(MAX_ALSO, `At most ${MAX_ALSO} other answers.`)),
  ),
});

const AnyList = v.looseObject({
  words: v.array(v.looseObject({ word: Text, also: v.optional(v.array(Text)) })),
  language: v.optional(Language),
});

/**
 * Puts the words of a request into the form in which they are stored. This comes before any check, since lower case can
 * make a word too long, or the same as another. What is no list is left for the checks to refuse.
 */
export function withWordsAsStored(request: unknown): unknown {
  const { success, output } = v.safeParse(AnyList, request);
  if (!success) return request;
  const stored = (word: string): string => lowerCased(word.trim().normalize("NFC"), output.language);
  const words = output.words.map((entry) => ({ ...entry, word: stored(entry.word), also: entry.also?.map(stored) }));
  return { ...output, words };
}

export function noRepeats<Listed extends { word: string }>(): v.GenericValidation<Listed[]> {
  return v.check((words) => new Set(words.map(({ word }) => word)).size === words.length, "A word is listed twice.");
}

export const PackFields = v.object({
  words: v.pipe(
    v.array(v.object({ ...WordAndClue.entries, difficulty: v.picklist(DIFFICULTIES) })),
    v.nonEmpty("A pack needs a word."),
    v.maxLength(MAX_PACK_WORDS, `A pack has at most ${MAX_PACK_WORDS} words.`),
    noRepeats(),
  ),
  language: v.optional(Language),
});
export const PackRequest = v.pipe(v.unknown(), v.transform(withWordsAsStored), PackFields);
export type PackRequest = v.InferOutput<typeof PackRequest>;

export const KeyRequest = v.object({ key: Key });

/** `after` is the `next` of the page before. */
export const PlayersQuery = v.object({ search: v.optional(v.string(), ""), after: v.optional(v.string(), "") });
export type PlayersQuery = v.InferOutput<typeof PlayersQuery>;

/** In order of name. `contests` and `groups` count those that they host, which would go with them. */
export const PlayerList = v.object({
  players: v.array(v.object({ name: Text, points: Count, games: Count, contests: Count, groups: Count })),
  next: v.nullable(Text),
});
export type PlayerList = v.InferOutput<typeof PlayerList>;

/** In lower case, as they are compared. */
export const BlockedNames = v.object({ names: v.array(Text) });

export const PlayerCount = v.object({ players: Count });

const SHORTEST_SAFE_TOKEN = 16;

export function adminTokenWarnings(token: string): string[] {
  if (token.length >= SHORTEST_SAFE_TOKEN) return [];
  return [
    `Warning: this ADMIN_TOKEN is short enough to be guessed. Use at least ${SHORTEST_SAFE_TOKEN} random characters.`,
  ];
}
