import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { hashOf } from "../base/random.ts";
import type { Difficulty } from "../game/difficulty.ts";
import { LATEST_RULES } from "../game/letters.ts";
import { candidateOf } from "./candidates.ts";
import type { Entry } from "./pack.ts";
import { simulatedPlayer } from "./simulated-player.ts";

export interface MeasuredEntry {
  entry: Entry;
  letters: number;
  /** The misses of each simulated game. */
  games: number[];
}

export interface GradeOptions {
  /** Other words that the player knows. A short list alone would be too easy to recall. */
  background: readonly Entry[];
  language?: string;
  /** Words that few people know. However few misses they cost, they are kept out of easy. */
  unfamiliar?: ReadonlySet<string>;
  seed?: number;
  onProgress?: (done: number) => void;
}

const MOST_GAMES_A_WORD = 200;
const FEWEST_GAMES_A_WORD = 3;
const GAMES_IN_ALL = 600_000;
const WIDEST_LENGTH_GAP = 1.4;
const HANDICAP_STEP = 0.1;
const LARGEST_HANDICAP = 1;

/** Sorts words into three lists of equal size by the misses that a simulated player takes on them. */
export function grade(entries: readonly Entry[], options: GradeOptions): Record<Difficulty, MeasuredEntry[]> {
  const measured = measure(entries, options);
  // Long words are easier. Charging them misses by the letter keeps length from being all that tells the lists apart.
  for (let handicap = 0; ; handicap += HANDICAP_STEP) {
    const lists = thirds(measured, ({ games, letters }) => mean(games) + handicap * letters, options.unfamiliar);
    const lengthGap = meanLength(lists.easy) - meanLength(lists.hard);
    if (!(lengthGap > WIDEST_LENGTH_GAP) || handicap >= LARGEST_HANDICAP) return lists;
  }
}

export function winRate(list: readonly MeasuredEntry[], lives: number): number {
  return mean(list.map(({ games }) => games.filter((misses) => misses < lives).length / games.length));
}

export function meanLength(list: readonly MeasuredEntry[]): number {
  return mean(list.map(({ letters }) => letters));
}

function measure(
  entries: readonly Entry[],
  { background, language, seed = 1, onProgress }: GradeOptions,
): MeasuredEntry[] {
  const rules = { rules: LATEST_RULES, language } as const;
  const vocabulary = new Set([...entries, ...background].map(({ word }) => word));
  const playGame = simulatedPlayer([...vocabulary].sort().map((word) => candidateOf(word, rules)));
  const budget = Math.floor(GAMES_IN_ALL / entries.length);
  const length = Math.min(MOST_GAMES_A_WORD, Math.max(FEWEST_GAMES_A_WORD, budget));
  return entries.map((entry, index) => {
    const answer = candidateOf(entry.word, rules);
    // Seeded by the word, so that its place in the file does not change its grade.
    const generator = xoroshiro128plus(hashOf(entry.word, seed));
    const games = Array.from({ length }, () => playGame(answer, () => uniformFloat32(generator)));
    onProgress?.(index + 1);
    return { entry, letters: answer.letters.length, games };
  });
}

function thirds(
  measured: readonly MeasuredEntry[],
  hardness: (word: MeasuredEntry) => number,
  unfamiliar?: ReadonlySet<string>,
): Record<Difficulty, MeasuredEntry[]> {
  const alphabetical = (a: MeasuredEntry, b: MeasuredEntry): number => (a.entry.word < b.entry.word ? -1 : 1);
  const ranked = measured
    .map((word) => ({ word, score: hardness(word) }))
    .sort((a, b) => a.score - b.score || alphabetical(a.word, b.word))
    .map(({ word }) => word);
  const edge = (part: number): number => Math.ceil((ranked.length * part) / 3);
  const easy = new Set(ranked.filter(({ entry }) => !unfamiliar?.has(entry.word)).slice(0, edge(1)));
  const rest = ranked.filter((word) => !easy.has(word));
  const hard = rest.splice(edge(2) - easy.size);
  return { easy: [...easy].sort(alphabetical), medium: rest.sort(alphabetical), hard: hard.sort(alphabetical) };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
