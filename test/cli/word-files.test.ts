import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { Failure } from "../../cli/errors.ts";
import { readWordPath, requireWords } from "../../cli/storage/word-files.ts";
import type { Entry } from "../../shared/words/pack.ts";

const SAMPLES = fileURLToPath(new URL("../fixtures/word-lists", import.meta.url));
const expected: Record<string, Entry[]> = JSON.parse(readFileSync(join(SAMPLES, "expected.json"), "utf8"));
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

test.each(readdirSync(SAMPLES).filter((name) => !/^(\.|expected)/.test(name)))("reads %s", (name) => {
  const sorted = (entries: Entry[] = []): Entry[] => entries.toSorted((a, b) => a.word.localeCompare(b.word));
  expect(sorted(readWordPath(join(SAMPLES, name)).words)).toEqual(sorted(expected[name]));
});

test("a folder may have any letter case, and missing or empty files", () => {
  const list = readWordPath(folderWith({ "HARD.TXT": "fox\nCat", "easy.txt": "cat", "notes.txt": "dog" }));
  expect(list.words).toEqual([
    { word: "cat", difficulty: "easy" },
    { word: "fox", difficulty: "hard" },
  ]);
  expect(list.skipped).toEqual([{ file: "HARD.TXT", line: 2, text: "Cat", reason: "already in the list" }]);
  expect(readWordPath(folderWith({ "Medium.txt": "" })).words).toEqual([]);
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
])("names the path of %s", (_, make, message) => {
  const path = make();
  for (const part of [Failure, path, message]) expect(() => readWordPath(path)).toThrow(part);
});

test("a list with no words is named, with the first reason", () => {
  const require = (text: string) => (): void => requireWords(readWordPath(fileWith(text)), "mine.txt");
  expect(require("cat")).not.toThrow();
  expect(require("")).toThrow("There are no words in mine.txt.");
  expect(require("\n2024")).toThrow("Line 2 was skipped: no letters to guess.");
});
