// What every client says about the boards and the league.

import type { BoardChoice } from "../api/boards.ts";
import { bestDays, type League, type LeagueScore } from "../api/league.ts";
import { t } from "../catalogues/current.ts";

export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

export function dayCells({ days }: LeagueScore): string[] {
  const best = bestDays(days);
  return days.map((points, at) => (points === null ? "-" : best.includes(at) ? `${points}` : `(${points})`));
}

/** Empty if nobody won. */
export function winnersText(winners: League["lastWinners"]): string {
  return winners[0]
    ? t.board.winners(
        winners.map(({ name }) => name),
        winners[0].points,
      )
    : "";
}

export function boardTitle({ difficulty, period }: BoardChoice): string {
  const isOneList = period !== "daily" && difficulty !== "any";
  return t.ui.periods[period] + (isOneList ? `, ${t.choosing.difficulties[difficulty]}` : "");
}
