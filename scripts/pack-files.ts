import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readWordPath } from "../cli/storage/word-files.ts";
import { byDifficulty } from "../shared/game/difficulty.ts";
import type { BuiltInPack, Pack } from "../shared/words/pack.ts";

export function packFile(name: BuiltInPack, list: string): string {
  return join(fileURLToPath(new URL("../shared/packs", import.meta.url)), name, `${list}.txt`);
}

/** Reads a shipped pack from its text files. A line that the reader would skip is a fault in the pack. */
export function readPack(name: BuiltInPack): Pack {
  return byDifficulty((list) => {
    const { words, skipped } = readWordPath(packFile(name, list));
    if (skipped.length > 0) throw new Error(`${packFile(name, list)} has lines to mend: ${JSON.stringify(skipped)}`);
    return words;
  });
}
