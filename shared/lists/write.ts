import type { Entry } from "../words/pack.ts";
import { readWordList, unlessRefused } from "./read.ts";
import type { ReadOptions, WordList } from "./types.ts";

const HEADER = "word\tclue\n";

function plainLine({ word, written = word, clue }: Entry): string {
  return clue ? `${written}\t${clue}\n` : `${written}\n`;
}

function quotedLine({ word, written = word, clue }: Entry): string {
  const quote = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  return plainLine({ word: quote(written), clue: clue && quote(clue) });
}

/** The list that the text is read as, if that has exactly these entries. */
async function readBack(text: string, entries: readonly Entry[], options: ReadOptions): Promise<WordList | undefined> {
  const list = await unlessRefused(readWordList(text, options));
  const isSame = ({ word, clue }: Entry, at: number): boolean =>
    word === entries[at]?.word && clue === (entries[at].clue || undefined);
  return list?.words.length === entries.length && list.words.every(isSame) ? list : undefined;
}

/** Under a header a line is read on its own, except that an open quote can reach into the next. */
async function safeLine(entry: Entry, options: ReadOptions): Promise<string> {
  const plain = plainLine(entry);
  return !/(^|[\t,;|])"/.test(plain) && (await readBack(HEADER + plain, [entry], options)) ? plain : quotedLine(entry);
}

/**
 * One `word` or `word<TAB>clue` a line. A header and quotes are added only if the reader would otherwise
 * misread the list or doubt it.
 */
export async function writeWordList(entries: readonly Entry[], options: ReadOptions = {}): Promise<string> {
  const plain = entries.map(plainLine).join("");
  if ((await readBack(plain, entries, options))?.warnings.every(({ flag }) => flag === "--literal")) return plain;
  let text = HEADER;
  for (const entry of entries) text += await safeLine(entry, options);
  return text;
}
