/** One position in a word. `letter` is the guess that reveals it, or null for what shows from the start. */
export interface Cell {
  text: string;
  letter: string | null;
}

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

export function cellsOf(word: string): Cell[] {
  // Compiling the Unicode patterns takes milliseconds, which most games need not spend.
  if (ASCII.test(word)) {
    return [...word].map((text) => ({ text, letter: /[a-z]/i.test(text) ? text.toLowerCase() : null }));
  }
  const texts = word.normalize("NFC").match(/[\s\S]\p{M}*/gu) ?? [];
  return texts.map((text) => ({ text, letter: hasLetter(text) ? firstOf(spell(text)) : null }));
}

/** The guess that reveals each hidden position, in order, without spaces, digits or punctuation. */
export function lettersOf(word: string): string[] {
  if (/^[a-z]*$/.test(word)) return [...word];
  return cellsOf(word).flatMap((cell) => cell.letter ?? []);
}

/** The letters with ß as ss and æ as ae, so that either way of typing a whole word is right. */
export function spellingOf(word: string): string {
  return cellsOf(word)
    .map((cell) => (cell.letter === null ? "" : spell(cell.text)))
    .join("");
}
