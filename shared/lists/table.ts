// Decides what each column of a table holds: by the options, then by the header, and only then by a guess.
import { hasLetter } from "../game/letters.ts";
import { type Collector, listOf, shown } from "./collector.ts";
import { difficultyNamed, namesLanguages, type Role, roleNamed } from "./keywords.ts";
import { share } from "./splitting.ts";
import { MAX_COLUMNS, type ReadOptions, type TableRow, WordListError } from "./types.ts";

/** Columns by index. There are several word columns when each is named after a difficulty. */
export interface Columns {
  words: number[];
  clue?: number;
  difficulty?: number;
  /** The header's cells, if there is a header. */
  names?: string[];
}

/** The opening rows of a table, below its header. */
export type Sample = readonly TableRow[];

const NUMBER = /^\s*[-+(]?\d[\d.,% ]*\)?\s*$/;

export function isNumber(cell: string): boolean {
  return cell.length < 40 && NUMBER.test(cell);
}

/** Three words, or an article and a word: more like a clue than like something to guess. */
export function readsLikeClue(cell: string): boolean {
  return /^(an?|the|to) |^\S+ +\S+ +\S/i.test(cell.trim());
}

export function cellsAt(sample: Sample, at: number): string[] {
  return sample.map(({ cells }) => cells[at] ?? "").filter((cell) => cell.trim());
}

function everyColumn(sample: Sample, names: readonly string[] = []): number[] {
  const width = Math.max(names.length, ...sample.map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) => at);
}

export function numberColumns(sample: Sample): number[] {
  return everyColumn(sample).filter((at) => share(cellsAt(sample, at), isNumber) > 0.5);
}

export function difficultyColumn(sample: Sample): number | undefined {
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

function indexOfName(names: readonly string[], name: string): number {
  return names.findIndex((cell) => cell.trim().localeCompare(name.trim(), "en", { sensitivity: "accent" }) === 0);
}

function levelColumns(names: readonly string[]): number[] {
  const levels = names.flatMap((name, at) => (difficultyNamed(name) ? at : []));
  return levels.length >= 2 && levels.length >= names.filter(hasLetter).length / 2 ? levels : [];
}

/** Whether the row is a header wherever it stands: it has a name from the options, or "Word" and another role. */
export function isClearHeader(names: readonly string[], { wordColumn, clueColumn }: ReadOptions): boolean {
  const given = [wordColumn, clueColumn].find((name) => name && name !== "none" && !/^\d+$/.test(name));
  if (given) return indexOfName(names, given) >= 0;
  const roles = names.map(roleNamed);
  return roles.includes("word") && (roles.includes("clue") || roles.includes("difficulty"));
}

/** Whether a table's top row is its header, by signs that could be chance further down ("term,semester"). */
export function isLikelyHeader(names: readonly string[], below: Sample): boolean {
  if (names.some((name) => !roleNamed(name) && readsLikeClue(name))) return false;
  if (levelColumns(names).length > 0) return true;
  // "Level" is left out because it is a common word.
  if (names.some((name) => roleNamed(name) && !/^\s*level/i.test(name))) return true;
  const lettered = names.filter(hasLetter);
  // A list of languages has their names in its second row too.
  return lettered.length > 1 && namesLanguages(lettered) && !namesLanguages(below[0]?.cells.filter(hasLetter) ?? [""]);
}

/** Whether the row has text above a column of nothing but numbers. */
export function headsNumbers(names: readonly string[], below: Sample): boolean {
  if (below.length < 2 || names.some(readsLikeClue)) return false;
  return names.some((name, at) => hasLetter(name) && below.every(({ cells }) => isNumber(cells[at] ?? "")));
}

/** Each column's name, or else its first cell. */
export function labelsOf(sample: Sample, names?: readonly string[]): string[] {
  return everyColumn(sample, names).map((at) => shown(names?.[at]?.trim() || (cellsAt(sample, at)[0] ?? "")));
}

function columnGiven(flag: string, given: string, labels: readonly string[], names: readonly string[] = []): number {
  const at = /^\d+$/.test(given) ? Number(given) - 1 : indexOfName(names, given);
  if (at >= 0 && at < labels.length) return at;
  const choices = listOf(labels.map((label, index) => `${index + 1} "${label}"`));
  throw new WordListError(`There is no column "${shown(given)}". Give ${flag} one of these: ${choices}.`);
}

function longest(sample: Sample, columns: readonly number[]): number | undefined {
  const length = (at: number): number => cellsAt(sample, at).join("").length;
  return columns.toSorted((a, b) => length(b) - length(a))[0];
}

function refuseCluesFirst(sample: Sample, word: number, clue: number): void {
  const [words, clues] = [cellsAt(sample, word), cellsAt(sample, clue)];
  if (words.length < 2 || share(words, readsLikeClue) <= 0.75) return;
  if (share(clues, (cell) => cell.trim().includes(" ")) >= 0.5) return;
  throw new WordListError(
    `On line ${sample[0]?.line}, either "${shown(words[0] ?? "")}" or "${shown(clues[0] ?? "")}" could be the word. ` +
      `Use --word-column ${word + 1} or --word-column ${clue + 1}, or add a first row that names them "Word" and "Clue".`,
  );
}

/** `candidates` are the columns that a guess may choose from. */
export function chooseColumns(
  sample: Sample,
  names: string[] | undefined,
  list: Collector,
  candidates = textColumns(sample),
): Columns {
  const { wordColumn, clueColumn } = list.options;
  const labels = labelsOf(sample, names);
  list.columns ??= labels;
  const levels = levelColumns(names ?? []);
  if (levels.length > 0 && wordColumn === undefined) return { words: levels, names };

  const taken: (number | undefined)[] = [
    wordColumn === undefined ? undefined : columnGiven("--word-column", wordColumn, labels, names),
    clueColumn === undefined || clueColumn === "none"
      ? undefined
      : columnGiven("--clue-column", clueColumn, labels, names),
  ];
  let [word, clue] = taken;
  if (word !== undefined && word === clue) {
    throw new WordListError("--word-column and --clue-column name the same column. Change one of them.");
  }
  const roles = (names ?? []).map(roleNamed);
  const named = (role: Role): number | undefined =>
    everyColumn([], names).find((at) => roles[at] === role && !taken.includes(at));
  word ??= named("word");
  if (clueColumn === undefined) clue = named("clue");
  const difficulty = names ? named("difficulty") : [difficultyColumn(sample)].find((at) => !taken.includes(at));

  const free = candidates.filter((at) => at !== word && at !== clue && at !== difficulty);
  const guessesWord = word === undefined;
  word ??= free.shift() ?? (clue === 0 ? 1 : 0);
  // Under a header that says "Word", a column with another name is not taken for the clue.
  const guessesClue = clue === undefined && clueColumn === undefined && roles[word] !== "word" && free.length > 0;
  if (guessesClue) clue = longest(sample, free);
  if (guessesWord && guessesClue && clue !== undefined && !names) refuseCluesFirst(sample, word, clue);

  if ((guessesWord || guessesClue) && free.some((at) => at !== clue)) {
    const described = (at: number): string => `column ${at + 1} ("${labels[at]}")`;
    const clues = clue === undefined ? "" : ` and the clues from ${described(clue)}`;
    list.warn(
      guessesWord ? "--word-column" : "--clue-column",
      `The columns had to be guessed: the words were taken from ${described(word)}${clues}. ` +
        "Choose them with --word-column and --clue-column.",
    );
  }
  return { words: [word], clue, difficulty, names };
}

/** Adds the rows to the list, and returns which columns were used. */
export function readTable(rows: Iterable<TableRow>, columns: Columns, list: Collector): string {
  const { words, clue = -1, difficulty = -1, names } = columns;
  const numbersAreClues = list.options.clueColumn !== undefined || roleNamed(names?.[clue] ?? "") === "clue";
  const levels = (names ?? []).map(difficultyNamed);
  const ignored = new Set<number>();
  for (const row of rows) {
    const { cells } = row;
    for (let at = 0; at < Math.min(cells.length, MAX_COLUMNS); at++) {
      if (at !== clue && at !== difficulty && !words.includes(at) && cells[at]?.trim()) ignored.add(at);
    }
    if (!words.some((at) => cells[at]?.trim())) list.skip(row, "nothing in the word column");
    const clueCell = clue < 0 || (!numbersAreClues && isNumber(cells[clue] ?? "")) ? "" : cells[clue];
    for (const at of words) {
      const text = cells[at];
      if (!text?.trim()) continue;
      if (words.length === 1) list.add(row, text, clueCell, difficulty < 0 ? "" : cells[difficulty]);
      else list.add({ line: row.line, text, difficulty: levels[at] }, text);
    }
  }
  const used = [words.length > 1 ? "a column for each difficulty" : "a word column"];
  if (clue >= 0) used.push("a clue column");
  if (difficulty >= 0) used.push("a difficulty column");
  const labels = [...ignored].map((at) => (names?.[at]?.trim() ? `"${shown(names[at])}"` : `column ${at + 1}`));
  return `with ${used.join(" and ")}${labels.length > 0 ? `; ignored: ${listOf(labels)}` : ""}`;
}
