// A contest's marks as plain rows, for a page, a terminal or a spreadsheet.

import type { ContestMarks, ContestReport } from "../api/contests.ts";
import { byName, type NameOrder } from "../api/names.ts";
import { localDay, localTime } from "../base/calendar.ts";
import type { Cell } from "../base/csv.ts";
import { lowerCased } from "../game/letters.ts";
import { CLUE_GUESS } from "../game/rules.ts";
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
export function marksTable(
  { words, entrants, notStarted = [], exceptions }: Omit<ContestMarks, "title">,
  order?: NameOrder,
): Table {
  const started = entrants.filter(({ name }) => !notStarted.includes(name));
  const marked = new Set(started.map(({ name }) => name));
  const absent = new Set([...notStarted, ...exceptions.map(({ name }) => name).filter((name) => !marked.has(name))]);
  const noteOn = (name: string): string | null => {
    const { excused, late, due } = exceptions.find((each) => each.name === name) ?? {};
    return excused ? "excused" : late ? "late" : due ? `extended to ${localTime(due)}` : null;
  };
  const rows: Table = [
    ...started.map(({ name, done, won, points, finishedAt }) => {
      const progress = done === words ? "yes" : `${done} of ${words} played`;
      return [name, won, words, percent(won, words), points, finishedAt ? new Date(finishedAt) : progress];
    }),
    ...[...absent].map((name) => [name, null, words, null, null, "not started"]),
  ];
  const table = [["Name", "Won", "Out of", "Percent", "Points", "Finished"], ...inOrder(rows, order)];
  return exceptions.length === 0 ? table : table.map((row, at) => [...row, at === 0 ? "Note" : noteOn(String(row[0]))]);
}

/** The report for a spreadsheet: a row for each entrant and word, which filters and pivots can work on. */
export function reportRows({ terms, words, entrants }: ContestReport): Table {
  const entrantTitles = ["contest", "place", "name", "total points", "finished"];
  const attemptTitles = ["result", "misses", "used clue", "points", "guesses"];
  const titles = [...entrantTitles, "word", "clue", ...attemptTitles, ...(terms.spell ? ["spelled", "spelling"] : [])];
  const yesOrNo = (value: boolean): string => (value ? "yes" : "no");
  const rows = entrants.flatMap(({ place, name, points, done, games }) =>
    words.map(({ word, clue = "" }, at) => {
      const game = games[at];
      const attempt = game
        ? [game.outcome ?? "unfinished", game.misses, yesOrNo(game.usedClue), game.points, guessesText(game.guesses)]
        : ["not begun", "", "", 0, ""];
      const spelling = terms.spell ? [yesOrNo(!!game?.spelled), game?.spelling ?? ""] : [];
      return [terms.title, place, name, points, yesOrNo(done === words.length), word, clue, ...attempt, ...spelling];
    }),
  );
  return [titles, ...rows];
}

export function contestSheets(report: ContestReport, order?: NameOrder): Sheet[] {
  const { terms, words, entrants, createdAt, due } = report;
  const heading = [terms.title, `Set ${localDay(createdAt)}${due ? `, due ${localTime(due)}` : ""}`];
  const games = entrants.map(({ name, games }) => [name, ...games.map((game) => game && attemptText(game))]);
  const failed = mostFailed(report).map((entry) => {
    const { word, written = word, clue = null, won, lost } = entry;
    const typed = terms.spell ? [misspellingsText(report, words.indexOf(entry))] : [];
    return [written, clue, lost, won + lost, percent(lost, won + lost), ...typed];
  });
  const failedTitles = ["Word", "Clue", "Lost by", "Played by", "Percent lost"];
  if (terms.spell) failedTitles.push("Wrong spellings");
  const written = words.map(({ word, written }) => written ?? word);
  return [
    { name: "Marks", heading, rows: marksTable({ ...report, words: words.length }, order) },
    { name: "Words", heading, rows: [["Name", ...written], ...inOrder(games, order)] },
    { name: "Most failed", heading, rows: [failedTitles, ...failed] },
  ];
}

/** The commonest wrong spellings of the word at a place, such as "recieve (5), receve". "I don't know" is not one. */
export function misspellingsText({ entrants, terms }: ContestReport, at: number): string {
  const counts = new Map<string, number>();
  for (const game of entrants.map(({ games }) => games[at])) {
    if (game?.spelled !== false || !game.spelling || game.spelling === CLUE_GUESS) continue;
    const spelling = lowerCased(game.spelling, terms.language);
    counts.set(spelling, 1 + (counts.get(spelling) ?? 0));
  }
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, 5);
  return commonest.map(([spelling, count]) => (count > 1 ? `${spelling} (${count})` : spelling)).join(", ");
}

/** Sorts rows whose first cell is a name. */
function inOrder(rows: Table, order?: NameOrder): Table {
  const compare = byName(order);
  return rows.sort(([a], [b]) => compare({ name: String(a) }, { name: String(b) }));
}
