// What people type around their words: comments, titles, headings, bullets and numbers.
import type { Difficulty } from "../game/difficulty.ts";
import { type Collector, shown } from "./collector.ts";
import { difficultyNamed, namesLesson, namesList } from "./keywords.ts";
import { SAMPLED_ROWS, separatorIn, share, splitCells, trimEdges } from "./splitting.ts";
import { checkCount, type Row } from "./types.ts";

const MAX_TITLES = 3;
// "#" before a separator is the name of a number column.
const COMMENT = /^(#(?! *[\t,;|])|\/\/|```|~~~|sep=.?$|\[[^\]]+\]$)|^[^\t]*:$/;
const MARKUP = /\*\*|`|<\/?(?:b|i|u|em|strong|li|p|br) ?\/?>/gi;
const MARKER = /^\s*(?:(?:[-*+–—]\s+)?\[[ x]\]\s|[-*+–—]\s|[•◦▪●○■□☐·‣➢✓\uf0b7\uf0a7]|\(?\d{1,7}[.)](?!\d))\s*/;
// These also begin real entries ("101 dalmatians", "e. coli"), so they count only when most lines have one.
const LIKELY_MARKER = /^\s*(?:\d{1,12}(?: ?[-–:])? +|\(?[a-z][.)]\s+|[-*](?=[a-z][^*]*$))/i;
// The same goes for a count after the word ("river 90412", but "apollo 11").
const COUNTED_WORD = /^(.{0,80}?[\p{L}\p{M}.!?])( +|[:=])(\d[\d.,% ]{0,40})$/u;

/** Removes the formatting that came along from a web page or a chat. */
export function withoutMarkup(text: string): string {
  return /[*`<&]/.test(text) ? text.replace(MARKUP, "").replaceAll("&nbsp;", " ").replaceAll("&amp;", "&") : text;
}

export function withoutMarker(cell: string): string {
  return trimEdges(cell.replace(MARKER, ""));
}

/** Skips the headings, and gives the rows below "Easy", "Medium" or "Hard" that difficulty. */
function belowHeadings(rows: Row[], list: Collector, isHeading: (text: string) => boolean): Row[] {
  let difficulty: Difficulty | undefined;
  return rows.filter((row) => {
    const text = trimEdges(row.text);
    if (!isHeading(text)) {
      row.difficulty = difficulty ?? row.difficulty;
      return true;
    }
    const named = difficultyNamed(text);
    list.skip(row, named ? `a heading: the words below it are ${named}` : "a title, heading or comment");
    difficulty = named ?? difficulty;
    return false;
  });
}

export function withoutComments(rows: Row[], list: Collector): Row[] {
  return belowHeadings(rows, list, (text) => COMMENT.test(text));
}

function isCapitalised({ text }: Row): boolean {
  return /^["\s]*\p{Lu}/u.test(text);
}

/** Whether a blank line follows the first row, and it has a space or a capital that the next row lacks. */
function isSetOff([first, next, ...later]: Row[]): boolean {
  if (!first || !next || next.line === first.line + 1) return false;
  const isDoubleSpaced = later.every(({ line }, at) => line > (later[at - 1] ?? next).line + 1);
  if (isDoubleSpaced && !separatorIn(next.text)) return false;
  return trimEdges(first.text).includes(" ") || (isCapitalised(first) && !isCapitalised(next));
}

function skipLikelyTitle(row: Row, list: Collector): void {
  list.skip(row, "a title or header");
  list.warnOfFirstLine(row, "skipped");
}

function withoutTitles(rows: Row[], list: Collector): Row[] {
  let titles = 0;
  for (const row of rows.slice(0, Math.min(MAX_TITLES, rows.length - 1))) {
    const text = trimEdges(row.text);
    if (separatorIn(text) || difficultyNamed(text)) break;
    if (namesList(text) && (titles === 0 || text.includes(" "))) list.skip(row, "a title or header");
    else if (isSetOff(rows.slice(titles, titles + 5))) skipLikelyTitle(row, list);
    else break;
    titles++;
  }
  return rows.slice(titles);
}

function countedWord({ text }: Row): { word: string; digits: number } | undefined {
  const [, word, gap = "", count = ""] = COUNTED_WORD.exec(text) ?? [];
  // No name has a colon or an equals sign before its number.
  const digits = gap.trim() ? Infinity : count.replace(/\D/g, "").length;
  return word && !separatorIn(word) ? { word, digits } : undefined;
}

/**
 * When nearly every line ends in a number, the longest of them tells counts from names: "route 66" is kept whole,
 * "river 904" loses its number, and only "river 90412" leaves no doubt.
 */
function withoutCounts(rows: Row[], list: Collector): Row[] {
  const { header, separator } = list.options;
  const [first, second] = rows;
  if (!first || !second || separator !== undefined || share(rows, countedWord) <= 0.75) return rows;
  const digits = Math.max(...rows.slice(0, SAMPLED_ROWS).map((row) => countedWord(row)?.digits ?? 0));
  const doubt = `The words are followed by numbers, as in "${shown(second.text)}", which were`;
  if (digits < 3) {
    list.warn("--separator", `${doubt} kept. Use --separator space to drop them, or --separator none to keep them.`);
    return rows;
  }
  if (digits < 5) list.warn("--separator", `${doubt} dropped. To keep them, use --separator none.`);
  const hasHeader = header !== false && !countedWord(first);
  if (hasHeader) skipLikelyTitle(first, list);
  for (const row of rows) row.text = countedWord(row)?.word ?? row.text;
  return hasHeader ? rows.slice(1) : rows;
}

/** Warns of a first row that is kept as an entry although only it has a capital. */
export function warnOfTitle([first, ...others]: readonly Row[], list: Collector): void {
  if (first && others.length > 1 && isCapitalised(first) && !others.some(isCapitalised)) {
    list.warnOfFirstLine(first, "kept");
  }
}

/** A dictionary has "easy" and "hard" too, so as headings they must open the list and stand out in it. */
function hasBareHeadings(rows: readonly Row[]): boolean {
  if (!difficultyNamed(rows[0]?.text ?? "") || difficultyNamed(rows[1]?.text ?? "")) return false;
  const standingOut = rows.filter(
    (row, at) => difficultyNamed(row.text) && (/^[^a-z]/.test(row.text) || row.line - 1 !== (rows[at - 1]?.line ?? -1)),
  );
  return new Set(standingOut.map((row) => difficultyNamed(row.text))).size >= 2;
}

function labelOf({ text }: Row): string | undefined {
  const label = /^([^:\t,;]{1,40}):/.exec(text)?.[1];
  return label && (difficultyNamed(label) || (label.includes(" ") && namesList(label))) ? `${label}:` : undefined;
}

/** Splits "Easy: cat, dog" into a heading and its words, when most lines are like that. */
function splitLabels(rows: Row[]): Row[] {
  if (share(rows, labelOf) <= 0.5) return rows;
  let count = 0;
  return rows.flatMap((row) => {
    const label = labelOf(row);
    if (!label) return row;
    const words = splitCells(row.text.slice(label.length).replace(/[;\t]/g, ","), ",").filter((word) => word.trim());
    count += words.length;
    checkCount(count, "words");
    return [label, ...words].map((text) => ({ ...row, text }));
  });
}

function withoutHeadings(rows: Row[], list: Collector): Row[] {
  const bare = hasBareHeadings(rows);
  return belowHeadings(
    rows,
    list,
    (text) =>
      (text.endsWith(":") && !text.includes("\t")) ||
      namesLesson(text) ||
      (bare && difficultyNamed(text) !== undefined),
  );
}

/** When most lines have a number or a bullet, the other lines are the prose around the list. */
function withoutMarkers(rows: Row[], list: Collector): Row[] {
  const usual = [MARKER, LIKELY_MARKER].find(
    (marker) => rows.length > 1 && share(rows, ({ text }) => marker.test(text)) > 0.5,
  );
  return rows.filter((row) => {
    const found = (usual ?? MARKER).exec(row.text);
    if (found) row.text = row.text.slice(found[0].length) || row.text;
    else if (usual) list.skip(row, "not an item of the numbered or bulleted list");
    return found || !usual;
  });
}

/** Leaves only the entries of a list that has no header to go by. */
export function entriesIn(rows: Row[], list: Collector): Row[] {
  const { header } = list.options;
  // Counts go first, or "week 61007" would pass for a heading.
  const uncounted = withoutCounts(rows, list);
  const untitled = header === false ? uncounted : withoutTitles(uncounted, list);
  const unrecognised = header && untitled.length === rows.length ? untitled.shift() : undefined;
  if (unrecognised) list.skip(unrecognised, "the header");
  return withoutMarkers(withoutHeadings(splitLabels(untitled), list), list);
}
