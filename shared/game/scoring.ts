import type { Difficulty } from "./difficulty.ts";
import { type Game, livesLeft, outcomeOf, usedClue } from "./rules.ts";

/** Chosen so that expected points rise with difficulty although wins grow rarer. */
export const MULTIPLIERS: Record<Difficulty, number> = { easy: 1, medium: 2, hard: 6 };

export function pointsFor(game: Game, multiplier: number): number {
  if (outcomeOf(game) !== "won") return 0;
  // With a multiplier, asking for the clue would be the best way to play hard.
  if (usedClue(game) || game.spelled === false) return 5 + livesLeft(game);
  return fullPoints(livesLeft(game)) * multiplier;
}

/** For a win without the clue. A word that is saved after a wrong spelling never scores as much as one spelled right. */
export function fullPoints(lives: number): number {
  return 10 + 2 * lives;
}
