// What is sent and answered about contests.

import * as v from "valibot";
import { MOST_LIVES } from "../game/difficulty.ts";
import { CLUE_POLICIES, OUTCOMES } from "../game/rules.ts";
import { noRepeats, WrittenEntry, withWordsAsStored } from "./admin.ts";
import { Refusal } from "./errors.ts";
import { Choice, PackName } from "./requests.ts";
import { GameView, TurnFields } from "./responses.ts";
import { Count, Language, Text, Timestamp } from "./schema.ts";

export const MAX_CONTEST_WORDS = 200;
export const MAX_ENTRANTS = 500;
export const CONTESTS_A_DAY = 30;
export const KEPT_DAYS = 90;
export const MAX_TITLE_LENGTH = 80;
export const MAX_MINUTES = 180;
export const MAX_CONTEST_BODY_BYTES = 512 * 1024;
export const CONTEST_DEFAULTS = { count: 10, minutes: 10, lives: 6, clues: "on-request" } as const;

/** None of these can be misread for another: there is no 0, O, 1, I, L, 2, Z, 5, S, 8, B, G or U. */
export const CODE_CHARACTERS = "ACDEFHJKMNPQRTVWXY34679";
export const CODE_LENGTH = 6;

/** A code as it is stored, from one as it was typed. Undefined if it cannot be one. */
export function contestCode(typed: string): string | undefined {
  const code = typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
  return code.length === CODE_LENGTH && [...code].every((character) => CODE_CHARACTERS.includes(character))
    ? code
    : undefined;
}

export function noSuchContest(): Refusal {
  return new Refusal(
    "not_found",
    "There is no contest with that code. Check it, or ask the host: it may have been deleted.",
  );
}

export function contestLink(server: string, code: string): string {
  return `${server}/c/${code}`;
}

function within(least: number, most: number): v.GenericSchema<number> {
  const rule = `Must be a whole number from ${least} to ${most}.`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

const Switch = v.boolean("Must be true or false.");
const Outcome = v.picklist(OUTCOMES);

const ContestWords = v.pipe(
  v.array(WrittenEntry),
  v.nonEmpty("A contest needs a word."),
  v.maxLength(MAX_CONTEST_WORDS, `A contest has at most ${MAX_CONTEST_WORDS} words.`),
  noRepeats(),
);

/** All about a contest that its host chooses, but for the words. */
export const ContestTerms = v.object({
  title: v.optional(
    v.pipe(Text, v.trim(), v.maxLength(MAX_TITLE_LENGTH, `A title has at most ${MAX_TITLE_LENGTH} characters.`)),
    "",
  ),
  language: v.optional(Language),
  lives: v.optional(within(1, MOST_LIVES), CONTEST_DEFAULTS.lives),
  clues: v.optional(v.picklist(CLUE_POLICIES, `Must be one of ${CLUE_POLICIES.join(", ")}.`), CONTEST_DEFAULTS.clues),
  /** Each entrant gets the words in an order of their own. */
  shuffle: v.optional(Switch, false),
  live: v.optional(Switch, false),
  minutes: v.optional(within(1, MAX_MINUTES), CONTEST_DEFAULTS.minutes),
});
export type ContestTerms = v.InferOutput<typeof ContestTerms>;

export const ContestFields = v.pipe(
  v.object({
    ...ContestTerms.entries,
    words: v.optional(ContestWords),
    pack: v.optional(PackName),
    difficulty: v.optional(Choice, "any"),
    count: v.optional(within(1, MAX_CONTEST_WORDS), CONTEST_DEFAULTS.count),
    /** Any text that the client makes up. The same one sent again answers with the same contest. */
    id: v.optional(v.pipe(v.string("Must be a string."), v.maxLength(64, "At most 64 characters."))),
  }),
  v.check(({ words, pack }) => (words === undefined) !== (pack === undefined), "Give either words or a pack."),
);
export const ContestRequest = v.pipe(v.unknown(), v.transform(withWordsAsStored), ContestFields);
export type ContestRequest = v.InferInput<typeof ContestFields>;

export const Created = v.object({ code: Text });

const Standing = v.object({ place: Count, name: Text, points: Count, done: Count });
export type Standing = v.InferOutput<typeof Standing>;

const CONTEST_STATES = ["lobby", "open", "closed"] as const;

/** What anyone with the code may know. It never holds a word or a letter. */
export const ContestStatus = v.object({
  title: Text,
  state: v.picklist(CONTEST_STATES),
  words: Count,
  live: v.boolean(),
  locked: v.boolean(),
  entrants: Count,
  standings: v.array(Standing),
  /** While a live contest runs. `now` is the server's time, which a client should count from and not from its own. */
  clock: v.optional(v.object({ endsAt: Timestamp, now: Timestamp })),
});
export type ContestStatus = v.InferOutput<typeof ContestStatus>;

/** `number` counts the entrant's words from 1. */
const ContestGame = v.object({ ...GameView.entries, number: Count });
export type ContestGame = v.InferOutput<typeof ContestGame>;

/** `standing` comes once the game is over. */
export const ContestAnswer = v.object({ game: ContestGame, standing: v.optional(Standing) });
export type ContestAnswer = v.InferOutput<typeof ContestAnswer>;
export const ContestTurn = v.object({ ...TurnFields, ...ContestAnswer.entries });
export type ContestTurn = v.InferOutput<typeof ContestTurn>;

/** When there is no next word, `played` has the entrant's own games with their answers. */
export const NextWord = v.object({
  game: v.nullable(ContestGame),
  standing: Standing,
  played: v.optional(v.array(ContestGame)),
});
export type NextWord = v.InferOutput<typeof NextWord>;

/** `outcome` is null for a word that was begun and not finished. */
const Attempt = v.object({
  outcome: v.nullable(Outcome),
  misses: Count,
  usedClue: v.boolean(),
  points: Count,
  guesses: v.array(Text),
});
export type Attempt = v.InferOutput<typeof Attempt>;

/** The shape of a contest's terms and words once they are stored. Rules for new input, which can change, are not checked. */
export const StoredTerms = v.object({
  title: Text,
  language: v.optional(Language),
  lives: v.pipe(Count, v.minValue(1), v.maxValue(MOST_LIVES)),
  clues: v.picklist(CLUE_POLICIES),
  shuffle: v.boolean(),
  live: v.boolean(),
  minutes: Count,
});
export const StoredEntry = v.object({
  word: v.pipe(Text, v.nonEmpty()),
  written: v.optional(Text),
  also: v.optional(v.array(Text)),
  clue: v.optional(Text),
});

/** For the host alone. An entrant's `games` are in the order of `words`, with null for one not begun. */
export const ContestReport = v.object({
  code: Text,
  state: v.picklist(CONTEST_STATES),
  locked: v.boolean(),
  deletesAt: Timestamp,
  terms: StoredTerms,
  words: v.array(v.object({ ...StoredEntry.entries, won: Count, lost: Count })),
  entrants: v.array(v.object({ ...Standing.entries, games: v.array(v.nullable(Attempt)) })),
  removed: v.array(Text),
});
export type ContestReport = v.InferOutput<typeof ContestReport>;

export const ContestSummary = v.object({
  ...v.pick(ContestStatus, ["state", "words", "entrants"]).entries,
  deletesAt: Timestamp,
});
export type ContestSummary = v.InferOutput<typeof ContestSummary>;

/** Newest first. Only the newest come with a summary, since each costs a request to its object. */
export const ContestList = v.object({
  contests: v.array(
    v.object({ code: Text, title: Text, host: Text, createdAt: Timestamp, ...v.partial(ContestSummary).entries }),
  ),
});
export type ContestList = v.InferOutput<typeof ContestList>;

export const HOST_ACTIONS = ["start", "lock", "unlock", "close"] as const;
export type HostAction = (typeof HOST_ACTIONS)[number];
