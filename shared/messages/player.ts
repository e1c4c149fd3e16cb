// What every client says about a server's answers.

import { BOARD_SIZE } from "../api/boards.ts";
import type { Daily, Player, Receipt, Refereed } from "../api/responses.ts";
import { counted, waitText } from "../base/text.ts";
import { SETTLED_GAMES } from "../game/rating.ts";

export function rankText({ place }: Pick<Player, "place">): string {
  return place === null ? `outside the top ${BOARD_SIZE}` : `rank ${place}`;
}

export function receiptText({ points, player }: Pick<Receipt, "points" | "player">): string {
  const streak = player.streak > 1 ? ` ${player.streak} wins in a row!` : "";
  return `${points > 0 ? "+" : ""}${points} points. ${player.name} has ${player.points}, ${rankText(player)}.${streak}`;
}

/** `waiting` is what to say when today's word has not been played. */
export function dayStreakText(
  { streak, nextAt }: Pick<Daily, "streak" | "nextAt">,
  now: number,
  waiting?: string,
): string {
  const wait = Date.parse(nextAt) - now;
  const next = wait <= 0 ? "Today's word is waiting." : `Next word in ${waitText(wait)}.`;
  return `Streak: ${counted(streak, "day")}. ${waiting ?? next}`;
}

/** `points` is undefined when they have been erased since. */
export function alreadyPlayedText(points: number | undefined): string {
  if (points === undefined)
    return "You have already played today's word. The scores were reset since, so it no longer counts.";
  return `You have already played today's word, for ${counted(points, "point")}.`;
}

export function ratingText({
  rating,
  ratedGames,
  provisional,
}: Pick<Player, "rating" | "ratedGames" | "provisional">): string {
  if (rating === null) return "No rating yet";
  return `Rating ${rating}${provisional ? `, provisional for ${counted(SETTLED_GAMES - ratedGames, "more game")}` : ""}`;
}

/** What there is to say of a refereed game that is over: its points, and its rating or the daily streak. */
export function endingLines({ game, player, rating, daily }: Refereed, now: number): string[] {
  const lines: string[] = [];
  if (player) lines.push(receiptText({ points: game.points ?? 0, player }));
  if (rating) {
    const change = rating.after - rating.before;
    const settling = player?.provisional
      ? ` Provisional for ${counted(SETTLED_GAMES - player.ratedGames, "more game")}.`
      : "";
    lines.push(`Rating: ${rating.before} to ${rating.after} (${change < 0 ? "" : "+"}${change}).${settling}`);
  }
  if (daily) lines.push(dayStreakText(daily, now));
  return lines;
}
