import { cellsOf, hasLetter } from "./letters.ts";
import { CLUE_GUESS, type Game, livesLeft, missesOf, type Outcome, outcomeOf, usedClue } from "./rules.ts";

/** All of a game that its player may see. Every screen draws one of these, and never the game itself. */
export interface View {
  id: string;
  /** The text of each position that shows, and null for each hidden one. A loss leaves the unfound ones null. */
  cells: (string | null)[];
  guesses: string[];
  misses: string[];
  lives: number;
  livesLeft: number;
  hasClue: boolean;
  outcome: Outcome | null;
  clue?: string;
  word?: string;
  gaveUp?: boolean;
  points?: number;
}

export function viewOf(id: string, game: Game): View {
  const outcome = outcomeOf(game);
  const shows = (letter: string | null): boolean =>
    letter === null || outcome === "won" || game.guesses.includes(letter);
  return {
    id,
    cells: cellsOf(game.word).map(({ text, letter }) => (shows(letter) ? text : null)),
    guesses: [...game.guesses],
    misses: missesOf(game),
    lives: game.lives,
    livesLeft: livesLeft(game),
    hasClue: !!game.clue,
    outcome,
    ...(game.clue && (outcome || usedClue(game)) && { clue: game.clue }),
    ...(outcome && { word: game.word, gaveUp: game.gaveUp }),
  };
}

export function letterCount({ cells }: View): number {
  return cells.filter((cell) => cell === null || hasLetter(cell)).length;
}

export function guessedLetters({ guesses }: View): string[] {
  return guesses.filter((guess) => guess !== CLUE_GUESS && [...guess].length === 1).sort();
}

/** A position as it is drawn. A letter that was never found has its text only once the game is over. */
export interface Position {
  text: string | null;
  found: boolean;
}

export function positionsOf({ cells, word }: View): Position[] {
  const answer = word === undefined ? [] : cellsOf(word);
  return cells.map((cell, at) => ({ text: cell ?? answer[at]?.text ?? null, found: cell !== null }));
}
