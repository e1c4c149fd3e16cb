import { hasLetter } from "../../game/letters.ts";
import { type Separator, separatorIn, splitCells } from "./cells.ts";
import { difficultyNamed, type Role, readsLikeClue, roleNamed } from "./names.ts";
import type { Columns } from "./table.ts";
import type { Row } from "./types.ts";

export interface Header {
  row: Row;
  separator: Separator;
  columns: Columns;
}

const MAX_ROWS_ABOVE = 20;
const MAX_HEADER_LENGTH = 2000;
const NUMBER_COLUMN = /^\s*(no|nr|num|number|id)\.?\s*$/i;

/** One familiar name may be chance ("term,semester"), so it is enough only at the `top` of a table. */
function columnsNamed(names: string[], top: boolean): Columns | undefined {
  const roles = names.map(roleNamed);
  const columnOf = (role: Role): number | undefined => {
    const at = roles.indexOf(role);
    return at < 0 ? undefined : at;
  };
  const [word, clue, difficulty] = [columnOf("word"), columnOf("clue"), columnOf("difficulty")];
  if (word !== undefined && (clue ?? difficulty) !== undefined) return { words: [word], clue, difficulty, names };
  if (!top || names.some((name, at) => !roles[at] && readsLikeClue(name))) return undefined;

  const levels = names.flatMap((name, at) => (difficultyNamed(name) ? at : []));
  if (levels.length >= 2 && levels.length >= names.filter(hasLetter).length / 2) return { words: levels, names };
  if (word !== undefined) return { words: [word], names };
  const unnamed = names.findIndex((name, at) => !roles[at] && hasLetter(name) && !NUMBER_COLUMN.test(name));
  const isNamed = clue !== undefined || names.some((name) => /^\s*difficulty/i.test(name));
  return isNamed && unnamed >= 0 ? { words: [unnamed], clue, difficulty, names } : undefined;
}

export function findHeader(rows: readonly Row[]): Header | undefined {
  let belowTable = false;
  for (const [at, row] of rows.slice(0, MAX_ROWS_ABOVE).entries()) {
    const separator = separatorIn(row.text);
    if (!separator || row.text.length > MAX_HEADER_LENGTH) continue;
    const names = splitCells(row.text, separator);
    const capitalised = /^[^a-z]*[A-Z]/.test(row.text);
    const top = !belowTable && (at === 0 || capitalised) && (at < rows.length - 1 || capitalised);
    const columns = columnsNamed(names, top);
    if (columns) return { row, separator, columns };
    belowTable ||= separator !== "mark";
  }
  return undefined;
}
