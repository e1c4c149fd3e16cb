import { SEPARATOR_NAMES, type Separator, separatorIn, separatorOf, splitCells, trimEdges } from "./cells.ts";
import type { Collector } from "./collector.ts";
import { findHeader, type Header } from "./header.ts";
import { withoutNotes, withoutTitles } from "./headings.ts";
import { layoutOf } from "./layout.ts";
import { listItems, withoutMarker, withoutMarkup } from "./markers.ts";
import { rowsOf } from "./rows.ts";
import { readTable } from "./table.ts";
import type { Row } from "./types.ts";

function addEach(row: Row, cells: readonly string[], list: Collector): void {
  for (const text of cells) {
    if (text.trim()) list.add({ line: row.line, text, difficulty: row.difficulty }, withoutMarker(text));
  }
}

function readLines(rows: readonly Row[], list: Collector): string {
  const [only] = rows;
  // Nobody makes a list of one long phrase.
  const words = only && rows.length === 1 && !only.text.includes('"') ? trimEdges(only.text).split(/\s+/) : [];
  if (only && words.length > 2) {
    addEach(only, words, list);
    return "one line of words separated by spaces";
  }
  for (const row of rows) {
    const text = trimEdges(row.text);
    list.add(row, text.startsWith('"') ? splitCells(text, "\t").join(" ") : text);
  }
  return "one word or phrase a line";
}

function readGrid(rows: readonly Row[], separator: Separator, list: Collector): string {
  for (const row of rows) {
    const own = separatorIn(row.text);
    addEach(row, splitCells(row.text, own === "," || own === ";" ? own : separator), list);
  }
  return `words separated by ${SEPARATOR_NAMES[separator]}`;
}

function readBelowHeader(rows: readonly Row[], header: Header, list: Collector): string {
  const body = rows.filter((row) => {
    if (row.line < header.row.line) list.skip(row, "above the header");
    else if (row.text === header.row.text) list.skip(row, "the header");
    else return true;
    return false;
  });
  return readTable(body, header.separator, header.columns, list);
}

/** Reads anything but JSON, and returns how it was read. */
export function readText(lines: readonly string[], list: Collector): string {
  const all = rowsOf(lines);
  for (const row of all) if (!row.text.startsWith('"')) row.text = withoutMarkup(row.text);
  const content = withoutNotes(all, list);
  const header = findHeader(content);
  if (header) return readBelowHeader(content, header, list);

  const rows = listItems(withoutTitles(content, list), list);
  const separator = separatorOf(rows);
  if (!separator) return readLines(rows, list);
  const layout = layoutOf(rows, separator);
  if (layout === "phrases") return `${readLines(rows, list)}, commas included`;
  return layout === "grid" ? readGrid(rows, separator, list) : readTable(rows, separator, layout, list);
}
