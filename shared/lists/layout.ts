// What a layout is, and the rows of entries that it makes of a grid.
import { hasLetter } from "../game/letters.ts";
import { difficultyNamed, namesLesson, namesList, roleNamed } from "./keywords.ts";
import { COUNT, GAP, MARK, separatorIn, splitCells, trimEdges } from "./splitting.ts";
import type { Role, Row } from "./types.ts";

/** Everything that is decided about a grid. Applying it involves no further guess. */
export interface Layout {
  isTyped?: boolean;
  /** Undefined for whole lines, and for a format that has its own cells. */
  separator?: string;
  /** A line with another separator is split at that, since a typed list may change halfway. */
  isMixed?: boolean;
  /** A row's cells beyond this many are the rest of its clue, whose commas were not quoted. */
  width?: number;
  header?: Row;
  /** The lines that are titles, or a second header. */
  titles?: number[];
  /** What every entry's line opens with. The other lines are the prose around the list. */
  marker?: RegExp;
  /** "Easy" alone on a line is a heading. */
  hasBareHeadings?: boolean;
  /** So is any line that has only one cell. */
  hasLoneHeadings?: boolean;
  /** Lines open with a heading, as in "Easy: cat, dog". */
  hasLabels?: boolean;
  names?: string[];
  roles: Role[];
  /** Every cell is a word, however many a row has. */
  everyCell?: boolean;
  /** A number is a clue like any other, since the column was named as the clues. */
  hasNumberClues?: boolean;
  /** A comma is part of a phrase, and not notation. */
  keepsCommas?: boolean;
  language?: string;
}

type Skip = (row: Row, reason: string) => void;
export type BodyRow = Row & { cells: string[]; heading?: string };
/** The opening rows of entries, by which a layout is judged. */
export type Sample = readonly BodyRow[];

// "#" before a separator is the name of a number column.
const COMMENT = /^(#(?! *[\t,;|])|\/\/|```|~~~|sep=.?$|\[[^\]]+\]$|([-=~_*])\2.*\2\2$)|^[^\t]*:$/;
export const MARKER = /^\s*(?:(?:[-*+–—]\s+)?\[[ x]\]\s|[-*+–—]\s|[•◦▪●○■□☐·‣➢✓\uf0b7\uf0a7]|\(?\d{1,7}[.)](?!\d))\s*/;

export function isComment({ text }: Row): boolean {
  return COMMENT.test(trimEdges(text));
}

export function labelOf({ text }: Row): string | undefined {
  const label = /^[^:\t,;(]{1,40}(\([^():]{0,100}\))?:/.exec(text)?.[0];
  return label && (difficultyNamed(label) || (label.includes(" ") && namesList(label))) ? label : undefined;
}

export function filledWidth(cells: readonly string[]): number {
  return cells.reduce((width, cell, at) => (cell.trim() ? at + 1 : width), 0);
}

export function isCapitalised(text: string): boolean {
  return /^["|\s]*\p{Lu}/u.test(text);
}

/** Between rows of words that only spaces part, a heading is known by its capital. */
export function isLone(text: string, separator: string | undefined): boolean {
  return separator === " " ? isCapitalised(text) : splitCells(text, separator).filter(hasLetter).length === 1;
}

function isHeading(row: Row, { header, separator, hasLabels, hasBareHeadings, hasLoneHeadings }: Layout): boolean {
  if ((hasBareHeadings && difficultyNamed(row.text)) || (hasLoneHeadings && isLone(row.text, separator))) return true;
  // A single word cannot be any other kind of heading. Stopping here makes a large dictionary quicker to read.
  if (/^[a-z]+$/.test(row.text)) return false;
  const text = trimEdges(row.text);
  if (!isComment(row)) return separator !== COUNT && namesLesson(text) && !(hasLabels && labelOf(row));
  // A table's row may end in a colon, and under a header it may start with "#".
  const mayBeRow = header ? /^(#[^# ]|[^#/].*:$)/.test(text) : /^[^#/].*:$/.test(text) && !namesList(text);
  return !mayBeRow || separator === " " || splitCells(text.slice(0, -1), separator).filter(hasLetter).length < 2;
}

function whyNoEntry({ line, text, skip }: Row, { header, titles, marker, separator }: Layout): string | undefined {
  if (skip) return skip;
  if (header && line < header.line) return "above the header";
  if (text === header?.text) return "the header";
  const isHeader =
    header && /^[| ]*[A-Z].{0,40}$/.test(text) && /word,clue/.test(`${splitCells(text, separator).map(roleNamed)}`);
  if (isHeader || titles?.includes(line)) return "a title or header";
  return marker && !marker.test(text) ? "not an item of the numbered or bulleted list" : undefined;
}

function separatorFor(text: string, { separator: usual, isMixed, everyCell }: Layout): string | undefined {
  const own = (isMixed && (everyCell || usual !== "\t") && separatorIn(text)) || usual;
  if (everyCell) return own === "," || own === ";" ? own : usual;
  if (own === usual || own === "\t") return own;
  return own === GAP || (usual === MARK && splitCells(text, usual).length > 1) ? usual : own;
}

function cellsOf(text: string, layout: Layout): string[] {
  const { width = Infinity, roles } = layout;
  const separator = separatorFor(text, layout);
  const cells = splitCells(text, separator);
  // Whoever types two scripts mixes their commas.
  const isShort = width === Infinity ? separatorIn(text) !== layout.separator : cells.length < width;
  if (/^[,，]$/.test(layout.separator ?? "") && /，/.test(text + layout.separator) && isShort)
    return splitCells(text.replaceAll("，", ","), ",");
  // People type only these separators inside a clue.
  if (cells.length <= width || !separator || !",;，、، ".includes(separator) || !roles.includes("clue")) return cells;
  const clue = roles.indexOf("clue");
  const end = clue + Math.max(0, filledWidth(cells) - width) + 1;
  return [...cells.slice(0, clue), cells.slice(clue, end).join(separator), ...cells.slice(end)];
}

/** The rows that hold entries, split into cells. Every other row goes to `skip`. */
export function* bodyOf(rows: Iterable<Row>, layout: Layout, skip?: Skip): Generator<BodyRow> {
  let difficulty: Row["difficulty"];
  let title: string | undefined;
  for (const row of rows) {
    const label = layout.hasLabels ? labelOf(row) : undefined;
    const heading = layout.isTyped && isHeading(row, layout) ? row.text : label;
    if (heading) {
      const named = difficultyNamed(heading);
      difficulty = named ?? difficulty;
      if (!named && hasLetter(heading) && !/^(\/\/|```|~~~|sep=)/.test(heading)) title = heading;
      const reason = named ? `a heading: the words below it are ${named}` : "a title, heading or comment";
      skip?.({ line: row.line, text: heading }, reason);
      if (heading === row.text) continue;
    }
    const reason = whyNoEntry(row, layout);
    if (reason) {
      skip?.(row, reason);
      continue;
    }
    const lead = label ?? (layout.isTyped && !layout.header ? (layout.marker ?? MARKER).exec(row.text)?.[0] : "");
    const text = (lead && row.text.slice(lead.length)) || row.text;
    const cells = row.cells ?? (layout.isTyped ? cellsOf(text, layout) : [text]);
    yield { line: row.line, text, cells, heading: title, difficulty: row.difficulty ?? difficulty };
  }
}

export function sampleOf(rows: readonly Row[], layout: Layout): Sample {
  return [...bodyOf(rows, layout)].filter(({ text, cells }) => hasLetter(text) || cells.some(hasLetter));
}
