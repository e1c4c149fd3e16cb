import { type Cell, cellsOf, hasLetter, type LetterRules } from "./letters.ts";

const BLANK = "___";
// A sentence may use another article than the list does.
const ARTICLE = /^(?:(?:an?|the|to|el|l[aeo]s?|un[ae]?|der|die|das|il|de|het) |l')/;
/** A shorter word begins too many others: "cat" is not in "category". */
const SHORTEST_STEM = 4;

type Clued = { word: string; also?: readonly string[]; clue?: string } & LetterRules;

/** Whether the clue is only the word itself, as "hospital" is for "el hospital". */
export function isOwnClue(entry: Clued): boolean {
  const blanked = blankedClue(entry);
  return blanked.includes(BLANK) && !hasLetter(blanked.toLowerCase().replace(ARTICLE, ""));
}

/** The clue with its word, and every other right answer, blanked. Letters are compared as the game compares them. */
export function blankedClue(puzzle: Clued): string {
  const answers = [puzzle.word, ...(puzzle.also ?? [])];
  const forms = [...answers, ...answers.map((answer) => answer.replace(ARTICLE, ""))]
    .map((form) => trimmed(cellsOf(form, puzzle)))
    .filter((form) => form.length > 0)
    .sort((a, b) => b.length - a.length);
  const cells = cellsOf(puzzle.clue ?? "", puzzle);
  let clue = "";
  for (let at = 0; at < cells.length; ) {
    const found = forms.find((form) => standsAt(at, form, cells));
    clue += found ? BLANK : cells[at]?.text;
    at += found?.length ?? 1;
  }
  return clue;
}

function trimmed(cells: Cell[]): Cell[] {
  const isLetter = cells.map(({ letter }) => letter !== null);
  return cells.slice(isLetter.indexOf(true), isLetter.lastIndexOf(true) + 1);
}

function standsAt(start: number, form: readonly Cell[], clue: readonly Cell[]): boolean {
  if (!form.every(({ letter }, at) => clue[start + at]?.letter === letter)) return false;
  // Thai, Chinese and Japanese put no spaces between words, and Korean none before an ending.
  if (/^[\u0e00-\u0e7f\u3040-\ud7af]/.test(form[0]?.text ?? "")) return true;
  const [next, afterNext] = clue.slice(start + form.length).map(({ letter }) => letter);
  const endsThere = !next || (next === "s" && !afterNext && form.length > 2);
  return !clue[start - 1]?.letter && (endsThere || form.length >= SHORTEST_STEM);
}
