import * as v from "valibot";
import { DIFFICULTY_CHOICES } from "../game/difficulty.ts";
import { MAX_GUESS_LENGTH } from "../game/rules.ts";
import { DEFAULT_PACK } from "../words/pack.ts";
import { BOARD_SIZE, DEFAULT_BOARD_LIMIT, PERIODS } from "./boards.ts";
import { isName, isPackName, NAME_RULE, PACK_NAME_RULE, tidyName } from "./names.ts";
import { Count, oneOf, Switch } from "./schema.ts";

export const MAX_BODY_BYTES = 16 * 1024;
export const MAX_GUESSES = 100;

export const Name = v.pipe(v.string(), v.maxLength(500, NAME_RULE), v.transform(tidyName), v.check(isName, NAME_RULE));
export const PackName = v.pipe(v.string(), v.check(isPackName, PACK_NAME_RULE));
export const Key = v.pipe(v.string(), v.regex(/^[\w-]{43}$/, "A key is 32 random bytes in base64url."));

export const Choice = oneOf(DIFFICULTY_CHOICES);
const LIMIT_RULE = `Must be a whole number from 1 to ${BOARD_SIZE}.`;
export const Limit = v.pipe(
  v.string(LIMIT_RULE),
  v.digits(LIMIT_RULE),
  v.transform(Number),
  v.minValue(1, LIMIT_RULE),
  v.maxValue(BOARD_SIZE, LIMIT_RULE),
);

export const WordsQuery = v.object({ difficulty: v.optional(Choice, "any"), pack: v.optional(PackName, DEFAULT_PACK) });
export const PlayerQuery = v.object({
  difficulty: v.optional(Choice, "any"),
  period: v.optional(oneOf(PERIODS), "all"),
});
export const BoardQuery = v.object({ ...PlayerQuery.entries, limit: v.optional(Limit, String(DEFAULT_BOARD_LIMIT)) });
export const ClaimRequest = v.object({ code: v.optional(v.string("Must be a string.")) });
/** The latest letter rules that a client knows. One that does not say knows only the first. */
const Rules = v.optional(v.pipe(Count, v.minValue(1)));
export const PickRequest = v.object({ difficulty: Choice, pack: v.optional(PackName, DEFAULT_PACK), rules: Rules });
/**
 * `play`, the default, asks for the token, `look` only asks how things stand, and `return` gives back a token on which
 * nothing was guessed.
 */
const DAILY_INTENTS = ["play", "look", "return"] as const;
export const DailyRequest = v.object({
  rules: Rules,
  intent: v.optional(oneOf(DAILY_INTENTS)),
  /** Any text that tells this machine from the player's others, so that it gives back only what it took. */
  holder: v.optional(v.pipe(v.string(), v.maxLength(64))),
});
export const RatingsQuery = v.pick(BoardQuery, ["limit"]);

export const MODES = ["rated", "casual", "daily"] as const;
export const GameRequest = v.pipe(
  v.object({
    mode: oneOf(MODES),
    difficulty: v.optional(Choice),
    pack: v.optional(PackName),
  }),
  v.check(
    ({ mode, difficulty, pack }) => mode === "casual" || (difficulty === undefined && pack === undefined),
    "Only a casual game takes a difficulty or a pack. The server chooses for the others, so that they are alike for everyone.",
  ),
);
export const GuessRequest = v.object({
  guess: v.pipe(
    v.string("Must be a string."),
    v.maxLength(MAX_GUESS_LENGTH, `At most ${MAX_GUESS_LENGTH} characters.`),
  ),
});
export const ResultRequest = v.object({
  token: v.string("Must be a string."),
  guesses: v.array(v.string("Must be a string."), "Must be an array."),
  gaveUp: v.optional(Switch),
});

export type WordsQuery = v.InferOutput<typeof WordsQuery>;
export type BoardQuery = v.InferOutput<typeof BoardQuery>;
export type PickRequest = v.InferOutput<typeof PickRequest>;
export type DailyRequest = v.InferOutput<typeof DailyRequest>;
export type GameRequest = v.InferOutput<typeof GameRequest>;
export type ResultRequest = v.InferOutput<typeof ResultRequest>;
