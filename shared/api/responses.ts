import * as v from "valibot";
import { byDifficulty, DIFFICULTIES, DIFFICULTY_CHOICES, MOST_LIVES } from "../game/difficulty.ts";
import { RULES_VERSIONS } from "../game/letters.ts";
import { OUTCOMES, VERDICTS } from "../game/rules.ts";
import { REASONS } from "./errors.ts";
import { LeaguePlayer, WEEKS } from "./league.ts";
import { MODES } from "./requests.ts";
import { Count, Language, Text, Timestamp, Whole } from "./schema.ts";

const Outcome = v.picklist(OUTCOMES);
const WinsAndLosses = v.object({ wins: Count, losses: Count });
const Score = { name: Text, points: Count, ...WinsAndLosses.entries };

export const ErrorBody = v.object({
  error: v.object({
    code: Text,
    message: Text,
    reason: v.fallback(v.optional(v.picklist(REASONS)), undefined),
    about: v.optional(Text),
  }),
});
export const PROBLEMS = [
  "backup_failing",
  "damaged_contest",
  "missing_contest",
  "stray_contest",
  "chat_failing",
  "restoring",
] as const;
export type Problem = (typeof PROBLEMS)[number];
export const Health = v.object({
  service: v.literal("hangman"),
  version: Text,
  problems: v.array(v.picklist(PROBLEMS)),
  roomUrl: v.optional(Text),
  publicUrl: v.optional(Text),
});
export const PackSummary = v.object({
  name: Text,
  counts: v.object(byDifficulty(() => Count)),
  /** In the list of packs, marks one that the operator added. */
  added: v.optional(v.boolean()),
  language: v.optional(Language),
});
export const Packs = v.object({ packs: v.array(PackSummary) });
export const Words = v.object({
  pack: Text,
  difficulty: v.picklist(DIFFICULTY_CHOICES),
  words: v.array(Text),
  language: v.optional(Language),
});
export const Named = v.object({ name: Text });
/** The answer about a contest or group that was made, deleted or signed out of. */
export const Coded = v.object({ code: Text });
export const Player = v.object({
  ...Score,
  streak: Count,
  bestStreak: Count,
  rank: v.nullable(Count),
  /** The rank of the first with an equal record. */
  place: v.nullable(Count),
  /** Set when nobody else is on the board. */
  alone: v.optional(v.boolean()),
  rating: v.nullable(Whole),
  ratedGames: Count,
  provisional: v.boolean(),
});
export const Picked = v.object({ token: v.string() });
export const Receipt = v.object({ outcome: Outcome, points: Count, player: Player });

export const RecentGame = v.object({
  at: Timestamp,
  pack: Text,
  difficulty: v.picklist(DIFFICULTIES),
  /** Null for a daily game, whose word others may not have played yet. */
  word: v.nullable(Text),
  outcome: Outcome,
  misses: Count,
  points: Count,
});

export const Stats = v.object({
  ...Player.entries,
  byDifficulty: v.object(byDifficulty(() => WinsAndLosses)),
  /** Wins with no miss, with one miss, and so on. */
  missesPerWin: v.array(Count),
  recent: v.array(RecentGame),
  /** The rating after each of the last rated games, oldest first. */
  ratingCourse: v.array(Whole),
  /** Whether today's word is played, and the days played in a row. */
  daily: v.object({ done: v.boolean(), streak: Count }),
});

export const Daily = v.object({
  day: v.pipe(v.string(), v.isoDate()),
  nextAt: Timestamp,
  /** Left out when the request did not ask to play, or when there is a refereed game to finish first. */
  token: v.optional(v.string()),
  streak: Count,
  /** `erased` is set when the scores were reset after this game. */
  result: v.nullable(
    v.object({ outcome: Outcome, points: Count, guesses: v.array(Text), erased: v.optional(v.boolean()) }),
  ),
});

export const Board = v.object({
  updatedAt: v.nullable(Timestamp),
  entries: v.array(v.object({ rank: Count, place: Count, ...Score })),
});

export const Ratings = v.object({
  updatedAt: v.nullable(Timestamp),
  entries: v.array(
    v.object({ rank: Count, place: Count, name: Text, rating: Whole, games: Count, provisional: v.boolean() }),
  ),
});

export const GameView = v.object({
  id: v.string(),
  cells: v.array(v.nullable(Text)),
  guesses: v.array(Text),
  misses: v.array(Text),
  lives: v.pipe(Count, v.minValue(1), v.maxValue(MOST_LIVES)),
  livesLeft: Count,
  hasClue: v.boolean(),
  outcome: v.nullable(Outcome),
  alphabet: Text,
  language: v.optional(Language),
  clue: v.optional(Text),
  word: v.optional(Text),
  written: v.optional(Text),
  gaveUp: v.optional(v.boolean()),
  points: v.optional(Count),
  toSpell: v.optional(v.boolean()),
  spelling: v.optional(Text),
  spelled: v.optional(v.boolean()),
  say: v.optional(Text),
});

/** A refereed game. `player`, `rating` and `daily` come only once it is over. */
export const Refereed = v.object({
  game: v.object({
    ...GameView.entries,
    mode: v.picklist(MODES),
    pack: Text,
    difficulty: v.picklist(DIFFICULTIES),
    day: v.optional(Daily.entries.day),
    /** The version of the letter rules that judges it. */
    rules: v.picklist(RULES_VERSIONS),
  }),
  /** Set on an unfinished daily word that was dealt to a terminal. It takes no guesses here, but can be resigned. */
  elsewhere: v.optional(v.boolean()),
  player: v.optional(Player),
  rating: v.optional(v.object({ before: Whole, after: Whole })),
  daily: v.optional(v.object({ streak: Count, nextAt: Timestamp, erased: v.optional(v.boolean()) })),
  /** Where the player stands in the league of a daily word's week. `late` is set if this word does not count there. */
  league: v.optional(v.object({ ...LeaguePlayer.entries, week: v.picklist(WEEKS), late: v.optional(v.boolean()) })),
});

/** What a guess adds to the answer about its game. */
export const TurnFields = { verdict: v.picklist(VERDICTS), guess: Text };
export const RefereedTurn = v.object({ ...TurnFields, ...Refereed.entries });

export const UNRATED = { rating: null, ratedGames: 0, provisional: true };

export type Ratings = v.InferOutput<typeof Ratings>;
export type Refereed = v.InferOutput<typeof Refereed>;
export type RefereedTurn = v.InferOutput<typeof RefereedTurn>;
export type PackSummary = v.InferOutput<typeof PackSummary>;
export type Packs = v.InferOutput<typeof Packs>;
export type Words = v.InferOutput<typeof Words>;
export type Player = v.InferOutput<typeof Player>;
export type Picked = v.InferOutput<typeof Picked>;
export type Receipt = v.InferOutput<typeof Receipt>;
export type RecentGame = v.InferOutput<typeof RecentGame>;
export type Stats = v.InferOutput<typeof Stats>;
export type Daily = v.InferOutput<typeof Daily>;
export type Board = v.InferOutput<typeof Board>;

export function emptyStats(name: string): Stats {
  const none = { wins: 0, losses: 0 };
  const player = { name, points: 0, ...none, streak: 0, bestStreak: 0, rank: null, place: null, ...UNRATED };
  return {
    ...player,
    byDifficulty: byDifficulty(() => none),
    missesPerWin: [],
    ratingCourse: [],
    recent: [],
    daily: { done: false, streak: 0 },
  };
}
