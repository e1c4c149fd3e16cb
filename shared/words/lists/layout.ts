import { hasLetter } from "../../game/letters.ts";
import { type Separator, separatorIn, splitCells } from "./cells.ts";
import { shown } from "./collector.ts";
import { difficultyNamed, readsLikeClue } from "./names.ts";
import { SAMPLED_ROWS } from "./rows.ts";
import type { Columns } from "./table.ts";
import { type Row, WordListError } from "./types.ts";

/** In a grid every cell is a word. In a list of phrases the commas separate nothing. */
export type Layout = Columns | "grid" | "phrases";

const SAMPLED_COLUMNS = 50;

function share(cells: readonly string[], test: (cell: string) => unknown): number {
  return cells.length === 0 ? 0 : cells.filter(test).length / cells.length;
}

function hasSpace(cell: string): boolean {
  return cell.includes(" ");
}

/** Works out what the cells are in a table with no header. */
export function layoutOf(rows: readonly Row[], separator: Separator): Layout {
  const split = rows.filter((row) => separatorIn(row.text) === separator);
  const sample = split.slice(0, SAMPLED_ROWS).map((row) => splitCells(row.text, separator).slice(0, SAMPLED_COLUMNS));
  const width = Math.max(...sample.map((cells) => cells.length));
  const cellsAt = (at: number): string[] => sample.map((cells) => cells[at]?.trim() ?? "").filter(Boolean);
  const lettered = Array.from({ length: width }, (_, at) => at).filter((at) => share(cellsAt(at), hasLetter) > 0.5);

  // "easy" and "hard" are words too, so the first column needs more proof than the others.
  const difficulty = lettered.find(
    (at) => cellsAt(at).length > 1 && share(cellsAt(at), difficultyNamed) > (at === 0 ? 0.9 : 0.5),
  );
  const candidates = lettered.filter((at) => at !== difficulty);
  // A few split lines must not move the words of all the others out of the word column.
  const mostlyWhole = split.length < rows.length / 2;
  const word = mostlyWhole && cellsAt(0).length > 0 ? 0 : (candidates[0] ?? 0);
  const others = candidates.filter((at) => at > word);
  const first = cellsAt(word);
  // The longest text is the clue, except that unquoted commas spread one clue over the columns after it.
  const byLength = others.toSorted((a, b) => cellsAt(b).join("").length - cellsAt(a).join("").length);
  const clue = (separator === "," || separator === ";" ? others : byLength)[0];
  const columns: Columns = { words: [word], clue, difficulty };
  if (difficulty !== undefined || clue === undefined || separator === "mark") return columns;

  // Commas on only a few lines, each with its space, were typed as punctuation and make no columns.
  const punctuated = separator === "," && mostlyWhole && split.every((row) => row.text.includes(", "));
  if (punctuated && share(first, hasSpace) > 0.5) return "phrases";
  const hasClues =
    share(others.flatMap(cellsAt), readsLikeClue) >= 0.5 ||
    (sample.length > 1 && share(cellsAt(clue), readsLikeClue) >= 0.5);
  // Two columns of single words are words and their translations, unless there is just the one line.
  const isWide = others.length > 1 || (rows.length === 1 && separator !== "\t");
  if (!hasClues && (isWide || punctuated)) return "grid";

  if (first.length > 1 && share(first, readsLikeClue) > 0.75 && share(cellsAt(clue), hasSpace) < 0.5) {
    throw new WordListError(
      `On line ${split[0]?.line}, either "${shown(first[0] ?? "")}" or "${shown(cellsAt(clue)[0] ?? "")}" could be ` +
        'the word. Add a first row that names the columns "Word" and "Clue", in the order they are in.',
    );
  }
  return columns;
}
