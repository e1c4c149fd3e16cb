import { printable } from "../base/text.ts";
import type { Difficulty } from "../game/difficulty.ts";
import { hasLetter, languageTag, lowerCased } from "../game/letters.ts";
import { isQuit } from "../game/rules.ts";
import { type Entry, MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from "../words/pack.ts";
import { difficultyNamed } from "./keywords.ts";
import { checkCount, type ReadOptions, type Row, type Skipped, type Warning, type WordList } from "./types.ts";

const MAX_SHOWN_LENGTH = 80;
const MAX_NAMED = 8;
const MAX_ODD_SHARE = 0.05;
/** A separator or markup left inside an entry, a long number, or five words or more. */
const ODD_ENTRY = /[/\\<>{}[\]|_=@#~^*;:"]|\S,\S|\d{5}|(?: \S+){4}/;
const DAMAGED = /\ufffd|ã[¡-¿]|â€/;

function oneLine(text: string): string {
  return printable(text)
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}

/** Text from the file, made safe and short enough for a message. */
export function shown(text: string): string {
  const line = oneLine(text.trim().slice(0, MAX_SHOWN_LENGTH * 4));
  return isLongerThan(MAX_SHOWN_LENGTH, line) ? `${[...line].slice(0, MAX_SHOWN_LENGTH - 1).join("")}…` : line;
}

export function listOf(names: readonly string[]): string {
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  return names.slice(0, MAX_NAMED).join(", ") + more;
}

function isLongerThan(limit: number, text: string): boolean {
  return text.length > limit && (text.length > limit * 2 || [...text].length > limit);
}

/** A cell far past every limit is cut first, because normalising a long run of accents takes quadratic time. */
function tidied(cell: string): string {
  const text = cell.trim().slice(0, MAX_CLUE_LENGTH * 4);
  return /[^ -~]| {2}/.test(text) ? oneLine(text).normalize("NFC") : text;
}

function faultOf(word: string): string | undefined {
  if (isLongerThan(MAX_WORD_LENGTH, word)) return `longer than ${MAX_WORD_LENGTH} characters`;
  if (!hasLetter(word)) return "no letters to guess";
  if (DAMAGED.test(word)) return "has letters damaged by a wrong encoding; type them again";
  if (isQuit(word)) return 'typing "quit" ends the game, so it cannot be a word';
  return undefined;
}

/** Checks each word that a reader finds, and keeps account of everything left out or in doubt. */
export class Collector {
  readonly options: ReadOptions;
  readonly words: Entry[] = [];
  language?: string;
  columns?: string[];
  /** The file or sheet being read, when there is one for each difficulty. */
  source?: { file: string; difficulty: Difficulty };
  private readonly skipped: Skipped[] = [];
  private readonly warnings: Warning[] = [];
  private readonly seen = new Set<string>();
  private readonly odd = { count: 0, first: "" };
  private firstDamaged?: string;

  constructor(options: ReadOptions) {
    this.options = options;
    this.language = options.language;
  }

  /** Takes the language that a file declares, unless the user gave one or the tag is not valid. */
  declareLanguage(tag: string): void {
    this.language ??= languageTag(tag);
  }

  warn(flag: string, message: string): void {
    this.warnings.push({ message: this.source ? `${this.source.file}: ${message}` : message, flag });
  }

  /** Says that a line which could be either was skipped or kept, unless the user has said which it is. */
  warnOfFirstLine({ line, text }: Row, outcome: "skipped" | "kept"): void {
    if (this.options.header !== undefined) return;
    this.warn(
      outcome === "kept" ? "--header" : "--no-header",
      `Line ${line}, "${shown(text)}", may be a title or header, and was ${outcome}. ` +
        "Use --header if it is one, or --no-header if it is not.",
    );
  }

  /** Shows one of the words from `firstWord` on, so that wrong letters are seen. */
  warnOfEncoding(name: string, firstWord: number): void {
    const entries = this.words.slice(firstWord);
    const texts = [...entries.map(({ word }) => word), ...entries.map(({ clue }) => clue ?? "")];
    const found = texts.find((text) => /[^ -~]/.test(text));
    const sample = found && (found.split(" ").find((part) => /[^ -~]/.test(part)) ?? found);
    this.warn(
      "--encoding",
      `The file is not UTF-8 and was read as ${name}${sample ? `, which gives "${shown(sample)}"` : ""}. ` +
        "If letters look wrong, name its encoding with --encoding (such as windows-1250) or save it as UTF-8.",
    );
  }

  skip({ line, text }: Row, reason: string): void {
    checkCount(this.skipped.length + 1, "repeats and other entries that are not words");
    this.skipped.push({ line, text: shown(text), reason, ...(this.source && { file: this.source.file }) });
  }

  /** Remembers the word, with one look-up where `has` and then `add` would take two. */
  private isNew(word: string): boolean {
    return this.seen.size < this.seen.add(word).size;
  }

  /** `row.text` is what a report shows if the word is refused. */
  add(row: Row, wordCell: string, clueCell = "", difficultyCell = ""): void {
    // Nearly every line of a large dictionary needs no tidying and has no fault.
    const isPlain = wordCell.length <= MAX_WORD_LENGTH && /^(?!quit)[a-z]+$/.test(wordCell);
    const word = isPlain ? wordCell : lowerCased(tidied(wordCell).replace(/[‘’]/g, "'"), this.language);
    if (!isPlain) this.noteOddities(word);
    if (clueCell.includes("\ufffd")) this.firstDamaged ??= clueCell;
    const fault = (isPlain ? undefined : faultOf(word)) ?? (this.isNew(word) ? undefined : "already in the list");
    if (fault) {
      this.skip(row, fault);
      return;
    }
    const entry: Entry = { word };
    const clue = clueCell && tidied(clueCell);
    if (isLongerThan(MAX_CLUE_LENGTH, clue)) {
      const reason = `a clue longer than ${MAX_CLUE_LENGTH} characters; "${word}" is kept without it`;
      this.skip({ ...row, text: clue }, reason);
    } else if (clue) entry.clue = clue;

    const named = difficultyCell ? difficultyNamed(difficultyCell) : undefined;
    if (!named && difficultyCell.trim()) {
      this.skip({ ...row, text: difficultyCell }, `not easy, medium or hard; "${word}" is kept without it`);
    }
    const difficulty = this.source?.difficulty ?? named ?? row.difficulty;
    if (difficulty) entry.difficulty = difficulty;
    checkCount(this.words.push(entry), "words");
  }

  private noteOddities(word: string): void {
    if (DAMAGED.test(word)) this.firstDamaged ??= word;
    if (isLongerThan(MAX_WORD_LENGTH, word) || ODD_ENTRY.test(word)) {
      this.odd.count++;
      this.odd.first ||= word;
    }
  }

  /** The check that catches a misreading in any format: the result does not look like a list of words. */
  private checkResult(): void {
    const { wordColumn, separator } = this.options;
    if (this.firstDamaged) {
      this.warn(
        "--encoding",
        `Some letters are damaged, as in "${shown(this.firstDamaged)}". ` +
          "Name the file's encoding with --encoding, or type them again.",
      );
    }
    if (this.odd.count > this.words.length * MAX_ODD_SHARE && wordColumn === undefined && separator !== "none") {
      const [flag, advice] = this.columns
        ? ["--word-column", "Say which column has the words with --word-column."]
        : ["--separator", "Say what follows each word with --separator, or keep whole lines with --separator none."];
      this.warn(flag, `Some entries do not look like words, such as "${shown(this.odd.first)}". ${advice}`);
    }
  }

  finish(readAs: string): WordList {
    this.source = undefined;
    this.checkResult();
    const { words, warnings, language, columns } = this;
    // Each rule makes a pass of its own, so the lines of a file were skipped out of order.
    const skipped = this.skipped.sort((a, b) => (a.file === b.file ? a.line - b.line : 0));
    return { words, skipped, warnings, readAs, ...(language && { language }), ...(columns && { columns }) };
  }
}
