import type { Entry } from "../pack.ts";
import { readWordList } from "./read.ts";
import { WordListError } from "./types.ts";

const HEADER = "word\tclue\n";

function plainLine({ word, clue }: Entry): string {
  return clue ? `${word}\t${clue}\n` : `${word}\n`;
}

function quotedLine({ word, clue }: Entry): string {
  const quote = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  return plainLine({ word: quote(word), clue: clue && quote(clue) });
}

function readsBack(text: string, entries: readonly Entry[]): boolean {
  try {
    const { words } = readWordList(text);
    return (
      words.length === entries.length &&
      entries.every(({ word, clue }, at) => word === words[at]?.word && (clue || undefined) === words[at].clue)
    );
  } catch (error) {
    if (error instanceof WordListError) return false;
    throw error;
  }
}

/** Under a header a line is read on its own, except that an open quote can reach into the next. */
function safeLine(entry: Entry): string {
  const plain = plainLine(entry);
  return !/(^|[\t,;|])"/.test(plain) && readsBack(HEADER + plain, [entry]) ? plain : quotedLine(entry);
}

/**
 * One `word` or `word<TAB>clue` a line. Asking the reader, and not repeating its rules here, is what keeps
 * the header and the quotes to the lists that need them.
 */
export function writeWordList(entries: readonly Entry[]): string {
  const plain = entries.map(plainLine).join("");
  return readsBack(plain, entries) ? plain : HEADER + entries.map(safeLine).join("");
}
