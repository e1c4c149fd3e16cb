import { counted, printable, someOf } from "../../shared/base/text.ts";
import { isOwnClue } from "../../shared/game/clue.ts";
import { DIFFICULTIES, type Difficulty, LIVES } from "../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import type { WordList } from "../../shared/lists/types.ts";
import { type MeasuredEntry, meanLength, winRate } from "../../shared/words/grade.ts";
import type { Entry } from "../../shared/words/pack.ts";
import { table } from "./tables.ts";

const WORDS_SHOWN = 12;

/** How a list was read, with its first words and every line that was skipped. */
export function listReport(list: WordList, path: string): string[] {
  const { words, skipped, readAs, language } = list;
  const tallies = [
    [words.filter(({ clue }) => clue).length, "with a clue"] as const,
    ...DIFFICULTIES.map((list) => [words.filter(({ difficulty }) => difficulty === list).length, list] as const),
  ].flatMap(([count, what]) => (count > 0 ? [`${count} ${what}`] : []));
  return [
    `${printable(path)} was read as: ${readAs}${language ? `; language ${language}` : ""}`,
    list.layoutText,
    ...warningLines(list),
    "",
    [counted(words.length, "word"), ...tallies].join(", "),
    ...firstWords(words),
    "",
    `${skipped.length} skipped`,
    ...skipped.map(({ file, line, text, reason }) => `  ${file ? `${file}, ` : ""}line ${line}, "${text}": ${reason}`),
  ];
}

/** The first words, and every later one that another answer wins. */
export function firstWords(words: readonly Entry[]): string[] {
  const line = ({ word, written = word, also, clue, difficulty }: Entry): string =>
    [
      `  ${word}`,
      written.length === word.length ? "" : `  (written: ${written})`,
      also ? `  (also wins: ${also.join("; ")})` : "",
      difficulty ? ` [${difficulty}]` : "",
      clue ? `  (clue: ${clue})` : "",
    ].join("");
  const listed = words.filter(({ also }, at) => at < WORDS_SHOWN || also);
  const more = words.length - listed.length;
  return [...listed.map(line), ...(more > 0 ? [`  and ${more} more`] : [])];
}

/** For words that come from a server. The reader of a file gives such a warning itself. */
export function ownClueLines({ words, language }: Pick<WordList, "language"> & { words: readonly Entry[] }): string[] {
  const own = words.filter((entry) => isOwnClue({ ...entry, language, rules: LATEST_RULES })).map(({ word }) => word);
  if (own.length === 0) return [];
  return [`Warning: The clue is only the word itself for ${someOf(own)}. Hangman blanks it, and a spelling shows it.`];
}

export function gradeReport(
  lists: Record<Difficulty, MeasuredEntry[]>,
  fileOf: (list: Difficulty) => string,
): string[] {
  const rows = DIFFICULTIES.map((list) => {
    const graded = lists[list];
    const wins = `${Math.round(100 * winRate(graded, LIVES[list]))}% with ${LIVES[list]} lives`;
    const figures = graded.length > 0 ? [meanLength(graded).toFixed(1), wins] : [];
    return [printable(fileOf(list)), String(graded.length), ...figures];
  });
  return table([["File", "Words", "Letters", "Simulated wins"], ...rows], "lrrr");
}

export function warningLines({ warnings }: Pick<WordList, "warnings">): string[] {
  return warnings.map(({ message }) => `Warning: ${message}`);
}
