import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { FIRST_LIVES, ladderOf, livesAfter } from "../shared/game/run.ts";
import { candidateOf } from "../shared/words/candidates.ts";
import { entriesOf, type Pack } from "../shared/words/pack.ts";
import { type SimulatedPlayer, simulatedPlayer } from "../shared/words/simulated-player.ts";

/** The share of a word that must show before it comes to mind. The ordinary player is the one that grades the packs. */
const PLAYERS = { beginner: 0.75, ordinary: undefined, strong: 0.25 };

const RUNS = 1000;

/** Plays runs with simulated players of three strengths, and prints how many words they solve. */
export function simulateRuns(pack: Pack, seed: number): void {
  const generator = xoroshiro128plus(seed);
  const random = (): number => uniformFloat32(generator);
  const known = entriesOf(pack).map(({ word }) => candidateOf(word, {}));

  console.log(`Words solved in ${RUNS} runs each:`);
  for (const [name, recallFrom] of Object.entries(PLAYERS)) {
    const player = simulatedPlayer(known, recallFrom);
    const scores = Array.from({ length: RUNS }, () => wordsSolved(pack, player, random)).sort((a, b) => a - b);
    const at = (share: number): number | undefined => scores[Math.floor(share * RUNS)];
    console.log(`  ${name}: median ${at(0.5)}, middle half ${at(0.25)} to ${at(0.75)}`);
  }
}

function wordsSolved(pack: Pack, missesOn: SimulatedPlayer, random: () => number): number {
  let lives = FIRST_LIVES;
  let solved = 0;
  for (const { word } of ladderOf(pack, () => Math.floor(random() * 2 ** 24))) {
    const left = lives - missesOn(candidateOf(word, {}), random);
    if (left <= 0) break;
    lives = livesAfter(left);
    solved += 1;
  }
  return solved;
}
