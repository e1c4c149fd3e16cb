import { DEFAULT_PACK } from "../words/pack.ts";
import type { Difficulty } from "./difficulty.ts";
import { type Game, livesLeft, outcomeOf, usedClue } from "./rules.ts";

/** Chosen so that expected points rise with difficulty although wins grow rarer. */
export const MULTIPLIERS: Record<Difficulty, number> = { easy: 1, medium: 2, hard: 6 };

export function pointsFor(game: Game, pick: { pack: string; difficulty: Difficulty }): number {
  if (outcomeOf(game) !== "won") return 0;
  // With a multiplier, asking for the clue would be the best way to play hard.
  if (usedClue(game)) return 5 + livesLeft(game);
  // Other packs are small enough to learn by heart.
  const multiplier = pick.pack === DEFAULT_PACK ? MULTIPLIERS[pick.difficulty] : 1;
  return (10 + 2 * livesLeft(game)) * multiplier;
}
