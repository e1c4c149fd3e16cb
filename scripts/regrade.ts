import { writeFileSync } from "node:fs";
import { DIFFICULTIES, LIVES } from "../shared/game/difficulty.ts";
import { grade, meanLength, winRate } from "../shared/words/grade.ts";
import { writeWordList } from "../shared/words/lists/write.ts";
import type { Pack } from "../shared/words/pack.ts";
import { DEFAULT_PACK, entriesOf } from "../shared/words/pack.ts";
import { PACKS_FOLDER, readPacks } from "./pack-files.ts";

const packs = await readPacks();
const background = entriesOf(packs.get(DEFAULT_PACK) as Pack);
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

console.log("| Pack | List | Words | Mean letters | Wins at its own lives | Wins at 6 lives |");
for (const [name, pack] of packs) {
  const lists = grade(entriesOf(pack), { background });
  for (const list of DIFFICULTIES) {
    const words = lists[list];
    writeFileSync(`${PACKS_FOLDER}/${name}/${list}.txt`, writeWordList(words.map(({ entry }) => entry)));
    const wins = [LIVES[list], 6].map((lives) => percent(winRate(words, lives)));
    console.log(`| ${[name, list, words.length, meanLength(words).toFixed(1), ...wins].join(" | ")} |`);
  }
}
