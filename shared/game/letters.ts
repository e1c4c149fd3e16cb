import { alphabetAround, letterOrder, scriptOf } from "./alphabets.ts";

/** One position in a word. `letter` is the guess that reveals it, or null for what shows from the start. */
export interface Cell {
  text: string;
  letter: string | null;
}

/**
 * How a game tells letters apart. Version 1 folds Latin accents and nothing else, and is kept for the tokens and saved
 * games that were dealt under it. Version 2 follows the language, and the usual forms of each script.
 */
export interface LetterRules {
  readonly rules?: RulesVersion;
  readonly language?: string;
}

export const RULES_VERSIONS = [1, 2] as const;
export type RulesVersion = (typeof RULES_VERSIONS)[number];
export const LATEST_RULES = 2;

// Letters that Unicode does not split into a base and an accent, as they are spelled without one.
const PLAIN_SPELLING: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ħ: "h",
  ŧ: "t",
  ı: "i",
  ς: "σ",
};

const ASCII = /^[ -~]*$/;

export function hasLetter(text: string): boolean {
  // The two modifier letters are apostrophes to anyone who types them.
  return /[a-z]/i.test(text) || /(?![ʻʼ])\p{L}/u.test(text);
}

function firstOf(text: string): string {
  return String.fromCodePoint(text.codePointAt(0) ?? 0);
}

/** Latin accents fold away. In other scripts a precomposed letter is itself, and loose marks go with their letter. */
function spell(letter: string): string {
  const base = firstOf((/^\p{Script=Latin}/u.test(letter) ? letter.normalize("NFKD") : letter).toLowerCase());
  const unaccented = PLAIN_SPELLING[base] ?? base;
  return hasLetter(unaccented) ? unaccented : firstOf(letter);
}

/** The letter that a position counts as. For ß, æ and their like it is the letters that spell it. */
function fold(text: string, { rules, language }: LetterRules): string {
  if (rules !== 2 || (!language && /^\p{Script=Latin}/u.test(text))) return spell(text);
  const lower = firstOf(lowerCased(text, language));
  return alphabetAround(lower, language).find(lower) ?? spell(lower);
}

/** In lower case and NFC. Outside Turkish, İ would keep its dot as a loose mark. */
export function lowerCased(text: string, language: string | undefined): string {
  return (language ? text.toLocaleLowerCase(language) : text.toLowerCase()).replaceAll("i\u0307", "i").normalize("NFC");
}

/** The text of each position: a character, with any marks on it. */
export function positionsIn(word: string): string[] {
  return ASCII.test(word) ? [...word] : (word.normalize("NFC").match(/[\s\S]\p{M}*/gu) ?? []);
}

export function cellsOf(word: string, rules: LetterRules = {}): Cell[] {
  // Compiling the Unicode patterns takes milliseconds, which most games need not spend.
  if (ASCII.test(word) && !rules.language) {
    return [...word].map((text) => ({ text, letter: /[a-z]/i.test(text) ? text.toLowerCase() : null }));
  }
  return positionsIn(word).map((text) => ({ text, letter: hasLetter(text) ? firstOf(fold(text, rules)) : null }));
}

/** The guess that reveals each hidden position, in order. */
export function lettersOf(word: string, rules: LetterRules = {}): string[] {
  if (/^[a-z]*$/.test(word) && !rules.language) return [...word];
  return cellsOf(word, rules).flatMap((cell) => cell.letter ?? []);
}

/** A whole word as a guess is recorded: its letters, with the vowel signs that make it another word in India's scripts and Thai. */
export function wholeOf(word: string, rules: LetterRules): string {
  if (rules.rules !== 2 || ASCII.test(word)) return lettersOf(word, rules).join("");
  return cellsOf(word, rules)
    .map(({ text, letter }) => (letter === null ? "" : letter + vowelSignsOf(text)))
    .join("");
}

function vowelSignsOf(text: string): string {
  const counts = (mark: string): boolean => letterOrder("en")(mark, "") !== 0;
  return [...text].slice(1).filter(counts).join("");
}

/** A whole word with ß as ss and æ as ae. */
export function spelledOut(word: string, rules: LetterRules): string {
  return cellsOf(word, rules)
    .map(({ text, letter }) =>
      letter === null ? "" : fold(text, rules) + (rules.rules === 2 ? vowelSignsOf(text) : ""),
    )
    .join("");
}

/** Either way of typing a word is right: spelled out or not, and in German with ä as ae. */
export function isSameWord(typed: string, word: string, rules: LetterRules): boolean {
  if (wholeOf(typed, rules) === wholeOf(word, rules) || spelledOut(typed, rules) === spelledOut(word, rules))
    return true;
  const { language } = rules;
  if (rules.rules !== 2 || !language) return false;
  const [a = "", b = ""] = [typed, word].map((text) =>
    lowerCased(positionsIn(text).filter(hasLetter).join(""), language),
  );
  // A collation passes over some letters of other scripts, which could be added to make a wrong guess free.
  const isLatin = /^\p{sc=Latin}+$/u.test(a);
  return isLatin && letterOrder(language, "phonebk")(a, b) === 0;
}

/** Whether a guess is in none of the word's scripts, as when the keyboard is on another layout. */
export function isOtherScript(guess: readonly string[], answer: readonly string[]): boolean {
  if (ASCII.test(guess.join("") + answer.join(""))) return false;
  const used = new Set(answer.map(scriptOf));
  return !guess.some((letter) => used.has(scriptOf(letter)));
}

/** The letters for an on-screen keyboard. They depend on the word's script and on nothing else about it. */
export function alphabetOf(word: string, rules: LetterRules): string {
  if (ASCII.test(word) && !rules.language) return "abcdefghijklmnopqrstuvwxyz";
  // Kana are no help with Chinese.
  const letters = lettersOf(word, rules).filter((letter) => rules.language === "ja" || !/\p{sc=Han}/u.test(letter));
  const alphabets = new Set(letters.map((letter) => alphabetAround(letter, rules.language)));
  return [...alphabets]
    .map(({ letters }) => letters.join(""))
    .sort()
    .join("");
}

/** The usual spelling of a language tag such as `es` or `pt-BR`. Undefined if it is not one. */
export function languageTag(text: string): string | undefined {
  const tag = text.trim().replaceAll("_", "-");
  if (!/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag)) return undefined;
  return Intl.getCanonicalLocales(tag)[0];
}

export const LANGUAGE_RULE = "A language is a tag such as es, de or pt-BR.";
