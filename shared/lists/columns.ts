// Guesses each column's role: by the options, then by the header, and only then by what the column holds.
import { hasLetter } from "../game/letters.ts";
import { difficultyNamed, isNumber, quizRoles, roleNamed } from "./keywords.ts";
import type { BodyRow, Layout } from "./layout.ts";
import { formsOf } from "./notation.ts";
import { share } from "./splitting.ts";
import { type Doubt, MAX_COLUMNS, type Reading, type ReadOptions, type Role, WordListError } from "./types.ts";
import { listOf, quoted } from "./wording.ts";

/** The opening rows of a table, below its header. */
export type Sample = readonly BodyRow[];

export interface Guess {
  layout: Layout;
  doubts: Doubt[];
}

/** Three words, or an article and a word: more like a clue than like something to guess. */
export function readsLikeClue(cell: string): boolean {
  return /^(an?|the|to) |^\S+ +\S+ +\S/i.test(cell.trim());
}

export function cellsAt(sample: Sample, at: number): string[] {
  return sample.map(({ cells }) => cells[at] ?? "").filter((cell) => cell.trim());
}

export function everyColumn(sample: Sample, names: readonly string[] = []): number[] {
  const width = Math.max(1, names.length, ...sample.map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) => at);
}

function difficultyColumn(sample: Sample): number | undefined {
  // "easy" and "hard" are words too, so the first column needs more proof than the others.
  return everyColumn(sample).find((at) => {
    const cells = cellsAt(sample, at);
    return cells.length > 1 && share(cells, difficultyNamed) > (at === 0 ? 0.9 : 0.5);
  });
}

/** The columns that could hold words or clues. */
export function textColumns(sample: Sample): number[] {
  const difficulty = difficultyColumn(sample);
  return everyColumn(sample).filter((at) => at !== difficulty && share(cellsAt(sample, at), hasLetter) > 0.5);
}

/** Whether the cells are all short, with no column of clues, numbers or difficulties. */
export function isAllWords(sample: Sample): boolean {
  const others = textColumns(sample).slice(1);
  if (
    others.length === 0 ||
    share(
      others.flatMap((at) => cellsAt(sample, at)),
      readsLikeClue,
    ) >= 0.5
  )
    return false;
  const isNotWords = (at: number, cells = cellsAt(sample, at)): boolean =>
    cells.length > sample.length / 2 &&
    (share(cells, isNumber) > 0.5 || (others.includes(at) && share(cells, readsLikeClue) >= 0.5));
  return (
    sample.length === 1 || (!everyColumn(sample).some((at) => isNotWords(at)) && difficultyColumn(sample) === undefined)
  );
}

export function indexOfName(names: readonly string[], name: string): number {
  return names.findIndex((cell) => cell.trim().localeCompare(name.trim(), "en", { sensitivity: "accent" }) === 0);
}

/** The columns named Easy, Medium and Hard, if that is what the table has. */
export function levelColumns(names: readonly string[]): number[] {
  const levels = names.flatMap((name, at) => (difficultyNamed(name) ? at : []));
  return levels.length >= 2 && levels.length >= names.filter(hasLetter).length / 2 ? levels : [];
}

export function withColumns(word: number, clue: number): Reading {
  const label = `take the words from column ${word + 1} and the clues from column ${clue + 1}`;
  return { label, options: { wordColumn: `${word + 1}`, clueColumn: `${clue + 1}` } };
}

function columnsGiven(flag: string, given: string, labels: readonly string[], names: readonly string[]): number[] {
  const columns = /^\d+(,\d+)*$/.test(given)
    ? given.split(",").map((at) => Number(at) - 1)
    : [indexOfName(names, given)];
  if (columns.every((at) => at >= 0 && at < labels.length)) return columns;
  const choices = listOf(labels.map((label, index) => `${index + 1} ${label}`));
  throw new WordListError(`There is no column ${quoted(given)}. Give ${flag} one of these: ${choices}.`);
}

/** `candidates` are the columns that a guess may choose from. */
export function guessRoles(layout: Layout, sample: Sample, options: ReadOptions, candidates: number[]): Guess {
  const { names = [] } = layout;
  const { wordColumn, clueColumn } = options;
  const columns = everyColumn(sample, names);
  const labels = columns.map((at) => quoted(names[at]?.trim() || cellsAt(sample, at)[0]));
  const named = quizRoles(names) ?? names.map(roleNamed);
  const roles = columns.map((): Role => "ignored");
  const doubts: Doubt[] = [];
  const isFree = (at: number): boolean => roles[at] === "ignored";
  const give = (role: Role, ...some: (number | undefined)[]): void => {
    for (const at of some) if (at !== undefined && isFree(at)) roles[at] = role;
  };
  const freeNamed = (role: Role): number[] => columns.filter((at) => named[at] === role && isFree(at));

  give(
    "word",
    ...(wordColumn === undefined ? levelColumns(names) : columnsGiven("--word-column", wordColumn, labels, names)),
  );
  const [givenClue] =
    clueColumn && clueColumn !== "none" ? columnsGiven("--clue-column", clueColumn, labels, names) : [];
  if (givenClue !== undefined && !isFree(givenClue)) {
    throw new WordListError("--word-column and --clue-column name the same column. Change one of them.");
  }
  give("clue", givenClue);
  if (!roles.includes("word")) give("word", freeNamed("word")[0]);
  const isWordNamed = named[roles.indexOf("word")] === "word";
  if (isWordNamed) give("choice", ...freeNamed("choice"));
  const namedClues = clueColumn === undefined ? freeNamed("clue") : [];
  give(
    "clue",
    namedClues.find((at) => share(cellsAt(sample, at), isNumber) <= 0.5),
  );
  if (namedClues[0] !== undefined && !roles.includes("clue")) {
    const others = [{ label: "make them the clues", options: { clueColumn: `${namedClues[0] + 1}` } }];
    doubts.push({ text: `The column ${labels[namedClues[0]]} holds numbers, and was ignored.`, others });
  }
  give("difficulty", layout.names ? freeNamed("difficulty")[0] : difficultyColumn(sample));

  const free = candidates.filter(isFree);
  const guessesWord = !roles.includes("word");
  // Under a header that says "Word", a column with another name is not taken for the clue.
  const guessesClue =
    !roles.includes("clue") &&
    clueColumn === undefined &&
    !isWordNamed &&
    roles.indexOf("word") === roles.lastIndexOf("word");
  let word = guessesWord ? (free.shift() ?? (roles[0] === "clue" ? 1 : 0)) : roles.indexOf("word");
  const length = (at: number): number => cellsAt(sample, at).join("").length;
  let clue = guessesClue ? [...free].sort((a, b) => length(b) - length(a))[0] : undefined;
  const spare = free.find((at) => at !== clue);
  const isLong = (cell: string): boolean => readsLikeClue(formsOf(cell.slice(0, 300))[0] ?? "");
  const areCluesFirst =
    guessesWord && !layout.names && sample.length > 1 && share(cellsAt(sample, word), isLong) > 0.75;
  const isSwapped =
    areCluesFirst && clue !== undefined && share(cellsAt(sample, clue), (cell) => /\S \S/.test(cell)) < 0.5;
  if (isSwapped && clue !== undefined) [word, clue] = [clue, word];
  roles[word] = "word";
  give("clue", clue);

  if (isSwapped || (spare !== undefined && (guessesWord || guessesClue))) {
    const clues = clue === undefined ? "" : ` and the clues from column ${clue + 1} (${labels[clue]})`;
    const text = `The columns had to be guessed: the words were taken from column ${word + 1} (${labels[word]})${clues}.`;
    const asWord = {
      label: `take the words from column ${(spare ?? 0) + 1}`,
      options: { wordColumn: `${(spare ?? 0) + 1}` },
    };
    doubts.push({
      text,
      others: [clue === undefined ? asWord : isSwapped ? withColumns(clue, word) : withColumns(word, spare ?? 0)],
    });
  }
  const hasNumberClues = givenClue !== undefined || named[roles.indexOf("clue")] === "clue";
  return { layout: { ...layout, roles, hasNumberClues }, doubts };
}
