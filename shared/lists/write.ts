import type { Entry } from "../words/pack.ts";
import { readWordList, unlessRefused } from "./read.ts";
import type { ReadOptions, WordList } from "./types.ts";

/** The list that the text is read as, if that has exactly these entries. */
async function readBack(text: string, entries: readonly Entry[], options: ReadOptions): Promise<WordList | undefined> {
  const list = await unlessRefused(readWordList(text, options));
  const isSame = ({ word, clue }: Entry, at: number): boolean =>
    word === entries[at]?.word && clue === (entries[at].clue || undefined);
  return list?.words.length === entries.length && list.words.every(isSame) ? list : undefined;
}

/**
 * One word a line, and `between` before its clue. A header and quotes are added only if the reader would otherwise
 * misread the list or doubt it.
 */
export async function writeWordList(entries: Entry[], options: ReadOptions = {}, between = "\t"): Promise<string> {
  const cellsOf = ({ word, written = word, clue }: Entry): string[] => (clue ? [written, clue] : [written]);
  const plainLine = (entry: Entry): string => `${cellsOf(entry).join(between)}\n`;
  const plain = entries.map(plainLine).join("");
  if ((await readBack(plain, entries, options))?.warnings.every(({ flag }) => flag === "--literal")) return plain;
  const header = `word${between}clue\n`;
  let text = header;
  for (const entry of entries) {
    const line = plainLine(entry);
    // Under a header a line is read on its own, except that an open quote can reach into the next.
    const isSafe = !/(^|[\t,;|])"/.test(line) && (await readBack(header + line, [entry], options));
    const quoted = cellsOf(entry).map((cell) => `"${cell.replaceAll('"', '""')}"`);
    text += isSafe ? line : `${quoted.join(between.charAt(0))}\n`;
  }
  return text;
}
