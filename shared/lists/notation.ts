// Reads the shorthand of a vocabulary list, such as "(to) borrow" and "el/la vecino/-a".
// Marks depend on it, so where a form could be wrong there is none.
import { hasLetter } from "../game/letters.ts";

const MAX_FORMS = 11;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}| \/[^/ ]+\/(?= |$)/g;
const GRAMMAR = /(?:[ns]\.? ?)?[mf](?:\/?f|\.? ?pl)?|n|nt|v(?:\.?[ti]r?)?|[Pp]l|ad[jv]|prep|conj/.source;
const CASE = /\+ ?(?:[Aa](?:cc|kk|bl)|[Dd]at|[Gg]en|[Ii]nf|subj)/.source;
const NOTE = new RegExp(`^(${GRAMMAR}|noun|verb)$|\\.( |$)`);
/** "chat m", "le chien n.m." and "ad + acc.", or the number that a dictionary gives to words that are spelled alike. */
const MARK = new RegExp(
  `([\\p{L})\\]])(?:,? (?:${GRAMMAR}|${CASE})\\.?){1,3}(?=$|[,;]| ?/| [([])|(\\p{L}{2})(?:0\\d|[¹²³])$|([가-힣])\\d\\d$`,
  "gu",
);
const ABBREVIATION = /[ /,](sb|sth|etw|jd[mn]?|q[cn]|qch|algn|etc)\.$/;
/** Articles, and the other small words that lead a phrase. */
const LEAD =
  /^(?:(?:an?|the|to|be|el|l[aeo]s?|un[aeo]?|d[ei]e?|d[ae][rs]|eine?|ils?|gli|i|elles?|het|[oa]s?|uma?|m[ao]n?|s?he|él|ella|je|tu|sich|se)(?: |$)|[ls]')/;
const DASH = /^([äöü](?=-))?[-–¨~="]+/;
/** Endings that are written with no dash, as in "acteur/trice". */
const ENDING =
  /^(es|[cdlnrstv][ae]|e[nr]|(i?è|[aāeēiī])re|euse|elle|t?ri(ce|z)|in(nen)?|(e?ss|es|or|an|on|ei)a|ae|um|(or|in)is|[civ]es|aux|[cg]h[ei]|i[sz]e)$/;
/** "yes, please" and "km/h" are each one thing, and in "an/rufen" the slash may part a verb or two words. */
const WHOLE =
  /^(yes|no|s[ií]|oui|non|ja|nein|sim|não), |^[b-df-hj-np-tv-x]{1,2}\/[a-z]$|^(ab|an|au[fs]|ein|mit|vor|weg|zu)\/(?!ein)\S\S+[elr]n$/;
/** The ways in which an ending joins its word. Each matches "word+ending" without accents, and captures what the word drops. */
const JOINS = [
  /[^a]([oe])\+a$|[^aeiou](y)\+a$|[^a](os?)\+[ao]s$/, // cansado/a
  /(?:or|ol|uz|^u[nm]|[aeio][ns])\+a$/, // trabajador/a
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
  if (isLed(word) || /^[-–]?[¨="äöü]/.test(marked)) return [];
  const ending = marked.replace(DASH, "");
  const join = JOINS.map((pattern) => pattern.exec(unaccented(`${word}+${ending}`))).find(Boolean);
  const stem = word.slice(0, word.length - (join?.slice(1).find(Boolean)?.length ?? 0));
  return join ? [(stem + ending).replace(/[áéêíó](?=[ns]a$|nes$)|é(?=ses$)/, unaccented)] : [];
}

function isEnding(part: string, word: string): boolean {
  const isShort = /^([a-zà-ǜة]|[ao]s)$/.test(part);
  return DASH.test(part) || (isShort ? word.length > 1 : word.length > 3 && ENDING.test(part));
}

/** The choices of one word. One that cannot be made is undefined. */
function choicesIn(token: string): (string | undefined)[] {
  const [first = "", ...others] = token.replace(/^(u[nm])\/a$/, "$1/-a").split("/");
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
    const isVerb = /^((to|the) )?\S+$/.test(phrase) || (at === 0 && LEAD.test(tokens[1] ?? "") && !LEAD.test(second));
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
  // "el (la)" is another way to write "el/la", and so are "grand(e)" and "grand·e" for "grand/-e".
  const text = phrase
    .replace(/^(el|l[eo]|los|il|os?|der) ?\((las?|as?|die)\) /, "$1/$2 ")
    .replace(/(\p{L})(?:\(-?(\p{L}{1,5})\)|[·*:](n?e|in|innen))(?= |$)/gu, "$1/-$2$3")
    .replace(/ \((-\p{L}{1,5})\)| (-\p{L}{1,5})$/gu, "/$1$2")
    .replace(/(\p{L})(?:\||·(?!l))(?=\p{L})/gu, "$1");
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
  const isSentence = /[?!¿¡？！。؟]/.test(bare) || (bare.endsWith(".") && !ABBREVIATION.test(bare));
  if (isSentence || WHOLE.test(bare)) return [text.replace(/([.?!]) \([^()]*\)$/, "$1")];
  const [first = "", ...others] = text.split(/(?:[,;] |,(?=\D))(?![^()]*\))/);
  // A saying is longer than a word and its synonyms.
  const isSaying = [first, ...others].some((part) => part.replace(BRACKETS, "").trim().split(" ").length > 3);
  if (isSaying || (keepsCommas && !DASH.test(others[0] ?? ""))) return phraseForms(text);
  const forms = phraseForms(first);
  const [word = ""] = forms;
  for (const part of others) {
    const ended = isEnding(part, word) ? withEnding(word, part) : undefined;
    // "cheval, le" has its article and "cruel, le" its ending, and nothing tells them apart.
    if (part === others[0] && part.length > 1 && part.replace(LEAD, "") === "")
      forms.push(...(ended?.[0] || LEAD.test(word) ? [] : [`${part} ${word}`.replace("' ", "'")]));
    // In "Korb, -ö, e" the ending has two parts. "fortis, -e" drops letters that "gris, -e" keeps.
    else if (ended) forms.push(...(/, -?[äöü](,|$)|[^aeiou]is, -?e$/.test(text) ? [] : ended));
    else if (!NOTE.test(part)) forms.push(...phraseForms(part));
  }
  return forms;
}

/** The word to play and then every other right answer, for an entry in lower case. */
export function formsOf(written: string, keepsCommas = false): string[] {
  // Other scripts have their own brackets and commas, and Arabic puts ج before a plural.
  const text = written.replace(/[（）／]/g, (wide) => wide.normalize("NFKC")).replace(/، ?| \(?ج[.)]? /g, ", ");
  if (!/[([{/,;|·*:]| -\p{L}/u.test(text)) return [written];
  const forms: string[] = [];
  for (const part of text.split(/ \/ (?![^()]*\))/)) {
    const [word] = forms;
    forms.push(...(word && isEnding(part, word) ? withEnding(word, part) : alternativeForms(part, keepsCommas)));
  }
  return hasLetter(forms[0] ?? "") ? [...new Set(forms)].slice(0, MAX_FORMS) : [written];
}
