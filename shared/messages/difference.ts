// Where a wrong spelling differs from its word, by the fewest changes. A page loads this only when it is needed.

import { positionsIn } from "../game/letters.ts";
import { isRightSpelling } from "../game/spelling.ts";
import type { View } from "../game/view.ts";

/** A position of the spelling above one of the word. Either is empty where it has nothing to match the other. */
export interface Column {
  typed: string;
  right: string;
  differs: boolean;
}

/** No word is this long, so the rest of such a spelling tells nothing more. */
const MOST_COMPARED = 80;

/** Undefined unless the word was misspelt and may now be told. */
export function differenceIn({
  spelling,
  spelled,
  word,
  language,
}: Pick<View, "spelling" | "spelled" | "word" | "language">): Column[] | undefined {
  if (spelled || !spelling || spelling === "?" || !word) return undefined;
  const column = (typed: string, right: string): Column => ({
    typed,
    right,
    // The rules judge it, so that a capital or a comma is not marked.
    differs: !isRightSpelling(`a${typed}a`, { word: `a${right}a`, language }),
  });
  const cost = (columns: Column[]): number => columns.filter(({ differs }) => differs).length;

  // `best[n]` lines up what has been read of the spelling with the first n positions of the word.
  const missing = positionsIn(word).map((right) => column("", right));
  let best = [[], ...missing.map((_, at) => missing.slice(0, at + 1))];
  for (const typed of positionsIn(spelling).slice(0, MOST_COMPARED)) {
    const extra = column(typed, "");
    const next = best.map((columns) => [...columns, extra]);
    for (const [at, gap] of missing.entries()) {
      const ways = [next[at + 1] ?? [], [...(next[at] ?? []), gap], [...(best[at] ?? []), column(typed, gap.right)]];
      // Of two ways with as many changes, the shorter shows letters that were swapped one above the other.
      next[at + 1] = ways.sort((a, b) => cost(a) - cost(b) || a.length - b.length)[0] ?? [];
    }
    best = next;
  }
  return best.at(-1);
}
