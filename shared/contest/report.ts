// What a contest tells its host, and what it hands to the ledger.

import { type Attempt, type ContestMarks, type ContestReport, entryOf, type Standing } from "../api/contests.ts";
import { isoTime } from "../base/calendar.ts";
import { missesOf, outcomeOf, usedClue } from "../game/rules.ts";
import { pointsFor } from "../game/scoring.ts";
import type { Handover } from "../group/gradebook.ts";
import type { Roster } from "../group/sign-ins.ts";
import { type ContestState, type Entrant, type GameRow, gameOn, placesOf, totalsOf, type Word } from "./archive.ts";
import type { Contest } from "./contest.ts";
import { closingTime, isRace } from "./schedule.ts";

/** A few milliseconds of work. */
const GAMES_A_PIECE = 400;

/** A row for each entrant. It reads no game, so a page can ask for it often. */
export function marksOf(contest: Contest, roster?: Roster): ContestMarks {
  const { setup, words } = contest.store;
  return {
    title: setup.terms.title,
    words: words.length,
    entrants: ranked(contest).map(({ row: { name, done, won, points, finishedAt } }) => ({
      name,
      done,
      won,
      points,
      finishedAt,
    })),
    notStarted: notStarted(contest, roster),
  };
}

/** Each entrant against each word, as pieces of JSON. A large one takes seconds, so guesses must be let in between. */
export function* reportPieces(contest: Contest, roster?: Roster): Generator<string> {
  const { store, schedule } = contest;
  const { setup, words, places } = store;
  const rows = ranked(contest);
  const tallies = words.map((word) => ({ ...entryOf(word), won: 0, lost: 0 }));
  for (const [word, points] of rows.flatMap(({ entrant }) => entrant.scores)) {
    const tally = tallies[places.get(word) ?? -1];
    if (tally) tally[points > 0 ? "won" : "lost"] += 1;
  }
  const { code, terms, rules, watch, locked, due, source, group } = setup;
  const head: Omit<ContestReport, "entrants"> = {
    code,
    terms,
    rules,
    watch,
    locked,
    source,
    group: group?.code,
    state: schedule.state,
    words: tallies,
    createdAt: isoTime(setup.createdAt),
    due: due === undefined ? undefined : isoTime(due),
    removed: store.entrants.filter(({ admission }) => admission === "removed").map(({ name }) => name),
    notStarted: notStarted(contest, roster),
  };
  const entrantsAPiece = Math.ceil(GAMES_A_PIECE / words.length);
  // The head loses its closing brace, so that the entrants can follow inside it.
  let piece = `${JSON.stringify(head).slice(0, -1)},"entrants":[`;
  for (const [at, { entrant, row }] of rows.entries()) {
    const played = store.rowsOf(entrant.id);
    const games = words.map((word) => attemptOf(contest, word, played.get(word.id)));
    piece += `${at > 0 ? "," : ""}${JSON.stringify({ ...row, readmission: entrant.readmission, games })}`;
    if ((at + 1) % entrantsAPiece > 0) continue;
    yield piece;
    piece = "";
  }
  yield `${piece}]}`;
}

export function handoverOf({ setup, words, entrants }: ContestState): Handover {
  const { code, hostKeyHash, group, createdAt, terms, closed, overdue, startedAt, due } = setup;
  const places = placesOf(words);
  return {
    code,
    hostKeyHash,
    group: group?.code,
    createdAt,
    title: terms.title,
    outline: {
      state: closed ? "closed" : startedAt === null ? "lobby" : "open",
      closesAt: closingTime(setup),
      due,
      overdue,
      live: isRace(setup),
      watch: group?.openStandings || isRace(setup) ? setup.watch : undefined,
      tellsAtEnd: terms.answers === "at-end",
      language: terms.language,
      words: words.length,
    },
    words: words.map(entryOf),
    marks: entrants.flatMap((entrant) => {
      if (!entrant.member?.hasStarted || entrant.admission === "removed") return [];
      const lost = entrant.scores.flatMap(([word, points]) => (points === 0 ? (places.get(word) ?? []) : []));
      return { memberId: entrant.member.id, ...totalsOf(entrant, places), lost };
    }),
  };
}

type RankedEntrant = { entrant: Entrant; row: Standing & ContestMarks["entrants"][number] };

function ranked({ store, entrants }: Contest): RankedEntrant[] {
  const byName = new Map(store.entrants.map((entrant) => [entrant.name, entrant]));
  return entrants.standings().flatMap((standing) => {
    const entrant = byName.get(standing.name);
    if (!entrant) return [];
    const finishedAt = standing.done === store.words.length ? isoTime(entrant.playedAt) : null;
    return { entrant, row: { ...standing, won: entrants.totals(entrant).won, finishedAt } };
  });
}

function notStarted({ store }: Contest, roster?: Roster): string[] | undefined {
  const started = new Set(store.entrants.flatMap(({ member }) => (member?.hasStarted ? member.id : [])));
  return roster?.flatMap(({ id, name }) => (started.has(id) ? [] : name));
}

function attemptOf({ store }: Contest, word: Word, row: GameRow | undefined): Attempt | null {
  if (!row) return null;
  const game = gameOn(store.setup, word, row);
  return {
    outcome: outcomeOf(game),
    misses: missesOf(game).length,
    usedClue: usedClue(game),
    points: pointsFor(game, 1),
    guesses: [...game.guesses],
  };
}
