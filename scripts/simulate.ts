// Simulates classes whose players differ in skill and in how much they play, and prints how well the rating and the
// points each put them in order of skill. Then it simulates runs. Usage: npm run simulate -- [SEED] [CLASSES]

import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { wholeNumber } from "../cli/commands/arguments.ts";
import { DIFFICULTIES, LIVES } from "../shared/game/difficulty.ts";
import { FIRST_RATING, nextRating } from "../shared/game/rating.ts";
import { type Game, newGame, outcomeOf, play } from "../shared/game/rules.ts";
import { FIRST_LIVES, ladderOf, livesAfter } from "../shared/game/run.ts";
import { MULTIPLIERS, pointsFor } from "../shared/game/scoring.ts";
import { candidateOf, fitting, letterCounts } from "../shared/words/candidates.ts";
import { DEFAULT_PACK, entriesOf, type Pack } from "../shared/words/pack.ts";
import { type SimulatedPlayer, simulatedPlayer } from "../shared/words/simulated-player.ts";
import { readPacks } from "./pack-files.ts";

const CLASS_SIZE = 30;
const FEWEST_GAMES = 10;
const MOST_GAMES = 300;
const RUNS = 1000;
/** The share of a word that must show before it comes to mind. The ordinary player is the one that grades the packs. */
const RUNNERS = { beginner: 0.75, ordinary: undefined, strong: 0.25 };

const seed = wholeNumber(0, 2 ** 31)(process.argv[2] ?? "1");
const classes = wholeNumber(1, 1000)(process.argv[3] ?? "20");
let generator = xoroshiro128plus(seed);
const random = (): number => uniformFloat32(generator);
const anyOf = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;

const english = (await readPacks()).get(DEFAULT_PACK) as Pack;
const known = entriesOf(english).map(({ word }) => candidateOf(word, {}));
const byFrequency = letterCounts(known, new Set()).map(([letter]) => letter);

/** `skill` is the chance, at each turn, of taking the likeliest letter. Otherwise it is one of the ten commonest left. */
function playGame(word: string, lives: number, skill: number): Game {
  const answer = candidateOf(word, {});
  let candidates = known.filter(({ shape }) => shape === answer.shape);
  let game = newGame({ word, lives });
  while (!outcomeOf(game)) {
    const guessed = new Set(game.guesses);
    const likeliest = random() < skill ? letterCounts(candidates, guessed)[0]?.[0] : undefined;
    const letter = likeliest ?? anyOf(byFrequency.filter((letter) => !guessed.has(letter)).slice(0, 10));
    candidates = fitting(candidates, answer, letter);
    game = play(game, letter).game;
  }
  return game;
}

type Player = Record<"skill" | "games" | "rating" | "points", number>;

function simulatePlayer(): Player {
  const skill = random();
  // As many play 10 to 55 games as play 55 to 300.
  const games = Math.round(FEWEST_GAMES * (MOST_GAMES / FEWEST_GAMES) ** random());
  let rating = FIRST_RATING;
  let points = 0;
  for (let played = 0; played < games; played++) {
    const difficulty = anyOf(DIFFICULTIES);
    const game = playGame(anyOf(english[difficulty]).word, LIVES[difficulty], skill);
    rating = nextRating(rating, played, game, difficulty);
    points += pointsFor(game, MULTIPLIERS[difficulty]);
  }
  return { skill, games, rating, points };
}

function wordsSolved(missesOn: SimulatedPlayer): number {
  let lives = FIRST_LIVES;
  let solved = 0;
  for (const { word } of ladderOf(english, () => Math.floor(random() * 2 ** 24))) {
    const left = lives - missesOn(candidateOf(word, {}), random);
    if (left <= 0) break;
    lives = livesAfter(left);
    solved += 1;
  }
  return solved;
}

/** Spearman's correlation: 1 when two lists of values are in the same order, and 0 when they have nothing in common. */
function spearman(first: readonly number[], second: readonly number[]): number {
  const rankIn = (values: readonly number[], value = 0): number => values.filter((other) => other < value).length;
  const squares = first.reduce((sum, value, at) => sum + (rankIn(first, value) - rankIn(second, second[at])) ** 2, 0);
  return 1 - (6 * squares) / (first.length * (first.length ** 2 - 1));
}

const all = Array.from({ length: classes }, () => Array.from({ length: CLASS_SIZE }, simulatePlayer));
console.log(
  `${classes} classes of ${CLASS_SIZE}, who play ${FEWEST_GAMES} to ${MOST_GAMES} games each, with seed ${seed}.`,
);
console.log("Mean Spearman correlation within a class:");
for (const board of ["rating", "points"] as const) {
  const against = (cause: "skill" | "games"): string => {
    const valuesOf = (players: Player[], key: keyof Player): number[] => players.map((player) => player[key]);
    const each = all.map((players) => spearman(valuesOf(players, cause), valuesOf(players, board)));
    return (each.reduce((sum, value) => sum + value) / classes).toFixed(2);
  };
  console.log(`  ${board}: ${against("skill")} with skill, ${against("games")} with games played`);
}

// The runs do not depend on how many classes were asked for.
generator = xoroshiro128plus(seed);
console.log(`Words solved in ${RUNS} runs each:`);
for (const [name, recallFrom] of Object.entries(RUNNERS)) {
  const player = simulatedPlayer(known, recallFrom);
  const scores = Array.from({ length: RUNS }, () => wordsSolved(player)).sort((a, b) => a - b);
  const at = (share: number): number | undefined => scores[Math.floor(share * RUNS)];
  console.log(`  ${name}: median ${at(0.5)}, middle half ${at(0.25)} to ${at(0.75)}`);
}
