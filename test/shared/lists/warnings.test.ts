import { expect, test } from "vitest";
import { read } from "./reading.ts";

const WIDE = "rank,french,pos,english\n1,doux,adj,soft\n2,grimper,verb,to climb";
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
  ["rows of words", "a b c d e\nf g", "--separator", { separator: "space", clueColumn: "none" }, [..."abcdefg"]],
  [
    "long sayings",
    "it is never too late\nso long",
    "--separator",
    { separator: "none" },
    ["it is never too late", "so long"],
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
  expect((await read(text)).warnings).toEqual([{ flag, message: expect.stringContaining(flag) }]);
  expect(await read(text, options)).toMatchObject({ entries, warnings: [] });
});

test.each([
  [{ wordColumn: "English", clueColumn: "2" }, ["soft=doux", "to climb=grimper"]],
  [{ wordColumn: "2", clueColumn: "none" }, ["doux", "grimper"]],
])("unknown columns are said, and settled by %j", async (options, entries) => {
  expect((await read(WIDE)).flags).toEqual(["--no-header", "--word-column"]);
  expect(await read(WIDE, options)).toMatchObject({ entries, warnings: [] });
});

test("names that all end in small numbers keep them, with a warning", async () => {
  const entries = ["route 66", "area 51", "catch 22"];
  expect(await read(entries.join("\n"))).toMatchObject({ entries, flags: ["--separator"] });
});

test("clues before their words are refused until a flag settles it", async () => {
  const text = "a small pet,cat\nit barks loudly,dog";
  await expect(read(text)).rejects.toThrow(/line 1.*could be the word.*--word-column 2/);
  for (const options of [{ wordColumn: "2" }, { clueColumn: "1" }]) {
    expect(await read(text, options)).toMatchObject({ entries: ["cat=a small pet", "dog=it barks loudly"], flags: [] });
  }
});

test("a column's name finds the header below a title", async () => {
  const list = await read("Class;4b\nTier;Laut\nKatze;miau", { wordColumn: "tier" });
  expect(list).toMatchObject({ entries: ["katze=miau"], skippedLines: [1, 2], columns: ["Tier", "Laut"] });
});

test("a list of one column may name it", async () => {
  expect((await read("animal\ncat", { wordColumn: "Animal" })).entries).toEqual(["cat"]);
});

test("with no header, columns are labelled by their first cells", async () => {
  expect((await read(THREE)).columns).toEqual(["gato", "cat", "noun"]);
  expect((await read("cat\ndog")).columns).toBeUndefined();
});

test.each(["\t", "\\t", "tab"])("--separator %j is a tab", async (separator) => {
  expect((await read("a, b\tc\nd, e\nf, g", { separator })).entries).toEqual(["a, b=c", "d, e", "f, g"]);
});

test.each([
  [WIDE, { wordColumn: "german" }, /no column "german".*--word-column/],
  [WIDE, { clueColumn: "5" }, /no column "5".*--clue-column.*2 "french"/],
  [WIDE, { wordColumn: "0" }, /no column "0"/],
  [WIDE, { wordColumn: "2", clueColumn: "french" }, /the same column/],
  ["cat\ndog", { wordColumn: "2" }, /no column "2"/],
  ["cat", { separator: "" }, /--separator cannot be empty/],
])("a flag that does not fit is refused (%#)", async (text, options, message) => {
  await expect(read(text, options)).rejects.toThrow(message);
});
