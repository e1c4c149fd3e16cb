// Reads the shorthand of a vocabulary list, such as "(to) borrow" and "el/la vecino/-a".
// Marks depend on it, so where a form could be wrong there is none.
import { hasLetter } from "../game/letters.ts";

const MAX_FORMS = 11;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}| \/[^/ ]+\/(?= |$)/g;
const GRAMMAR = /(?:n\.? ?)?[mf](?:\/?f|\.? ?pl)?|n|nt|v(?:\.?[ti]r?)?|pl|ad[jv]|prep|conj/.source;
const NOTE = new RegExp(`^(${GRAMMAR}|noun|verb)$|\\.$`);
/** "chat m" and "le chien n.m.", or the number that a dictionary gives to one of two words that are spelled alike. */
const MARK = new RegExp(
  `([\\p{L})\\]])(?:,? (?:${GRAMMAR})\\.?){1,3}(?=$|[,;]| ?/| [([])|(\\p{L}{2})(?:0\\d|[¹²³])$|([가-힣])\\d\\d$`,
  "gu",
);
const ABBREVIATION = /[ /,](sb|sth|etw|jd[mn]?|q[cn]|qch|algn|etc)\.$/;
/** Articles, and the other small words that lead a phrase. */
const LEAD =
  /^(?:(?:an?|the|to|be|el|l[aeo]s?|un[aeo]?|d[ei]e?|d[ae][rs]|eine?|ils?|elles?|het|[oa]s?|uma?|m[ao]n?|s?he|él|ella|je|tu|sich|se)(?: |$)|[ls]')/;
const DASH = /^[-–¨~="]+/;
/** Endings that are written with no dash, as in "acteur/trice". */
const ENDING = /^([aeo]s?|[cdlnrstv][ae]|e[nr]|i?ère|euse|t?ri(ce|z)|in(nen)?|(es|or|an|on)a)$/;
/** The ways in which an ending joins its word. Each matches "word+ending" without accents, and captures what the word drops. */
const JOINS = [
  /[^a]([oey])\+a$|[^a](os?)\+[ao]s$/, // cansado/a
  /(?:or|ol|uz|[aeio][ns])\+a$/, // trabajador/a
  /(\w{2,4})\+\1.|(([^aeiou]{1,2})o?)\+\3a$/, // alemán/-ana, bonito/-ta
  /(teur|tore?)\+tri(?:ce|z)$|t(eur)\+rice$|(eu[rx])\+euse$|u([rx])\+se$|(f)\+ve$|(if)\+ive$/,
  /(?:l\+l|n\+n|s\+s|t\+t)e$|(?:[deilnsu]|[^e][rt])\+es?$/, // bon/ne, grand/e
  /\+s$|[aei]r\+se$|(?:[eo]r|n[dt]|ist)\+in(?:nen)?$/, // book(s), lavar(se), Lehrer/in
];

/** It needs the capitals as they were written, or Henry V would be a verb. */
export function withoutMarks(written: string): string {
  return written.replace(MARK, "$1$2$3");
}

function unaccented(text: string): string {
  return text.replace(/[à-ÿ]/g, (letter) => letter.normalize("NFD").charAt(0));
}

function isLed(phrase: string): boolean {
  return LEAD.test(phrase) && /[ ']/.test(phrase);
}

/** An article would have to change with the ending, and an umlaut changes the stem, so neither gives a form. */
function withEnding(word: string, marked: string): string[] {
  if (isLed(word) || /^[-–]?[¨="]/.test(marked)) return [];
  const ending = marked.replace(DASH, "");
  const join = JOINS.map((pattern) => pattern.exec(unaccented(`${word}+${ending}`))).find(Boolean);
  const stem = word.slice(0, word.length - (join?.slice(1).find(Boolean)?.length ?? 0));
  return join ? [(stem + ending).replace(/[áéêíó](?=[ns]a$)/, unaccented)] : [];
}

function isEnding(part: string, word: string): boolean {
  return DASH.test(part) || (word.length > 1 && /^[a-zá]$/.test(part)) || (word.length > 3 && ENDING.test(part));
}

/** The choices of one word. One that cannot be made is undefined. */
function choicesIn(token: string): (string | undefined)[] {
  const [first = "", ...others] = token.split("/");
  if (![first, ...others].every(hasLetter)) return [token];
  const isWord = (part: string): boolean => !isEnding(part, first) || (LEAD.test(first) && LEAD.test(part));
  return [first, ...others.map((part) => (isWord(part) ? part : withEnding(first, part)[0]))];
}

/** Choices go in step, so that "el/la vecino/-a" gives "la vecina" and not "el vecina". */
function slashForms(phrase: string): string[] {
  const sides = phrase.split("/");
  const tokens = phrase.split(" ");
  const sharesWord = (at: number): boolean => new Set(sides.map((side) => side.split(" ").at(at))).size === 1;
  if (sides.every(isLed) || sharesWord(0) || sharesWord(-1)) return sides;
  const words = tokens.map(choicesIn);
  // In "ice cream/sorbet" nothing says how many words the slash stands between.
  const unclear = tokens.findIndex((token, at) => {
    const [first = "", second = ""] = token.split("/");
    const isClear = isEnding(second, first) || LEAD.test(first) || ABBREVIATION.test(token);
    const isVerb = at === 0 ? LEAD.test(tokens[1] ?? "a") : at === 1 && /^(to|the) \S+$/.test(phrase);
    return (words[at]?.length ?? 0) > 1 && !isClear && !isVerb;
  });
  if (unclear >= 0 && unclear < tokens.length - 1) return [phrase];
  const hasOneArticle = isLed(phrase) && !tokens[0]?.includes("/") && !/^(to|the) /.test(phrase);
  const count = unclear >= 0 || hasOneArticle ? 1 : Math.max(...words.map((choices) => choices.length));
  return Array.from({ length: count }, (_, at) => words.map((choices) => choices[choices.length > 1 ? at : 0])).flatMap(
    (form) => (form.every(Boolean) ? form.join(" ") : []),
  );
}

function phraseForms(phrase: string): string[] {
  // "grand(e)" is another way to write "grand/-e".
  const text = phrase
    .replace(/(\p{L})\(-?(\p{L}{1,5})\)(?= |$)/gu, "$1/-$2")
    .replace(/ \((-\p{L}{1,5})\)| (-\p{L}{1,5})$/gu, "/$1$2")
    .replace(/(\p{L})\|(?=\p{L})/gu, "$1");
  // A bracket is a note, unless it is inside a word or holds the small word before it.
  const withOptional = text.replace(
    /(?:^|\B(?=\((?:an?|the)\)))\(([^()]+)\) |\((\p{L}+'?)\)(?=\p{L})/gu,
    (_, lead = "", inner = "") => (LEAD.test(lead) && lead.length <= 5 ? `${lead} ` : inner),
  );
  const plain = [text, withOptional].map((form) => form.replace(BRACKETS, "").replace(/ +/g, " ").trim());
  return hasLetter(plain[0] ?? "") ? [...new Set(plain)].flatMap(slashForms) : [];
}

function alternativeForms(text: string, keepsCommas: boolean): string[] {
  const bare = text.replace(BRACKETS, "").trim();
  const isSentence = /[?!¿¡？！。]/.test(bare) || (bare.endsWith(".") && !ABBREVIATION.test(bare));
  if (isSentence) return [text.replace(/([.?!]) \([^()]*\)$/, "$1")];
  const [first = "", ...others] = text.split(/(?:[,;] |,(?=\D))(?![^()]*\))/);
  // A saying is longer than a word and its synonyms.
  const isSaying = [first, ...others].some((part) => part.replace(BRACKETS, "").trim().split(" ").length > 3);
  if (isSaying || (keepsCommas && !DASH.test(others[0] ?? ""))) return phraseForms(text);
  const forms = phraseForms(first);
  const [word = ""] = forms;
  for (const part of others) {
    const ended = isEnding(part, word) ? withEnding(word, part) : undefined;
    // "cheval, le" has its article and "cruel, le" its ending, and nothing tells them apart.
    if (part.length > 1 && part.replace(LEAD, "") === "")
      forms.push(...(ended?.[0] || LEAD.test(word) ? [] : [`${part} ${word}`.replace("' ", "'")]));
    // In "der Korb, -ö, e" the ending has two parts.
    else if (ended) forms.push(...(/^-[äöü]/.test(others[0] ?? "") ? [] : ended));
    else if (!NOTE.test(part)) forms.push(...phraseForms(part));
  }
  return forms;
}

/** The word to play and then every other right answer, for an entry in lower case. */
export function formsOf(text: string, keepsCommas = false): string[] {
  if (!/[([{/,;|]| -\p{L}/u.test(text)) return [text];
  const forms: string[] = [];
  for (const part of text.split(/ \/ (?![^()]*\))/)) {
    const [word] = forms;
    forms.push(...(word && isEnding(part, word) ? withEnding(word, part) : alternativeForms(part, keepsCommas)));
  }
  return hasLetter(forms[0] ?? "") ? [...new Set(forms)].slice(0, MAX_FORMS) : [text];
}
