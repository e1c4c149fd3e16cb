import { DIFFICULTIES, type Difficulty } from "../../game/difficulty.ts";

export type Role = "word" | "clue" | "difficulty";

const LONGEST_NAME = 40;
const ROLES: [Role, RegExp][] = [
  ["word", /^((spelling |vocabulary |vocab )?words?|terms?|phrases?|answers?|vocabulary|word or phrase)$/],
  ["word", /^(wort|mot|palabra|palavra|parola|woord|ord|слово)$/],
  ["clue", /^(clue|hint|definition|meaning|description|translation|question)s?$/],
  ["clue", /^(hinweis|indice|définition|pista|definición|dica|ledtråd|подсказка)$/],
  ["difficulty", /^(difficulty|level|difficulty level)$/],
];

/** Without the capitals, numbers and punctuation that people put around a name. */
function nameIn(text: string): string {
  const short = text.trim();
  if (short.length > LONGEST_NAME) return "";
  return short
    .toLowerCase()
    .replace(/[ -@[-`{-~–—]+/g, " ")
    .trim();
}

/** What a column or a JSON field with this name holds. */
export function roleNamed(text: string): Role | undefined {
  const name = nameIn(text);
  return ROLES.find(([, pattern]) => pattern.test(name))?.[0];
}

export function difficultyNamed(text: string): Difficulty | undefined {
  const name = nameIn(text).replace(/^(level|difficulty) | (words|level|list)$/g, "");
  return DIFFICULTIES.find((difficulty) => difficulty === name);
}

/** "Week 3" and its kin, which head a part of a list. */
export function namesLesson(text: string): boolean {
  return /^(week|unit|lesson|chapter|list) \d+$/i.test(text);
}

export function namesList(text: string): boolean {
  return /^word$|\b(words|word ?list|spelling list|spellings|vocabulary (list|for)|(week|unit|lesson) \d)/i.test(text);
}

/** Three words, or an article and a word: more like a clue than like something to guess. */
export function readsLikeClue(cell: string): boolean {
  return /^(an?|the|to) |^\S+ +\S+ +\S/i.test(cell.trim());
}
