import { printable } from "../../game/text.ts";
import type { Row } from "./types.ts";

export const SAMPLED_ROWS = 1000;
// The limit keeps a quote that was never closed from swallowing the list.
const MAX_LINES_IN_CELL = 20;
const INVISIBLE = /[\xad\u200b\u200e\u200f\u2060\ufeff]/g;
const NOT_PLAIN = /[^\t -~]/;

/** Colour codes go before anything is split, because they can hold semicolons. */
function visible(line: string): string {
  if (!NOT_PLAIN.test(line)) return line;
  return line.replace(INVISIBLE, "").replaceAll("\xa0", " ").split("\t").map(printable).join("\t");
}

export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|[\n\v\x85\u2028\u2029]/);
  return /[^\t\r\n -~]/.test(text) ? lines.map(visible) : lines;
}

function hasOddQuotes(line: string): boolean {
  return line.includes('"') && line.split('"').length % 2 === 0;
}

/** The last line of the row that starts at `first`. */
function endOfRow(lines: readonly string[], first: number): number {
  const line = lines[first] ?? "";
  if (!hasOddQuotes(line) || !/(^|[\t,;|])"/.test(line)) return first;
  const following = lines.slice(first + 1, first + MAX_LINES_IN_CELL);
  const closing = following.findIndex(hasOddQuotes);
  return /^([^"]|""){0,2000}"([\t,;|]|$)/.test(following[closing] ?? "") ? first + 1 + closing : first;
}

/** Judged by the opening rows, to spare a dictionary a pass for each rule that does not apply to it. */
export function mostRows(rows: readonly Row[], test: (row: Row) => unknown): boolean {
  const sample = rows.slice(0, SAMPLED_ROWS);
  return sample.filter(test).length > sample.length / 2;
}

/** A spreadsheet's empty rows, which are only separators, count as blank. */
export function rowsOf(lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  for (let first = 0; first < lines.length; first++) {
    const last = endOfRow(lines, first);
    const text = last === first ? (lines[first] ?? "") : lines.slice(first, last + 1).join("\n");
    if (/[^\s,;|"]/.test(text)) rows.push({ line: first + 1, text, difficulty: undefined });
    first = last;
  }
  return rows;
}
