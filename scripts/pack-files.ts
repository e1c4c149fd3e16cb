import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readWordPath } from "../cli/storage/word-files.ts";
import { byDifficulty } from "../shared/game/difficulty.ts";
import { DEFAULT_PACK, type Pack } from "../shared/words/pack.ts";

export const PACKS_FOLDER = fileURLToPath(new URL("../shared/packs", import.meta.url));

/** Reads every folder of the packs folder, the default pack first. */
export async function readPacks(): Promise<Map<string, Pack>> {
  const folders = readdirSync(PACKS_FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const packs = new Map<string, Pack>();
  for (const name of new Set([DEFAULT_PACK, ...folders.map(({ name }) => name).sort()])) {
    packs.set(name, await readPack(join(PACKS_FOLDER, name)));
  }
  return packs;
}

/** A line that the reader would skip is a fault in the pack. */
async function readPack(folder: string): Promise<Pack> {
  const { words, skipped } = await readWordPath(folder);
  if (skipped.length > 0) throw new Error(`${folder} has lines to mend: ${JSON.stringify(skipped)}`);
  return byDifficulty((list) =>
    words.filter(({ difficulty }) => difficulty === list).map(({ word, clue }) => ({ word, clue })),
  );
}
