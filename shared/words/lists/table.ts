import { SEPARATOR_NAMES, type Separator, separatorIn, splitCells } from "./cells.ts";
import { type Collector, shown } from "./collector.ts";
import { withoutMarker } from "./markers.ts";
import { difficultyNamed } from "./names.ts";
import type { Row } from "./types.ts";

/** Columns by index. There are several word columns when each is named after a difficulty. */
export interface Columns {
  words: number[];
  clue?: number;
  difficulty?: number;
  /** The header's cells, if there is a header. */
  names?: string[];
}

const MAX_NAMED = 8;

export function listOfNames(names: readonly string[]): string {
  return (
    names.slice(0, MAX_NAMED).join(", ") + (names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "")
  );
}

/** People leave the commas in a clue unquoted, so the cells that a row has too many belong to its clue. */
function rejoinClue(cells: string[], separator: Separator, { clue, difficulty, names }: Columns): string[] {
  if (clue === undefined || ["\t", "|", "gap"].includes(separator)) return cells;
  const width = names?.length ?? Math.max(clue, difficulty ?? 0) + 1;
  const extra = cells.findLastIndex((cell) => cell.trim()) + 1 - width;
  if (extra > 0) cells.splice(clue, extra + 1, cells.slice(clue, clue + extra + 1).join(separator));
  return cells;
}

/** A typed list may change from "word, clue" to "word - clue" halfway. */
function separatorFor({ text }: Row, usual: Separator): Separator {
  if (usual === "\t") return usual;
  const own = separatorIn(text) ?? usual;
  if (own === usual || own === "\t") return own;
  return own === "gap" || (usual === "mark" && splitCells(text, usual).length > 1) ? usual : own;
}

function describe(separator: Separator, { words, clue, difficulty, names }: Columns, ignored: Set<number>): string {
  const parts = [words.length > 1 ? "a column for each difficulty" : "a word column"];
  if (clue !== undefined) parts.push("a clue column");
  if (difficulty !== undefined) parts.push("a difficulty column");
  const table = `a table separated by ${SEPARATOR_NAMES[separator]}, with ${parts.join(" and ")}`;
  const labels = [...ignored].map((at) => (names?.[at]?.trim() ? `"${shown(names[at])}"` : `column ${at + 1}`));
  return labels.length > 0 ? `${table}; ignored: ${listOfNames(labels)}` : table;
}

/** Returns how the rows were read. */
export function readTable(rows: readonly Row[], separator: Separator, columns: Columns, list: Collector): string {
  const { words, clue = -1, difficulty = -1, names } = columns;
  const ignored = new Set<number>();
  for (const row of rows) {
    const used = names || words[0] !== 0 ? separator : separatorFor(row, separator);
    const cells = rejoinClue(splitCells(row.text, used), used, columns);
    cells.forEach((cell, at) => {
      if (at !== clue && at !== difficulty && !words.includes(at) && cell.trim()) ignored.add(at);
    });
    const filled = words.filter((at) => cells[at]?.trim());
    if (filled.length === 0) list.skip(row, "nothing in the word column");
    for (const at of filled) {
      const cell = cells[at] ?? "";
      const word = row.text.startsWith('"') ? cell : withoutMarker(cell);
      if (words.length === 1) list.add(row, word, cells[clue], cells[difficulty]);
      else list.add({ line: row.line, text: cell, difficulty: difficultyNamed(names?.[at] ?? "") }, word);
    }
  }
  return describe(separator, columns, ignored);
}
