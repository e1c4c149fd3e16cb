// What every client says about a game, so that the terminal and the browser speak alike.

import { counted } from "../base/text.ts";
import { lowerCased } from "../game/letters.ts";
import type { Match, Turn } from "../game/match.ts";
import { CLUE_GUESS, isLetterGuess } from "../game/rules.ts";
import { letterCount, movesIn, positionsOf, type View } from "../game/view.ts";

export interface Message {
  text: string;
  tone: "right" | "wrong" | "free" | "calm";
}

const OPENING = "Guess a letter, or the whole word.";
const RESUMING = "Resuming your unfinished game.";

/** What to say as a game is shown. `howToGuess` is for a client whose keys work in a way of their own. */
export function openingMessage(view: View, howToGuess = OPENING): Message {
  return { text: view.toSpell ? "Spell the word." : movesIn(view) > 0 ? RESUMING : howToGuess, tone: "calm" };
}

/** Makes a guess, and says what came of it. */
export async function answerTo(input: string, match: Match): Promise<Message> {
  const before = match.view;
  const { toSpell } = before;
  const turn = await match.guess(input);
  const { view } = match;
  if (toSpell && !view.toSpell) {
    const text =
      view.spelling === CLUE_GUESS
        ? "That's all right. Guess letters to find the word."
        : "Good try, but that is not the spelling. Guess letters to save the word.";
    return { text, tone: "free" };
  }
  if (match.isUnscored && turn.verdict === "clue") return { text: "Here is the clue.", tone: "calm" };
  const { text, tone } = turnMessage(turn, view);
  return { text: toSpell ? text : sameLetterText(input, turn, before, view) + text, tone };
}

export function turnMessage({ verdict, guess }: Turn, view: View): Message {
  const free = (text: string): Message => ({ text, tone: "free" });
  switch (verdict) {
    case "hit":
    case "solved":
      return { text: "Correct! Guess the next letter.", tone: "right" };
    case "miss":
      return { text: `Incorrect. There is no ${guess}.`, tone: "wrong" };
    case "wrong-word":
      return { text: `Incorrect. It is not ${ended(guess)}`, tone: "wrong" };
    case "clue":
      return { text: "Here is the clue. A win now scores less.", tone: "calm" };
    case "repeat":
      return free(`You already guessed ${ended(guess)}`);
    case "clue-again":
      return free("You already have the clue.");
    case "no-clue":
      return free("This word has no clue. Asking cost nothing.");
    case "clues-off":
      return free("This game gives no clue until it is over. Asking cost nothing.");
    case "other-script":
      if (/[\u1100-\u11ff\u3131-\u318e]/.test(guess)) return free(`${guess} is part of a syllable. Guess a whole one.`);
      return free(`This word is not in the alphabet of ${guess}. Is your keyboard on another layout?`);
    case "digits":
      return free("Numbers are not allowed.");
    case "punctuation":
      return free("Only letters are hidden. Guess a letter.");
    case "empty":
    case "control":
      return free("No letter was typed. Arrow keys, Tab and an empty line are not guesses.");
    case "length":
      return free(`Guess one letter, or the whole word of ${counted(letterCount(view), "letter")}.`);
    case "spell-first":
      return free("Spell the whole word first. If you don't know it, type ?");
    case "over":
      return free("This game is over.");
  }
}

/** Says why the answer to ä is about a, or why a revealed ä. It goes before the turn's message, and is empty for most guesses. */
export function sameLetterText(input: string, { guess, verdict }: Turn, before: View, view: View): string {
  // Any other input may be long, and slow to normalise.
  if (!isLetterGuess(guess)) return "";
  const typed = lowerCased(input.trim().normalize("NFKC"), view.language);
  // After more than one guess, as from a second device, what is new may be other letters.
  const isOnlyHit = verdict === "hit" && view.guesses.length === before.guesses.length + 1;
  const found = isOnlyHit ? view.cells.filter((_, at) => before.cells[at] === null) : [];
  // A vowel sign or a loose accent makes no other letter.
  const revealed = found.find((cell) => cell?.length === 1 && cell !== guess);
  const form = typed === guess ? revealed : typed;
  return form ? `Here ${form} and ${guess} count as one letter. ` : "";
}

export function endMessage({ outcome, word, written = word, gaveUp, spelled }: View): Message {
  const answer = written === undefined ? "The word is told when the contest closes." : `The word was ${ended(written)}`;
  if (spelled) return { text: `You spelled it right! ${answer}`, tone: "right" };
  if (spelled === false)
    return { text: `${outcome === "won" ? "You saved it!" : "Good try."} ${answer}`, tone: "free" };
  if (outcome === "won") return { text: `You won! ${answer}`, tone: "right" };
  return { text: `You ${gaveUp ? "gave up and lost" : "lost"}. ${answer}`, tone: "wrong" };
}

/** Guesses in a row. One that holds a space is quoted, so that it reads as one. */
export function guessesText(guesses: readonly string[], ink = (guess: string): string => guess): string {
  return guesses.map((guess) => ink(guess.includes(" ") ? `"${guess}"` : guess)).join(" ");
}

function ended(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

export const SPOKEN: Record<string, string> = {
  " ": "space",
  "-": "hyphen",
  "'": "apostrophe",
  ".": "dot",
  ",": "comma",
};

/** The word for a screen reader. */
export function spokenWord(view: View): string {
  if (view.toSpell) return "";
  const spoken = positionsOf(view).map(({ text }) => (text === null ? "blank" : (SPOKEN[text] ?? text)));
  return `Word, ${counted(letterCount(view), "letter")}: ${spoken.join(", ")}.`;
}

export type ShareMarks = Record<"hit" | "miss" | "clue", string>;
export const SHARE_MARKS: ShareMarks = { hit: "🟩", miss: "🟥", clue: "💡" };

/** Tells how a daily game went, and nothing of its letters. It names the server, since each has a word of its own. */
export function shareLine(
  { day, guesses, misses, outcome }: View & { day?: string },
  server: string | undefined,
  marks?: ShareMarks,
): string {
  const result = `hangman daily ${day} ${server ? `on ${server}` : "with no server"}: ${outcome}, ${counted(misses.length, "miss", "misses")}`;
  if (!marks) return result;
  const kinds = guesses.map((guess) => (guess === CLUE_GUESS ? "clue" : misses.includes(guess) ? "miss" : "hit"));
  return `${result} ${kinds.map((kind) => marks[kind]).join("")}`;
}
