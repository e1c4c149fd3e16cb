// What every client says about a server's answers.
import { counted, waitText } from "../game/text.ts";
import { BOARD_SIZE } from "./boards.ts";
import type { Daily, Receipt } from "./responses.ts";

export function rankText(rank: number | null): string {
  return rank === null ? `outside the top ${BOARD_SIZE}` : `rank ${rank}`;
}

export function receiptText({ points, player }: Pick<Receipt, "points" | "player">): string {
  const streak = player.streak > 1 ? ` ${player.streak} wins in a row!` : "";
  return `${points > 0 ? "+" : ""}${points} points. ${player.name} has ${player.points}, ${rankText(player.rank)}.${streak}`;
}

/** `waiting` is what to say when today's word has not been played. */
export function streakText(
  { streak, nextAt }: Pick<Daily, "streak" | "nextAt">,
  now: number,
  waiting?: string,
): string {
  return `Streak: ${counted(streak, "day")}. ${waiting ?? `Next word in ${waitText(Date.parse(nextAt) - now)}.`}`;
}

/** `points` is undefined when they have been erased since. */
export function alreadyPlayedText(points: number | undefined): string {
  if (points === undefined)
    return "You have already played today's word. The scores were reset since, so it no longer counts.";
  return `You have already played today's word, for ${counted(points, "point")}.`;
}
