// Reads the shorthand of a vocabulary list, such as "(to) borrow" and "el/la vecino/-a".
import { ARTICLE } from "../game/clue.ts";
import { hasLetter } from "../game/letters.ts";

const MAX_FORMS = 11;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
/** A note on grammar or sound, which nobody would type as part of the answer. */
const NOTE = /^\[|\.\)?$|^\(?(n?[mf]|[nv]|m\/f|pl|ad[jv]|noun|verb)\)?$/;
const ABBREVIATION = /[ /,](sb|sth|etw|jd[mn]?|q[cn]|qch|algn|etc|[mfnv]|pl|ad[jv])\.$/;
const DASH = /^[-–¨]+/;
/** Endings that are written after a slash with no dash, as in "acteur/trice". */
const ENDING = /^([aeo]s?|[lnstv]e|[nr]a|ère|euse|t?rice|in|esa)$/;

function isSentence(text: string): boolean {
  return /[?!¿¡？！。]/.test(text) || (text.endsWith(".") && !ABBREVIATION.test(text));
}

/** An ending is added ("grande"), or takes the place of the last letters ("cansada", "actrice"). */
function withEnding(word: string, marked: string): string[] {
  const ending = marked.replace(DASH, "");
  const overlap = ending.length > 1 ? word.lastIndexOf(ending.charAt(0)) : -1;
  const stems = [word, word.slice(0, -1), overlap > 0 && overlap >= word.length - 4 ? word.slice(0, overlap) : word];
  return ending ? stems.map((stem) => stem + ending) : [];
}

/** Each way to read one word, with its spellings: "vecino/-a" gives [["vecino"], ["vecinoa", "vecina"]]. */
function choicesIn(token: string): string[][] {
  const [first = "", ...others] = token.split("/");
  if (![first, ...others].every(hasLetter)) return [[token]];
  const isEnding = (part: string): boolean =>
    DASH.test(part) || (part.length === 1 && first.length > 1) || (first.length > 3 && ENDING.test(part));
  return [[first], ...others.map((part) => (isEnding(part) ? withEnding(first, part) : [part]))];
}

/** Choices go in step, so that "el/la vecino/-a" gives "la vecina" and not "el vecina". */
function slashForms(phrase: string): string[] {
  const words = phrase.split(" ").filter(Boolean).map(choicesIn);
  return Array.from({ length: Math.max(0, ...words.map((choices) => choices.length)) }).flatMap((_, at) =>
    words.reduce(
      (starts, choices) => {
        const spellings = choices[at] ?? choices[0] ?? [];
        return starts.flatMap((start) => spellings.map((word) => `${start} ${word}`.trim())).slice(0, MAX_FORMS);
      },
      [""],
    ),
  );
}

function phraseForms(phrase: string): string[] {
  // "grand(e)" is another way to write "grand/-e".
  const text = phrase
    .replace(/(\p{L})\(-?(\p{L}{1,5})\)(?= |$)/gu, "$1/-$2")
    .replace(/ \((-\p{L}{1,5})\)/gu, "/$1")
    .replace(/(\p{L})\|(?=\p{L})/gu, "$1");
  const withOptional = text.replace(BRACKETS, (part) => (NOTE.test(part) ? "" : part.slice(1, -1)));
  const played = text.replace(BRACKETS, "");
  return hasLetter(played) ? [...new Set([played, withOptional])].flatMap(slashForms) : [];
}

function alternativeForms(text: string, keepsCommas: boolean): string[] {
  if (isSentence(text.replace(BRACKETS, "").trim())) return [text.replace(/([.?!]) \([^()]*\)$/, "$1")];
  const [first = "", ...others] = text.split(/(?:[,;] |,(?=\D))(?![^()]*\))/);
  // A saying is longer than a word and its synonyms.
  const isSaying = [first, ...others].some((part) => part.replace(BRACKETS, "").trim().split(" ").length > 3);
  if (isSaying || (keepsCommas && !DASH.test(others[0] ?? ""))) return phraseForms(text);
  const forms = phraseForms(first);
  const [word = ""] = forms;
  for (const part of others) {
    if (DASH.test(part)) forms.push(...withEnding(word, part));
    else if (`${part} `.replace(ARTICLE, "") === "") forms.push(`${part} ${word}`);
    // What follows a dash, as in "der Korb, -ö, e", is more of the ending.
    else if (!NOTE.test(part) && !(part.length <= 2 && DASH.test(others[0] ?? ""))) forms.push(...phraseForms(part));
  }
  return forms;
}

/** The word to play and then every other right answer, for an entry in lower case. */
export function formsOf(text: string, keepsCommas = false): string[] {
  if (!/[([/,;|]/.test(text)) return [text];
  const forms: string[] = [];
  for (const part of text.split(/ \/ (?![^()]*\))/)) {
    forms.push(...(forms[0] && DASH.test(part) ? withEnding(forms[0], part) : alternativeForms(part, keepsCommas)));
  }
  return hasLetter(forms[0] ?? "") ? [...new Set(forms)].slice(0, MAX_FORMS) : [text];
}
