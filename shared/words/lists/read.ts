import type { Difficulty } from "../../game/difficulty.ts";
import { Collector } from "./collector.ts";
import { decode } from "./decode.ts";
import { isJson, readJson } from "./json.ts";
import { linesOf } from "./rows.ts";
import { readText } from "./text.ts";
import { type WordList, WordListError } from "./types.ts";

export interface FolderFile {
  file: string;
  difficulty: Difficulty;
  content: Uint8Array;
}

function readInto(list: Collector, content: Uint8Array | string): string {
  const { text, encoding } = decode(content);
  const lines = linesOf(text);
  const earlier = list.skipped.length;
  const layout = isJson(lines) ? readJson(lines, list) : readText(lines, list);
  // Each rule makes a pass of its own, so the lines were skipped out of order.
  for (const skipped of list.skipped.splice(earlier).sort((a, b) => a.line - b.line)) list.skipped.push(skipped);
  return `${encoding} text; ${layout}`;
}

/** Reads a list as it was saved or typed. docs/word-lists.md states the rules. */
export function readWordList(content: Uint8Array | string): WordList {
  const list = new Collector();
  const readAs = readInto(list, content);
  return { words: list.words, skipped: list.skipped, readAs };
}

/** Reads a file for each difficulty as one list. */
export function readWordFolder(files: readonly FolderFile[]): WordList {
  const list = new Collector();
  const parts = files.map(({ file, difficulty, content }) => {
    list.source = { file, difficulty };
    try {
      return `${file} (${readInto(list, content)})`;
    } catch (error) {
      throw error instanceof WordListError ? new WordListError(`${file}: ${error.message}`) : error;
    }
  });
  return { words: list.words, skipped: list.skipped, readAs: `a folder with ${parts.join(", ")}` };
}
