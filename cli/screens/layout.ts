import { printable } from "../../shared/base/text.ts";

export interface Size {
  columns: number;
  rows: number;
}

export const MARGIN = "  ";
const WIDEST = 76;
const GAP = "  ";
const NARROWEST_FOLD = 10;
/** A longer name is folded sooner than push a column into another table. */
const NAME_ROOM = 20;
const LEFT_TO_RIGHT_MARK = "\u200e";
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code must stay whole, like a character
const MARK = /\x1b\[\d+m|./gu;

export function widthOf(text: string): number {
  const uncoloured = printable(text).replaceAll(LEFT_TO_RIGHT_MARK, "");
  if (/^[ -~\u2500-\u259f·›♥✓✗▸↑↓•]*$/.test(uncoloured)) return uncoloured.length;
  // Loaded late: its Unicode patterns take milliseconds, and a usual screen has only the narrow characters above.
  return (require("fast-string-width") as typeof import("fast-string-width")).default(uncoloured);
}

/** The room between the margins. */
export function innerWidth(columns: number): number {
  return Math.max(8, Math.min(WIDEST, columns - MARGIN.length - 1));
}

export function fits(lines: readonly string[], width: number): boolean {
  return lines.every((line) => widthOf(line) <= width);
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => (MARGIN + line).trimEnd());
}

/** Breaks at spaces, and inside a word only if it must. The wrapping libraries load Intl, which costs 10 ms a start. */
export function fold(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const pieces = text
    .split(" ")
    .flatMap((word) => (widthOf(word) > width ? fill(word.match(MARK) ?? [], "", width) : word));
  return fill(pieces, " ", width);
}

/** Puts as many pieces on each line as fit. */
export function fill(pieces: readonly string[], gap: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = lines.at(-1) + gap + piece;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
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
  const widths = columnWidths(rows, alignment);
  return rows.map((row) =>
    row
      .map((cell, column) => {
        const gap = " ".repeat((widths[column] ?? 0) - widthOf(cell));
        return alignment[column] === "r" ? gap + cell : cell + gap;
      })
      .join(GAP)
      .trimEnd(),
  );
}

/** A table that loses its last columns until it fits, down to the `least` that it must have. */
export function tableWithin(
  rows: readonly (readonly string[])[],
  alignment: string,
  width: number,
  least: number,
): string[] {
  const lines = table(
    rows.map((row) => row.slice(0, alignment.length)),
    alignment,
  );
  return fits(lines, width) || alignment.length <= least
    ? lines
    : tableWithin(rows, alignment.slice(0, -1), width, least);
}

/** A table in which one column's text is folded until the table fits, so that a long name stays whole. Gives each row's lines. */
export function foldedTable(
  rows: readonly (readonly string[])[],
  alignment: string,
  width: number,
  column: number,
): string[][] {
  const widths = columnWidths(rows, alignment);
  const room = Math.max(NARROWEST_FOLD, width - tableWidth(widths) + (widths[column] ?? 0));
  const folded = rows.map((row) =>
    fold(row[column] ?? "", room).map((text, line) => row.map((cell, at) => (at === column ? text : line ? "" : cell))),
  );
  const lines = table(folded.flat(), alignment);
  return folded.map(({ length }) => lines.splice(0, length));
}

/** As many tables as the width calls for, each with the first `repeated` columns and a blank line after it. */
export function wideTable(
  rows: readonly (readonly string[])[],
  alignment: string,
  columns: number,
  { name, repeated }: { name: number; repeated: number },
): string[] {
  const room = columns - MARGIN.length - 1;
  const widths = columnWidths(rows, alignment).map((width, at) =>
    at === name ? Math.min(width, NAME_ROOM, room >> 1) : width,
  );
  const places = widths.map((_, at) => at);
  const parts: number[][] = [];
  for (const at of places.slice(repeated)) {
    const last = parts.at(-1);
    if (last && tableWidth([...last, at].map((each) => widths[each] ?? 0)) <= room) last.push(at);
    else parts.push([...places.slice(0, repeated), at]);
  }
  return parts.flatMap((part) => {
    const cells = rows.map((row) => part.map((at) => row[at] ?? ""));
    return [...indent(foldedTable(cells, part.map((at) => alignment[at]).join(""), room, name).flat()), ""];
  });
}

function columnWidths(rows: readonly (readonly string[])[], alignment: string): number[] {
  return [...alignment].map((_, column) => widest(rows.map((row) => row[column] ?? "")));
}

function tableWidth(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length);
}

/** Labels, each with a link or a command, which is never folded so that it can be copied. */
export function labelled(rows: readonly (readonly string[])[], ink: (text: string) => string): string[] {
  const cells = rows.map(([label = "", text = ""]) => [ink(label), text]);
  return indent(table(cells, "ll"));
}

/** Lines under a title, or nothing if there are none. */
export function section(title: string, lines: readonly string[], ink: (text: string) => string): string[] {
  return lines.length > 0 ? ["", ...indent([ink(title)]), ...lines] : [];
}

/** Drops blank lines until the lines fit: the first two, then from the bottom up, which leaves the middle its room. */
export function squeeze(lines: readonly string[], rows: number): string[] {
  const blanks = lines.flatMap((line, index) => (line === "" ? [index] : []));
  const dropped = [...blanks.slice(0, 2), ...blanks.slice(2).reverse()].slice(0, Math.max(0, lines.length - rows));
  return lines.filter((_, index) => !dropped.includes(index));
}

export function widest(lines: readonly string[]): number {
  return Math.max(0, ...lines.map(widthOf));
}

/** Moves lines, as one block, to the middle of `width`, and then by `nudge` as far as there is room. */
export function centre(lines: readonly string[], width: number, nudge = 0): string[] {
  const spare = width - widest(lines);
  const left = Math.max(0, Math.min(spare, Math.floor(spare / 2) + nudge));
  return lines.map((line) => " ".repeat(left) + line);
}

/** Sets blocks of lines next to each other, with their tops level. */
export function sideBySide(blocks: readonly (readonly string[])[], gap: number): string[] {
  const widths = blocks.map(widest);
  return Array.from({ length: Math.max(...blocks.map(({ length }) => length)) }, (_, row) =>
    blocks.map((block, at) => padEnd(block[row] ?? "", widths[at] ?? 0)).join(" ".repeat(gap)),
  );
}

/** Text in the middle of a box. `frame` is its four corners, then its top and its side. */
export function boxed(text: string, inside: Size, frame: string, ink: (text: string) => string): string[] {
  const [topLeft, topRight, bottomLeft, bottomRight, top = "", side = ""] = frame;
  const edge = top.repeat(inside.columns);
  const rows = Array.from({ length: inside.rows }, (_, row) => (row === Math.floor(inside.rows / 2) ? text : ""));
  return [
    ink(topLeft + edge + topRight),
    ...centre(rows, inside.columns).map((row) => ink(side) + padEnd(row, inside.columns) + ink(side)),
    ink(bottomLeft + edge + bottomRight),
  ];
}

export function isRightToLeft(text: string): boolean {
  return /[\u0590-\u08ff]/.test(text);
}

/** A letter that stays where it is put, even on a terminal that reorders right-to-left text. */
export function isolated(letter: string): string {
  return isRightToLeft(letter) ? letter + LEFT_TO_RIGHT_MARK : letter;
}
