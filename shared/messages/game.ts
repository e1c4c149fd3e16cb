// What every client says about a game, so that the terminal and the browser speak alike.

import { t } from "../catalogues/current.ts";
import { lowerCased } from "../game/letters.ts";
import type { Match, Turn } from "../game/match.ts";
import { CLUE_GUESS, isLetterGuess } from "../game/rules.ts";
import { letterCount, movesIn, positionsOf, type View } from "../game/view.ts";
import type { Column } from "./difference.ts";

export interface Message {
  text: string;
  tone: "right" | "wrong" | "free" | "calm";
}

/** What to say as a game is shown. `howToGuess` is for a client whose keys work in a way of their own. */
export function openingMessage(view: View, howToGuess = t.game.opening): Message {
  return { text: view.toSpell ? t.game.spell : movesIn(view) > 0 ? t.game.resuming : howToGuess, tone: "calm" };
}

/** Makes a guess, and says what came of it. */
export async function answerTo(input: string, match: Match): Promise<Message> {
  const before = match.view;
  const { toSpell } = before;
  const turn = await match.guess(input);
  const { view } = match;
  if (toSpell && !view.toSpell) {
    return { text: view.spelling === CLUE_GUESS ? t.game.skipped : t.game.misspelt, tone: "free" };
  }
  if (match.isUnscored && turn.verdict === "clue") return { text: t.game.freeClue, tone: "calm" };
  const { text, tone } = turnMessage(turn, view);
  return { text: toSpell ? text : sameLetterText(input, turn, before, view) + text, tone };
}

export function turnMessage({ verdict, guess }: Turn, view: View): Message {
  const free = (text: string): Message => ({ text, tone: "free" });
  switch (verdict) {
    case "hit":
    case "solved":
      return { text: t.game.hit, tone: "right" };
    case "miss":
      return { text: t.game.miss(guess), tone: "wrong" };
    case "wrong-word":
      return { text: t.game.wrongWord(guess), tone: "wrong" };
    case "clue":
      return { text: t.game.paidClue, tone: "calm" };
    case "repeat":
      return free(t.game.repeat(guess));
    case "clue-again":
      return free(t.game.clueAgain);
    case "no-clue":
      return free(t.game.noClue);
    case "clues-off":
      return free(t.game.cluesOff);
    case "other-script":
      if (/[\u1100-\u11ff\u3131-\u318e]/.test(guess)) return free(t.game.partSyllable(guess));
      return free(t.game.otherScript(guess));
    case "digits":
      return free(t.game.digits);
    case "punctuation":
      return free(t.game.punctuation);
    case "empty":
    case "control":
      return free(t.game.empty);
    case "length":
      return free(t.game.wrongLength(letterCount(view)));
    case "spell-first":
      return free(t.game.spellFirst);
    case "over":
      return free(t.game.over);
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
  return form ? `${t.game.sameLetter(form, guess)} ` : "";
}

export function endMessage({ outcome, word, written = word, gaveUp, spelled }: View): Message {
  const answer = written === undefined ? t.game.wordKept : t.game.wordWas(written);
  const say = (text: string, tone: Message["tone"]): Message => ({ text: `${text} ${answer}`, tone });
  if (spelled) return say(t.game.spelled, "right");
  if (spelled === false) return say(outcome === "won" ? t.game.saved : t.game.goodTry, "free");
  return outcome === "won" ? say(t.game.won, "right") : say(gaveUp ? t.game.gaveUp : t.game.lost, "wrong");
}

/** Guesses in a row. One that holds a space is quoted, so that it reads as one. */
export function guessesText(guesses: readonly string[], ink = (guess: string): string => guess): string {
  return guesses.map((guess) => ink(guess.includes(" ") ? `"${guess}"` : guess)).join(" ");
}

function named(text: string): string {
  return (t.game.marks as Record<string, string>)[text] ?? text;
}

/** The word for a screen reader. */
export function spokenWord(view: View): string {
  if (view.toSpell) return "";
  const spoken = positionsOf(view).map(({ text }) => (text === null ? t.game.blank : named(text)));
  return t.game.spokenWord(letterCount(view), spoken.join(", "));
}

/** With more differences than this, naming each is no help. */
const MOST_NAMED = 3;

/** A misspelling in words, for a screen reader: the right letters, and then each that differs. */
export function spokenDifference(columns: readonly Column[]): string[] {
  const spelt = (side: "typed" | "right"): string => columns.flatMap((each) => named(each[side]) || []).join(", ");
  let place = 0;
  const changes = columns.flatMap(({ typed, right, differs }) => {
    if (right) place += 1;
    if (!differs) return [];
    if (!typed) return t.game.letterMissing(place, named(right));
    return right ? t.game.letterWrong(place, named(right), named(typed)) : t.game.letterExtra(place, named(typed));
  });
  return [
    `${t.game.youTyped(spelt("typed"))}.`,
    t.game.isSpelled(spelt("right")),
    ...(changes.length > MOST_NAMED ? [] : changes),
  ];
}

export type ShareMarks = Record<"hit" | "miss" | "clue", string>;
export const SHARE_MARKS: ShareMarks = { hit: "🟩", miss: "🟥", clue: "💡" };

/** Tells how a daily game went, and nothing of its letters. It names the server, since each has a word of its own. */
export function shareLine(
  { day = "", guesses, misses, outcome }: View & { day?: string },
  server: string | undefined,
  marks?: ShareMarks,
): string {
  const result = t.solo.share(day, server ?? "", outcome === "won", misses.length);
  if (!marks) return result;
  const kinds = guesses.map((guess) => (guess === CLUE_GUESS ? "clue" : misses.includes(guess) ? "miss" : "hit"));
  return `${result} ${kinds.map((kind) => marks[kind]).join("")}`;
}
