import { expect, test } from "vitest";
import { read } from "./reading.ts";

const WIDE = "rank,french,pos,english,german\n1,doux,adj,soft,weich\n2,grimper,verb,to climb,steigen";
const THREE = "gato\tcat\tnoun\ncorrer\trun\tverb";

test.each([
  ["a header above numbers", "name,count\nriver,9\nstone,7", "--no-header", { header: true }, ["river", "stone"]],
  ["a saying split", "cat\nready, go\nfox", "--separator", { separator: "none" }, ["cat", "ready, go", "fox"]],
  [
    "a pair kept whole",
    "cat\nice cream, jam\nfox",
    "--separator",
    { separator: "," },
    ["cat", "ice cream", "jam", "fox"],
  ],
  ["a table read as a grid", THREE, "--word-column", { wordColumn: "1", clueColumn: "2" }, ["gato=cat", "correr=run"]],
  ["a real grid", THREE, "--word-column", { clueColumn: "none" }, ["gato", "cat", "noun", "correr", "run", "verb"]],
  [
    "a third column",
    "cat,noun,a small pet\nrun,verb,to go fast",
    "--word-column",
    { wordColumn: "1", clueColumn: "3" },
    ["cat=a small pet", "run=to go fast"],
  ],
  ["a strange separator", "cat::a pet\ndog::barks", "--separator", { separator: "::" }, ["cat=a pet", "dog=barks"]],
  ["pairs with a slash", "gato/cat\nperro/dog", "--separator", { separator: "/" }, ["gato=cat", "perro=dog"]],
  [
    "clues after a space",
    "cat a small furry pet\ndog it barks a lot",
    "--separator",
    { separator: "space", wordColumn: "1" },
    ["cat=a small furry pet", "dog=it barks a lot"],
  ],
  [
    "an unknown header",
    "Tier;Laut\nKatze;sie miaut oft\nHund;er bellt laut",
    "--header",
    { header: true },
    ["katze=sie miaut oft", "hund=er bellt laut"],
  ],
  ["small counts", "river 12\nstone 7", "--separator", { separator: "space" }, ["river", "stone"]],
  ["large numbers in names", "room 101\narea 51", "--separator", { separator: "none" }, ["room 101", "area 51"]],
  ["a title kept", "Animals\ncat\ndog", "--header", { header: true }, ["cat", "dog"]],
  ["a name kept", "Paris\ncat\ndog", "--header", { header: false }, ["paris", "cat", "dog"]],
  ["a header kept", "Animal,Sound\ncat,meow\ndog,woof", "--header", { header: true }, ["cat=meow", "dog=woof"]],
  ["a word skipped", "New York\n\nRome\nOslo", "--no-header", { header: false }, ["new york", "rome", "oslo"]],
  ["a title skipped", "Big cities\n\nRome\nOslo", "--no-header", { header: true }, ["rome", "oslo"]],
  ["a pair skipped", "term,semester\nbig,large", "--no-header", { header: false }, ["term=semester", "big=large"]],
])("%s is said, and settled by a flag", async (_, text, flag, options, entries) => {
  expect((await read(text)).warnings[0]).toMatchObject({ flag, message: expect.stringContaining(flag) });
  expect(await read(text, options)).toMatchObject({ entries, warnings: [] });
});

test.each([
  [{ wordColumn: "English", clueColumn: "2" }, ["soft=doux", "to climb=grimper"]],
  [{ wordColumn: "2", clueColumn: "none" }, ["doux", "grimper"]],
])("unknown columns are said, and settled by %j", async (options, entries) => {
  expect((await read(WIDE)).flags).toEqual(["--word-column"]);
  expect(await read(WIDE, options)).toMatchObject({ entries, warnings: [] });
});

test("names that all end in small numbers keep them, with a warning", async () => {
  const entries = ["route 66", "area 51", "catch 22"];
  expect(await read(entries.join("\n"))).toMatchObject({ entries, flags: ["--separator"] });
});

test("clues before their words are said, and settled by a flag", async () => {
  const text = "a small pet,cat\nit barks loudly,dog";
  expect(await read(text)).toMatchObject({
    entries: ["cat=a small pet", "dog=it barks loudly"],
    flags: ["--word-column"],
  });
  for (const options of [{ wordColumn: "2" }, { clueColumn: "1" }]) {
    expect(await read(text, options)).toMatchObject({ entries: ["cat=a small pet", "dog=it barks loudly"], flags: [] });
  }
});

test("a column's name finds the header below a title", async () => {
  const list = await read("Class;4b\nTier;Laut\nKatze;miau", { wordColumn: "tier" });
  expect(list).toMatchObject({ entries: ["katze=miau"], skippedLines: [1, 2] });
});

test("a list of one column may name it", async () => {
  expect((await read("animal\ncat", { wordColumn: "Animal" })).entries).toEqual(["cat"]);
});

test("several columns may be the words", async () => {
  expect((await read(THREE, { wordColumn: "1,2" })).entries).toEqual(["gato", "cat", "correr", "run"]);
});

test("a clue that is only its word is said", async () => {
  const { warnings } = await read("hôtel\tHotel\ntaxi\ttaxi!\ncat\ta fat cat");
  expect(warnings).toMatchObject([{ flag: "", message: expect.stringContaining('"hôtel" (and 1 more)') }]);
});

test.each(["\t", "\\t", "tab"])("--separator %j is a tab", async (separator) => {
  expect((await read("a, b\tc\nd, e\nf, g", { separator, literal: true })).entries).toEqual(["a, b=c", "d, e", "f, g"]);
});

test.each([
  [WIDE, { wordColumn: "dutch" }, /no column "dutch".*--word-column/],
  [WIDE, { clueColumn: "6" }, /no column "6".*--clue-column.*2 "french"/],
  [WIDE, { wordColumn: "0" }, /no column "0"/],
  [WIDE, { wordColumn: "2", clueColumn: "french" }, /the same column/],
  ["cat\ndog", { wordColumn: "2" }, /no column "2"/],
  ["cat", { separator: "" }, /--separator cannot be empty/],
])("a flag that does not fit is refused (%#)", async (text, options, message) => {
  await expect(read(text, options)).rejects.toThrow(message);
});

test.each([
  ["an unknown column of text", "Word,Notes\ncat,it purrs\ndog,it barks", /"Notes"/, ["cat=it purrs", "dog=it barks"]],
  [
    "headings among pairs",
    "NOMEN\nHund\tdog\nUhr\tclock\nVERBEN\nsehen\tsee",
    /"NOMEN"/,
    ["hund=dog", "uhr=clock", "sehen=see"],
  ],
  [
    "a heading among nouns",
    "Hund\tdog\nUhr\tclock\nVerben\nsehen\tsee",
    /"Verben"/,
    ["hund=dog", "uhr=clock", "sehen=see"],
  ],
  [
    "a heading in Markdown",
    "|Word|Clue|\n| **Pets** | |\n| cat | purrs |\n| dog | barks |",
    /Pets/,
    ["cat=purrs", "dog=barks"],
  ],
  ["language codes", "en,es\ndog,perro\ncat,gato", /"en,es"/, ["dog=perro", "cat=gato"]],
  ["a translation beside a longer column", "Wort;Plural;Englisch\nHund;Hunde;dog", /"Englisch"/, ["hund=dog"]],
  ["two kinds of pinyin", "爱\tai4\tài\tlove\n八\tba1\tbā\teight", /keyboard/, ["ài=love", "bā=eight"]],
  ["headings in a table", "Word,Clue\nNouns,\ncat,a pet\nVerbs,\nrun,go fast", /"Nouns/, ["cat=a pet", "run=go fast"]],
  [
    "titles over aligned rows",
    "Pets\ncat   dog   pig\n\nTools\nsaw   axe   awl",
    /rows of words/,
    ["cat", "dog", "pig", "saw", "axe", "awl"],
  ],
  [
    "titles over spaced rows",
    "Pets\ncat dog pig\nTools\nsaw axe awl",
    /rows of words/,
    ["cat", "dog", "pig", "saw", "axe", "awl"],
  ],
  [
    "a title over a row that is too long",
    "Tricky\nconscientious idiosyncrasy questionnaire mischievous pronunciation",
    /rows of words/,
    ["conscientious", "idiosyncrasy", "questionnaire", "mischievous", "pronunciation"],
  ],
  [
    "one shape throughout",
    "TULIP-FLOWER\nOAK-TREE\nCARP-FISH",
    /"tulip-flower"/,
    ["tulip=FLOWER", "oak=TREE", "carp=FISH"],
  ],
  [
    "a column of topics",
    "food,pan,bread\nfood,sal,salt\nfood,ajo,garlic",
    /Every cell/,
    ["pan=bread", "sal=salt", "ajo=garlic"],
  ],
  ["kanji", "kanji,english,kana\n川,river,かわ\n山,mountain,やま", /kanji.*keyboard/, ["かわ=river", "やま=mountain"]],
  [
    "Chinese",
    "Simplified,Traditional,Pinyin,Meaning\n云,雲,yún,cloud\n桥,橋,qiáo,bridge",
    /Chinese/,
    ["yún=cloud", "qiáo=bridge"],
  ],
])("%s is doubted, and what the warning offers reads it fairly", async (_, text, cause, entries) => {
  const [{ message, other }] = (await read(text)).warnings;
  expect(message).toMatch(cause);
  expect(await read(text, other.options)).toMatchObject({ entries, warnings: [] });
});

test.each([
  ["Word,Clue\nDeutsch,Englisch\nkatze,cat\nhund,dog", /"Deutsch,Englisch", may be a second header/],
  ["bank1\tmoney\nbank2\triver\nbat\tanimal", /"bank1"/],
  ["Hard,Easy\nHot,Cold\nUp,Down", /"Hard,Easy", may be a title or header/],
])("%j is doubted", async (text, cause) => {
  expect((await read(text)).warnings).toMatchObject([{ message: expect.stringMatching(cause) }]);
});

test.each([
  ["hard,easy\nhot,cold\nup,down", ["hard=easy", "hot=cold", "up=down"]],
  ["cat,it says:\ndog,it barks\nhen,it clucks", ["cat=it says:", "dog=it barks", "hen=it clucks"]],
  ["code,word,clue\n#f00,red,like blood\n# more to come", ["red=like blood"]],
  ["word,clue,\ncat,it says:,", ["cat=it says:"]],
  ["cat，猫\ndog, 狗\nhen，鸡", ["cat=猫", "dog=狗", "hen=鸡"]],
  ["word,clue\ncat，猫\nacorn,橡子，橡实", ["cat=猫", "acorn=橡子，橡实"]],
  ["cat - a pet\nice cream\ndog - it barks", ["cat=a pet", "ice cream", "dog=it barks"]],
])("%j needs no doubt", async (text, entries) => {
  expect(await read(text)).toMatchObject({ entries, warnings: [] });
});

test.each([
  ["apple -> manzana\ndog → perro", ["apple=manzana", "dog=perro"]],
  ["apple 苹果\nice cream 冰淇淋", ["apple=苹果", "ice cream=冰淇淋"]],
  ["ねこ\u3000cat\n사과 apple", ["ねこ=cat", "사과=apple"]],
  ["con ếch\nquả ổi", ["con ếch", "quả ổi"]],
  ["كتاب، قلم، بيت", ["كتاب", "قلم", "بيت"]],
  ["الكلمة,المعنى\nكتاب,book", ["كتاب=book"]],
  ["单词，释义\napple，苹果", ["apple=苹果"]],
  ["Arabic,Transliteration,English\nقلم,qalam,pen", ["قلم=pen"]],
  ["Latin,Part of speech,English\naqua,noun,water\net,conj,and", ["aqua=water", "et=and"]],
  ["mot;genre;traduction\nmaison;f;house\nchien;m;dog", ["maison=house", "chien=dog"]],
  ['Word,Clue\ncat,a pet\nWORD,MEANING\n"Term",Hint', ["cat=a pet", "term=Hint"]],
  ["segunda-feira - Monday\nterça-feira - Tuesday", ["segunda-feira=Monday", "terça-feira=Tuesday"]],
  ["dix-sept\ndix-huit\nvingt", ["dix-sept", "dix-huit", "vingt"]],
])("%j is plain, and gets no warning", async (text, entries) => {
  expect(await read(text)).toMatchObject({ entries, warnings: [] });
});
