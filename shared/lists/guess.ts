// Guesses a grid's layout from its opening rows. The options override each part of it.
import { hasLetter, languageTag } from "../game/letters.ts";
import {
  cellsAt,
  everyColumn,
  type Guess,
  guessRoles,
  isAllWords,
  type Sample,
  textColumns,
  withColumns,
} from "./columns.ts";
import { findHeader, findTitles, firstLineDoubt, standsApart } from "./header.ts";
import { difficultyNamed, languagesNamed, roleNamed } from "./keywords.ts";
import { type BodyRow, bodyOf, filledWidth, isComment, type Layout, labelOf, MARKER } from "./layout.ts";
import {
  COUNT,
  countDigits,
  MARK,
  SAMPLED_ROWS,
  separatorIn,
  separatorNamed,
  separatorOf,
  share,
  trimEdges,
} from "./splitting.ts";
import type { Doubt, Grid, Reading, ReadOptions, Row } from "./types.ts";
import { quoted, separatorName } from "./wording.ts";

// These also begin real entries ("101 dalmatians", "e. coli"), so they count only when most lines have one.
const LIKELY_MARKER = /^\s*(?:\d{1,12}(?: ?[-–:])? +|\(?[a-z][.)]\s+|[-*](?=[a-z][^*]*$))/i;
const WHOLE_LINES: Reading = { label: "keep each line whole", options: { separator: "none" } };

export function splitAt(separator: string): Reading {
  const label = `split each line at ${separatorName(separator)}`;
  return { label, options: { separator: separator === " " ? "space" : separator } };
}

/** The first rows. If none of them has a separator, a few later ones that do. */
function openingOf({ rows, isTyped }: Grid): Row[] {
  const opening: Row[] = [];
  let split = 0;
  for (const row of rows) {
    const isSplit = !isTyped || !!separatorIn(row.text);
    if (opening.length < SAMPLED_ROWS || isSplit) opening.push(row);
    if (isSplit) split++;
    if (opening.length >= SAMPLED_ROWS && split > 20) break;
  }
  return opening;
}

function sampleOf(rows: readonly Row[], layout: Layout): BodyRow[] {
  return [...bodyOf(rows, layout)].filter(({ text, cells }) => hasLetter(text) || cells.some(hasLetter));
}

/** A dictionary has "easy" and "hard" too, so as headings they must open the list and stand out in it. */
function hasBareHeadings(rows: readonly Row[]): boolean {
  if (!difficultyNamed(rows[0]?.text ?? "") || difficultyNamed(rows[1]?.text ?? "")) return false;
  const standingOut = rows.filter(
    (row, at) => difficultyNamed(row.text) && (/^[^a-z]/.test(row.text) || row.line - 1 !== (rows[at - 1]?.line ?? -1)),
  );
  return new Set(standingOut.map((row) => difficultyNamed(row.text))).size >= 2;
}

/** When nearly every line ends in a number, the longest tells counts ("river 90412") from names ("route 66"). */
function guessCounts(rows: readonly Row[]): { areCounts: boolean; doubts: Doubt[] } {
  const digits = rows.length > 1 && share(rows, countDigits) > 0.75 ? Math.max(...rows.map(countDigits)) : 0;
  const areCounts = digits >= 3;
  const text = `The words are followed by numbers, as in ${quoted(rows[1]?.text)}, which were ${areCounts ? "dropped" : "kept"}.`;
  const other = areCounts ? WHOLE_LINES : { label: "drop them", options: { separator: COUNT } };
  return { areCounts, doubts: digits > 0 && digits < 5 ? [{ text, others: [other] }] : [] };
}

/** What people type around the entries of a list that has no header: titles, headings, bullets and counts. */
function guessSurroundings(rows: readonly Row[], options: ReadOptions): Guess {
  const { areCounts, doubts } = guessCounts(options.separator === undefined ? rows : []);
  const labelled = rows.filter(labelOf);
  const labelledWords = labelled
    .map(({ text }) => text.slice(0, 1000))
    .join()
    .split(",").length;
  const hasLabels =
    labelled.length > 0 &&
    options.separator !== "none" &&
    labelledWords > rows.length - labelled.length &&
    (labelled.length > rows.length / 2 || labelledWords > 2 * labelled.length);
  const layout: Layout = { isTyped: true, roles: [], hasLabels, separator: areCounts ? COUNT : undefined };
  const found = options.header === false ? { titles: [] } : findTitles(rows, layout);
  if (found.doubtful && options.header === undefined) doubts.push(firstLineDoubt(found.doubtful, "skipped"));
  const titles = options.header && found.titles.length === 0 && !rows[0]?.skip ? rows.slice(0, 1) : found.titles;
  layout.titles = titles.map(({ line }) => line);
  layout.language = titles[0] && languagesNamed([titles[0].text])[0];
  layout.hasBareHeadings = hasBareHeadings(rows.slice(titles.length));
  const lines = new Set(sampleOf(rows, layout).map(({ line }) => line));
  const entries = hasLabels ? [] : rows.filter(({ line }) => lines.has(line));
  layout.marker = [MARKER, LIKELY_MARKER].find(
    (marker) => entries.length > 1 && share(entries, ({ text }) => marker.test(text)) > 0.5,
  );
  return { layout, doubts };
}

/** How many cells most rows have. Text after the clue that opens with a space was typed, and is more of the clue. */
function widthOf(sample: Sample, clue: number, separator?: string): number {
  const widths = sample.map(({ cells }) => {
    const isColumn = (cell: string, at: number): boolean => {
      if (at <= clue || difficultyNamed(cell)) return true;
      if (hasLetter(cell)) return separator !== " " && !cell.startsWith(" ");
      // A number is spaced like the other columns, unless it ends a clue such as "seen in July, 1969".
      return !cell.startsWith(" ") || !!cells[clue]?.startsWith(" ");
    };
    return filledWidth(cells.filter(isColumn));
  });
  return Math.max(clue + 1, widths.sort((a, b) => a - b)[(widths.length - 1) >> 1] ?? 0);
}

/** With no header, separated cells may be phrases with commas in them, many words a line, or a table. */
function guessCells(rows: readonly Row[], around: Layout, options: ReadOptions, known?: string): Guess {
  const { wordColumn, clueColumn } = options;
  const isOpen = options.separator === undefined;
  const lines = sampleOf(rows, around);
  const hasColumnFlag = wordColumn !== undefined || (clueColumn ?? "none") !== "none";
  // Three or more words on a list's only line are taken as separate words.
  const isRun = isOpen && lines.length === 1 && /^[^" ]+( +[^" ]+){2,}$/.test(trimEdges(lines[0]?.text ?? ""));
  const found = around.hasLabels ? "," : isOpen ? (around.separator ?? separatorOf(lines)) : undefined;
  const separator = known ?? found ?? (isRun && !hasColumnFlag ? " " : undefined);
  const layout = {
    ...around,
    separator,
    isMixed: isOpen && separator !== COUNT,
    keepsCommas: options.separator === "none",
  };
  const split = lines.filter(({ text }) => separatorIn(text) === separator);
  const isGuessed = isOpen && !known && split.length > 0 && !around.hasLabels;
  const sample = sampleOf(rows, { ...layout, isMixed: false }).filter(
    (row) => !isGuessed || separatorIn(row.text) === separator,
  );
  const isRare = !!separator && split.length > 0 && split.length < lines.length / 2;
  // When few lines are split, the words of all the others keep the first column the word column.
  const text = [...new Set([...(isRare && cellsAt(sample, 0).length > 0 ? [0] : []), ...textColumns(sample)])];
  const rareDoubt = (outcome: string, other: Reading): Doubt[] =>
    isRare && isGuessed && separator !== "\t" && !hasColumnFlag
      ? [
          {
            text: `Only some lines could be split, such as ${quoted(split[0]?.text)}, and they were ${outcome}.`,
            others: [other],
          },
        ]
      : [];

  if (!hasColumnFlag && separator && separator !== MARK) {
    const isTyped = separator === "," && split.every((row) => row.text.includes(", "));
    const hasStrayCommas = isTyped && isRare && text.length > 1;
    if (hasStrayCommas && isOpen && share(cellsAt(sample, 0), (cell) => cell.trim().includes(" ")) > 0.5) {
      return {
        layout: { ...around, roles: ["word"], keepsCommas: true },
        doubts: rareDoubt("kept whole", splitAt(",")),
      };
    }
    const grid: Layout = { ...layout, everyCell: true, roles: everyColumn(sample).map(() => "word") };
    // A list that runs on from line to line has a comma after each but the last.
    const runsOn = isTyped && /,\s*$/.test(lines[0]?.text ?? "") && !lines.at(-1)?.text.trimEnd().endsWith(",");
    const isOneLine = lines.length === 1 && separator !== "\t" && separator !== "newline";
    const isNumbered = !!around.marker && share(cellsAt(sample, 1), (cell) => MARKER.test(cell)) > 0.5;
    if (around.hasLabels || isNumbered || (isAllWords(sample) && (hasStrayCommas || runsOn || isOneLine))) {
      return { layout: grid, doubts: rareDoubt("split", WHOLE_LINES) };
    }
    // Two columns of single words are words and their translations.
    if (text.length > 2 && isAllWords(sample)) {
      const doubt = {
        text: `Every cell of ${text.length} columns was read as a word.`,
        others: [withColumns(text[0] ?? 0, text[1] ?? 1)],
      };
      return { layout: grid, doubts: clueColumn === undefined ? [doubt] : [] };
    }
  }

  const clue = Number(clueColumn) > 0 ? Number(clueColumn) - 1 : text[1];
  const width = Math.max(
    ...(wordColumn ?? "").split(",").map((at) => Number(at) || 0),
    widthOf(sample, clue ?? 0, separator),
  );
  const roles = everyColumn(sample).map((at) => (at === clue ? "clue" : "ignored"));
  const sampled = new Set(sample.map(({ line }) => line));
  const joined = sampleOf(rows, { ...layout, isMixed: false, roles, width }).filter(({ line }) => sampled.has(line));
  const table = guessRoles({ ...layout, width }, joined, options, [
    ...new Set([...text.slice(0, 2), ...textColumns(joined)]),
  ]);
  table.layout.isMixed &&= !!separator && wordColumn === undefined && table.layout.roles[0] === "word";
  if (!separator && isOpen && lines.length > 1 && lines.every((row) => /^[^/]+\/[^/]{3,}$/.test(row.text))) {
    table.doubts.push({ text: `Every line has a slash, as in ${quoted(lines[0]?.text)}.`, others: [splitAt("/")] });
  }
  return { layout: table.layout, doubts: [...rareDoubt("split", WHOLE_LINES), ...table.doubts] };
}

function guessTyped(opening: readonly Row[], grid: Grid, options: ReadOptions): Guess {
  const known = grid.separator ?? separatorNamed(options.separator);
  const rows = opening.filter((row) => row.cells || !isComment(row));
  const found =
    options.header === false || (options.separator === "none" && !known)
      ? undefined
      : findHeader(rows, rows[0]?.skip ? { ...options, header: undefined } : options, known);
  if (found) {
    const { header, separator, isSure } = found;
    const layout: Layout = {
      isTyped: true,
      separator,
      header,
      names: header.cells,
      width: header.cells.length,
      roles: [],
    };
    const sample = sampleOf(rows, layout);
    const table = guessRoles(
      layout,
      sample,
      options,
      textColumns(sample).filter((at) => at < header.cells.length),
    );
    // In "answer, question, reply" the names may be three more words.
    const isLikeWords =
      !/\p{Lu}/u.test(header.text) &&
      header.cells.some(roleNamed) &&
      !header.cells.filter(hasLetter).every(roleNamed) &&
      isAllWords(sample);
    const isSettled = (isSure && !isLikeWords) || options.header || options.wordColumn !== undefined;
    return { ...table, doubts: [...(isSettled ? [] : [firstLineDoubt(header, "skipped")]), ...table.doubts] };
  }
  const around = guessSurroundings(rows, options);
  const { layout, doubts } = guessCells(rows, around.layout, options, known);
  const sample = sampleOf(rows, layout);
  const kept =
    sample[0] && options.header === undefined && standsApart(sample) ? [firstLineDoubt(sample[0], "kept")] : [];
  return { layout, doubts: [...around.doubts, ...kept, ...doubts] };
}

function guessExported(opening: readonly Row[], { separator, names, isSettled }: Grid, options: ReadOptions): Guess {
  if (isSettled || opening.length === 0)
    return { layout: { roles: options.clueColumn !== "none" ? ["word", "clue"] : ["word"] }, doubts: [] };
  const header = options.header && !names ? opening[0] : undefined;
  const layout: Layout = { separator, header, names: names ?? header?.cells, roles: [] };
  const sample = sampleOf(opening, layout);
  return guessRoles(layout, sample, options, textColumns(sample));
}

/** `sample` is the first rows of entries under that layout. */
export function guessLayout(grid: Grid, options: ReadOptions): Guess & { sample: Sample } {
  const opening = openingOf(grid);
  const { layout, doubts } = (grid.isTyped ? guessTyped : guessExported)(opening, grid, options);
  const word = layout.roles.indexOf("word");
  const named = layout.header && languagesNamed(layout.names ?? [])[word];
  const language = languageTag(grid.languages?.[word] ?? "") ?? named ?? layout.language;
  return { layout: { ...layout, language }, doubts, sample: sampleOf(opening, layout) };
}
