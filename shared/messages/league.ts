// What every client says about the league.

import { bestDays, type League, type LeagueScore, type Week } from "../api/league.ts";
import { counted, someOf } from "../base/text.ts";

export const LEAGUE_TITLES: Record<Week, string> = { this: "This week's league", last: "Last week's league" };
export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
export const WEEKDAY_TITLES = WEEKDAYS.map((day) => day.slice(0, 2));
export const LEAGUE_RULE = "Each player's best five daily words count. A day in brackets does not.";

export function dayCells({ days }: LeagueScore): string[] {
  const best = bestDays(days);
  return days.map((points, at) => (points === null ? "-" : best.includes(at) ? `${points}` : `(${points})`));
}

/** Empty if nobody won. */
export function winnersText(winners: League["lastWinners"]): string {
  const [first] = winners;
  if (!first) return "";
  const names = someOf(
    winners.map(({ name }) => name),
    4,
  );
  const points = counted(first.points, "point");
  return winners.length === 1
    ? `${names} won last week's league with ${points}.`
    : `${names} shared last week's league with ${points} each.`;
}
