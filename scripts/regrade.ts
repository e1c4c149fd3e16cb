import { writeFileSync } from "node:fs";
import { DIFFICULTIES, LIVES } from "../shared/game/difficulty.ts";
import { writeWordList } from "../shared/lists/write.ts";
import { meanLength, winRate } from "../shared/words/grade.ts";
import { gradePack, PACKS_FOLDER, readPacks } from "./pack-files.ts";

const packs = await readPacks();
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

console.log("| Pack | List | Words | Mean letters | Wins at its own lives | Wins at 6 lives |");
for (const [name, pack] of packs) {
  const lists = gradePack(name, pack, packs);
  for (const list of DIFFICULTIES) {
    const words = lists[list];
    const entries = words.map(({ entry }) => entry);
    writeFileSync(`${PACKS_FOLDER}/${name}/${list}.txt`, await writeWordList(entries, { language: pack.language }));
    const wins = [LIVES[list], 6].map((lives) => percent(winRate(words, lives)));
    console.log(`| ${[name, list, words.length, meanLength(words).toFixed(1), ...wins].join(" | ")} |`);
  }
}
