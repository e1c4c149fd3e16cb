// What every client says about a server's answers.

import type { Daily, Player, Receipt, Refereed } from "../api/responses.ts";
import { waitText } from "../base/text.ts";
import { t } from "../catalogues/current.ts";
import { SETTLED_GAMES } from "../game/rating.ts";

export function receiptText({ points, player }: Pick<Receipt, "points" | "player">): string {
  const streak = player.streak > 1 ? ` ${t.solo.winsInARow(player.streak)}` : "";
  return t.solo.receipt(points, player.name, player.points, player) + streak;
}

/** What follows the points of a finished daily word: the league, and the day streak. */
export function dailyLines({ daily, league }: Refereed, now: number): string[] {
  if (!daily) return [];
  return [...(league && !daily.erased ? [leagueText(league)] : []), dayStreakText(daily, now)];
}

function leagueText(league: NonNullable<Refereed["league"]>): string {
  return league.late ? t.solo.lateForLeague : t.solo.league(league.week === "this", league.points, league);
}

function dayStreakText({ streak, nextAt }: Pick<Daily, "streak" | "nextAt">, now: number): string {
  const wait = Date.parse(nextAt) - now;
  return `${t.solo.dayStreak(streak)} ${wait <= 0 ? t.solo.wordWaiting : t.solo.nextWordIn(waitText(wait))}`;
}

export function alreadyPlayedText({ game: { points = 0 }, daily }: Refereed): string {
  return daily?.erased ? t.solo.alreadyErased : t.solo.alreadyPlayed(points);
}

export function ratingText({
  rating,
  ratedGames,
  provisional,
}: Pick<Player, "rating" | "ratedGames" | "provisional">): string {
  if (rating === null) return t.ranking.noRating;
  return provisional ? t.ranking.provisionalRating(rating, SETTLED_GAMES - ratedGames) : t.ranking.rating(rating);
}

/** What there is to say of a refereed game that is over: its points, and its rating or the league. */
export function endingLines(answer: Refereed, now: number): string[] {
  const { game, player, rating } = answer;
  const lines: string[] = [];
  if (player) lines.push(receiptText({ points: game.points ?? 0, player }));
  if (rating) {
    const change = rating.after - rating.before;
    const settling = player?.provisional ? ` ${t.solo.provisional(SETTLED_GAMES - player.ratedGames)}` : "";
    lines.push(t.solo.ratingChange(rating.before, rating.after, `${change < 0 ? "" : "+"}${change}`) + settling);
  }
  return [...lines, ...dailyLines(answer, now)];
}
