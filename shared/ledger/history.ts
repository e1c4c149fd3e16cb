import * as v from "valibot";
import { RecentGame } from "../api/responses.ts";
import { Count } from "../api/schema.ts";

const RECENT_GAMES = 10;

/** A running summary of a player's games, so that stats read one row however many were played. */
export const History = v.object({
  streak: Count,
  bestStreak: Count,
  missesPerWin: v.array(Count),
  recent: v.array(RecentGame),
});
export type History = v.InferOutput<typeof History>;

export const NO_HISTORY: History = { streak: 0, bestStreak: 0, missesPerWin: [], recent: [] };

export function withGame(history: History, game: RecentGame): History {
  const recent = [game, ...history.recent].slice(0, RECENT_GAMES);
  if (game.outcome === "lost") return { ...history, streak: 0, recent };
  const streak = history.streak + 1;
  const missesPerWin = Array.from(
    { length: Math.max(history.missesPerWin.length, game.misses + 1) },
    (_, misses) => (history.missesPerWin[misses] ?? 0) + (misses === game.misses ? 1 : 0),
  );
  return { streak, bestStreak: Math.max(streak, history.bestStreak), missesPerWin, recent };
}
