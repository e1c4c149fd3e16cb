import type { Difficulty } from "../../game/difficulty.ts";
import type { Entry } from "../pack.ts";

/** A line, or one cell of it, that became neither a word nor a clue. */
export interface Skipped {
  line: number;
  text: string;
  reason: string;
  /** Set only when the list is a folder. */
  file?: string;
}

export interface WordList {
  words: Entry[];
  skipped: Skipped[];
  /** One line that says how the list was read. */
  readAs: string;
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
