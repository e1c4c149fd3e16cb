import * as v from "valibot";
import { byDifficulty, DIFFICULTIES, DIFFICULTY_CHOICES } from "../game/difficulty.ts";
import { OUTCOMES } from "../game/rules.ts";
import { Count, Text } from "./schema.ts";

const Timestamp = v.pipe(v.string(), v.isoTimestamp());
const Outcome = v.picklist(OUTCOMES);
const WinsAndLosses = v.object({ wins: Count, losses: Count });
const Score = { name: Text, points: Count, ...WinsAndLosses.entries };

export const ErrorBody = v.object({ error: v.object({ code: Text, message: Text }) });
export const Health = v.object({ service: v.literal("hangman"), version: Text });
export const PackSummary = v.object({ name: Text, counts: v.object(byDifficulty(() => Count)) });
export const Packs = v.object({ packs: v.array(PackSummary) });
export const Words = v.object({ pack: Text, difficulty: v.picklist(DIFFICULTY_CHOICES), words: v.array(Text) });
export const Named = v.object({ name: Text });
export const Player = v.object({ ...Score, streak: Count, bestStreak: Count, rank: v.nullable(Count) });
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
  /** Whether today's word is played, and the days played in a row. */
  daily: v.optional(v.object({ done: v.boolean(), streak: Count })),
});

export const Daily = v.object({
  day: v.pipe(v.string(), v.isoDate()),
  nextAt: Timestamp,
  token: v.string(),
  streak: Count,
  /** `erased` is set when the scores were reset after this game. */
  result: v.nullable(
    v.object({ outcome: Outcome, points: Count, guesses: v.array(Text), erased: v.optional(v.boolean()) }),
  ),
});

export const Board = v.object({
  updatedAt: v.nullable(Timestamp),
  entries: v.array(v.object({ rank: Count, ...Score })),
});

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
  const player = { name, points: 0, ...none, streak: 0, bestStreak: 0, rank: null };
  return {
    ...player,
    byDifficulty: byDifficulty(() => none),
    missesPerWin: [],
    recent: [],
    daily: { done: false, streak: 0 },
  };
}
