import { describe, expect, test } from "vitest";
import { read } from "./reading.ts";

const PETS = ["cat=a pet", "dog=it barks, loudly"];

// A case is a name, the text, its entries, the lines skipped and the flags of its warnings.
const CASES = {
  words: [
    ["nothing", " \n\n", []],
    ["every line end", "a\r\nb\rc\nd\u2028e\n1", ["a", "b", "c", "d", "e"], [6]],
    [
      "case, accents and apostrophes",
      "CAFE\u0301\nO’Clock\nice\u00a0 cream\n猫",
      ["café", "o'clock", "ice cream", "猫"],
      [],
      [""],
    ],
    ["control and invisible characters", "\x1b[1;32mcat\x1b[0m\nd\u200bog\0\n\u202efox", ["cat", "dog", "fox"]],
    ["markup", "**cat**\n<b>dog</b>&nbsp;\n`fox`", ["cat", "dog", "fox"]],
    ["the longest word", `${"a".repeat(60)}\n${"b".repeat(61)}`, ["a".repeat(60)], [2], [""]],
    ["trailing separators", 'cat,\n"dog",\n,,\nfox;', ["cat", "dog", "fox"]],
    ["a dictionary that opens with a", "a\nab\neasy\nhard\nword", ["a", "ab", "easy", "hard", "word"]],
    ["one that opens with easy", "easy\nfox\nhard\nmedium\nzoo", ["easy", "fox", "hard", "medium", "zoo"]],
    ["one that opens with word", "word\nclue\nzoo", ["clue", "zoo"], [1]],
  ],
  "titles and headings": [
    ["comments and fences", "# Pets\n```txt\ncat\n// later\ndog\n```", ["cat", "dog"], [1, 2, 4, 6]],
    ["a title above a blank line", "Our pets\n\ncat\ndog", ["cat", "dog"], [1], ["--no-header"]],
    ["a capitalised title", "Pets\n\ncat\ndog", ["cat", "dog"], [1], ["--no-header"]],
    ["a title that names a list", "Year 4 spelling words\ncat\nWeek 2\ndog", ["cat", "dog"], [1, 3]],
    ["a column's name below a title", "Week 12 spellings\n\nWord\ncat\ndog", ["cat", "dog"], [1, 3]],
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
    [
      "a label above other lines",
      "Easy: cat, dog, ant\n101 dalmatians",
      ["cat@easy", "dog@easy", "ant@easy", "101 dalmatians@easy"],
      [1],
    ],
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
    ...["\t", ",", ", ", ";", " | ", " - ", " – ", "—", ": ", " = ", "    "].map((by) => [
      `after ${JSON.stringify(by)}`,
      `cat${by}a pet\ndog${by}it barks, loudly`,
      PETS,
    ]),
    [
      "after a phrase with a comma",
      "cat - a pet\nfox: sly\nready, go! - start",
      ["cat=a pet", "fox=sly", "ready, go!=start"],
    ],
    ["in another script", "easy,容易\ncat,猫\n\nhard,难", ["easy=容易", "cat=猫", "hard=难"]],
    ["in brackets", "cat (a pet)\ndog (it barks, loudly)", PETS],
    ["after mixed separators", "cat,a pet\ndog - it barks, loudly", PETS],
    ["quoted after a space", 'cat, "a pet"\ndog, "it barks, loudly"', PETS],
    ["over two lines", 'cat,"a\npet"\n7,seven\ndog,"it barks, loudly"', PETS, [3]],
    ["with stray quotes", 'cat\t"Puss" in boots\ndog\t"woof\nfox', ['cat="Puss" in boots', 'dog="woof', "fox"]],
    ["for a few words", "cat\nx-ray\ndog\tbarks", ["cat", "x-ray", "dog=barks"]],
    ["with a comma after each", "chat, cat,\nchien, dog,", ["chat=cat", "chien=dog"]],
    ["of one word", "chat,cat\nchien,dog", ["chat=cat", "chien=dog"]],
    ["for the word word", "word\ta unit of speech\ncat\ta pet", ["word=a unit of speech", "cat=a pet"]],
    ["on one odd line", "cat\ndog\n2024,a year", ["cat", "dog"], [3], ["--separator"]],
    ["with no word", "cat\ta pet\n\tit barks", ["cat=a pet"], [2]],
    ["too long", `cat\t${"x".repeat(301)}`, ["cat"], [1]],
  ],
  "several words a line": [
    [
      "commas",
      "cat, dog, ice cream\nfox, yak\nemu",
      ["cat", "dog", "ice cream", "fox", "yak", "emu"],
      [],
      ["--word-column"],
    ],
    ["numbered columns", "1. cat\t3. fox\t5. emu\n2. dog\t4. yak", ["cat", "fox", "emu", "dog", "yak"]],
    ["one line that opens with word", "word, cat, dog", ["word", "cat", "dog"]],
    ["Chinese commas", "猫、狗、鱼", ["猫", "狗", "鱼"], [], [""]],
    ["spaces", "cat dog fox", ["cat", "dog", "fox"]],
    ["a lone phrase", "solar system", ["solar system"]],
    [
      "sayings",
      "no pain, no gain\nbreak a leg\nso long",
      ["no pain, no gain", "break a leg", "so long"],
      [],
      ["--separator"],
    ],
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
    [
      "one that was typed",
      "cat, a pet, easy\nfox, sly, red, hard\nyak, an ox, hard",
      ["cat=a pet@easy", "fox=sly, red@hard", "yak=an ox@hard"],
    ],
    ["a column for each difficulty", "Hard,Easy\nfox,cat\n,dog", ["fox@hard", "cat@easy", "dog@easy"], [1]],
    ["only a header", "Word,Clue", [], [1]],
  ],
  "a number beside a word": [
    ["after a space", "river 90412\nweek 61007\nice cream 12", ["river", "week", "ice cream"]],
    ["on both sides", "1 river 90412 0.5\n2 list 4100 0.1", ["river", "list"]],
    ["after a dash", "uno - 1\ndos - 2", ["uno", "dos"]],
    [
      "at the end of every clue",
      "moon - seen in 1969\nwall - fell in 1989",
      ["moon=seen in 1969", "wall=fell in 1989"],
    ],
    ["in a column", "river,90412\nstone,7", ["river", "stone"]],
    ["in brackets", "river (12)\nstone (7)", ["river", "stone"]],
    ["after a clue", "cat,a pet,12\ndog,it barks, loudly,7", PETS],
    ["on one line of a list with clues", "cat\ta pet\ndog\tit barks\nfox\t7", ["cat=a pet", "dog=it barks", "fox"]],
    [
      "under a header",
      "word count\nriver 904\nstone 77\ncloud 52\nlist 4",
      ["river", "stone", "cloud", "list"],
      [1],
      ["--separator", "--no-header"],
    ],
    ["after an equals sign", "river=12\nstone=7", ["river", "stone"]],
    [
      "as the end of each clue",
      "moon,seen in July, 1969\nwall,fell in autumn, 1989",
      ["moon=seen in July, 1969", "wall=fell in autumn, 1989"],
    ],
    ["as part of a name", "apollo 11\ncat\ndog", ["apollo 11", "cat", "dog"]],
    [
      "as part of a clue",
      "cat,a pet\ndog,it barks\nmoon,reached in July, 1969",
      ["cat=a pet", "dog=it barks", "moon=reached in July, 1969"],
    ],
    ["in a column named Clue", "Word,Clue\nseven,7", ["seven"], [1], ["--clue-column"]],
    ["in a column named Question", "Question,Word,Hint\n1,cat,a pet\n2,dog,it barks, loudly", PETS, [1]],
  ],
  quizzes: [
    [
      "Kahoot's",
      'Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Time limit (sec),Correct answer(s) - choose at least one\na pet,rock,cat,20,2\n"it barks, loudly",dog,hound,20,"1,2"',
      PETS,
      [1],
      ["--literal"],
    ],
    ["by letter", "Question\tOption A\tOption B\tCorrect\na pet\trock\tcat\tB", ["cat=a pet"], [1]],
    ["in any order", "Correct,Answer 2,Answer 1,Question\n1.0,rock,cat,a pet", ["cat=a pet"], [1]],
    ["in words", "Question,Correct Answer,Incorrect Answer 1\na pet,cat,rock", ["cat=a pet"], [1]],
    ["with no such choice", "Question,Answer 1,Answer 2,Correct\na pet,cat,rock,3", [], [1, 2]],
  ],
  "a table pasted from a document": [
    ["with a title", "Unit 3\r\nWord\tMeaning\t\r\ncat \ta pet\t\r\ndog\tit barks, loudly\t", PETS, [1, 2]],
    ["with numbers", "1.\tcat\ta pet\n2.\tdog\tit barks, loudly", PETS],
  ],
  "a word twice": [
    ["with one meaning", "cat\ta pet\nCat\ta pet\ncat", ["cat=a pet"], [2, 3]],
    ["with a meaning the second time", "cat\ncat\ta pet\ndog\tit barks, loudly", PETS],
    ["with no room", `cat\t${"x".repeat(299)}\ncat\ta pet`, [`cat=${"x".repeat(299)}`], [2]],
  ],
  "language names": [
    ["in English", "English,Spanish\ncat,gato", ["cat=gato"], [1]],
    ["in themselves", "français\t日本語\nchat\t猫", ["chat=猫"], [1]],
    ["in one of them", "Deutsch;Englisch\nKatze;cat", ["katze=cat"], [1]],
    ["below a title", "Kitchen,\n,\nenglish,deutsch\ncat,Katze", ["cat=Katze"], [1, 3]],
    ["a list of languages", "english,deutsch\nfrench,polski", ["english=deutsch", "french=polski"]],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.for(cases)("%s", async ([, text, entries, skippedLines = [], flags = []]) => {
    expect(await read(text)).toMatchObject({ entries, skippedLines, flags });
  });
});

test.each([
  ["Cat", "already in the list"],
  ["QUIT", "ends the game"],
  ["2024", "no letters"],
  ["caf\ufffd", "encoding"],
  ["cafÃ©", "encoding"],
  ["x".repeat(61), "longer than 60"],
])("%s is skipped with its reason", async (text, reason) => {
  expect((await read(`cat\n\n${text}`)).skipped).toEqual([{ line: 3, text, reason: expect.stringContaining(reason) }]);
});

test("skipped text is cut short", async () => {
  expect((await read("x".repeat(100_000))).skipped[0]?.text).toBe(`${"x".repeat(79)}…`);
});

test.each([
  [
    "Word;Clue;Notes\ncat;a pet;seen",
    'Split at semicolons; column 1 is the word and column 2 the clue; line 1 is a header; column 3 ("Notes") is ignored.',
    { separator: ";", header: true, wordColumn: 1, clueColumn: 2 },
  ],
  [
    "cat\t12\ndog\t7",
    "Split at tabs; column 1 is the word; column 2 is ignored.",
    { separator: "\t", header: false, wordColumn: 1, clueColumn: null },
  ],
  ["cat dog fox", "Split at spaces; every cell is a word.", { separator: " ", wordColumn: null }],
  ["Spelling words\ncat", "Each entry is a word or phrase; line 1 is a title.", { separator: null, header: true }],
])("says how it read %j", async (text, layoutText, layout) => {
  expect(await read(text)).toMatchObject({ layoutText, layout });
});

test.each([
  ["Spanish,English\naño,year", {}, "es"],
  ["Spanish,English\naño,year", { wordColumn: "2" }, "en"],
  ["Spanish,English\naño,year", { language: "ca" }, "ca"],
  ["Word (German),Meaning\nBär,bear", {}, "de"],
  ["Französisch;Deutsch\nchat;Katze", {}, "fr"],
  ["Spanish\naño\nsol", {}, "es"],
  ["Spanish\nFrench\nWelsh", {}, undefined],
])("the header of %j with %j gives the language %s", async (text, options, language) => {
  expect((await read(text, options)).language).toBe(language);
});

test.each([
  ["ladder\nLeiter\n\nfence\nZaun:", {}, ["ladder=Leiter", "fence=Zaun:"], []],
  ["Word\nMeaning\nladder\nLeiter", {}, ["ladder=Leiter"], []],
  ["Garden\nladder\nLeiter", {}, ["garden=ladder", "leiter"], ["--header"]],
  ["Garden\nladder\nLeiter\nfence\nZaun", { header: true }, ["ladder=Leiter", "fence=Zaun"], []],
])("--separator newline pairs the lines of %j", async (text, options, entries, flags) => {
  expect(await read(text, { separator: "newline", ...options })).toMatchObject({ entries, flags });
});

test.each([
  ["tr", "IŞIK\nİpek\nI\u0307NCİR", ["ışık", "ipek", "incir"]],
  [undefined, "İpek\nIŞIK", ["ipek", "işik"]],
  ["el", "ΚΑΛΟΣ", ["καλος"]],
])("in language %s, capitals fold by its rules", async (language, text, entries) => {
  const list = await read(text, { language });
  expect([list.entries, list.language]).toEqual([entries, language]);
});
