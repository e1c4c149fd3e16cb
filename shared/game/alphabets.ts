// Which letters a language has, as its collation in Intl tells them apart.

interface Script {
  pattern: RegExp;
  /** The first and last of its usual lower-case letters. A script with thousands has none. */
  range?: string;
  /** Whose collation to use when the list has no language. */
  language?: string;
}

export interface Alphabet {
  letters: string[];
  /** The letter that a text is a form of, if it is one. */
  find(text: string): string | undefined;
}

let scripts: Script[] | undefined;
const alphabets = new Map<string, Alphabet>();

/** Letters of a language that lie outside its script's usual range, and that comparing collations would not find. */
const MORE_LETTERS: Record<string, string> = {
  az: "əı",
  tr: "ı",
  is: "þ",
  be: "іў",
  uk: "ґєії",
  sr: "ђјљњћџ",
  mk: "ѓѕјљњќџ",
  fa: "پچژکگی",
  ja: "ー",
};

/** More of them, which version 4 of the letter rules added. */
const LATER_LETTERS: Record<string, string> = {
  ak: "ɛɔ",
  ha: "ɓɗƙƴ",
  se: "ŋŧ",
  be: "ё",
  kk: "әғёқңөұүһі",
  ky: "ёңөү",
  mn: "өү",
  tt: "әҗңөүһ",
  hy: "և",
  ja: "ゝゞ",
};

/** Collations disagree on which Arabic letters are one, and put the marked forms first. So these are listed. */
const ARABIC: Record<string, string> = {
  ar: "ابتثجحخدذرزسشصضطظعغفقكلمنهويء",
  fa: "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء",
  ps: "ابپتټثجځچڅحخدډذرړزژږسشښصضطظعغفقکګلمنڼوهيېۍء",
  ur: "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیے",
};
const ARABIC_FORMS = ["اٱ", "يىی", "كک", "هہەةۃ"];

/** Undefined for a script that is not listed. All of those count as one. */
export function scriptOf(letter: string): Script | undefined {
  // Built late, because compiling these patterns takes milliseconds that an English game need not spend.
  scripts ??= [
    { pattern: /^\p{sc=Latin}/u, range: "az" },
    { pattern: /^\p{sc=Greek}/u, range: "αω" },
    { pattern: /^\p{sc=Cyrillic}/u, range: "ая" },
    { pattern: /^\p{sc=Armenian}/u, range: "աֆ" },
    { pattern: /^\p{sc=Georgian}/u, range: "აჰ" },
    { pattern: /^\p{sc=Hebrew}/u, range: "את" },
    { pattern: /^\p{scx=Arabic}/u, range: "ءي", language: "ar" },
    { pattern: /^\p{sc=Devanagari}/u, range: "अह" },
    { pattern: /^\p{sc=Thai}/u, range: "กๆ" },
    { pattern: /^[\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Han}]/u, range: "ぁん", language: "ja" },
    { pattern: /^[가-힣]/u },
  ];
  return scripts.find(({ pattern }) => pattern.test(letter));
}

/**
 * The alphabet of a letter's script in a language. It is the same for every letter of that script. `isRevised` is for
 * version 4 of the letter rules and later.
 */
export function alphabetAround(letter: string, language: string | undefined, isRevised: boolean): Alphabet {
  const script = scriptOf(letter);
  const name = `${script?.range} ${language} ${isRevised}`;
  const tag = language ?? script?.language ?? "en";
  const alphabet =
    alphabets.get(name) ??
    (isRevised && script?.language === "ar" ? arabic(tag) : build(script?.range, tag, isRevised));
  alphabets.set(name, alphabet);
  return alphabet;
}

function arabic(language: string): Alphabet {
  const keys = ARABIC[language.split("-")[0] ?? ""] ?? ARABIC.ar ?? "";
  // In Arabic itself ة is a form of ت.
  const forms = keys === ARABIC.ar ? ["تة", ...ARABIC_FORMS] : ARABIC_FORMS;
  const letters = [...keys];
  function find(text: string): string | undefined {
    const bare = text.normalize("NFKD").charAt(0);
    return letters.find((letter) => (forms.find((same) => same.includes(bare)) ?? bare).includes(letter));
  }
  return { letters, find };
}

function build(range: string | undefined, language: string, isRevised: boolean): Alphabet {
  const order = new Intl.Collator([language, "en"]);
  const compare = letterOrder(language);
  const usual = range ? lettersIn(range) : [];
  const more = [MORE_LETTERS, isRevised ? LATER_LETTERS : {}].flatMap((table) => [
    ...(table[language.split("-")[0] ?? ""] ?? ""),
  ]);
  const candidates = [
    ...usual,
    ...(range === "az" ? latinLettersApart(compare) : []),
    ...more.filter((letter) => scriptOf(letter)?.range === range),
  ];
  // Of several forms of one letter, the plain one sorts first. Small kana are the exception, and Romanian's old ş and ţ.
  const isVariant = (letter: string): number => Number(`ぁぃぅぇぉっゃゅょゎ${isRevised ? "şţ" : ""}`.includes(letter));
  // Lithuanian sorts y as i, but it is a letter of its own.
  const isAlways = (letter: string): boolean => isRevised && letter <= "z";
  const letters = candidates
    .sort((a, b) => compare(a, b) || isVariant(a) - isVariant(b) || order.compare(a, b))
    .filter((letter, at, sorted) => at === 0 || isAlways(letter) || compare(letter, sorted[at - 1] ?? "") !== 0);
  return {
    letters,
    find: (text) => (letters.includes(text) ? text : letters.find((letter) => compare(letter, text) === 0)),
  };
}

/** The accented letters that this collation keeps apart from the plain ones that English takes them for. */
function latinLettersApart(compare: Intl.Collator["compare"]): string[] {
  const english = letterOrder("en");
  const plain = [...lettersIn("az"), "ae"];
  return lettersIn("àț").filter((letter) => {
    const twin = plain.find((other) => english(letter, other) === 0);
    return twin !== undefined && compare(letter, twin) !== 0;
  });
}

function lettersIn(range: string): string[] {
  const first = range.charCodeAt(0);
  const last = range.charCodeAt(1);
  const all = Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at));
  // U+063B to U+063F lie among the Arabic letters, and belong to no common language.
  return all.filter((letter) => /(?![\u063b-\u063f])[\p{Ll}\p{Lo}]/u.test(letter));
}

const collators = new Map<string, Intl.Collator>();

/** Compares by letters alone. Collators are kept, since making one takes far longer than using it. */
export function letterOrder(language: string, collation?: "phonebk"): Intl.Collator["compare"] {
  const name = `${language} ${collation}`;
  // English is named so that an unknown language does not get the collation of whatever machine this is.
  const collator = collators.get(name) ?? new Intl.Collator([language, "en"], { sensitivity: "base", collation });
  collators.set(name, collator);
  return collator.compare;
}
