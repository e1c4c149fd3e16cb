import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readWordPath } from "../cli/storage/word-files.ts";
import { byDifficulty, type Difficulty } from "../shared/game/difficulty.ts";
import { grade, type MeasuredEntry } from "../shared/words/grade.ts";
import { type BuiltInPacks, DEFAULT_PACK, entriesOf, type Pack, shippedWordsLike } from "../shared/words/pack.ts";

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

/** A line that the reader would skip or doubt is a fault in the pack. */
async function readPack(folder: string): Promise<Pack> {
  const { words, skipped, warnings, language } = await readWordPath(folder);
  const faults = [...skipped, ...warnings];
  if (faults.length > 0) throw new Error(`${folder} has lines to mend: ${JSON.stringify(faults)}`);
  const lists = byDifficulty((list) =>
    words.filter(({ difficulty }) => difficulty === list).map(({ word, clue }) => ({ word, clue })),
  );
  return { ...lists, language };
}

/** Sorts a shipped pack, keeping the words in its `unfamiliar.txt` out of easy. */
export function gradePack(name: string, pack: Pack, packs: BuiltInPacks): Record<Difficulty, MeasuredEntry[]> {
  const file = join(PACKS_FOLDER, name, "unfamiliar.txt");
  const unfamiliar = new Set(existsSync(file) ? readFileSync(file, "utf8").split("\n") : []);
  const { language } = pack;
  const words = entriesOf(pack);
  return grade(words, { background: shippedWordsLike(packs, { words, language }), language, unfamiliar });
}
