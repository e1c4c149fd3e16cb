import { printable } from "../base/text.ts";
import { hasLetter, lowerCased } from "../game/letters.ts";
import { asTyped, MAX_GUESS_LENGTH } from "../game/rules.ts";
import { type Entry, MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from "./pack.ts";

/** A word that one person has typed for others at the same screen, or what is wrong with it. That never quotes it. */
export function secretEntry(typed: string, typedClue: string, language?: string): Entry | string {
  const [written = "", clue = ""] = [typed, typedClue].map((text) =>
    asTyped(printable(text.slice(0, MAX_GUESS_LENGTH))),
  );
  if (!hasLetter(written)) return "The word needs at least one letter.";
  if ([...written].length > MAX_WORD_LENGTH) return "That word is too long. Try a shorter one.";
  if ([...clue].length > MAX_CLUE_LENGTH) return "That clue is too long. Try a shorter one.";
  return { word: lowerCased(written, language).replace(/[‘’]/g, "'"), written, clue: clue || undefined };
}
