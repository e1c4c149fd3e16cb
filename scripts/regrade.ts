import { writeFileSync } from "node:fs";
import { DIFFICULTIES, LIVES } from "../shared/game/difficulty.ts";
import { grade, meanLength, winRate } from "../shared/words/grade.ts";
import { writeWordList } from "../shared/words/lists/write.ts";
import { BUILT_IN_PACKS, DEFAULT_PACK } from "../shared/words/pack.ts";
import { packFile, readPack } from "./pack-files.ts";

const background = Object.values(readPack(DEFAULT_PACK)).flat();
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

console.log("| Pack | List | Words | Mean letters | Wins at its own lives | Wins at 6 lives |");
for (const name of BUILT_IN_PACKS) {
  const lists = grade(Object.values(readPack(name)).flat(), { background });
  for (const list of DIFFICULTIES) {
    const words = lists[list];
    writeFileSync(packFile(name, list), writeWordList(words.map(({ entry }) => entry)));
    const wins = [LIVES[list], 6].map((lives) => percent(winRate(words, lives)));
    console.log(`| ${[name, list, words.length, meanLength(words).toFixed(1), ...wins].join(" | ")} |`);
  }
}
