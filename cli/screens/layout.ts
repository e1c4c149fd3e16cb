import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";

export interface Size {
  columns: number;
  rows: number;
}

export const MARGIN = "  ";
const WIDEST = 76;

export function widthOf(text: string): number {
  return stringWidth(text);
}

/** The room between the margins. */
export function innerWidth(columns: number): number {
  return Math.max(8, Math.min(WIDEST, columns - MARGIN.length - 1));
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => (MARGIN + line).trimEnd());
}

export function fold(text: string, width: number): string[] {
  return widthOf(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split("\n");
}

/** Folds text between the margins. */
export function wrap(text: string, columns: number): string[] {
  return indent(fold(text, innerWidth(columns)));
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Lines up cells by their width on screen. `alignment` has an l or an r for each column. */
export function table(rows: readonly (readonly string[])[], alignment: string): string[] {
  const widths = [...alignment].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? ""))));
  return rows.map((row) =>
    row
      .map((cell, column) => {
        const gap = " ".repeat((widths[column] ?? 0) - widthOf(cell));
        return alignment[column] === "r" ? gap + cell : cell + gap;
      })
      .join("  ")
      .trimEnd(),
  );
}

/** Drops blank lines until the lines fit: the first two, then from the bottom up, which leaves the middle its room. */
export function squeeze(lines: readonly string[], rows: number): string[] {
  const blanks = lines.flatMap((line, index) => (line === "" ? [index] : []));
  const dropped = [...blanks.slice(0, 2), ...blanks.slice(2).reverse()].slice(0, Math.max(0, lines.length - rows));
  return lines.filter((_, index) => !dropped.includes(index));
}
