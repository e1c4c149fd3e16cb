import { cellsOf, keysOf, spellingOf } from "./letters.ts";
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
  /** Only the guesses that counted: a letter's key, a whole word's keys, or the clue. */
  readonly guesses: readonly string[];
  readonly gaveUp: boolean;
}

type CountedVerdict = "hit" | "miss" | "solved" | "wrong-word" | "clue";
type FreeVerdict = "repeat" | "clue-again" | "no-clue" | "digits" | "punctuation" | "empty" | "key" | "length" | "over";
export type Verdict = CountedVerdict | FreeVerdict;

export interface Turn {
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
  const keys = keysOf(game.word);
  return game.guesses.filter((guess) => guess !== CLUE_GUESS && !keys.includes(guess) && guess !== keys.join(""));
}

export function livesLeft(game: Game): number {
  return game.lives - missesOf(game).length;
}

export function usedClue(game: Game): boolean {
  return game.guesses.includes(CLUE_GUESS);
}

/** Null while the game goes on. */
export function outcomeOf(game: Game): Outcome | null {
  const keys = keysOf(game.word);
  if (game.guesses.includes(keys.join("")) || keys.every((key) => game.guesses.includes(key))) return "won";
  return game.gaveUp || livesLeft(game) <= 0 ? "lost" : null;
}

export function giveUp(game: Game): Game {
  return outcomeOf(game) ? game : { ...game, gaveUp: true };
}

export function play(game: Game, input: string): Turn {
  const free = (verdict: FreeVerdict, guess = ""): Turn => ({ game, verdict, guess });
  const count = (verdict: CountedVerdict, guess: string): Turn =>
    game.guesses.includes(guess)
      ? free(guess === CLUE_GUESS ? "clue-again" : "repeat", guess)
      : { game: { ...game, guesses: [...game.guesses, guess] }, verdict, guess };

  const text = input.trim();
  if (outcomeOf(game)) return free("over");
  if (text === "") return free("empty");
  if (text !== printable(text)) return free("key");
  if (text === CLUE_GUESS) return game.clue ? count("clue", CLUE_GUESS) : free("no-clue");

  const answer = keysOf(game.word);
  const keys = keysOf(text);
  const guess = keys.join("");
  const hasDigits = /\p{N}/u.test(text);
  if (keys.length === 1 && cellsOf(text).length === 1) return count(answer.includes(guess) ? "hit" : "miss", guess);
  if (hasDigits && !/\p{N}/u.test(game.word)) return free("digits");
  if (guess === answer.join("") || spellingOf(text) === spellingOf(game.word)) return count("solved", answer.join(""));
  if (keys.length <= 1) return free(hasDigits ? "digits" : "punctuation");
  return keys.length === answer.length ? count("wrong-word", guess) : free("length");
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
