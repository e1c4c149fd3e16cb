import { cellsOf, lettersOf, spellingOf } from "./letters.ts";
import { printable } from "./text.ts";

export const CLUE_GUESS = "?";
export const OUTCOMES = ["won", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Puzzle {
  readonly word: string;
  readonly clue?: string;
  readonly lives: number;
}

export interface Game extends Puzzle {
  /** Only the guesses that counted: a letter or a whole word as the rules spell it, or the clue. */
  readonly guesses: readonly string[];
  readonly gaveUp: boolean;
}

type CountedVerdict = "hit" | "miss" | "solved" | "wrong-word" | "clue";
type FreeVerdict =
  "repeat" | "clue-again" | "no-clue" | "digits" | "punctuation" | "empty" | "control" | "length" | "over";
export type Verdict = CountedVerdict | FreeVerdict;

export interface Move {
  game: Game;
  verdict: Verdict;
  /** The input as the rules understood it; empty when it was no guess at all. */
  guess: string;
}

export function newGame({ word, clue, lives }: Puzzle): Game {
  return { word, clue, lives, guesses: [], gaveUp: false };
}

export function isQuit(input: string): boolean {
  return /^\s*quit(\s+game)?\s*$/i.test(input);
}

export function isLetterGuess(guess: string): boolean {
  return guess !== CLUE_GUESS && [...guess].length === 1;
}

export function missesOf(game: Game): string[] {
  const letters = lettersOf(game.word);
  return game.guesses.filter((guess) => guess !== CLUE_GUESS && !letters.includes(guess) && guess !== letters.join(""));
}

export function livesLeft(game: Game): number {
  return game.lives - missesOf(game).length;
}

export function usedClue(game: Game): boolean {
  return game.guesses.includes(CLUE_GUESS);
}

/** Null while the game goes on. */
export function outcomeOf(game: Game): Outcome | null {
  const letters = lettersOf(game.word);
  if (game.guesses.includes(letters.join("")) || letters.every((letter) => game.guesses.includes(letter))) return "won";
  return game.gaveUp || livesLeft(game) <= 0 ? "lost" : null;
}

export function giveUp(game: Game): Game {
  return outcomeOf(game) ? game : { ...game, gaveUp: true };
}

export function play(game: Game, input: string): Move {
  const free = (verdict: FreeVerdict, guess = ""): Move => ({ game, verdict, guess });
  const count = (verdict: CountedVerdict, guess: string): Move =>
    game.guesses.includes(guess)
      ? free(guess === CLUE_GUESS ? "clue-again" : "repeat", guess)
      : { game: { ...game, guesses: [...game.guesses, guess] }, verdict, guess };

  const text = input.trim();
  if (outcomeOf(game)) return free("over");
  if (text === "") return free("empty");
  if (text !== printable(text)) return free("control");
  if (text === CLUE_GUESS) return game.clue ? count("clue", CLUE_GUESS) : free("no-clue");

  const answer = lettersOf(game.word);
  const letters = lettersOf(text);
  const guess = letters.join("");
  const hasDigits = /\p{N}/u.test(text);
  if (letters.length === 1 && cellsOf(text).length === 1) return count(answer.includes(guess) ? "hit" : "miss", guess);
  if (hasDigits && !/\p{N}/u.test(game.word)) return free("digits");
  if (guess === answer.join("") || spellingOf(text) === spellingOf(game.word)) return count("solved", answer.join(""));
  if (letters.length <= 1) return free(hasDigits ? "digits" : "punctuation");
  return letters.length === answer.length ? count("wrong-word", guess) : free("length");
}

/** Plays a reported game again. Null when its guesses go on after its end. */
export function replay(puzzle: Puzzle, guesses: readonly string[], gaveUp = false): Game | null {
  let game = newGame(puzzle);
  for (const guess of guesses) {
    const turn = play(game, guess);
    if (turn.verdict === "over") return null;
    game = turn.game;
  }
  return gaveUp ? giveUp(game) : game;
}
