// Guesses each column's role: by the options, then by the header, and only then by what the column holds.
import { hasLetter } from "../game/letters.ts";
import { difficultyNamed, isNumber, languagesNamed, namesLesson, rolesNamed } from "./keywords.ts";
import { filledWidth, type Layout, type Sample } from "./layout.ts";
import { formsOf } from "./notation.ts";
import { share } from "./splitting.ts";
import { type Doubt, MAX_COLUMNS, type Reading, type ReadOptions, type Role, WordListError } from "./types.ts";
import { listOf, quoted, tidied } from "./wording.ts";

/** Three words, or an article and a word: more like a clue than like something to guess. */
export function readsLikeClue(cell: string): boolean {
  return /^(an?|the|to) |^\S+ +\S+ +\S/i.test(cell.trim());
}

export function cellsAt(sample: Sample, at: number): string[] {
  return sample.map(({ cells }) => cells[at] ?? "").filter((cell) => cell.trim());
}

export function everyColumn(sample: Sample, names: readonly string[] = [], most = MAX_COLUMNS): number[] {
  const width = Math.max(1, names.length, ...sample.map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(width, most) }, (_, at) => at);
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

/** A topic or a part of speech repeats from row to row, and is neither a word nor a clue, unless too few would be left. */
export function varied(sample: Sample, columns: number[], wanted: number): number[] {
  const some = columns.filter((at) => new Set(cellsAt(sample, at)).size > cellsAt(sample, at).length * 0.6);
  return some.length >= wanted ? some : columns;
}

/** Whether the cells are all short, with no column of clues, numbers or difficulties. */
export function isAllWords(sample: Sample): boolean {
  const [first, ...others] = textColumns(sample);
  const areClues = (cells: string[]): boolean => share(cells, readsLikeClue) >= 0.5;
  if (others.length === 0 || areClues(others.flatMap((at) => cellsAt(sample, at)))) return false;
  const filled = everyColumn(sample).filter((at) => cellsAt(sample, at).length > Math.max(1, sample.length / 2));
  return filled.every((at) => at === first || (others.includes(at) && !areClues(cellsAt(sample, at))));
}

/** How many columns most rows have. In "cat,a pet, small" the space shows that "small" is more of the clue. */
export function widthOf(sample: Sample, clue: number, separator?: string): number {
  const widths = sample.flatMap(({ cells }) => {
    const isColumn = (cell: string, at: number): boolean => {
      if (at <= clue || difficultyNamed(cell)) return true;
      if (hasLetter(cell)) return separator !== " " && !cell.startsWith(" ");
      // A number is spaced like the other columns, unless it ends a clue such as "seen in July, 1969".
      return !cell.startsWith(" ") || !!cells[clue]?.startsWith(" ");
    };
    return cells.length > 1 ? filledWidth(cells.filter(isColumn)) : [];
  });
  return Math.max(clue + 1, widths.sort((a, b) => a - b)[(widths.length - 1) >> 1] ?? 0);
}

export function indexOfName(names: readonly string[], name: string): number {
  const wanted = tidied(name);
  const isWanted = (cell: string): boolean => tidied(cell).localeCompare(wanted, "en", { sensitivity: "accent" }) === 0;
  return names.slice(0, MAX_COLUMNS).findIndex(isWanted);
}

/** The columns named Easy, Medium and Hard, or Week 1 and Week 2, if that is what the table has. */
export function levelColumns(names: readonly string[]): number[] {
  const levels = names.flatMap((name, at) => (difficultyNamed(name) || namesLesson(name.trim()) ? at : []));
  return levels.length >= 2 && levels.length >= names.filter(hasLetter).length / 2 ? levels : [];
}

export function withColumns(word: number, clue?: number): Reading {
  const label = `take the words from column ${word + 1}`;
  const options = { wordColumn: `${word + 1}` };
  if (clue === undefined) return { label, options };
  const clueColumn = `${clue + 1}`;
  return { label: `${label} and the clues from column ${clueColumn}`, options: { ...options, clueColumn } };
}

/** A column's name, or else its first cell. */
function labelAt(sample: Sample, names: readonly string[], at: number): string {
  return quoted(names[at]?.trim() || cellsAt(sample, at)[0]);
}

export function columnsGiven(flag: string, given: string, sample: Sample, names: readonly string[]): number[] {
  const all = everyColumn(sample, names);
  const parts = indexOfName(names, given) < 0 ? given.split(",") : [given];
  const columns = parts.map((part) => (/^ ?\d+$/.test(part) ? +part - 1 : indexOfName(names, part)));
  if (columns.every((at) => all.includes(at))) return columns;
  const choices = listOf(all.map((at) => `${at + 1} ${labelAt(sample, names, at)}`));
  throw new WordListError(`There is no column ${quoted(given)}. Give ${flag} one of these: ${choices}.`);
}

/** Whether the first column reads like clues, and the second is of single words. */
function areCluesFirst(sample: Sample, first: number, second: number): boolean {
  const isLong = (cell: string): boolean => readsLikeClue(formsOf(cell.slice(0, 300))[0] ?? "");
  const isPhrase = (cell: string): boolean => /\S \S/.test(cell);
  const pairs = sample.filter(({ cells }) => cells[second]?.trim());
  const [firsts, seconds] = [cellsAt(pairs, first), cellsAt(pairs, second)];
  return pairs.length > 1 && share(firsts, isLong) > 0.75 && share(seconds, isPhrase) < 0.5;
}

/** The roles that the options give, and then those that the header does. */
function statedRoles(names: string[], sample: Sample, options: ReadOptions, doubts: Doubt[]): Role[] {
  const { wordColumn, clueColumn } = options;
  const words =
    wordColumn === undefined ? levelColumns(names) : columnsGiven("--word-column", wordColumn, sample, names);
  const [clue = -1] =
    clueColumn && clueColumn !== "none" ? columnsGiven("--clue-column", clueColumn, sample, names) : [];
  if (words.includes(clue))
    throw new WordListError("--word-column and --clue-column name the same column. Change one of them.");
  const roles = everyColumn(sample, names).map((at): Role => (words.includes(at) ? "word" : "ignored"));
  if (clue >= 0) roles[clue] = "clue";
  const named = rolesNamed(names);
  let numbers: number | undefined;
  for (const [at, role] of named.entries()) {
    if (!role || role === "choice" || roles[at] !== "ignored" || roles.includes(role)) continue;
    if (role === "clue" && clueColumn !== undefined) continue;
    if (role === "clue" && share(cellsAt(sample, at), isNumber) > 0.5) numbers ??= at;
    else roles[at] = role;
  }
  if (numbers !== undefined && !roles.includes("clue")) {
    const others = [{ label: "make them the clues", options: { clueColumn: `${numbers + 1}` } }];
    doubts.push({ text: `The column ${quoted(names[numbers])} holds numbers, and was ignored.`, others });
  }
  const isQuiz = named[roles.indexOf("word")] === "word";
  return roles.map((role, at) => (isQuiz && role === "ignored" && named[at] === "choice" ? "choice" : role));
}

/** Where none is stated, the first column of text has the words and another language, or the longest, the clues. */
export function guessRoles(layout: Layout, sample: Sample, options: ReadOptions, doubts: Doubt[]): Layout {
  const { names = [] } = layout;
  const roles = statedRoles(names, sample, options, doubts);
  const level = layout.names ? -1 : (difficultyColumn(sample) ?? -1);
  if (roles[level] === "ignored") roles[level] = "difficulty";
  const [statedWord, hasNumberClues] = [roles.indexOf("word"), roles.includes("clue")];
  const unused = textColumns(sample).filter((at) => roles[at] === "ignored" && (!layout.header || at < names.length));
  const free = varied(sample, unused, statedWord < 0 ? 2 : 1);
  let word = statedWord >= 0 ? statedWord : (free.shift() ?? (roles[0] === "clue" ? 1 : 0));
  // Beside a column named "Word", or several of words, a column with another name is not taken for the clue.
  const standsAlone = rolesNamed(names)[statedWord] === "word" || statedWord !== roles.lastIndexOf("word");
  const needsClue = !hasNumberClues && options.clueColumn === undefined && !standsAlone;
  const column = (at: number): string => `column ${at + 1} (${labelAt(sample, names, at)})`;
  const length = (at: number): number => cellsAt(sample, at).join("").length;
  const translations = languagesNamed(names).flatMap((tag, at) => (tag && free.includes(at) ? at : []));
  const [longest, spare] = (translations.length > 0 ? translations : free).sort((a, b) => length(b) - length(a));
  let clue = needsClue ? longest : undefined;
  let others: Reading[] = [];
  if (statedWord < 0 && !layout.names && clue !== undefined && areCluesFirst(sample, word, clue)) {
    others = [withColumns(word, clue)];
    [word, clue] = [clue, word];
  } else if (clue !== undefined && spare !== undefined) others = [withColumns(word, spare), withColumns(clue, word)];
  else if (clue === undefined && statedWord < 0) others = free.map((at) => withColumns(at));
  else if (standsAlone && !hasNumberClues && options.clueColumn === undefined && longest !== undefined) {
    const text = `The words have no clues, and ${column(longest)} was ignored.`;
    doubts.push({ text, others: [{ label: "make it the clues", options: { clueColumn: `${longest + 1}` } }] });
  }
  roles[word] = "word";
  if (clue !== undefined) roles[clue] = "clue";

  const clues = clue === undefined ? "" : ` and the clues from ${column(clue)}`;
  const text = `The columns had to be guessed: the words were taken from ${column(word)}${clues}.`;
  if (others[0]) doubts.push({ text, others });
  return { ...layout, roles, hasNumberClues };
}
