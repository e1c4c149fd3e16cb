// Whether a word was spelled right. Unlike a guess in hangman, every accent, hyphen and apostrophe counts.

import { lowerCased, positionsIn } from "./letters.ts";

const APOSTROPHES = /[‘’‛ʼʻ`´′׳]/g;
const HYPHENS = /[\u2010-\u2013\u2212\u05be]/g;
const SENTENCE_MARKS = /[.,;:!?¿¡"“”„«»‹›()—、。「」،؛؟۔।։·]/g;
/** Those of Hebrew and of Arabic. A hamza is part of its letter, and is not among them. */
const VOWEL_POINTS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652\u0670]/g;

/** Whether what was typed is the word, or one of its other forms. */
export function isRightSpelling(
  typed: string,
  { word, also = [], language }: { word: string; also?: readonly string[]; language?: string },
): boolean {
  // A comma may stand for a space, and a full stop for nothing, so each text is read both ways.
  const readings = (text: string): string[] => {
    const plain = lowerCased(text.replace(APOSTROPHES, "'").normalize("NFKC"), language).replace(HYPHENS, "-");
    return [" ", ""].map((gap) => plain.replace(SENTENCE_MARKS, gap).replace(/\s+/g, " ").trim());
  };
  const answers = [word, ...also].flatMap(readings);
  return readings(typed).some((reading) => reading && answers.some((answer) => isSameSpelling(reading, answer)));
}

/** Vowel points may be left out. Where the answer has them, none that is typed may be wrong. */
function isSameSpelling(typed: string, answer: string): boolean {
  const bare = answer.replace(VOWEL_POINTS, "");
  if (typed.replace(VOWEL_POINTS, "") !== bare) return false;
  const right = positionsIn(answer);
  return (
    bare === answer || positionsIn(typed).every((text, at) => [...text].every((mark) => right[at]?.includes(mark)))
  );
}
