// A contest's results, as its host sees them.

import type { Attempt, ContestMarks, ContestReport } from "../../shared/api/contests.ts";
import { counted } from "../../shared/base/text.ts";
import { CLUE_GUESS } from "../../shared/game/rules.ts";
import { attemptText, dueText, mostFailed, stateText, timeText, unfinished } from "../../shared/messages/contest.ts";
import { guessesText } from "../../shared/messages/game.ts";
import { READMISSIONS } from "../../shared/messages/hosting.ts";
import { marksTable } from "../../shared/reports/marks.ts";
import { indent, innerWidth, MARGIN, section, wrap } from "./layout.ts";
import type { Style } from "./style.ts";
import { foldedTable, wideTable } from "./tables.ts";

const FAILED_SHOWN = 10;

export function reportScreen(report: ContestReport, columns: number, style: Style): string[] {
  const { paint, symbols } = style;
  const { terms, code, state, entrants, words, due, notStarted = [] } = report;
  const about = [
    paint.bold(terms.title),
    code,
    stateText({ ...report, entrants: entrants.length }),
    due && dueText(due),
  ];
  const failed = mostFailed(report)
    .slice(0, FAILED_SHOWN)
    .map(({ word, written = word, won, lost }) => [written, `lost by ${lost} of ${won + lost}`]);
  const behind = unfinished(report).filter(({ name }) => !notStarted.includes(name));
  const readmitted = entrants.flatMap(({ name, readmission }) =>
    readmission ? wrap(`${name}: ${READMISSIONS[readmission]}.`, columns) : [],
  );
  const names = (list: readonly string[]): string[] => (list.length > 0 ? wrap(list.join(", "), columns) : []);
  const part = (title: string, lines: string[]): string[] => section(title, lines, paint.bold);
  const gameLines = words.length === 1 || style.plain ? guessByGuess : resultGrid;
  const canEnd = terms.live && state === "open" && entrants.length > 0 && unfinished(report).length === 0;
  return [
    "",
    ...wrap(about.filter(Boolean).join(` ${symbols.dot} `), columns),
    ...(entrants.length > 0 ? ["", ...gameLines(report, columns, style)] : []),
    ...part("Most often failed", indent(foldedTable(failed, "ll", innerWidth(columns), 0).flat())),
    ...part("Not finished", names(behind.map(({ name, done }) => `${name} (${done} of ${words.length})`))),
    ...part("Not started", names(notStarted)),
    ...part("Readmitted", readmitted),
    ...part("Removed", names(report.removed)),
    ...part("Everyone has finished", canEnd ? indent([`To end it: hangman contest close ${code}`]) : []),
    "",
  ];
}

export function marksScreen(marks: ContestMarks, columns: number, { paint }: Style): string[] {
  const [titles = [], ...rows] = marksTable(marks).map((row) =>
    row.map((cell) => (cell instanceof Date ? timeText(cell.toISOString()) : String(cell ?? ""))),
  );
  const lines = wideTable([titles.map(paint.dim), ...rows], "lrrrrl", columns, { name: 0, repeated: 1 });
  return [
    "",
    ...wrap(paint.bold(marks.title), columns),
    "",
    ...(rows.length > 0 ? lines : indent(["Nobody has entered yet.", ""])),
  ];
}

function guessByGuess({ entrants, words }: ContestReport, columns: number, { paint }: Style): string[] {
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
function resultGrid({ entrants, words }: ContestReport, columns: number, { paint, symbols }: Style): string[] {
  const mark = (game: Attempt | null): string => {
    if (!game) return paint.dim(symbols.dot);
    const text = `${game.misses}${game.usedClue ? CLUE_GUESS : ""}`;
    if (!game.outcome) return paint.dim(`~${text}`);
    return game.outcome === "won" ? paint.green(symbols.right + text) : paint.red(symbols.wrong + text);
  };
  const titles = ["#", "Entrant", "Points", ...words.map(({ word, written }) => written ?? word)].map(paint.dim);
  const rows = entrants.map(({ place, name, points, games }) => [
    String(place),
    name,
    String(points),
    ...games.map(mark),
  ]);
  const legend = `${symbols.right} won, ${symbols.wrong} lost, ~ unfinished; then the misses, and ${CLUE_GUESS} for the clue.`;
  return [
    ...wideTable([titles, ...rows], `rlr${"l".repeat(words.length)}`, columns, { name: 1, repeated: 2 }),
    ...wrap(paint.dim(legend), columns),
  ];
}
