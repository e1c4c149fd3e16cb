import { DIFFICULTIES, type Difficulty } from "../game/difficulty.ts";
import type { Role } from "./types.ts";

const LONGEST_NAME = 40;
const ROLES = {
  word: /^((spelling |vocabulary |vocab |head)?words?|terms?|phrases?|answers?|vocabulary|word or phrase)$|^(wort|begriff|vokabel|mot|palabra|palavra|parola|woord|ord|слово|単語|单词|單字|단어|الكلمة)$/,
  clue: /^(clue|hint|definition|meaning|description|translation|question|prompt|gloss)s?$|^(hinweis|beschreibung|erklärung|bedeutung|übersetzung|traduction|traducción|traduzione|tradução|significado|indice|définition|pista|definición|dica|ledtråd|подсказка|意味|释义|뜻|의미|المعنى)$/,
  difficulty: /^(difficulty|level|difficulty level)$/,
};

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
  return (["word", "clue", "difficulty"] as const).find((role) => ROLES[role].test(name));
}

export function difficultyNamed(text: string): Difficulty | undefined {
  const name = nameIn(text).replace(/^(level|difficulty) | (words|level|list)$/g, "");
  return DIFFICULTIES.find((difficulty) => difficulty === name);
}

export function isNumber(cell: string): boolean {
  return cell.length < 40 && /^\s*[-+(]?\d[\d.,% ]*\)?\s*$/.test(cell);
}

/** "Week 3" and its kin, which head a part of a list. */
export function namesLesson(text: string): boolean {
  return /^(week|unit|lesson|chapter|list|woche|lektion|semaine|leçon|unité|semana|unidade?|lección) (\d+[a-z]?|[a-h])((:| [-–—]) [^\t,;|]*)?$/i.test(
    text,
  );
}

export function namesList(text: string): boolean {
  return /^word$|\b(words|word ?list|spelling list|spellings|vocabulary (list|for)|(week|unit|lesson) \d)/i.test(text);
}

/** The roles of a quiz's columns, if it has one for the right answer. Their names often end in instructions. */
export function quizRoles(names: readonly string[]): (Role | undefined)[] | undefined {
  const roles = names.map((name): Role | undefined => {
    if (/^\s*(correct|right)( answer| option| choice|\s*$)/i.test(name)) return "word";
    if (/^\s*(answer|option|choice) ?[\da-h]\b/i.test(name)) return "choice";
    return /^\s*question(?! *(type|#|n[ou]))/i.test(name) ? "clue" : undefined;
  });
  return roles.includes("word") && roles.includes("clue") ? roles : undefined;
}

export function rolesNamed(header: readonly string[]): (Role | undefined)[] {
  return quizRoles(header) ?? header.map(roleNamed);
}

let tags: string[] | undefined;
const tagsByName = new Map<string, Map<string, string>>();

/** From each language's name to its tag: its name in `language`, or with "" in itself. */
function languagesIn(language: string): Map<string, string> {
  // Intl has no list of languages, so it is asked about every tag.
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  tags ??= Intl.DisplayNames.supportedLocalesOf(letters.flatMap((first) => letters.map((last) => first + last)));
  const namerIn = (tag: string): Intl.DisplayNames => new Intl.DisplayNames(tag, { type: "language" });
  const shared = language ? namerIn(language) : undefined;
  const nameOf = (tag: string): string => nameIn((shared ?? namerIn(tag)).of(tag) ?? tag);
  const known = tagsByName.get(language) ?? new Map(tags.map((tag) => [nameOf(tag), tag]));
  tagsByName.set(language, known);
  return known;
}

/** The language that each cell names: in itself, in a language that schools teach, or in another of them ("Polski, Angielski"). */
export function languagesNamed(cells: readonly string[]): (string | undefined)[] {
  const names = cells.map((cell) => (roleNamed(cell) ? "" : nameIn(cell).replace(/^(word|term) | (word|term)s?$/, "")));
  const spoken = ["", "en", "de", "es", "fr", ...names.flatMap((name) => (name && languagesIn("").get(name)) || [])];
  return names.map((name) => (name ? spoken.map((tag) => languagesIn(tag).get(name)).find(Boolean) : undefined));
}
