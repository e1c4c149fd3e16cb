import fc from "fast-check";
import { expect, test } from "vitest";
import { printable } from "../../../shared/base/text.ts";
import { isNumber } from "../../../shared/lists/keywords.ts";
import { readWordList } from "../../../shared/lists/read.ts";
import { type WordList, WordListError } from "../../../shared/lists/types.ts";
import { writeWordList } from "../../../shared/lists/write.ts";
import type { Entry } from "../../../shared/words/pack.ts";

const LITERAL = { literal: true };
const PIECES = [
  ...["word", "clue", "easy", "hard", "week 1", "cat", "a", "é", "猫", "1. ", "sep=", "null", "<b>", "%pdf-"],
  ...[" ", " - ", ", ", ": ", "**", "//", ...`"',;:|#[]{}()\\`],
];

function textOf(pieces: string[], maxLength: number): fc.Arbitrary<string> {
  return fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((parts) => parts.join(""));
}

const cell = textOf(PIECES, 5).map((text) => text.replace(/ +/g, " ").trim());
const entry = fc
  .tuple(cell, fc.oneof(cell, fc.constant("")))
  .filter(([word, clue]) => /\p{L}/u.test(word) && !isNumber(clue))
  .map(([word, clue]): Entry => (clue ? { word, clue } : { word }));

test.each<[string, Entry[], string]>([
  ["nothing", [], ""],
  [
    "words and clues",
    [{ word: "cat", clue: `it's "a pet"; small, furry: yes` }, { word: "dog" }],
    `cat\tit's "a pet"; small, furry: yes\ndog\n`,
  ],
  ["easy first", [{ word: "easy" }, { word: "cat" }], "easy\ncat\n"],
  ["word first", [{ word: "word" }, { word: "cat" }], "word\tclue\nword\ncat\n"],
  ["one phrase", [{ word: "jack in the box" }], "word\tclue\njack in the box\n"],
  ["a word like a comment", [{ word: "#tag" }, { word: "cat" }], 'word\tclue\n"#tag"\ncat\n'],
  ["no difficulty", [{ word: "cat", difficulty: "easy" }], "cat\n"],
])("writes %s", async (_, entries, text) => {
  expect(await writeWordList(entries)).toBe(text);
});

test("what is written reads back the same", async () => {
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(entry, { selector: ({ word }) => word, maxLength: 6 }), async (entries) => {
      expect((await readWordList(await writeWordList(entries, LITERAL), LITERAL)).words).toEqual(entries);
    }),
    { numRuns: 500, seed: 2 },
  );
});

test("any input is read without control characters, or refused with a message", async () => {
  const messy = textOf([...PIECES, "\n", "\n", "\r", "\t", "\x1b", "\x9b", "\0", "Easy"], 40);
  await fc.assert(
    fc.asyncProperty(fc.oneof(messy, fc.json(), fc.uint8Array()), async (content) => {
      let list: WordList;
      try {
        list = await readWordList(content);
      } catch (error) {
        expect(error).toBeInstanceOf(WordListError);
        return;
      }
      const texts = [
        list.readAs,
        list.layoutText,
        ...list.opening.rows.flatMap(({ cells }) => cells),
        ...[...list.words, ...list.skipped, ...list.warnings].flatMap(Object.values).map(String),
      ];
      expect(texts.map(printable)).toEqual(texts);
    }),
    { numRuns: 500, seed: 2 },
  );
});
