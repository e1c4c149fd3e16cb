import { DIFFICULTIES, type Difficulty } from "../game/difficulty.ts";

export type Role = "word" | "clue" | "difficulty";

const LONGEST_NAME = 40;
const ROLES: [Role, RegExp][] = [
  ["word", /^((spelling |vocabulary |vocab )?words?|terms?|phrases?|answers?|vocabulary|word or phrase)$/],
  ["word", /^(wort|mot|palabra|palavra|parola|woord|ord|слово)$/],
  ["clue", /^(clue|hint|definition|meaning|description|translation|question)s?$/],
  ["clue", /^(hinweis|indice|définition|pista|definición|dica|ledtråd|подсказка)$/],
  ["difficulty", /^(difficulty|level|difficulty level)$/],
];

/** Without the capitals, full-width forms, numbers and punctuation that people put in a name. */
function nameIn(text: string): string {
  const short = text.trim();
  if (short.length > LONGEST_NAME) return "";
  return short
    .normalize("NFKC")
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

let ownNames: Map<string, string> | undefined;
const namesByLanguage = new Map<string, Set<string>>();

function displayNames(language: string, tags: readonly string[]): string[] {
  const names = new Intl.DisplayNames(language, { type: "language" });
  return tags.map((tag) => nameIn(names.of(tag) ?? tag));
}

/** From each language's name for itself to its tag. Intl has no list of languages, so it is asked about every tag. */
function languages(): Map<string, string> {
  if (ownNames) return ownNames;
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const tags = Intl.DisplayNames.supportedLocalesOf(letters.flatMap((first) => letters.map((last) => first + last)));
  ownNames = new Map(tags.map((tag) => [displayNames(tag, [tag]).join(), tag]));
  return ownNames;
}

function languageNamesIn(language: string): Set<string> {
  const names = namesByLanguage.get(language) ?? new Set(displayNames(language, [...languages().values()]));
  namesByLanguage.set(language, names);
  return names;
}

/** Whether each cell names a language: in English, in itself, or in another of them ("Deutsch, Englisch"). */
export function namesLanguages(cells: readonly string[]): boolean {
  const names = cells.map(nameIn);
  const spoken = ["en", ...names.flatMap((name) => languages().get(name) ?? [])];
  return names.every((name) => languages().has(name) || spoken.some((tag) => languageNamesIn(tag).has(name)));
}
