// What every client says about a contest, and what a host's report comes to.

import type { Attempt, ContestFault, ContestReport, ContestStatus, Standing } from "../api/contests.ts";
import { counted } from "../base/text.ts";
import { t } from "../catalogues/current.ts";

export const FAULT_TEXTS: Record<ContestFault, string> = {
  damaged: "Its data is damaged.",
  missing: "Its data is missing.",
  stray: "The server does not know its host or its group.",
};

export function standingText({ place, points }: Standing, entrants: number): string {
  return place === 0
    ? t.ui.pointCount(points)
    : t.contest.placing(points, t.contest.ordinal(place), Math.max(place, entrants));
}

/** An instant in the reader's own time zone, such as "Fri 29 Jan, 17:00". The year is told if it is not this one. */
export function timeText(instant: string, now = Date.now()): string {
  return t.contest.time(instant, now);
}

export function dueText(due: string, now = Date.now()): string {
  return (Date.parse(due) > now ? t.contest.due : t.contest.wasDue)(timeText(due, now));
}

/** When a contest that has not opened yet will. */
export function opensAt(
  { state, opens }: Pick<ContestStatus, "state" | "opens">,
  now = Date.now(),
): string | undefined {
  return state === "lobby" && opens && Date.parse(opens) > now ? timeText(opens, now) : undefined;
}

/** The podium is shown from then on. A contest at one's own pace waits for its close, since more may come. */
export function isDecided({ state, live, entrants, finished }: ContestStatus): boolean {
  return state === "closed" || (live && state === "open" && entrants > 0 && finished === entrants);
}

/** What an entrant is told when the host has changed a contest: a sentence for each change. */
export function changesBetween(before: ContestStatus, after: ContestStatus): string[] {
  const isReopened = before.state === "closed" && after.state !== "closed";
  const added = isReopened ? 0 : (after.minutes ?? 0) - (before.minutes ?? after.minutes ?? 0);
  const count = after.words === before.words ? "" : ` ${t.entrant.wordsNow(after.words)}`;
  const due = after.due ? t.entrant.nowDue(timeText(after.due)) : !isReopened && t.entrant.noLongerDue;
  return [
    isReopened && t.entrant.reopened,
    after.title !== before.title && t.entrant.retitled(after.title),
    after.edition !== before.edition && t.entrant.wordsChanged + count,
    after.due !== before.due && due,
    added > 0 && t.entrant.minutesAdded(added),
    added < 0 && after.minutes && t.entrant.minutesTaken(-added),
    after.renamedTo && after.renamedTo !== before.renamedTo && t.entrant.renamed(after.renamedTo),
  ].filter((change) => typeof change === "string");
}

/** When a live contest ends by this machine's clock, given a status that has just arrived. */
export function deadlineOf({ clock }: ContestStatus): number | undefined {
  return clock && Date.now() + Date.parse(clock.endsAt) - Date.parse(clock.now);
}

export function timeLeftText(deadline: number): string {
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  return t.contest.timeLeft(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}

/** `who` is a host's English name for its entrants. */
export function stateText(
  { state, entrants, locked, opens }: Pick<ContestStatus, "state" | "entrants" | "locked" | "opens">,
  who?: string,
): string {
  const opening = opensAt({ state, opens });
  const said = opening ? t.contest.opens(opening) : t.contest.states[state];
  const count = who ? counted(entrants, who) : t.contest.entrants(entrants);
  return [said, count, locked && state !== "closed" && t.contest.locked].filter(Boolean).join(", ");
}

/** A contest's length and end, for its host: "10 words, due Fri 29 Jan, 17:00". */
export function summaryText(status: ContestStatus): string {
  const { words, minutes, due, state, locked, spell } = status;
  const deadline = deadlineOf(status);
  return [
    counted(words, "word") + (spell ? " to spell" : ""),
    deadline ? timeLeftText(deadline) : minutes && `a race of ${counted(minutes, "minute")}`,
    opensAt(status) && `opens ${opensAt(status)}`,
    state === "closed" ? "closed" : due && `due ${timeText(due)}`,
    locked && "locked",
  ]
    .filter(Boolean)
    .join(", ");
}

export function attemptText(attempt: Attempt | null): string {
  if (!attempt) return "not begun";
  if (attempt.spelled) return "spelled right";
  if (attempt.spelling !== undefined) {
    const typed = attempt.spelling === "?" ? "did not know" : `typed "${attempt.spelling}"`;
    return attempt.outcome === "won" ? `${typed}, then saved it` : typed;
  }
  return `${attempt.outcome ?? "unfinished"}, ${counted(attempt.misses, "miss", "misses")}${attempt.usedClue ? ", with the clue" : ""}`;
}

export function unfinished({ entrants, words }: ContestReport): ContestReport["entrants"] {
  return entrants.filter(({ done }) => done < words.length);
}

/** The words that anyone lost, the most often lost first. */
export function mostFailed({ words }: ContestReport): ContestReport["words"] {
  return words.filter(({ lost }) => lost > 0).sort((a, b) => b.lost - a.lost || a.won - b.won);
}
