import { DIFFICULTIES } from "../../shared/game/difficulty.ts";
import { counted, printable } from "../../shared/game/text.ts";
import type { WordList } from "../../shared/words/lists/types.ts";
import { readWordPath, requireWords } from "../storage/word-files.ts";
import type { Session } from "./session.ts";

const WORDS_SHOWN = 12;

export function checkCommand({ terminal }: Session, path: string, options: { json?: boolean }): void {
  const list = readWordPath(path);
  if (options.json) terminal.printJson({ words: list.words, skipped: list.skipped });
  else terminal.printAll(reportOn(list, path));
  requireWords(list, path);
}

function reportOn({ words, skipped, readAs }: WordList, path: string): string[] {
  const tallies = [
    [words.filter(({ clue }) => clue).length, "with a clue"] as const,
    ...DIFFICULTIES.map((list) => [words.filter(({ difficulty }) => difficulty === list).length, list] as const),
  ].flatMap(([count, what]) => (count > 0 ? [`${count} ${what}`] : []));
  return [
    `${printable(path)} was read as: ${readAs}`,
    "",
    [counted(words.length, "word"), ...tallies].join(", "),
    ...words
      .slice(0, WORDS_SHOWN)
      .map(
        ({ word, clue, difficulty }) =>
          `  ${word}${difficulty ? ` [${difficulty}]` : ""}${clue ? `  (clue: ${clue})` : ""}`,
      ),
    ...(words.length > WORDS_SHOWN ? [`  and ${words.length - WORDS_SHOWN} more (--json lists them all)`] : []),
    "",
    `${skipped.length} skipped`,
    ...skipped.map(({ file, line, text, reason }) => `  ${file ? `${file}, ` : ""}line ${line}, "${text}": ${reason}`),
  ];
}
