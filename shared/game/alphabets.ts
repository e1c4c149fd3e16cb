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

/** The alphabet of a letter's script in a language. It is the same for every letter of that script. */
export function alphabetAround(letter: string, language: string | undefined): Alphabet {
  const script = scriptOf(letter);
  const name = `${script?.range} ${language}`;
  const alphabet = alphabets.get(name) ?? build(script?.range, language ?? script?.language ?? "en");
  alphabets.set(name, alphabet);
  return alphabet;
}

function build(range: string | undefined, language: string): Alphabet {
  const order = new Intl.Collator([language, "en"]);
  const compare = letterOrder(language);
  const usual = range ? lettersIn(range) : [];
  const more = [...(MORE_LETTERS[language.split("-")[0] ?? ""] ?? "")];
  const candidates = [
    ...usual,
    ...(range === "az" ? latinLettersApart(compare) : []),
    ...more.filter((letter) => scriptOf(letter)?.range === range),
  ];
  // Of several forms of one letter, the plain one sorts first. Small kana are the exception.
  const isSmallKana = (letter: string): number => Number("ぁぃぅぇぉっゃゅょゎ".includes(letter));
  const letters = candidates
    .sort((a, b) => compare(a, b) || isSmallKana(a) - isSmallKana(b) || order.compare(a, b))
    .filter((letter, at, sorted) => at === 0 || compare(letter, sorted[at - 1] ?? "") !== 0);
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
