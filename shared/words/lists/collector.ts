import type { Difficulty } from "../../game/difficulty.ts";
import { hasLetter } from "../../game/letters.ts";
import { isQuit } from "../../game/rules.ts";
import { printable } from "../../game/text.ts";
import { type Entry, MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from "../pack.ts";
import { difficultyNamed } from "./names.ts";
import { type Row, type Skipped, WordListError } from "./types.ts";

const MAX_SHOWN_LENGTH = 80;
const MAX_SKIPPED = 1_000_000;

function oneLine(text: string): string {
  return printable(text)
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}

/** Text from the file, made safe and short enough for a message. */
export function shown(text: string): string {
  const characters = [...oneLine(text.trim().slice(0, MAX_SHOWN_LENGTH * 4))];
  if (characters.length <= MAX_SHOWN_LENGTH) return characters.join("");
  return `${characters.slice(0, MAX_SHOWN_LENGTH - 1).join("")}…`;
}

function isLongerThan(limit: number, text: string): boolean {
  return text.length > limit && (text.length > limit * 2 || [...text].length > limit);
}

/** Normalising a long run of accents takes quadratic time, and text that long is refused anyway. */
function composed(text: string): string {
  return text.length > MAX_CLUE_LENGTH * 4 ? text : text.normalize("NFC");
}

function wordFrom(cell: string): string {
  return composed(oneLine(cell).toLowerCase().replace(/[‘’]/g, "'"));
}

function faultOf(word: string): string | undefined {
  if (isLongerThan(MAX_WORD_LENGTH, word)) return `longer than ${MAX_WORD_LENGTH} characters`;
  if (!hasLetter(word)) return "no letters to guess";
  if (/\ufffd|ã[¡-¿]|â€/.test(word)) return "has letters damaged by a wrong encoding; type them again";
  if (isQuit(word)) return 'typing "quit" ends the game, so it cannot be a word';
  return undefined;
}

/** Checks each word that is found, and keeps account of everything left out. */
export class Collector {
  readonly words: Entry[] = [];
  readonly skipped: Skipped[] = [];
  /** The file being read, when the list is a folder. */
  source?: { file: string; difficulty: Difficulty };
  private readonly seen = new Set<string>();

  skip({ line, text }: Row, reason: string): void {
    if (this.skipped.length === MAX_SKIPPED) {
      throw new WordListError(
        "Over a million lines or cells are repeats or not words. Check that this is a word list.",
      );
    }
    this.skipped.push({ line, text: shown(text), reason, ...(this.source && { file: this.source.file }) });
  }

  /** Remembers the word, with one look-up where `has` and then `add` would take two. */
  private isNew(word: string): boolean {
    return this.seen.size < this.seen.add(word).size;
  }

  /** `row.text` is what a report shows if the word is refused. */
  add(row: Row, wordCell: string, clueCell = "", difficultyCell = ""): void {
    // Nearly every line of a large dictionary needs no tidying and has no fault.
    const isPlain = wordCell.length <= MAX_WORD_LENGTH && /^[a-z]+$/.test(wordCell) && !isQuit(wordCell);
    const word = isPlain ? wordCell : wordFrom(wordCell);
    const fault = (isPlain ? undefined : faultOf(word)) ?? (this.isNew(word) ? undefined : "already in the list");
    if (fault) {
      this.skip(row, fault);
      return;
    }
    const entry: Entry = { word };
    const clue = clueCell && composed(oneLine(clueCell));
    if (isLongerThan(MAX_CLUE_LENGTH, clue)) {
      this.skip(
        { ...row, text: clue },
        `a clue longer than ${MAX_CLUE_LENGTH} characters; "${word}" is kept without it`,
      );
    } else if (clue) entry.clue = clue;

    const named = difficultyCell ? difficultyNamed(difficultyCell) : undefined;
    if (!named && difficultyCell.trim()) {
      this.skip({ ...row, text: difficultyCell }, `not easy, medium or hard; "${word}" is kept without it`);
    }
    const difficulty = this.source?.difficulty ?? named ?? row.difficulty;
    if (difficulty) entry.difficulty = difficulty;
    this.words.push(entry);
  }
}
