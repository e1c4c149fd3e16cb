import type { Difficulty } from "../game/difficulty.ts";
import type { Entry } from "../words/pack.ts";

/** What the user has said about a list. The reader works out whatever is left unsaid. */
export interface ReadOptions {
  /** Its extension marks the formats that their content does not. */
  fileName?: string;
  /** A valid BCP 47 tag. It decides how capitals become lower case. */
  language?: string;
  /** A name in the header, or a number from 1. */
  wordColumn?: string;
  /** A name, a number or "none". */
  clueColumn?: string;
  /** The text between cells, or `\t`, "tab", "space" or "none". */
  separator?: string;
  header?: boolean;
  encoding?: string;
}

/** A line, or one cell of it, that became neither a word nor a clue. */
export interface Skipped {
  line: number;
  text: string;
  reason: string;
  /** The file of a folder, or the sheet of a workbook that has one for each difficulty. */
  file?: string;
}

/** A guess that may be wrong. */
export interface Warning {
  /** Names the cause and how to settle it. */
  message: string;
  /** The flag that settles it, or "" if only a change to the file can. */
  flag: string;
}

export interface WordList {
  words: Entry[];
  skipped: Skipped[];
  warnings: Warning[];
  /** One line that says how the list was read. */
  readAs: string;
  /** From the options, or else as the list declares it. */
  language?: string;
  /** For a table, each column's header or first cell. */
  columns?: string[];
}

/** The list cannot be read, or could be read in two ways. The message names the cause and the fix. */
export class WordListError extends Error {}

/** A line that is not blank. It spans several lines of the file when a quoted cell does. */
export interface Row {
  line: number;
  text: string;
  /** From the heading above it. */
  difficulty?: Difficulty;
}

export interface TableRow extends Row {
  cells: string[];
}

export const MAX_LIST_BYTES = 20 * 1024 * 1024;
export const MAX_ENTRIES = 1_000_000;
export const MAX_COLUMNS = 100;
const MAX_DEPTH = 100;

export function checkSize(bytes: number): void {
  if (bytes <= MAX_LIST_BYTES) return;
  throw new WordListError(`It is over the limit of ${MAX_LIST_BYTES / 1024 / 1024} MB. Use a shorter list.`);
}

export function checkCount(count: number, things: string, limit = MAX_ENTRIES): void {
  if (count <= limit) return;
  throw new WordListError(`It is over the limit of ${limit.toLocaleString("en")} ${things}. Use a shorter list.`);
}

export function checkDepth(depth: number): void {
  if (depth <= MAX_DEPTH) return;
  throw new WordListError(`It is nested more than ${MAX_DEPTH} levels deep. Check that this is a word list.`);
}
