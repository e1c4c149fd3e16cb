// What a contest tells its host.

import { type Attempt, type ContestMarks, type ContestReport, entryOf } from "../api/contests.ts";
import { isoTime, isoTimeOf } from "../base/calendar.ts";
import { guessesAsTyped, livesLeft, outcomeOf, usedClue } from "../game/rules.ts";
import { pointsFor } from "../game/scoring.ts";
import type { Roster } from "../group/sign-ins.ts";
import { type GameRow, gameOn, isWon, type Word } from "./archive.ts";
import type { Contest } from "./contest.ts";
import type { Ranked } from "./entrants.ts";
import { cutShort, isLate } from "./handover.ts";

/** A few milliseconds of work. */
const GAMES_A_PIECE = 400;

/** A row for each entrant. It reads no game, so a page can ask for it often. */
export function marksOf(contest: Contest, roster?: Roster): ContestMarks {
  const { setup, words } = contest.store;
  const entrants = contest.entrants.ranked().map((ranked) => markOf(contest, ranked));
  return { title: setup.terms.title, words: words.length, entrants, ...absences(contest, roster) };
}

/** Each entrant against each word, as pieces of JSON. A large one takes seconds, so guesses must be let in between. */
export function* reportPieces(contest: Contest, roster?: Roster): Generator<string> {
  const { store, schedule } = contest;
  const { setup, words, places } = store;
  const rows = contest.entrants.ranked();
  const tallies = words.map((word) => ({ ...entryOf(word), won: 0, lost: 0 }));
  for (const { entrant } of rows) {
    const cut = cutShort(store, entrant, contest.clock.now());
    for (const [word, points] of [...entrant.scores, [cut?.id ?? -1, 0] as const]) {
      const tally = tallies[places.get(word) ?? -1];
      if (tally) tally[isWon(points, setup) ? "won" : "lost"] += 1;
    }
  }
  const { code, terms, plannedMinutes, rules, watch, locked, opens, due, source, group } = setup;
  const head: Omit<ContestReport, "entrants"> = {
    code,
    terms,
    plannedMinutes,
    rules,
    watch,
    locked,
    source,
    group: group?.code,
    state: schedule.state,
    words: tallies,
    createdAt: isoTime(setup.createdAt),
    opens: isoTimeOf(opens),
    due: isoTimeOf(due),
    removed: store.entrants.filter(({ admission }) => admission === "removed").map(({ name }) => name),
    ...absences(contest, roster),
  };
  const entrantsAPiece = Math.ceil(GAMES_A_PIECE / words.length);
  // The head loses its closing brace, so that the entrants can follow inside it.
  let piece = `${JSON.stringify(head).slice(0, -1)},"entrants":[`;
  for (const [at, ranked] of rows.entries()) {
    const { entrant, place } = ranked;
    const played = store.rowsOf(entrant.id);
    const games = words.map((word) => attemptOf(contest, word, played.get(word.id)));
    const row = { place, ...markOf(contest, ranked), readmission: entrant.readmission, games };
    piece += `${at > 0 ? "," : ""}${JSON.stringify(row)}`;
    if ((at + 1) % entrantsAPiece > 0) continue;
    yield piece;
    piece = "";
  }
  yield `${piece}]}`;
}

function markOf({ store }: Contest, { entrant, done, won, points }: Ranked): ContestMarks["entrants"][number] {
  const finishedAt = done === store.words.length ? isoTime(entrant.playedAt || store.setup.createdAt) : null;
  return { name: entrant.name, done, won, points, finishedAt };
}

/** The members who have not started, and all who are excused or have an extension. */
function absences(contest: Contest, roster?: Roster): Pick<ContestMarks, "notStarted" | "exceptions"> {
  const { store } = contest;
  const started = new Set(store.entrants.flatMap(({ member }) => (member?.hasStarted ? member.id : [])));
  const exceptions: ContestMarks["exceptions"] = store.entrants.flatMap((entrant) => {
    const { name, due, member, admission } = entrant;
    const excused = entrant.excused || (member && admission === "removed") || undefined;
    return excused || due ? { name, excused, due: isoTimeOf(due), late: isLate(store, entrant) || undefined } : [];
  });
  for (const { name } of contest.withNoChance(roster)) {
    if (!exceptions.some((each) => each.name === name)) exceptions.push({ name, excused: true });
  }
  return { notStarted: roster?.flatMap(({ id, name }) => (started.has(id) ? [] : name)), exceptions };
}

function attemptOf({ store }: Contest, word: Word, row: GameRow | undefined): Attempt | null {
  if (!row) return null;
  const game = gameOn(store.setup, word, row);
  return {
    outcome: outcomeOf(game),
    misses: game.lives - livesLeft(game),
    usedClue: usedClue(game),
    points: pointsFor(game, 1),
    guesses: guessesAsTyped(game),
    spelled: game.spelled,
    spelling: game.spelling,
  };
}
