// Plays runs with simulated players of three strengths, and prints how many words they solve.
// Usage: npx tsx scripts/simulate-runs.ts [SEED] [RUNS]

import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { wholeNumber } from "../cli/commands/arguments.ts";
import { FIRST_LIVES, ladderOf, livesAfter } from "../shared/game/run.ts";
import { candidateOf } from "../shared/words/candidates.ts";
import { DEFAULT_PACK, entriesOf, type Pack } from "../shared/words/pack.ts";
import { type SimulatedPlayer, simulatedPlayer } from "../shared/words/simulated-player.ts";
import { readPacks } from "./pack-files.ts";

/** The share of a word that must show before it comes to mind. The ordinary player is the one that grades the packs. */
const PLAYERS = { beginner: 0.75, ordinary: undefined, strong: 0.25 };

const seed = wholeNumber(0, 2 ** 31)(process.argv[2] ?? "1");
const runs = wholeNumber(1, 100_000)(process.argv[3] ?? "1000");
const generator = xoroshiro128plus(seed);
const random = (): number => uniformFloat32(generator);

const english = (await readPacks()).get(DEFAULT_PACK) as Pack;
const known = entriesOf(english).map(({ word }) => candidateOf(word, {}));

function wordsSolved(missesOn: SimulatedPlayer): number {
  let [lives, solved] = [FIRST_LIVES, 0];
  for (const { word } of ladderOf(english, () => Math.floor(random() * 2 ** 24))) {
    const left = lives - missesOn(candidateOf(word, {}), random);
    if (left <= 0) break;
    [lives, solved] = [livesAfter(left), solved + 1];
  }
  return solved;
}

console.log(`Words solved in ${runs} runs each on ${DEFAULT_PACK}, with seed ${seed}:`);
for (const [name, recallFrom] of Object.entries(PLAYERS)) {
  const player = simulatedPlayer(known, recallFrom);
  const scores = Array.from({ length: runs }, () => wordsSolved(player)).sort((a, b) => a - b);
  const at = (share: number): number | undefined => scores[Math.floor(share * runs)];
  console.log(
    `  ${name}: median ${at(0.5)}, middle half ${at(0.25)} to ${at(0.75)}, nine in ten ${at(0.05)} to ${at(0.95)}`,
  );
}
