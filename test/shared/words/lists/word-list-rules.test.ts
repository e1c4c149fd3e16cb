import { describe, expect, test } from "vitest";
import { readWordList } from "../../../../shared/words/lists/read.ts";
import { WordListError } from "../../../../shared/words/lists/types.ts";

/** Each entry is `word`, then `=clue` and `@difficulty` if it has them. */
type Case = [name: string, text: string, entries: string[], skippedLines?: number[]];

function check(...[, text, entries, skippedLines = []]: Case): void {
  const { words, skipped } = readWordList(text);
  const spelled = words.map(
    ({ word, clue, difficulty }) => word + (clue ? `=${clue}` : "") + (difficulty ? `@${difficulty}` : ""),
  );
  expect(spelled).toEqual(entries);
  expect(skipped.map(({ line }) => line)).toEqual(skippedLines);
}

const PETS = ["cat=a pet", "dog=it barks, loudly"];

const CASES: Record<string, Case[]> = {
  words: [
    ["nothing", " \n\n", []],
    ["every line end", "a\r\nb\rc\nd\u2028e\n1", ["a", "b", "c", "d", "e"], [6]],
    [
      "case, accents and apostrophes",
      "CAFE\u0301\nO’Clock\nice\u00a0 cream\n猫",
      ["café", "o'clock", "ice cream", "猫"],
    ],
    ["control and invisible characters", "\x1b[1;32mcat\x1b[0m\nd\u200bog\0\n\u202efox", ["cat", "dog", "fox"]],
    ["markup", "**cat**\n<b>dog</b>&nbsp;\n`fox`", ["cat", "dog", "fox"]],
    ["the longest word", `${"a".repeat(60)}\n${"b".repeat(61)}`, ["a".repeat(60)], [2]],
    ["trailing separators", 'cat,\n"dog",\n,,\nfox;', ["cat", "dog", "fox"]],
    ["a dictionary that opens with a", "a\nab\neasy\nhard\nword", ["a", "ab", "easy", "hard", "word"]],
    ["one that opens with easy", "easy\nfox\nhard\nmedium\nzoo", ["easy", "fox", "hard", "medium", "zoo"]],
    ["one that opens with word", "word\nclue\nzoo", ["clue", "zoo"], [1]],
  ],
  "titles and headings": [
    ["comments and fences", "# Pets\n```\ncat\n// later\ndog\n```", ["cat", "dog"], [1, 2, 4, 6]],
    ["a title above a blank line", "Our pets\n\ncat\ndog", ["cat", "dog"], [1]],
    ["a capitalised title", "Pets\n\ncat\ndog", ["cat", "dog"], [1]],
    ["a title that names a list", "Year 4 spelling words\ncat\nWeek 2\ndog", ["cat", "dog"], [1, 3]],
    ["a phrase is no title", "ice cream\ncat\ndog", ["ice cream", "cat", "dog"]],
    ["nor in a double-spaced list", "ice cream\n\ncat\n\ndog", ["ice cream", "cat", "dog"]],
    [
      "marked difficulties",
      "## Easy\ncat\nMedium words:\ndog\n[hard]\nfox",
      ["cat@easy", "dog@medium", "fox@hard"],
      [1, 3, 5],
    ],
    ["bare difficulties", "Easy\ncat\nHard\nfox", ["cat@easy", "fox@hard"], [1, 3]],
    ["spaced difficulties", "easy\ncat\n\nhard\nfox", ["cat@easy", "fox@hard"], [1, 4]],
    ["opposites", "Easy\nHard\nBig", ["easy", "hard", "big"]],
    ["labels", "Easy: cat, dog\nHard: fox, yak", ["cat@easy", "dog@easy", "fox@hard", "yak@hard"], [1, 2]],
    ["a label on one line", "Spelling words: cat, dog, fox", ["cat", "dog", "fox"], [1]],
  ],
  "numbers and bullets": [
    ["mixed", "1. cat\n2)dog\n(3) fox\n- [ ] yak\n•emu\n* owl", ["cat", "dog", "fox", "yak", "emu", "owl"]],
    ["bare numbers", "1 cat\n2 dog", ["cat", "dog"]],
    ["letters", "a) cat\nb) dog", ["cat", "dog"]],
    ["look-alikes", "101 dalmatians\ne. coli\ncat\ndog", ["101 dalmatians", "e. coli", "cat", "dog"]],
    ["prose around them", "- cat\n- dog\nTest on Friday", ["cat", "dog"], [3]],
    ["pasted from Word", "1.\tcat - a pet\n2.\tdog - it barks, loudly", PETS],
  ],
  clues: [
    ...["\t", ",", ", ", ";", " | ", " - ", " – ", "—", ": ", " = ", "    "].map(
      (by): Case => [`after ${JSON.stringify(by)}`, `cat${by}a pet\ndog${by}it barks, loudly`, PETS],
    ),
    [
      "after a phrase with a comma",
      "cat - a pet\nfox: sly\nready, go - start",
      ["cat=a pet", "fox=sly", "ready, go=start"],
    ],
    ["in another script", "easy,容易\ncat,猫\n\nhard,难", ["easy=容易", "cat=猫", "hard=难"]],
    ["in brackets", "cat (a pet)\ndog (it barks, loudly)", PETS],
    ["after mixed separators", "cat,a pet\ndog - it barks, loudly", PETS],
    ["quoted after a space", 'cat, "a pet"\ndog, "it barks, loudly"', PETS],
    ["over two lines", 'cat,"a\npet"\n7,seven\ndog,"it barks, loudly"', PETS, [3]],
    ["with stray quotes", 'cat\t"Puss" in boots\ndog\t"woof\nfox', ['cat="Puss" in boots', 'dog="woof', "fox"]],
    ["for a few words", "cat\nx-ray\ndog\tbarks", ["cat", "x-ray", "dog=barks"]],
    ["of one word", "chat,cat\nchien,dog", ["chat=cat", "chien=dog"]],
    ["for the word word", "word\ta unit of speech\ncat\ta pet", ["word=a unit of speech", "cat=a pet"]],
    ["on one odd line", "cat\ndog\n2024,a year", ["cat", "dog"], [3]],
    ["with no word", "cat\ta pet\n\tit barks", ["cat=a pet"], [2]],
    ["too long", `cat\t${"x".repeat(301)}`, ["cat"], [1]],
  ],
  "several words a line": [
    ["commas", "cat, dog, ice cream\nfox, yak\nemu", ["cat", "dog", "ice cream", "fox", "yak", "emu"]],
    ["numbered columns", "1. cat\t3. fox\t5. emu\n2. dog\t4. yak", ["cat", "fox", "emu", "dog", "yak"]],
    ["one line that opens with word", "word, cat, dog", ["word", "cat", "dog"]],
    ["Chinese commas", "猫、狗、鱼", ["猫", "狗", "鱼"]],
    ["spaces", "cat dog fox", ["cat", "dog", "fox"]],
    ["a lone phrase", "solar system", ["solar system"]],
    ["sayings", "no pain, no gain\nbreak a leg\nso long", ["no pain, no gain", "break a leg", "so long"]],
  ],
  tables: [
    ["a header in any order", "Hint,Word\na pet,cat\nit barks, loudly,dog", PETS, [1]],
    ["Markdown", "| # | **Word** | Clue |\n|--|--|--|\n| 1 | cat | a pet |", ["cat=a pet"], [1, 2]],
    ["a number column", "#,Word,Clue\n1,cat,a pet", ["cat=a pet"], [1]],
    ["numbers with no header", "1,cat,a pet\n2,dog,it barks, loudly", PETS],
    ["an unfamiliar word column", "No.,Animal,Clue\n1,cat,a pet", ["cat=a pet"], [1]],
    ["lines above the header", "sep=;\nClass;4b\nWord;Clue\ncat;a pet\nWord;Clue", ["cat=a pet"], [1, 2, 3, 5]],
    ["a difficulty column", "word,level\ncat,Easy\ndog,\nfox,tricky", ["cat@easy", "dog", "fox"], [1, 4]],
    [
      "one with no header",
      "cat,a pet,easy\nfox,sly, red,hard\nyak,an ox,hard",
      ["cat=a pet@easy", "fox=sly, red@hard", "yak=an ox@hard"],
    ],
    ["a column for each difficulty", "Hard,Easy\nfox,cat\n,dog", ["fox@hard", "cat@easy", "dog@easy"], [1]],
    ["only a header", "Word,Clue", [], [1]],
  ],
  JSON: [
    ["strings", '[\n"cat",\n7,\nnull,\n"C\\u0061t",\n"a \\"1\\" b"]', ["cat", 'a "1" b'], [3, 4, 5]],
    ["objects", '[{"Word":"cat","hint":"a pet","level":"easy"},\n{"id":1}]', ["cat=a pet@easy"], [2]],
    ["a check's report", '{"words":[{"word":"cat"}],"skipped":[{"line":1,"text":"x"}]}', ["cat"]],
    ["by difficulty", '{"easy":["cat"],"hard":["fox"]}', ["cat@easy", "fox@hard"]],
    ["words to clues", '{"cat":"a pet","dog":"it barks, loudly"}', PETS],
    ["in a fence", '```json\n["cat"]\n```', ["cat"], [1, 3]],
    ["escaped controls", '[{"word":"c\\u001bat","clue":"a\\npet\\u0007"}]', ["cat=a pet"]],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases)("%s", check);
});

test.each([
  ["Cat", "already in the list"],
  ["QUIT", "ends the game"],
  ["2024", "no letters"],
  ["caf\ufffd", "encoding"],
  ["cafÃ©", "encoding"],
  ["x".repeat(61), "longer than 60"],
])("%s is skipped with its reason", (text, reason) => {
  expect(readWordList(`cat\n\n${text}`).skipped).toEqual([{ line: 3, text, reason: expect.stringContaining(reason) }]);
});

test("skipped text is cut short", () => {
  expect(readWordList("x".repeat(100_000)).skipped[0]?.text).toBe(`${"x".repeat(79)}…`);
});

test.each([
  ["Word;Clue;Notes\ncat;a pet;seen", 'semicolons, with a word column and a clue column; ignored: "Notes"'],
  ["cat\t12\ndog\t7", "ignored: column 2"],
  ['[{"word":"cat","id":1}]', 'JSON; ignored: "id"'],
  ["cat dog fox", "separated by spaces"],
])("says how it read %j", (text, readAs) => {
  expect(readWordList(text).readAs).toContain(readAs);
});

test.each([
  ["a small pet,cat\nit barks loudly,dog", /line 1.*could be the word.*"Word" and "Clue"/],
  ['["cat",]', /not valid JSON/],
  ['[["cat","dog"]]', /lists inside lists/],
])("refuses to guess at %j", (text, message) => {
  expect(() => readWordList(text)).toThrow(WordListError);
  expect(() => readWordList(text)).toThrow(message);
});
