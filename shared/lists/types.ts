import type { Difficulty } from "../game/difficulty.ts";
import type { Entry } from "../words/pack.ts";

/** What the user has said about a list. The reader works out whatever is left unsaid. */
export interface ReadOptions {
  /** Its extension marks the formats that their content does not. */
  fileName?: string;
  /** A valid BCP 47 tag. It decides how capitals become lower case. */
  language?: string;
  /** A name in the header, a number from 1, or several numbers such as "1,3". */
  wordColumn?: string;
  /** A name, a number or "none". */
  clueColumn?: string;
  /** The text between cells, or `\t`, "tab", "space", "newline" or "none". */
  separator?: string;
  header?: boolean;
  /** Whether a line that has only one cell is a heading. */
  headings?: boolean;
  encoding?: string;
  /** Plays every entry as it is written, with no notation. */
  literal?: boolean;
  /** A workbook's sheet, by its name or a number from 1. */
  sheet?: string;
  /** For a class list: the columns that make a name, such as "2,1", or "all" if each cell is one. */
  nameColumn?: string;
  /** For a class list: keeps those who do not seem to be pupils. */
  everyone?: boolean;
  /** Entries whose word and other answers are settled. A cell that is written as one of them is not read again. */
  known?: readonly Entry[];
}

/** A line, or one cell of it, that became neither a word nor a clue. */
export interface Skipped {
  line: number;
  text: string;
  reason: string;
  /** The file of a folder, or the sheet of a workbook that has one for each difficulty. */
  file?: string;
}

/** Another way to read a list, and the options that choose it. `label` is an order, such as "keep it". */
export interface Reading {
  label: string;
  options: ReadOptions;
}

/** A guess that may be wrong. The first of `others` that gives other entries is offered in its place. */
export interface Doubt {
  text: string;
  others?: Reading[];
  /** What can be done to the file itself. A doubt with neither this nor another reading gives no warning. */
  advice?: string;
}

export interface Warning {
  /** The cause and the remedy, for a command line. */
  message: string;
  /** The first flag of `other`, or "" if only a change to the file can settle it. */
  flag: string;
  /** The message without its flags, for a page that offers `other` as a button. */
  text: string;
  other?: Reading;
}

/** In a quiz, the word column holds the number of the right `choice`. */
export type Role = "word" | "clue" | "difficulty" | "choice" | "ignored";

export interface TitledList {
  title: string;
  words: Entry[];
  language?: string;
}

export interface WordList {
  words: Entry[];
  /** The words under each heading, such as "Week 1". Those above the first have the title "". */
  parts: TitledList[];
  /** A workbook's visible sheets that have something in them. */
  sheets: string[];
  skipped: Skipped[];
  warnings: Warning[];
  /** The format, such as "UTF-8 text". */
  readAs: string;
  /** The layout in a sentence. */
  layoutText: string;
  /** The layout as flags would give it. Like `opening`, it is that of the longest file or sheet. */
  layout: { separator: string | null; header: boolean; wordColumn: number | null; clueColumn: number | null };
  /** The first rows of entries, as they were split. */
  opening: { columns: { name: string; role: Role }[]; rows: { line: number; cells: string[] }[] };
  /** From the options, or else as the list declares it. */
  language?: string;
}

/** The list cannot be read. The message names the cause and the fix. */
export class WordListError extends Error {}

/** A line that is not blank. It spans several lines of the file when a quoted cell does. */
export interface Row {
  line: number;
  text: string;
  /** Where the format tells the cells apart. Otherwise the layout's separator splits the text. */
  cells?: string[];
  difficulty?: Difficulty;
  /** Why it is no entry, where the format says so. */
  skip?: string;
}

/** What every format is read into, before anything is guessed about it. */
export interface Grid {
  format: string;
  rows: Iterable<Row>;
  /** A person laid it out, so it may have titles, headings and bullets. */
  isTyped?: boolean;
  /** Its separator only stands for the columns of a sheet, so the user is not told of it. */
  isSheet?: boolean;
  /** Each row is a word and perhaps its clue, whatever the options say of columns. */
  isSettled?: boolean;
  /** What the format itself says: its separator, each column's name and language, and that it has no notation. */
  separator?: string;
  names?: string[];
  languages?: (string | undefined)[];
  literal?: boolean;
  /** The file or sheet, when there is one for each difficulty. */
  source?: { file: string; difficulty: Difficulty };
  sheets?: string[];
  doubts?: Doubt[];
}

/** Rows that are made as they are read, so that a long table is never held twice. */
export function lazyRows<Item>(items: readonly Item[], rowOf: (item: Item, at: number) => Row): Iterable<Row> {
  return {
    *[Symbol.iterator]() {
      let at = 0;
      for (const item of items) yield rowOf(item, at++);
    },
  };
}

export const MAX_LIST_BYTES = 20 * 1024 * 1024;
export const MAX_ENTRIES = 1_000_000;
export const MAX_COLUMNS = 100;
/** A layout is judged by the opening rows, to spare a dictionary a pass for each rule. */
export const SAMPLED_ROWS = 1000;
const MAX_DEPTH = 100;

export function checkSize(bytes: number): void {
  checkCount(bytes / 2 ** 20, "MB", MAX_LIST_BYTES / 2 ** 20);
}

export function checkCount(count: number, things: string, limit = MAX_ENTRIES): void {
  if (count <= limit) return;
  throw new WordListError(`It is over the limit of ${limit.toLocaleString("en")} ${things}. Use a shorter list.`);
}

export function checkDepth(depth: number): void {
  if (depth <= MAX_DEPTH) return;
  throw new WordListError(`It is nested more than ${MAX_DEPTH} levels deep. Check that this is a word list.`);
}
