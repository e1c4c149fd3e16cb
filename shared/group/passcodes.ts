import { Refusal } from "../api/errors.ts";
import { randomOf } from "../base/random.ts";
import { printable } from "../base/text.ts";
import type { Locale } from "../catalogues/locales.ts";
import { PASSCODE_WORDS } from "./passcode-words.ts";

const WORDS = 3;
const DIGITS = 10;

/** The words are English, so a group in another language gets digits. */
function newPasscode(locale: Locale | null): string {
  if (locale && locale !== "en") return Array.from({ length: DIGITS }, () => randomOf([..."0123456789"])).join("");
  return Array.from({ length: WORDS }, () => randomOf(PASSCODE_WORDS)).join("-");
}

/** Says what is wrong with a passcode that is nobody's, from its shape alone, so that it tells nothing of the right ones. */
export function wrongPasscode(typed: string, inDigits: boolean): Refusal {
  const refusal = (message: string): Refusal =>
    new Refusal("bad_passcode", `${message} Look at your card, and try again.`);
  const folded = foldPasscode(typed);
  const words = printable(typed)
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
  if (inDigits || /^\d+$/.test(folded)) {
    if (!/^\d{10}$/.test(folded)) return refusal("A passcode has ten digits.").because("ten-digits");
  } else {
    if (words.length !== WORDS) return refusal("A passcode has three words.").because("three-words");
    const odd = words.find((word) => !PASSCODE_WORDS.includes(foldPasscode(word)));
    if (odd) return refusal(`No card has the word "${odd}".`).because("not-a-card-word", odd);
  }
  return refusal("That passcode is not right.").because("wrong-passcode");
}

/** What makes two passcodes the same: their letters, in any case, whatever is typed between them. */
export function foldPasscode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A passcode that none of these members has. */
export function unusedPasscode(members: readonly { passcode: string }[], locale: Locale | null): string {
  for (;;) {
    const passcode = newPasscode(locale);
    if (!members.some((member) => foldPasscode(member.passcode) === foldPasscode(passcode))) return passcode;
  }
}
