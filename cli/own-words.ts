import { counted } from "../shared/game/text.ts";
import type { Entry } from "../shared/words/pack.ts";
import { readWordPath, requireWords } from "./storage/word-files.ts";
import type { Terminal } from "./terminal/terminal.ts";

/** Reads someone's list for use, and says in one line how that went. */
export function readOwnWords(terminal: Terminal, path: string): Entry[] {
  const list = readWordPath(path);
  requireWords(list, path);
  const skipped = list.skipped.length > 0 ? `; skipped ${list.skipped.length} (hangman words check says why)` : "";
  terminal.note(`Read ${counted(list.words.length, "word")} from ${path}${skipped}.`);
  return list.words;
}
