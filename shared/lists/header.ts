// Guesses which opening rows of typed text are a header or titles.
import { hasLetter } from "../game/letters.ts";
import { indexOfName, levelColumns, readsLikeClue } from "./columns.ts";
import { difficultyNamed, isNumber, languagesNamed, namesList, quizRoles, roleNamed } from "./keywords.ts";
import { type BodyRow, type Layout, labelOf } from "./layout.ts";
import { COUNT, countDigits, MARK, separatorIn, separatorOf, share, splitCells, trimEdges } from "./splitting.ts";
import type { Doubt, ReadOptions, Row } from "./types.ts";
import { quoted } from "./wording.ts";

const MAX_ROWS_ABOVE_HEADER = 20;
const MAX_HEADER_LENGTH = 2000;
const MAX_TITLES = 3;

/** A title or header is `likely` when the row could as well be an entry. */
type Verdict = "sure" | "likely" | undefined;

export function firstLineDoubt({ line, text }: Row, outcome: "skipped" | "kept"): Doubt {
  const header = outcome === "kept";
  const others = [{ label: header ? "skip it" : "keep it", options: { header } }];
  return { text: `Line ${line}, ${quoted(text)}, may be a title or header, and was ${outcome}.`, others };
}

function isCapitalised(text: string): boolean {
  return /^["\s]*\p{Lu}/u.test(text);
}

/** Whether the row is a header wherever it stands: it has a name from the options, or "Word" and another role. */
function isClearHeader(names: readonly string[], { wordColumn, clueColumn }: ReadOptions): boolean {
  const given = [wordColumn, clueColumn].find((name) => name && name !== "none" && !/^[\d,]+$/.test(name));
  if (given) return indexOfName(names, given) >= 0;
  const roles = quizRoles(names) ?? names.map(roleNamed);
  return roles.includes("word") && (roles.includes("clue") || roles.includes("difficulty"));
}

/** Judges a table's top row, by signs that could be chance further down ("term,semester"). */
function asHeader(cells: readonly string[], below: readonly string[][]): Verdict {
  const names = cells.filter(hasLetter);
  const next = below[0]?.filter(hasLetter) ?? [];
  if (names.some((name) => !roleNamed(name) && readsLikeClue(name))) return undefined;
  if (levelColumns(cells).length > 0) return "sure";
  const headsNumbers =
    below.length > 1 && cells.some((name, at) => hasLetter(name) && below.every((row) => isNumber(row[at] ?? "")));
  // "Level" is left out because it is a common word.
  if (names.some((name) => roleNamed(name) && !/^\s*level/i.test(name))) {
    const standsOut =
      names.every(isCapitalised) && !(names.some((name) => /\S \S/.test(name)) && next.every(isCapitalised));
    return standsOut || headsNumbers || names.every(roleNamed) ? "sure" : "likely";
  }
  // A list of languages has their names in its second row too.
  const areLanguages = (row: string[]): boolean => row.length > 1 && languagesNamed(row).filter(Boolean).length >= 2;
  if (areLanguages(names) && !areLanguages(next)) return "sure";
  return headsNumbers ? "likely" : undefined;
}

export function findHeader(
  rows: readonly Row[],
  options: ReadOptions,
  given?: string,
): { header: BodyRow; separator: string; isSure: boolean } | undefined {
  let top: ReturnType<typeof findHeader>;
  let isTop = true;
  for (const [at, row] of rows.slice(0, MAX_ROWS_ABOVE_HEADER).entries()) {
    const isNamed = at === 0 && options.wordColumn?.toLowerCase() === row.text.trim().toLowerCase();
    const separator = given ?? (isNamed ? "\t" : quizRoles(row.text.split(",", 20)) ? "," : separatorIn(row.text));
    if (!separator || row.text.length > MAX_HEADER_LENGTH) continue;
    const cellsOf = ({ cells, text }: Row): string[] => cells ?? splitCells(text, separator);
    const header = { ...row, cells: cellsOf(row) };
    if (!isNamed && header.cells.filter((cell) => cell.trim()).length < 2) continue;
    if (isClearHeader(header.cells, options)) return { header, separator, isSure: true };
    const below = rows.slice(at + 1, at + 1 + MAX_ROWS_ABOVE_HEADER).filter(({ text }) => hasLetter(text));
    // A lower-case row is an entry if it stands alone or has other lines above it.
    const canBe = /^[^a-z]*[A-Z]/.test(row.text) || (at === 0 && below.length > 0);
    const isSaidToBe = options.header && separator === (given ?? separatorOf(below));
    const verdict = isTop && (isSaidToBe ? "sure" : canBe && asHeader(header.cells, below.map(cellsOf)));
    if (verdict) top ??= { header, separator, isSure: verdict === "sure" };
    // A title such as "Animals: part 2" is not yet the table.
    isTop &&= separator === MARK;
  }
  return top;
}

/** Whether a blank line follows the first row, and it has a space or a capital that the next row lacks. */
function isSetOff([first, next, ...later]: readonly Row[]): boolean {
  if (!first || !next || next.line === first.line + 1) return false;
  const isDoubleSpaced = later.every(({ line }, at) => line > (later[at - 1] ?? next).line + 1);
  if (isDoubleSpaced && !separatorIn(next.text)) return false;
  return trimEdges(first.text).includes(" ") || (isCapitalised(first.text) && !isCapitalised(next.text));
}

function asTitle(row: Row, at: number, rows: readonly Row[], { separator, hasLabels }: Layout): Verdict {
  const text = trimEdges(row.text);
  if (hasLabels) return labelOf(row) ? undefined : "likely";
  if (separator === COUNT) return at === 0 && !countDigits(row) ? "likely" : undefined;
  if (row.cells || at >= Math.min(MAX_TITLES, rows.length - 1) || separatorIn(text) || difficultyNamed(text))
    return undefined;
  // "Lost for words" is an entry, if the list is of phrases.
  if (namesList(text) && (at === 0 || text.includes(" ")))
    return /^words?$|\d|spelling|vocab|list/i.test(text) || !/^[^\t,;:]* [^\t,;:]*$/.test(rows[at + 1]?.text ?? "")
      ? "sure"
      : "likely";
  const isLanguage = (some?: Row): boolean => !!some && !!languagesNamed([some.text])[0];
  if (at === 0 && isCapitalised(text) && isLanguage(row) && !rows.slice(1, 4).some(isLanguage)) return "likely";
  return isSetOff(rows.slice(at, at + 5)) ? "likely" : undefined;
}

/** The titles of a list that has no header, and the first of them that is in doubt. */
export function findTitles(rows: readonly Row[], layout: Layout): { titles: Row[]; doubtful?: Row } {
  const titles = rows.slice(
    0,
    Math.max(
      0,
      rows.findIndex((row, at) => !asTitle(row, at, rows, layout)),
    ),
  );
  return { titles, doubtful: titles.find((row, at) => asTitle(row, at, rows, layout) === "likely") };
}

/** Whether the first entry is unlike the rest: only it has a capital, or only it has one word for a clue. */
export function standsApart([first, ...others]: readonly BodyRow[]): boolean {
  if (!first || others.length < 2 || !isCapitalised(first.text)) return false;
  const hasLongClue = ({ cells }: BodyRow): boolean => readsLikeClue(cells[1] ?? "");
  const isShort = /^\s*\p{Lu}\p{L}+\s*$/u.test(first.cells[1] ?? "");
  return !others.some(({ text }) => isCapitalised(text)) || (isShort && share(others, hasLongClue) > 0.9);
}
