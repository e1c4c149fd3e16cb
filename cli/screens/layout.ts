import { printable } from "../../shared/base/text.ts";

export interface Size {
  columns: number;
  rows: number;
}

export const MARGIN = "  ";
const WIDEST = 76;
const LEFT_TO_RIGHT_MARK = "\u200e";
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code must stay whole, like a character
const MARK = /\x1b\[\d+m|./gu;

export function widthOf(text: string): number {
  const uncoloured = printable(text).replaceAll(LEFT_TO_RIGHT_MARK, "");
  if (/^[ -~\u2500-\u259f·›♥✓✗▸↑↓•]*$/.test(uncoloured)) return uncoloured.length;
  // Loaded late: its Unicode patterns take milliseconds, and a usual screen has only the narrow characters above.
  return (require("fast-string-width") as typeof import("fast-string-width")).default(uncoloured);
}

/** The room after the left margin. The last column is left free, since writing there makes some terminals wrap. */
export function fullWidth(columns: number): number {
  return columns - MARGIN.length - 1;
}

/** The room for text, which stops growing where long lines get hard to read. */
export function innerWidth(columns: number): number {
  return Math.max(8, Math.min(WIDEST, fullWidth(columns)));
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

export function shortened(text: string, most: number): string {
  const marks = [...text];
  return marks.length > most ? `${marks.slice(0, most - 3).join("")}...` : text;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Blocks with a blank line around each. A text is wrapped, lines stay as they are, and an empty block is left out. */
export function paragraphs(columns: number, ...blocks: (string | readonly string[] | false | undefined)[]): string[] {
  const linesOf = (block: string | readonly string[]): readonly string[] =>
    typeof block === "string" ? wrap(block, columns) : block;
  return ["", ...blocks.flatMap((block) => (block && block.length > 0 ? [...linesOf(block), ""] : []))];
}

/** Lines under a title, or nothing if there are none. */
export function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [...indent([title]), ...lines] : [];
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
