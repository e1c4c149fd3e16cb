import { printable } from "../base/text.ts";
import type { LetterRules } from "./letters.ts";
import {
  couldWin,
  isAtLeast,
  isOtherScript,
  isSameWord,
  lettersOf,
  positionsIn,
  spelledOut,
  wholeOf,
} from "./letters.ts";
import { isRightSpelling } from "./spelling.ts";

export const CLUE_GUESS = "?";
/** No longer input is looked at, because normalising a long run of accents takes quadratic time. */
export const MAX_GUESS_LENGTH = 500;
export const OUTCOMES = ["won", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const CLUE_POLICIES = ["shown", "on-request", "none"] as const;
export type CluePolicy = (typeof CLUE_POLICIES)[number];

export interface Puzzle extends LetterRules {
  readonly word: string;
  /** The word as its list has it, such as "(to) borrow", where that differs. */
  readonly written?: string;
  /** Other right answers, which win when guessed whole. */
  readonly also?: readonly string[];
  readonly clue?: string;
  readonly lives: number;
  /** When the player may see the clue before the end. On request, unless it says otherwise. */
  readonly clues?: CluePolicy;
  /** The game begins with a spelling, and turns into hangman only if that is wrong. */
  readonly spell?: boolean;
  /** The player may hear the word. */
  readonly say?: boolean;
}

export interface Game extends Puzzle {
  /** Only the guesses that counted: the clue, a letter or a right word as the rules spell it, or a wrong word. */
  readonly guesses: readonly string[];
  readonly gaveUp: boolean;
  /** The spelling as it was typed, or `?` for "I don't know", and whether it was right. It is not among the guesses. */
  readonly spelling?: string;
  readonly spelled?: boolean;
  /** The whole word that won the hangman, as it was typed. */
  readonly solvedAs?: string;
}

const COUNTED_VERDICTS = ["hit", "miss", "solved", "wrong-word", "clue"] as const;
const FREE_VERDICTS = [
  "repeat",
  "clue-again",
  "no-clue",
  "clues-off",
  "digits",
  "punctuation",
  "other-script",
  "empty",
  "control",
  "length",
  "spell-first",
  "over",
] as const;
export const VERDICTS = [...COUNTED_VERDICTS, ...FREE_VERDICTS] as const;
type CountedVerdict = (typeof COUNTED_VERDICTS)[number];
type FreeVerdict = (typeof FREE_VERDICTS)[number];
export type Verdict = (typeof VERDICTS)[number];

export interface Move {
  game: Game;
  verdict: Verdict;
  /** The input as the rules understood it; empty when it was no guess at all. */
  guess: string;
}

export function newGame({ word, written, also, clue, lives, clues, rules, language, spell, say }: Puzzle): Game {
  // A spelling shows its clue, unless the word is heard and its host wants none.
  const spelling = spell && { spell, say, clues: say && clues === "none" ? clues : ("shown" as const) };
  return { word, written, also, clue, lives, clues, rules, language, ...spelling, guesses: [], gaveUp: false };
}

export function isToSpell(game: Game): boolean {
  return !!game.spell && game.spelled === undefined && !game.gaveUp;
}

export function isQuit(input: string): boolean {
  return /^\s*quit(\s+game)?\s*$/i.test(narrowed(input));
}

/** An input method for Chinese or Japanese types Latin letters and ? at full width. */
function narrowed(input: string): string {
  return input.replace(/[\uff01-\uff9f]+/g, (wide) => wide.normalize("NFKC"));
}

export function isLetterGuess(guess: string): boolean {
  return guess !== CLUE_GUESS && [...guess].length === 1;
}

export function missesOf(game: Game): string[] {
  const right = [CLUE_GUESS, wholeOf(game.word, game), ...lettersOf(game.word, game)];
  return game.guesses.filter((guess) => !right.includes(guess));
}

export function livesLeft(game: Game): number {
  return game.lives - missesOf(game).length - Number(game.spelled === false);
}

/** The guesses for a person to read. A whole word that won is stored without its accents and spaces. */
export function guessesAsTyped(game: Game): string[] {
  const whole = wholeOf(game.word, game);
  return game.guesses.map((guess) => (guess === whole && !isLetterGuess(guess) ? (game.solvedAs ?? game.word) : guess));
}

export function usedClue(game: Game): boolean {
  return game.guesses.includes(CLUE_GUESS);
}

/** Null while the game goes on. */
export function outcomeOf(game: Game): Outcome | null {
  const has = (guess: string): boolean => game.guesses.includes(guess);
  if (game.spelled || has(wholeOf(game.word, game)) || lettersOf(game.word, game).every(has)) return "won";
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

  const text = (isAtLeast(2, game) ? narrowed(input) : input).trim();
  if (outcomeOf(game)) return free("over");
  if (text === "") return free("empty");
  if (input.length > MAX_GUESS_LENGTH) return free("length");
  if (text !== printable(text)) return free("control");
  if (isToSpell(game)) return spell(game, text);
  if (text === CLUE_GUESS) {
    if (game.clues === "none") return free("clues-off");
    if (!game.clue) return free("no-clue");
    return game.clues === "shown" ? free("clue-again") : count("clue", CLUE_GUESS);
  }

  const answer = lettersOf(game.word, game);
  const letters = lettersOf(text, game);
  const [letter] = letters;
  const hasDigits = /\p{N}/u.test(text);
  const isLetter = positionsIn(text).length === 1;
  // It is recorded as the word itself, so that a client which knows nothing of other answers sees a win.
  const solved = (): Move => {
    const move = count("solved", wholeOf(game.word, game));
    return { ...move, game: { ...move.game, solvedAs: asTyped(input) } };
  };
  // A spelling that is sent twice must not go on to play the hangman.
  if (!isLetter && asTyped(text) === game.spelling) return free("repeat", game.spelling);
  if (letter && !isLetter && game.also?.some((other) => isSameWord(text, other, game))) return solved();
  if (letter && isAtLeast(2, game) && isOtherScript(letters, answer)) return free("other-script", letter);
  if (letter && isLetter) return count(answer.includes(letter) ? "hit" : "miss", letter);
  if (hasDigits && !/\p{N}/u.test(game.word)) return free("digits");
  if (isSameWord(text, game.word, game)) return solved();
  if (letters.length <= 1) return free(hasDigits ? "digits" : "punctuation");
  const wrong = wrongWord(game, text);
  return wrong === undefined ? free("length") : count("wrong-word", wrong);
}

/** The one try at spelling a word. What could not be meant as a spelling of it is free. */
function spell(game: Game, text: string): Move {
  const spelling = asTyped(text);
  const spelled = isRightSpelling(spelling, game);
  const letters = lettersOf(text, game);
  const answer = lettersOf(game.word, game);
  if (!spelled && text !== CLUE_GUESS) {
    if (letters.length > 0 && isOtherScript(letters, answer)) {
      return { game, verdict: "other-script", guess: letters[0] ?? "" };
    }
    if (letters.length < Math.min(2, answer.length)) return { game, verdict: "spell-first", guess: "" };
  }
  return { game: { ...game, spelling, spelled }, verdict: spelled ? "solved" : "wrong-word", guess: spelling };
}

export function asTyped(input: string): string {
  return input.trim().replace(/\s+/g, " ").normalize("NFC");
}

/** How a wrong whole word is recorded. Undefined if it could not have won, which makes it free. */
function wrongWord(game: Game, text: string): string | undefined {
  const answers = [game.word, ...(game.also ?? [])];
  if (isAtLeast(3, game)) {
    const earlier = game.guesses.find((guess) => !isLetterGuess(guess) && isSameWord(text, guess, game));
    return earlier ?? (answers.some((answer) => couldWin(text, answer, game)) ? asTyped(text) : undefined);
  }
  const lengths = answers.map((answer) => lettersOf(answer, game).length);
  if (lengths.includes(lettersOf(text, game).length)) return wholeOf(text, game);
  // "graß" would win "grass", so "glaß" must not be a free try.
  const spelled = spelledOut(text, game);
  return isAtLeast(2, game) && lengths.includes(lettersOf(spelled, game).length) ? spelled : undefined;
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
