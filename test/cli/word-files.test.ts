import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { Failure } from "../../cli/errors.ts";
import { readWordPath, requireWords } from "../../cli/storage/word-files.ts";

const SAMPLES = fileURLToPath(new URL("../fixtures/word-lists", import.meta.url));
const PACKS = fileURLToPath(new URL("../../shared/packs", import.meta.url));
const expected = JSON.parse(readFileSync(join(SAMPLES, "expected.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "hangman-words-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderWith(files: Record<string, string>): string {
  const folder = mkdtempSync(join(scratch, "list-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

function fileWith(text: string): string {
  return join(folderWith({ "list.txt": text }), "list.txt");
}

const sorted = (entries) => entries.toSorted((a, b) => a.word.localeCompare(b.word));
const samples = readdirSync(SAMPLES).filter((name) => !/^(\.|expected)/.test(name));

function optionsFrom(flags = []) {
  const camelCase = (flag) => flag.slice(2).replace(/-(.)/, (_, letter) => letter.toUpperCase());
  if (flags[0]?.endsWith("header")) return { header: flags[0] === "--header" };
  return Object.fromEntries(flags.flatMap((flag, at) => (at % 2 === 0 ? [[camelCase(flag), flags[at + 1]]] : [])));
}

const SETTLED_BY = {
  "quizlet-custom-separator.txt": "--separator",
  "windows-1250.csv": "--encoding",
  "words-like-a-header.txt": "--no-header",
  "first-word-set-off.txt": "--no-header",
};

test.each(samples)("reads %s", async (name) => {
  const header = SETTLED_BY[name] === "--no-header" ? false : undefined;
  const list = await readWordPath(join(SAMPLES, name), { ...optionsFrom(expected[name].flags), header });
  expect(sorted(list.words).map(({ written, ...entry }) => entry)).toEqual(sorted(expected[name].words));
  const isLegacy = /125[12]/.test(name);
  const isGrid = name === "words-like-a-header.txt";
  expect(list.warnings.map(({ flag }) => flag)).toEqual(isLegacy ? ["--encoding"] : isGrid ? ["--word-column"] : []);
});

test("takes two languages in a wide header for the word and its clue", async () => {
  const name = "wide-unknown-header.csv";
  expect(await readWordPath(join(SAMPLES, name))).toMatchObject({ words: expected[name].words, warnings: [] });
});

test.each(Object.keys(SETTLED_BY))("says how to settle %s", async (name) => {
  const flag = SETTLED_BY[name];
  const { warnings } = await readWordPath(join(SAMPLES, name));
  expect(warnings).toContainEqual(expect.objectContaining({ flag, message: expect.stringContaining(flag) }));
});

const VOCABULARY = fileURLToPath(new URL("../fixtures/vocabulary", import.meta.url));
const vocabulary = Object.entries(JSON.parse(readFileSync(join(VOCABULARY, "expected.json"), "utf8")));

test.each(vocabulary)("reads the vocabulary in %s", async (name, { flags, words, ambiguous }) => {
  const read = (options) => readWordPath(join(VOCABULARY, name), options);
  const wanted = sorted(words).map(({ also, only, ...entry }) => ({
    ...entry,
    ...(also && { also: expect.arrayContaining(also) }),
  }));
  const unaided = await read();
  const offered = unaided.warnings.find(({ flag }) => flag === (flags?.[0] ?? "--headings"))?.other.options;
  for (const options of [...(flags || !ambiguous ? [optionsFrom(flags)] : []), ...(ambiguous ? [offered] : [])]) {
    const got = sorted((await read(options)).words);
    expect(got).toMatchObject(wanted);
    expect(got.map(({ clue }) => clue)).toEqual(wanted.map(({ clue }) => clue));
    for (const { word, only } of words.filter(({ only }) => only))
      expect(got.find((entry) => entry.word === word).also ?? []).toEqual(only);
  }
});

test.each(readdirSync(PACKS, { recursive: true }).filter((name) => name.endsWith(".txt")))(
  "the shipped list %s leaves no doubt",
  async (name) => {
    expect(await readWordPath(join(PACKS, name))).toMatchObject({ skipped: [], warnings: [] });
  },
);

test("a folder may have any letter case, and missing or empty files", async () => {
  const list = await readWordPath(folderWith({ "HARD.TXT": "fox\nCat", "easy.txt": "cat", "notes.txt": "dog" }));
  expect(list.words).toEqual([
    { word: "cat", difficulty: "easy" },
    { word: "fox", difficulty: "hard" },
  ]);
  expect(list.skipped).toEqual([{ file: "HARD.TXT", line: 2, text: "Cat", reason: "already in the list" }]);
  expect((await readWordPath(folderWith({ "Medium.txt": "" }))).words).toEqual([]);
});

test("a folder's warning names its file", async () => {
  const { warnings } = await readWordPath(folderWith({ "Hard.txt": "Pets\n\ncat\ndog" }));
  expect(warnings[0].message).toMatch(/^Hard.txt: Line 1/);
});

const packWith = (json) => folderWith({ "easy.txt": "IŞIK", "pack.json": json });

test("pack.json gives a folder its language, unless the options do", async () => {
  const folder = packWith('\ufeff{"version": 1, "language": "TR"}');
  expect(await readWordPath(folder)).toMatchObject({ language: "tr", words: [{ word: "ışık" }] });
  expect(await readWordPath(folder, { language: "en" })).toMatchObject({ language: "en", words: [{ word: "işik" }] });
  expect((await readWordPath(packWith('{"version": 1}'))).language).toBeUndefined();
});

function oversized(): string {
  const path = fileWith("");
  truncateSync(path, 20 * 1024 * 1024 + 1);
  return path;
}

function unreadable(): string {
  const folder = folderWith({});
  mkdirSync(join(folder, "Easy.txt"));
  return folder;
}

test.each<[string, () => string, string]>([
  ["a missing file", () => join(scratch, "nowhere.txt"), "no such file"],
  ["a large file", oversized, "20 MB"],
  ["an unreadable file", unreadable, "Easy.txt"],
  ["a folder with no lists", () => folderWith({}), "no Easy.txt"],
  ["a PDF", () => fileWith("%PDF-1.7"), "Save it as CSV"],
  ["a PDF in a folder", () => folderWith({ "Hard.txt": "%PDF-1.7" }), "Hard.txt: This is a PDF"],
  ["a pack.json cut short", () => packWith('{"version": 1,'), "pack.json. It is damaged"],
  ["a pack.json with a bad language", () => packWith('{"version": 1, "language": "not a tag"}'), "It is damaged"],
  ["a later pack.json", () => packWith('{"version": 2, "language": {}}'), "later version"],
])("names the path of %s", async (_, make, message) => {
  const path = make();
  for (const part of [Failure, path, message]) await expect(readWordPath(path)).rejects.toThrow(part);
});

test("a list with no words is named, with the first reason", async () => {
  const required = async (text) => requireWords(await readWordPath(fileWith(text)), "mine.txt");
  await required("cat");
  await expect(required("")).rejects.toThrow("There are no words in mine.txt.");
  await expect(required("\n2024")).rejects.toThrow("Line 2 was skipped: no letters to guess.");
});
