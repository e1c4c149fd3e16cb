// The league: each player's best five daily words of a week.

import * as v from "valibot";
import { addDays, mondayOf } from "../base/calendar.ts";
import { BOARD_SIZE, placed } from "./boards.ts";
import { Limit } from "./requests.ts";
import { Count, oneOf, Text, Timestamp } from "./schema.ts";

const DAYS_COUNTED = 5;
export const WEEKS = ["this", "last"] as const;
export type Week = (typeof WEEKS)[number];

export const WeekQuery = v.object({ week: v.optional(oneOf(WEEKS), "this") });
export const LeagueQuery = v.object({ ...WeekQuery.entries, limit: v.optional(Limit, String(BOARD_SIZE)) });

const LeagueScore = v.object({
  name: Text,
  points: Count,
  /** The points of each daily word from Monday, or null for one that was not played. */
  days: v.array(v.nullable(Count)),
});

export const League = v.object({
  /** Its Monday. */
  week: v.pipe(v.string(), v.isoDate()),
  updatedAt: v.nullable(Timestamp),
  entries: v.array(v.object({ rank: Count, place: Count, ...LeagueScore.entries })),
  /** Those who came first last week, whichever week was asked for. */
  lastWinners: v.array(v.pick(LeagueScore, ["name", "points"])),
});

/** `place` is null beyond the board or with no game. `alone` is set when nobody else has played. */
export const LeaguePlayer = v.object({
  ...LeagueScore.entries,
  place: v.nullable(Count),
  alone: v.optional(v.boolean()),
});

export type LeagueQuery = v.InferOutput<typeof LeagueQuery>;
export type LeagueScore = v.InferOutput<typeof LeagueScore>;
export type League = v.InferOutput<typeof League>;
export type LeaguePlayer = v.InferOutput<typeof LeaguePlayer>;

/** The Monday of a week, as seen from a day. */
export function weekFrom(day: string, week: Week): string {
  return addDays(mondayOf(day), week === "last" ? -7 : 0);
}

/** The days that count, with Monday as 0. Of two that are equal, the earlier does. */
export function bestDays(days: LeagueScore["days"]): number[] {
  return [...days.keys()].sort((a, b) => (days[b] ?? -1) - (days[a] ?? -1)).slice(0, DAYS_COUNTED);
}

export function hasPlayed({ days }: LeagueScore): boolean {
  return days.some((points) => points !== null);
}

export function placedLeague(scores: readonly LeagueScore[]): League["entries"] {
  return placed(scores, (a, b) => a.points === b.points);
}

/** The league as seen from a day. `scoresIn` gives a week's scores in order, from its Monday. */
export function leagueOf(
  { week, limit }: LeagueQuery,
  day: string,
  scoresIn: (monday: string) => LeagueScore[],
): Omit<League, "updatedAt"> {
  const monday = weekFrom(day, week);
  const entries = placedLeague(scoresIn(monday).slice(0, limit));
  return { week: monday, entries, lastWinners: winnersOf(scoresIn(weekFrom(day, "last"))) };
}

/** The scores must be in order. A week in which nobody found a word has no winner. */
export function winnersOf(scores: readonly LeagueScore[]): League["lastWinners"] {
  const winners = scores.filter(({ points }) => points > 0 && points === scores[0]?.points);
  return winners.map(({ name, points }) => ({ name, points }));
}
