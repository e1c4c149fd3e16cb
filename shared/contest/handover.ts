// What a contest hands to the ledger.

import { entryOf } from "../api/contests.ts";
import type { Ending, Exception } from "../group/cells.ts";
import type { Handover } from "../group/gradebook.ts";
import {
  type ContestState,
  currentWord,
  type Entrant,
  isWon,
  placesOf,
  type Setup,
  type StoredArchive,
  stateOf,
  totalsOf,
  type Word,
} from "./archive.ts";
import { closingTime, isRace } from "./schedule.ts";

/** A contest's state, and a way to look up one of its games. */
type Played = ContestState & { row(entrant: number, word: number): unknown };

export function handoverOf(contest: Played, now: number): Handover {
  const { setup, words, entrants } = contest;
  const { code, hostKeyHash, group, createdAt, terms, closed, overdue, early, startedAt, opens, due, locked } = setup;
  const places = placesOf(words);
  const exceptions = entrants.flatMap((entrant) => {
    const exception: Exception = {
      due: entrant.due,
      excused: entrant.excused || undefined,
      removed: entrant.admission === "removed" || undefined,
      entered: locked || undefined,
      late: isLate(contest, entrant) || undefined,
      cut: places.get(cutShort(contest, entrant, now)?.id ?? -1),
      isOver: (entrant.due && now >= entrant.due) || undefined,
    };
    const hasAny = Object.values(exception).some((value) => value !== undefined);
    return entrant.member && hasAny ? [[entrant.member.id, exception] as const] : [];
  });
  return {
    code,
    hostKeyHash,
    group: group?.code,
    createdAt,
    title: terms.title,
    // A challenge is one word, set for no group.
    isOwnList: !setup.source && (!!group || words.length > 1),
    outline: {
      state: closed ? "closed" : startedAt === null ? "lobby" : "open",
      ...endingOf(setup),
      opens,
      early,
      due,
      overdue,
      locked: locked || undefined,
      live: isRace(setup),
      watch: group?.openStandings || isRace(setup) ? setup.watch : undefined,
      tellsAtEnd: terms.answers === "at-end",
      language: terms.language,
      spell: terms.spell,
      say: terms.say,
      words: words.length,
      exceptions: Object.fromEntries(exceptions),
    },
    words: words.map(entryOf),
    marks: entrants.flatMap((entrant) => {
      if (!entrant.member?.hasStarted || entrant.admission === "removed") return [];
      const lost = entrant.scores.flatMap(([word, points]) => (isWon(points, setup) ? [] : (places.get(word) ?? [])));
      return { memberId: entrant.member.id, ...totalsOf(entrant, setup, places), lost };
    }),
  };
}

/** The handover of a contest that is being made or restored. */
export function handoverFrom(archive: StoredArchive, now: number): Handover {
  const games = new Set(archive.games.map(({ entrant, word }) => `${entrant} ${word}`));
  return handoverOf({ ...stateOf(archive), row: (entrant, word) => games.has(`${entrant} ${word}`) }, now);
}

/** The word that an entrant had begun when the contest closed for them. */
export function cutShort(contest: Played, entrant: Entrant, now: number): Word | undefined {
  const { closed, overdue } = contest.setup;
  const word = (closed || overdue) && now >= (entrant.due ?? 0) ? currentWord(contest, entrant) : undefined;
  return word && contest.row(entrant.id, word.id) ? word : undefined;
}

/** Whether they finished in an extension, after the others' work was due. */
export function isLate({ setup, words }: ContestState, { due, playedAt, scores }: Entrant): boolean {
  const othersDue = (!isRace(setup) && setup.due) || endingOf(setup).closesAt;
  if (!due || !othersDue || playedAt <= othersDue) return false;
  return words.every(({ id }) => scores.some(([word]) => word === id));
}

export function endingOf(setup: Setup): Ending {
  const { closed, closedAt, createdAt, overdue, startedAt, opens = 0 } = setup;
  // If its close was not noted, that was before anyone who has joined since, which is all that matters.
  const closesAt = closed ? (closedAt ?? createdAt) : closingTime(setup);
  return {
    closesAt,
    neverBegan: ((closed || overdue) && (startedAt === null || opens > (closesAt ?? 0))) || undefined,
  };
}
