import * as v from "valibot";
import { printable } from "../base/text.ts";
import { DIFFICULTIES } from "../game/difficulty.ts";
import { hasLetter, lowerCased } from "../game/letters.ts";
import { isQuit } from "../game/rules.ts";
import { MAX_CLUE_LENGTH, MAX_PACK_WORDS, MAX_WORD_LENGTH } from "../words/pack.ts";
import { Key } from "./requests.ts";
import { Count, Language, Text } from "./schema.ts";

/** The length is checked before the text is tidied, since normalising a long run of accents takes quadratic time. */
function atMost(characters: number, what: string, tidy = printable): v.GenericSchema<string> {
  const rule = `${what} has at most ${characters} characters.`;
  return v.pipe(
    v.string(),
    v.maxLength(4 * characters, rule),
    v.transform(tidy),
    v.check((text) => [...text].length <= characters, rule),
  );
}

const composed = (text: string): string => printable(text).trim().normalize("NFC");

export const Word = v.pipe(
  atMost(MAX_WORD_LENGTH, "A word", composed),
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
    v.pipe(
      v.array(atMost(MAX_CLUE_LENGTH, "An answer", composed)),
      v.maxLength(MAX_ALSO, `At most ${MAX_ALSO} other answers.`),
    ),
  ),
});

type Typed = { word: string; also?: string[]; was?: string };

/** Words are stored in lower case. That can make one too long, or the same as another, so check the result again. */
export function withWordsAsStored<Request extends { words?: Typed[]; language?: string }>(request: Request): Request {
  const lower = (word: string): string => lowerCased(word, request.language);
  const words = request.words?.map((entry) => ({
    ...entry,
    word: lower(entry.word),
    also: entry.also?.map(lower),
    was: entry.was && lower(entry.was),
  }));
  return { ...request, words };
}

export function noRepeats<Listed extends { word: string }>(): v.GenericValidation<Listed[]> {
  return v.check((words) => new Set(words.map(({ word }) => word)).size === words.length, "A word is listed twice.");
}

const PackFields = v.object({
  words: v.pipe(
    v.array(v.object({ ...WordAndClue.entries, difficulty: v.picklist(DIFFICULTIES) })),
    v.nonEmpty("A pack needs a word."),
    v.maxLength(MAX_PACK_WORDS, `A pack has at most ${MAX_PACK_WORDS} words.`),
    noRepeats(),
  ),
  language: v.optional(Language),
});
export type PackRequest = v.InferOutput<typeof PackFields>;
export const PackRequest = v.pipe(PackFields, v.transform(withWordsAsStored<PackRequest>), PackFields);

export const KeyRequest = v.object({ key: Key });

/** `after` is the `next` of the page before. */
export const PlayersQuery = v.object({
  search: v.optional(v.pipe(v.string(), v.maxLength(200)), ""),
  after: v.optional(v.string(), ""),
});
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

/** What was posted, whether the chat took it, and what it answered. */
export const ChatTest = v.object({ lines: v.array(Text), taken: v.boolean(), answer: Text });
export type ChatTest = v.InferOutput<typeof ChatTest>;

const SHORTEST_SAFE_TOKEN = 16;

export function adminTokenWarnings(token: string): string[] {
  if (token.length >= SHORTEST_SAFE_TOKEN) return [];
  return [
    `Warning: this ADMIN_TOKEN is short enough to be guessed. Use at least ${SHORTEST_SAFE_TOKEN} random characters.`,
  ];
}
