// What every client says about a contest, and what a host's report comes to.

import type { Attempt, Standing } from "../api/contests.ts";
import { type ContestReport, type ContestStatus, KEPT_DAYS } from "../api/contests.ts";
import { counted } from "../base/text.ts";

export function ordinal(place: number): string {
  const isTeen = place % 100 >= 11 && place % 100 <= 13;
  return `${place}${(!isTeen && ["st", "nd", "rd"][(place % 10) - 1]) || "th"}`;
}

export function standingText({ place, points }: Standing, entrants: number): string {
  return `${counted(points, "point")}, ${ordinal(place)} of ${Math.max(place, entrants)}`;
}

/** When a live contest ends by this machine's clock, given a status that has just arrived. */
export function deadlineOf({ clock }: ContestStatus): number | undefined {
  return clock && Date.now() + Date.parse(clock.endsAt) - Date.parse(clock.now);
}

export function timeLeftText(deadline: number): string {
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
}

export function stateText({ state, entrants, locked }: Pick<ContestStatus, "state" | "entrants" | "locked">): string {
  const said = { lobby: "Waiting for the start", open: "Under way", closed: "Finished" }[state];
  return `${said}, ${counted(entrants, "entrant")}${locked && state !== "closed" ? ", locked" : ""}`;
}

export function deletionText(deletesAt?: string): string {
  return `It deletes itself ${KEPT_DAYS} days after its last game${deletesAt ? `: as things stand, on ${deletesAt.slice(0, 10)}` : ""}.`;
}

export function attemptText(attempt: Attempt | null): string {
  if (!attempt) return "not begun";
  return `${attempt.outcome ?? "unfinished"}, ${counted(attempt.misses, "miss", "misses")}${attempt.usedClue ? ", with the clue" : ""}`;
}

export function unfinished({ entrants, words }: ContestReport): ContestReport["entrants"] {
  return entrants.filter(({ done }) => done < words.length);
}

/** The words that anyone lost, the most often lost first. */
export function mostFailed({ words }: ContestReport): ContestReport["words"] {
  return words.filter(({ lost }) => lost > 0).sort((a, b) => b.lost - a.lost || a.won - b.won);
}

/** The report for a spreadsheet: a row for each entrant and word, which filters and pivots can work on. */
export function reportRows({ terms, words, entrants }: ContestReport): (string | number)[][] {
  const titles = [
    "contest",
    "place",
    "name",
    "total points",
    "finished",
    "word",
    "clue",
    "result",
    "misses",
    "used clue",
    "points",
    "guesses",
  ];
  const yesOrNo = (value: boolean): string => (value ? "yes" : "no");
  const rows = entrants.flatMap(({ place, name, points, done, games }) =>
    words.map(({ word, clue = "" }, at) => {
      const game = games[at];
      const attempt = game
        ? [game.outcome ?? "unfinished", game.misses, yesOrNo(game.usedClue), game.points, game.guesses.join(" ")]
        : ["not begun", "", "", 0, ""];
      return [terms.title, place, name, points, yesOrNo(done === words.length), word, clue, ...attempt];
    }),
  );
  return [titles, ...rows];
}
