import { alphabetAround, letterOrder, scriptOf } from "./alphabets.ts";

/** One position in a word. `letter` is the guess that reveals it, or null for what shows from the start. */
export interface Cell {
  text: string;
  letter: string | null;
}

/**
 * How a game tells letters apart. Version 1 folds Latin accents and nothing else, and is kept for the tokens and saved
 * games that were dealt under it. Version 2 follows the language, and the usual forms of each script. Version 3 also
 * charges for every whole word that could have won, and records a wrong one as it was typed. Version 4 gives
 * each Arabic letter its plain form, and more languages their own letters.
 */
export interface LetterRules {
  readonly rules?: RulesVersion;
  readonly language?: string;
}

export const RULES_VERSIONS = [1, 2, 3, 4] as const;
export type RulesVersion = (typeof RULES_VERSIONS)[number];
export const LATEST_RULES = 4;

/** The rules to deal a client that knows every version up to `known`. */
export function rulesFor(known = 1): RulesVersion {
  return RULES_VERSIONS.find((version) => version === known) ?? LATEST_RULES;
}

/** A game that names no version is under the first. */
export function isAtLeast(version: RulesVersion, { rules = 1 }: LetterRules): boolean {
  return rules >= version;
}

// Letters that Unicode does not split into a base and an accent, as they are spelled without one.
export const PLAIN_SPELLING: Record<string, string> = {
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

/** Pairs that a language's writers type for one letter, as "ae" for ä. */
const PAIRS: Record<string, Record<string, string>> = {
  de: { ä: "ae", ö: "oe", ü: "ue", ß: "ss" },
  fr: { æ: "ae", œ: "oe" },
  da: { å: "aa" },
  nb: { å: "aa" },
  nn: { å: "aa" },
  no: { å: "aa" },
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

// Collation is slow, and the rules fold a word's letters several times for each guess.
const folded = new Map<string, string>();
const MOST_FOLDED = 10_000;

/** The letter that a position counts as. For ß, æ and their like it is the letters that spell it. */
function fold(text: string, rules: LetterRules): string {
  const name = `${rules.rules} ${rules.language} ${text}`;
  const known = folded.get(name);
  if (known !== undefined) return known;
  if (folded.size >= MOST_FOLDED) folded.clear();
  const letter = foldAnew(text, rules);
  folded.set(name, letter);
  return letter;
}

function foldAnew(text: string, rules: LetterRules): string {
  const { language } = rules;
  if (!isAtLeast(2, rules) || (!language && /^\p{Script=Latin}/u.test(text))) return spell(text);
  const lower = firstOf(lowerCased(text, language));
  return alphabetAround(lower, language, isAtLeast(4, rules)).find(lower) ?? spell(lower);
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
  if (!isAtLeast(2, rules) || ASCII.test(word)) return lettersOf(word, rules).join("");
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
      letter === null ? "" : fold(text, rules) + (isAtLeast(2, rules) ? vowelSignsOf(text) : ""),
    )
    .join("");
}

/** Either way of typing a word is right: spelled out or not, and in German with ä as ae. */
export function isSameWord(typed: string, word: string, rules: LetterRules): boolean {
  if (wholeOf(typed, rules) === wholeOf(word, rules) || spelledOut(typed, rules) === spelledOut(word, rules))
    return true;
  const { language } = rules;
  if (!isAtLeast(2, rules) || !language) return false;
  const [a = "", b = ""] = [typed, word].map((text) =>
    lowerCased(positionsIn(text).filter(hasLetter).join(""), language),
  );
  // A collation passes over some letters of other scripts, which could be added to make a wrong guess free.
  const isLatin = /^\p{sc=Latin}+$/u.test(a);
  return isLatin && letterOrder(language, "phonebk")(a, b) === 0;
}

/** Whether some word with as many letters as this one would be won by what was typed: "maer" would win "mär". */
export function couldWin(typed: string, word: string, rules: LetterRules): boolean {
  const language = rules.language?.split("-")[0] ?? "";
  const length = lettersOf(word, rules).length;
  const spelledWithTwo = positionsIn(word).flatMap((text) => fold(text, rules).match(/^[a-z]{2}$/) ?? []);
  const own = PAIRS[language] ?? {};
  const pairs = [...Object.values(own), ...spelledWithTwo];
  const paired = positionsIn(lowerCased(typed, rules.language)).map((text) => own[text] ?? text);
  const longest = spelledOut(paired.join(""), rules);
  const most = lettersOf(longest, rules).length;
  const shortenings = pairs.length > 0 ? (longest.match(new RegExp(pairs.join("|"), "g"))?.length ?? 0) : 0;
  return length === lettersOf(typed, rules).length || (length <= most && length >= most - shortenings);
}

/** Whether a guess is in none of the word's scripts, as when the keyboard is on another layout. */
export function isOtherScript(guess: readonly string[], answer: readonly string[]): boolean {
  if (ASCII.test(guess.join("") + answer.join(""))) return false;
  const used = new Set(answer.map(scriptOf));
  return !guess.some((letter) => used.has(scriptOf(letter)));
}

/** The letters for an on-screen keyboard. They depend on the word's script, unless it has a letter that they lack. */
export function alphabetOf(word: string, rules: LetterRules): string {
  if (ASCII.test(word) && !rules.language) return "abcdefghijklmnopqrstuvwxyz";
  // Kana are no help with Chinese.
  const letters = lettersOf(word, rules).filter((letter) => rules.language === "ja" || !/\p{sc=Han}/u.test(letter));
  const alphabets = new Set(letters.map((letter) => alphabetAround(letter, rules.language, isAtLeast(4, rules))));
  const keys = [...alphabets]
    .map(({ letters }) => letters.join(""))
    .sort()
    .join("");
  const strays = letters.filter(
    (letter) => !keys.includes(letter) && scriptOf(letter)?.range && !/\p{sc=Han}/u.test(letter),
  );
  // A stray letter comes with its neighbours in Unicode, so that its key does not give it away.
  const around = strays.flatMap((stray) =>
    Array.from({ length: 8 }, (_, at) => String.fromCodePoint(((stray.codePointAt(0) ?? 0) & ~7) + at)).filter(
      (near) => scriptOf(near) === scriptOf(stray) && lettersOf(near, rules)[0] === near,
    ),
  );
  return [...new Set([...keys, ...around.sort()])].join("");
}

/** The usual spelling of a language tag such as `es` or `pt-BR`. Undefined if it is not one. */
export function languageTag(text: string): string | undefined {
  const tag = text.trim().replaceAll("_", "-");
  if (!/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag)) return undefined;
  return Intl.getCanonicalLocales(tag)[0];
}

export const LANGUAGE_RULE = "A language is a tag such as es, de or pt-BR.";
