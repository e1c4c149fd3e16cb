import { fits, fold, fullWidth, indent, widest, widthOf } from "./layout.ts";
import type { Style } from "./style.ts";

type Cell = string | number | null | undefined;
type Rows = readonly (readonly string[])[];

const GAP = "  ";
const NARROWEST_FOLD = 10;
/** A longer name is folded sooner than push a column into another table. */
const NAME_ROOM = 20;

/** Lines up cells by their width on screen. `alignment` has an l or an r for each column that is shown. */
export function table(rows: Rows, alignment: string): string[] {
  const widths = columnWidths(rows, alignment);
  return rows.map((row) =>
    row
      .slice(0, alignment.length)
      .map((cell, column) => {
        const gap = " ".repeat((widths[column] ?? 0) - widthOf(cell));
        return alignment[column] === "r" ? gap + cell : cell + gap;
      })
      .join(GAP)
      .trimEnd(),
  );
}

/** A table of records under dim titles. A name or title should come last, so that a long one moves no column. */
export function listing(titles: string[], rows: readonly Cell[][], alignment: string, { paint }: Style): string[] {
  return table([titles.map(paint.dim), ...rows.map((row) => row.map((cell) => String(cell ?? "")))], alignment);
}

/** A table that loses its last columns until it fits, down to the `least` that it must have. */
export function tableWithin(rows: Rows, alignment: string, width: number, least: number): string[] {
  const lines = table(rows, alignment);
  if (fits(lines, width) || alignment.length <= least) return lines;
  return tableWithin(rows, alignment.slice(0, -1), width, least);
}

/** A table in which one column's text is folded until the table fits, so that a long name stays whole. Gives each row's lines. */
export function foldedTable(rows: Rows, alignment: string, width: number, column: number): string[][] {
  const widths = columnWidths(rows, alignment);
  const room = Math.max(NARROWEST_FOLD, width - tableWidth(widths) + (widths[column] ?? 0));
  const folded = rows.map((row) =>
    fold(row[column] ?? "", room).map((text, line) => row.map((cell, at) => (at === column ? text : line ? "" : cell))),
  );
  const lines = table(folded.flat(), alignment);
  return folded.map(({ length }) => lines.splice(0, length));
}

/** The same as plain lines, after the margin. */
export function indentedTable(rows: Rows, alignment: string, width: number, column: number): string[] {
  return indent(foldedTable(rows, alignment, width, column).flat());
}

/** As many tables as the width calls for, each with the first `repeated` columns. */
export function wideTable(
  rows: Rows,
  alignment: string,
  columns: number,
  { name, repeated }: { name: number; repeated: number },
): string[] {
  const room = fullWidth(columns);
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
  return parts.flatMap((part, place) => {
    const cells = rows.map((row) => part.map((at) => row[at] ?? ""));
    const lines = indentedTable(cells, part.map((at) => alignment[at]).join(""), room, name);
    return place > 0 ? ["", ...lines] : lines;
  });
}

function columnWidths(rows: Rows, alignment: string): number[] {
  return [...alignment].map((_, column) => widest(rows.map((row) => row[column] ?? "")));
}

function tableWidth(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length);
}

/** Labels, each with a link or a command, which is never folded so that it can be copied. */
export function labelled(rows: Rows, ink: (text: string) => string): string[] {
  const cells = rows.map(([label = "", text = ""]) => [ink(label), text]);
  return indent(table(cells, "ll"));
}
