// A contest's results, as its host sees them.

import type { Attempt, ContestMarks, ContestReport } from "../../shared/api/contests.ts";
import { cellText } from "../../shared/base/csv.ts";
import { counted } from "../../shared/base/text.ts";
import { CLUE_GUESS } from "../../shared/game/rules.ts";
import { attemptText, dueText, mostFailed, stateText, timeText, unfinished } from "../../shared/messages/contest.ts";
import { guessesText } from "../../shared/messages/game.ts";
import { READMISSIONS } from "../../shared/messages/hosting.ts";
import { marksTable, misspellingsText } from "../../shared/reports/marks.ts";
import { capitalised, indent, innerWidth, MARGIN, paragraphs, section, shortened, wrap } from "./layout.ts";
import type { Page } from "./style.ts";
import { indentedTable, wideTable } from "./tables.ts";

const FAILED_SHOWN = 10;
/** The workbook has all of a longer spelling. */
const LONGEST_SPELLING = 30;

/** `who` is what its entrants are called. */
export function reportScreen(report: ContestReport, page: Page, who = "entrant"): string[] {
  const { columns, paint, symbols } = page;
  const { terms, code, state, entrants, words, due, notStarted = [], exceptions } = report;
  const about = [
    paint.bold(terms.title),
    code,
    terms.spell && "spelling",
    stateText({ ...report, entrants: entrants.length }, who),
    due && (state !== "closed" || Date.parse(due) <= Date.now()) && dueText(due),
  ];
  const failed = mostFailed(report)
    .slice(0, FAILED_SHOWN)
    .map((entry) => {
      const { word, written = word, won, lost } = entry;
      const typed = misspellingsText(report, words.indexOf(entry));
      return [written, `${terms.spell ? "missed" : "lost"} by ${lost} of ${won + lost}${typed && `: ${typed}`}`];
    });
  const excused = exceptions.flatMap(({ name, excused }) => (excused ? name : []));
  const behind = unfinished(report).filter(({ name }) => ![...notStarted, ...excused].includes(name));
  const extended = exceptions.flatMap(({ name, due, late }) =>
    due ? wrap(`${name}: until ${timeText(due)}${late ? ", finished late" : ""}`, columns) : [],
  );
  const readmitted = entrants.flatMap(({ name, readmission }) =>
    readmission ? wrap(`${name}: ${READMISSIONS[readmission]}.`, columns) : [],
  );
  const names = (list: readonly string[]): string[] => (list.length > 0 ? wrap(list.join(", "), columns) : []);
  const part = (title: string, lines: string[]): string[] => section(paint.bold(title), lines);
  const gameLines = words.length === 1 || page.plain ? guessByGuess : resultGrid;
  const canEnd = terms.live && state === "open" && entrants.length > 0 && unfinished(report).length === 0;
  return paragraphs(
    columns,
    about.filter(Boolean).join(` ${symbols.dot} `),
    entrants.length > 0 && gameLines(report, page, who),
    part("Most often failed", indentedTable(failed, "ll", innerWidth(columns), terms.spell ? 1 : 0)),
    part("Not finished", names(behind.map(({ name, done }) => `${name} (${done} of ${words.length})`))),
    part("Not started", names(notStarted.filter((name) => !excused.includes(name)))),
    part("More time", extended),
    part("Excused", names(excused)),
    part("Readmitted", readmitted),
    part("Removed", names(report.removed)),
    part("Everyone has finished", canEnd ? indent([`To end it: hangman contest close ${code}`]) : []),
  );
}

export function marksScreen(marks: ContestMarks, { columns, paint }: Page): string[] {
  const [titles = [], ...rows] = marksTable(marks).map((row) =>
    row.map((cell) => (cell instanceof Date ? timeText(cell.toISOString()) : cellText(cell))),
  );
  const alignment = "lrrrrl";
  const lines = wideTable([titles.map(paint.dim), ...rows], alignment, columns, { name: 0, repeated: 1 });
  // The notes are few and long, so they go under the table.
  const notes = rows.flatMap((row) =>
    row[alignment.length] ? wrap(`${row[0]}: ${row[alignment.length]}`, columns) : [],
  );
  return paragraphs(columns, paint.bold(marks.title), rows.length > 0 ? lines : "Nobody has entered yet.", notes);
}

function guessByGuess({ entrants, words }: ContestReport, { columns, paint }: Page): string[] {
  return entrants.flatMap(({ place, name, points, games }) => [
    ...wrap(`${place}. ${paint.bold(name)}, ${counted(points, "point")}`, columns),
    ...words.flatMap(({ word, written = word }, at) => {
      const game = games[at] ?? null;
      const guessed = game?.guesses.length ? `. Guessed ${guessesText(game.guesses)}` : "";
      return indent(wrap(`${written}: ${attemptText(game)}${guessed}`, columns - MARGIN.length));
    }),
  ]);
}

/** A column for each word. */
function resultGrid(
  { entrants, words, terms }: ContestReport,
  { columns, paint, symbols }: Page,
  who: string,
): string[] {
  const mark = (game: Attempt | null): string => {
    if (!game) return paint.dim(symbols.dot);
    if (game.spelled) return paint.green(symbols.right);
    if (terms.spell) return paint.red(`${symbols.wrong} ${shortened(game.spelling ?? CLUE_GUESS, LONGEST_SPELLING)}`);
    const text = `${game.misses}${game.usedClue ? CLUE_GUESS : ""}`;
    if (!game.outcome) return paint.dim(`~${text}`);
    return game.outcome === "won" ? paint.green(symbols.right + text) : paint.red(symbols.wrong + text);
  };
  const titles = ["#", capitalised(who), "Points", ...words.map(({ word, written }) => written ?? word)].map(paint.dim);
  const rows = entrants.map(({ place, name, points, games }) => [
    String(place),
    name,
    String(points),
    ...games.map(mark),
  ]);
  const legend = terms.spell
    ? `${symbols.right} spelled right, or ${symbols.wrong} and what was typed; ${CLUE_GUESS} is "I don't know".`
    : `${symbols.right} won, ${symbols.wrong} lost, ~ unfinished; then the misses, and ${CLUE_GUESS} for the clue.`;
  return [
    ...wideTable([titles, ...rows], `rlr${"l".repeat(words.length)}`, columns, { name: 1, repeated: 2 }),
    "",
    ...wrap(paint.dim(legend), columns),
  ];
}
