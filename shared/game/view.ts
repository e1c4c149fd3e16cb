import { blankedClue, isOwnClue } from "./clue.ts";
import { alphabetOf, cellsOf, hasLetter, LATEST_RULES, positionsIn } from "./letters.ts";
import {
  type Game,
  isLetterGuess,
  isToSpell,
  livesLeft,
  missesOf,
  type Outcome,
  outcomeOf,
  usedClue,
} from "./rules.ts";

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
  /** The letters of an on-screen keyboard. Empty for a script that has too many. */
  alphabet: string;
  language?: string;
  clue?: string;
  word?: string;
  written?: string;
  gaveUp?: boolean;
  points?: number;
  /** The word is to be spelled, so `cells` is empty. */
  toSpell?: boolean;
  /** Once it has been: what was typed, and whether that was right. A wrong one costs a life, and is not in `misses`. */
  spelling?: string;
  spelled?: boolean;
  /** The word, for a voice to speak. */
  say?: string;
}

export function viewOf(id: string, game: Game): View {
  const outcome = outcomeOf(game);
  const shows = (letter: string | null): boolean =>
    letter === null || outcome === "won" || game.guesses.includes(letter);
  const showsClue = outcome !== null || usedClue(game) || game.clues === "shown";
  const toSpell = isToSpell(game);
  return {
    id,
    cells: toSpell ? [] : cellsOf(game.word, game).map(({ text, letter }) => (shows(letter) ? text : null)),
    guesses: [...game.guesses],
    misses: missesOf(game),
    lives: game.lives,
    livesLeft: livesLeft(game),
    hasClue: !!game.clue && (outcome !== null || game.clues !== "none"),
    outcome,
    alphabet: alphabetOf(game.word, game),
    ...(game.language && { language: game.language }),
    ...(game.clue && showsClue && { clue: outcome ? game.clue : clueFor(game) }),
    ...(outcome && { word: game.word, gaveUp: game.gaveUp }),
    ...(outcome && game.written && { written: game.written }),
    ...(toSpell && { toSpell }),
    ...(game.spelled !== undefined && { spelling: game.spelling, spelled: game.spelled }),
    ...(game.say && { say: game.word }),
  };
}

/** A word that was misspelt and then saved by hangman is won, but earns no mark. */
export function earnsMark({ spelled, outcome }: Pick<View, "spelled" | "outcome">): boolean {
  return spelled ?? outcome === "won";
}

/** Nobody could spell a word from a clue that is all blanked, as "television" is for "télévision". */
function clueFor(game: Game): string {
  return game.spell && !game.say && isOwnClue(game) ? (game.clue ?? "") : blankedClue(game);
}

/** A finished game, from the view that tells all of it. Undefined before the end. */
export function gameBehind(view: View): Game | undefined {
  const { word, clue, lives, language, guesses, gaveUp = false, spelling, spelled } = view;
  const game = { clue, lives, rules: LATEST_RULES, language, guesses, gaveUp, spelling, spelled } as const;
  return word === undefined ? undefined : { word, ...game };
}

/** How many moves have counted in a game or its view: the spelling, and each guess. */
export function movesIn({ guesses, spelled }: Pick<Game, "guesses" | "spelled">): number {
  return guesses.length + Number(spelled !== undefined);
}

export function letterCount({ cells }: View): number {
  return cells.filter((cell) => cell === null || hasLetter(cell)).length;
}

export function guessedLetters({ guesses }: View): string[] {
  return guesses.filter(isLetterGuess).sort();
}

/** A position as it is drawn. A letter that was never found has its text only once the game is over. */
export interface Position {
  text: string | null;
  found: boolean;
}

export function positionsOf({ cells, word }: View): Position[] {
  const answer = word === undefined ? [] : positionsIn(word);
  return cells.map((cell, at) => ({ text: cell ?? answer[at] ?? null, found: cell !== null }));
}
