import { printable } from "../base/text.ts";
import { hasLetter, lowerCased } from "../game/letters.ts";
import { asTyped, MAX_GUESS_LENGTH } from "../game/rules.ts";
import { type Entry, MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from "./pack.ts";

/** A word that one person has typed for others at the same screen, or what is wrong with it.  */
export function secretEntry(
  typed: string,
  typedClue: string,
  language?: string,
): Entry | "no-letter" | "long-word" | "long-clue" {
  const [written = "", clue = ""] = [typed, typedClue].map((text) =>
    asTyped(printable(text.slice(0, MAX_GUESS_LENGTH))),
  );
  if (!hasLetter(written)) return "no-letter";
  if ([...written].length > MAX_WORD_LENGTH) return "long-word";
  if ([...clue].length > MAX_CLUE_LENGTH) return "long-clue";
  return { word: lowerCased(written, language).replace(/[‘’]/g, "'"), written, clue: clue || undefined };
}
