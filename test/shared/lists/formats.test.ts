import { describe, expect, test } from "vitest";
import { WordListError } from "../../../shared/lists/types.ts";
import { read } from "./reading.ts";

const PETS = ["cat=a pet", "dog=it barks"];

describe("JSON", () => {
  test.for([
    ["strings", '[\n"cat",\n7,\nnull,\n"C\\u0061t",\n"a \\u0031 b"]', ["cat", "a 1 b"], [3, 4, 5]],
    ["objects", '[{"Word":"cat","hint":"a pet","level":"easy"},\n{"id":1}]', ["cat=a pet@easy"], [2]],
    ["fields with other names", '[{"en":"cat","es":"gato"}]', ["cat=gato"]],
    [
      "a check's report",
      '{"words":[{"word":"cat"}],"skipped":[{"text":"x"}],"warnings":[{"message":"y"}],"columns":["z"]}',
      ["cat"],
    ],
    ["by difficulty", '{"easy":["cat"],"hard":["fox"]}', ["cat@easy", "fox@hard"]],
    ["words to clues", '{"cat":"a pet","dog":"it barks"}', PETS],
    ["two names for the clue", '[{"word":"cat","clue":"a pet"},{"word":"dog","hint":"it barks"}]', PETS],
    ["hint as a word", '{"nouns":{"cat":"a pet","hint":"a tip"}}', ["cat=a pet", "hint=a tip"]],
    ["words to objects", '{"cat":{"clue":"a pet"},"dog":{"clue":"it barks"}}', PETS],
    ["words and numbers", '{"cat":12,"7":"dog"}', ["dog", "cat"]],
    ["in a fence", '```json\n["cat"]\n```', ["cat"], [1, 3]],
    ["escaped controls", '[{"word":"c\\u001bat","clue":"a\\npet\\u0007"}]', ["cat=a pet"]],
    [
      "comments and loose quotes",
      "/* two\nlines */ [{word: 'cat', clue: '[#1] // pet',},] // end",
      ["cat=[#1] // pet"],
      [1, 2],
    ],
    ["text that only looks like a program", "cat = [kat]\ndog = [dawg]", ["cat=[kat]", "dog=[dawg]"]],
  ])("%s", async ([, text, entries, skippedLines = []]) => {
    expect(await read(text)).toMatchObject({ entries, skippedLines, flags: [] });
  });

  test.for([
    [
      "a.py",
      "# pets\r\nPETS = (\r\n  'cat',  # it's first\r\n  'o\\'clock', None\r\n)\r\nprint(PETS)",
      ["cat", "o'clock"],
      [3, 4],
    ],
    ["a.ts", 'export const pets: string[] = ["cat"];\nconsole.log(pets);', ["cat"], []],
    ["levels.py", 'easy_words = ["cat"]\nhard_words = ["fox"]', ["cat@easy", "fox@hard"], []],
  ])("the lists in %s", async ([fileName, text, entries, skippedLines]) => {
    expect(await read(text, { fileName })).toMatchObject({ entries, skippedLines, flags: [] });
  });

  test("a program is known by its name, and its several lists are said", async () => {
    const list = await read('import random\npets = ["cat"]\nvowels = ["a"]', { fileName: "game.py" });
    expect(list.entries).toEqual(["cat", "a"]);
    expect(list.warnings[0].message).toContain("pets, vowels");
  });

  test("fields are columns", async () => {
    const list = await read('[{"id":1,"en":"cat","es":"gato"}]', { wordColumn: "es" });
    expect(list).toMatchObject({ entries: ["gato=cat"], layoutText: expect.stringContaining('1 ("id") is ignored') });
  });

  test("a report gives back its notation", async () => {
    const { words, layout } = await read("cansado/a\ttired\nWiese\tmeadow");
    expect((await read(JSON.stringify({ words, layout }))).words).toEqual(words);
  });

  test("it may declare its language", async () => {
    expect(await read('{"words":["IŞIK"],"language":"tr"}')).toMatchObject({ entries: ["ışık"], language: "tr" });
  });
});

describe("Anki", () => {
  test.for([
    ["another separator", '#separator:Semicolon\n#guid column:1\n"a;b";cat;a pet', ["cat=a pet"]],
    [
      "HTML and sounds",
      "#html:true\n<b>ca</b>t[sound:cat.mp3]\t<style>b{}</style>a<br>p&eacute;t<img src=x>",
      ["cat=a pét"],
    ],
    ["no HTML", "#html:false\nbold\tthe <b> tag", ["bold=the <b> tag"]],
    ["a card's back", "#html:true\ncat\tcat<hr id=answer>a pet", ["cat=a pet"]],
    ["a long quoted field", `#html:true\ncat\t"a${"\n<br>".repeat(30)}pet"`, ["cat=a pet"]],
    ["named columns", "#separator:tab\n#columns:Clue\tWord\na pet\tcat", ["cat=a pet"]],
    ["a first note like a header", "#separator:tab\nword\tmeaning\ncat\ta pet", ["word=meaning", "cat=a pet"]],
    [
      "two deletions",
      "#html:true\nA {{c1::cat::pet}} and a {{c2::<b>dog</b>}}",
      ["cat=A ___ and a dog", "dog=A cat and a ___"],
    ],
  ])("%s", async ([, text, entries]) => {
    expect(await read(text)).toMatchObject({ entries, flags: [] });
  });

  test("a note with more than two fields is a guess", async () => {
    const text = "#deck column:1\nPets\tcat\tnoun\tgato";
    expect((await read(text)).flags).toEqual(["--word-column"]);
    expect(await read(text, { wordColumn: "4", clueColumn: "2" })).toMatchObject({ entries: ["gato=cat"], flags: [] });
  });
});

describe("KVTML", () => {
  const xml = `<kvtml version="2.0"><identifiers>
    <identifier id="0"><name>Turkish</name><locale>tr_TR</locale></identifier>
    <identifier id="1"><name>English</name><locale>en</locale></identifier></identifiers><entries>
    <entry><translation id="0"><text>IŞIK</text><conjugation><text>no</text></conjugation></translation>
      <translation id="1"><text>light &amp; shine</text></translation></entry>
    <entry/></entries><lessons><container><entry id="0"/></container></lessons></kvtml>`;

  test("the first language has the words", async () => {
    expect(await read(xml)).toMatchObject({
      entries: ["ışık=light & shine"],
      language: "tr-TR",
      skippedLines: [6],
      flags: [],
    });
  });

  test("or the one that is asked for", async () => {
    expect(await read(xml, { wordColumn: "english" })).toMatchObject({
      entries: ["light & shine=IŞIK"],
      language: "en",
    });
  });
});

test("a hunspell dictionary loses its count, flags and notes", async () => {
  const list = await read("3\ncat/MS\tpo:noun\n\ta comment\nice cream st:ice\nkm\\/h/2", { fileName: "en.DIC" });
  expect(list).toMatchObject({ entries: ["cat", "ice cream", "km/h"], skippedLines: [1, 3] });
});

test.for([
  ['[\n"cat"\n"dog"]', /Line 3 is not valid JSON/],
  ['["cat""dog"]', /not valid JSON/],
  ['["cat", "do', /not valid JSON/],
  ['["cat"]]', /not valid JSON/],
  ['\nwords = ["cat",\nother]', /Line 3 is not valid JSON/, { fileName: "game.py" }],
  ['[["cat","dog"]]', /lists inside lists/],
  ["print('cat')", /no list of words/, { fileName: "game.py" }],
  ["<kvtml><entries><entry>", /cut short/],
  ["<kvtml><e><o>cat</o></e></kvtml>", /no KVTML 2 entries/],
])("refuses %j", async ([text, message, options]) => {
  for (const part of [WordListError, message]) await expect(read(text, options)).rejects.toThrow(part);
});

test.each([
  ["20 MB", () => "a".repeat(20 * 1024 * 1024 + 1)],
  ["2,000,000 lines", () => "\n".repeat(2_000_001)],
  ["1,000,000 cells on a line", () => "a,".repeat(1_000_002)],
  ["1,000,000 repeats", () => "a,a,a\n".repeat(340_000)],
  ["1,000,000 values, keys and brackets", () => `[${'{"a":1},'.repeat(340_000)}]`],
  ["8,000,000 characters", () => `[${" ".repeat(8_000_000)}"cat",]`],
  ["250,000 notes", () => `#html:true\n${"a\n".repeat(250_001)}`],
  ["100 levels", () => "[".repeat(101)],
  ["100 levels", () => `<kvtml>${"<a>".repeat(100)}`],
  ["100 levels", () => `#html:true\n${"<b>".repeat(101)}`],
])("refuses more than %s (%#)", async (limit, make) => {
  await expect(read(make())).rejects.toThrow(limit);
});
