// What every client says about a server's answers.

import { BOARD_SIZE } from "../api/boards.ts";
import type { Daily, Player, Receipt, Refereed } from "../api/responses.ts";
import { counted, waitText } from "../base/text.ts";
import { SETTLED_GAMES } from "../game/rating.ts";

/** Adds a player's rank to what is said of their points. A rank among one says nothing, and is left out. */
export function withRank(points: string, { place, alone }: Pick<Player, "place" | "alone">): string {
  if (alone) return points;
  return place === null ? `${points}, outside the top ${BOARD_SIZE}` : `${points}, rank ${place}`;
}

export function receiptText({ points, player }: Pick<Receipt, "points" | "player">): string {
  const streak = player.streak > 1 ? ` ${player.streak} wins in a row!` : "";
  return `${points > 0 ? "+" : ""}${points} points. ${player.name} has ${withRank(`${player.points}`, player)}.${streak}`;
}

/** What follows the points of a finished daily word: the league, and the day streak. */
export function dailyLines({ daily, league }: Refereed, now: number): string[] {
  if (!daily) return [];
  return [...(league && !daily.erased ? [leagueText(league)] : []), dayStreakText(daily, now)];
}

function leagueText(league: NonNullable<Refereed["league"]>): string {
  if (league.late) return "This word came too late for the league, since the chat has told it.";
  const standing = withRank(counted(league.points, "point"), league);
  return league.week === "this" ? `This week's league: ${standing}.` : `Last week's league: ${standing}.`;
}

function dayStreakText({ streak, nextAt }: Pick<Daily, "streak" | "nextAt">, now: number): string {
  const wait = Date.parse(nextAt) - now;
  const next = wait <= 0 ? "Today's word is waiting." : `Next word in ${waitText(wait)}.`;
  return `Streak: ${counted(streak, "day")}. ${next}`;
}

export function alreadyPlayedText({ game: { points = 0 }, daily }: Refereed): string {
  if (daily?.erased)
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

/** What there is to say of a refereed game that is over: its points, and its rating or the league. */
export function endingLines(answer: Refereed, now: number): string[] {
  const { game, player, rating } = answer;
  const lines: string[] = [];
  if (player) lines.push(receiptText({ points: game.points ?? 0, player }));
  if (rating) {
    const change = rating.after - rating.before;
    const settling = player?.provisional
      ? ` Provisional for ${counted(SETTLED_GAMES - player.ratedGames, "more game")}.`
      : "";
    lines.push(`Rating: ${rating.before} to ${rating.after} (${change < 0 ? "" : "+"}${change}).${settling}`);
  }
  return [...lines, ...dailyLines(answer, now)];
}
