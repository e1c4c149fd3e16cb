// A contest's marks and a group's gradebook as plain rows, for a page, a terminal or a spreadsheet.

import { placed } from "../api/boards.ts";
import type { ContestMarks, ContestReport } from "../api/contests.ts";
import type { GroupResults, Mark } from "../api/groups.ts";
import { localDay, localTime } from "../base/calendar.ts";
import type { Cell } from "../base/csv.ts";
import { attemptText, mostFailed } from "../messages/contest.ts";
import { guessesText } from "../messages/game.ts";

/** The first row has the columns' titles. */
export type Table = Cell[][];

export interface Sheet {
  name: string;
  /** What stands above the table, a line each. */
  heading: string[];
  rows: Table;
}

export function percent(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((100 * part) / whole);
}

/** A row for each entrant, and for each member who has not started, in order of name as in a register. */
export function marksTable({ words, entrants, notStarted = [] }: Omit<ContestMarks, "title">): Table {
  const started = entrants.filter(({ name }) => !notStarted.includes(name));
  const rows = [
    ...started.map(({ name, done, won, points, finishedAt }) => {
      const progress = done === words ? "yes" : `${done} of ${words} played`;
      return [name, won, words, percent(won, words), points, finishedAt ? new Date(finishedAt) : progress];
    }),
    ...notStarted.map((name) => [name, null, words, null, null, "not started"]),
  ];
  return [["Name", "Won", "Out of", "Percent", "Points", "Finished"], ...byName(rows)];
}

/** The report for a spreadsheet: a row for each entrant and word, which filters and pivots can work on. */
export function reportRows({ terms, words, entrants }: ContestReport): Table {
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
        ? [game.outcome ?? "unfinished", game.misses, yesOrNo(game.usedClue), game.points, guessesText(game.guesses)]
        : ["not begun", "", "", 0, ""];
      return [terms.title, place, name, points, yesOrNo(done === words.length), word, clue, ...attempt];
    }),
  );
  return [titles, ...rows];
}

export function contestSheets(report: ContestReport): Sheet[] {
  const { terms, words, entrants, createdAt, due } = report;
  const heading = [terms.title, `Set ${localDay(createdAt)}${due ? `, due ${localTime(due)}` : ""}`];
  const games = entrants.map(({ name, games }) => [name, ...games.map((game) => game && attemptText(game))]);
  const failed = mostFailed(report).map(({ word, written = word, clue = null, won, lost }) => [
    written,
    clue,
    lost,
    won + lost,
    percent(lost, won + lost),
  ]);
  return [
    { name: "Marks", heading, rows: marksTable({ ...report, words: words.length }) },
    {
      name: "Words",
      heading,
      rows: [["Name", ...words.map(({ word, written }) => written ?? word)], ...byName(games)],
    },
    { name: "Most failed", heading, rows: [["Word", "Clue", "Lost by", "Played by", "Percent lost"], ...failed] },
  ];
}

/** A member's words won, out of all the words that were set, whether or not they started. */
export function memberTotal(
  { contests }: GroupResults,
  marks: readonly (Mark | null)[],
): { won: number; words: number; percent: number } {
  const won = marks.reduce((sum, mark) => sum + (mark?.won ?? 0), 0);
  const words = contests.reduce((sum, contest) => sum + contest.words, 0);
  return { won, words, percent: percent(won, words) };
}

/** A team's members in order of points. `played` counts the contests that each has started. */
export function teamTable(
  results: GroupResults,
): { place: number; name: string; points: number; won: number; played: number }[] {
  const rows = results.members.map(({ name, points, marks }) => ({
    name,
    points,
    won: memberTotal(results, marks).won,
    played: marks.filter(Boolean).length,
  }));
  rows.sort((a, b) => b.points - a.points);
  return placed(rows, (a, b) => a.points === b.points);
}

/** Members against contests, in words won. A cell is empty for a contest that was not started. */
export function gradebookTable(results: GroupResults): Table {
  const titles = results.contests.map((contest) => `${columnTitle(contest)}, out of ${contest.words}`);
  const rows = results.members.map(({ name, points, marks }) => {
    const total = memberTotal(results, marks);
    return [name, total.won, total.words, total.percent, points, ...marks.map((mark) => mark?.won ?? null)];
  });
  return [["Name", "Won", "Out of", "Percent", "Points", ...titles], ...byName(rows)];
}

/** `since` is the date filter, if there is one. */
export function gradebookSheets(results: GroupResults, since?: string): Sheet[] {
  const { title, contests, members, failed } = results;
  const heading = [title, `${since ? `Contests since ${since}` : "All contests"}, as of ${localTime(Date.now())}`];
  const points = members.map(({ name, points, marks }) => [name, points, ...marks.map((mark) => mark?.points ?? null)]);
  const lost = failed?.map(({ word, lost }) => [word, lost]);
  return [
    { name: "Gradebook", heading, rows: gradebookTable(results) },
    { name: "Points", heading, rows: [["Name", "Total", ...contests.map(columnTitle)], ...byName(points)] },
    ...(lost ? [{ name: "Most failed", heading, rows: [["Word", "Times lost"], ...lost] }] : []),
  ];
}

function columnTitle({ title, createdAt }: GroupResults["contests"][number]): string {
  return `${title} (${localDay(createdAt)})`;
}

function byName(rows: Table): Table {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return rows.sort(([a], [b]) => compare(String(a), String(b)));
}
