import { Command } from "commander";
import fc from "fast-check";
import { expect, test } from "vitest";
import { listOptionsIn, withListOptions } from "../../../cli/commands/arguments.ts";
import { readWordList } from "../../../shared/lists/read.ts";

// Each @ becomes a made-up word of its own, so that it can be looked for in the result.
const CELLS = [
  "@",
  "@",
  "@",
  "@",
  "Q@",
  "the @",
  "it is a @",
  "(to) @",
  "@/a",
  "@ 904",
  "12",
  "",
  "easy",
  "word",
  "clue",
];
const row = fc.array(fc.constantFrom(...CELLS), { minLength: 1, maxLength: 4 });
const lists = fc
  .record({
    rows: fc.array(row, { minLength: 1, maxLength: 7 }),
    separator: fc.constantFrom("\t", ",", ", ", ";", " | ", " - ", ": ", "   "),
    start: fc.constantFrom("", "", "- ", "1. "),
    title: fc.constantFrom("", "", "Q@\n\n", "# @\n", "Week 3\n", "Word\tClue\n", "Easy: @, @\n"),
  })
  .map(({ rows, separator, start, title }) => {
    let count = 0;
    const text = title + rows.map((cells) => start + cells.join(separator)).join("\n");
    return text.replaceAll("@", () => `zz${String.fromCharCode(97 + (count % 26), 97 + count++ / 26)}x`);
  });
const holds = (check) => fc.assert(fc.asyncProperty(lists, check), { numRuns: 600, seed: 7 });

test("every cell with a letter is in an entry, is skipped, or is in a column named as ignored", async () => {
  await holds(async (text) => {
    const { words, skipped, opening, layoutText } = await readWordList(text);
    const ignored = /columns? ([^;]*) (?:is|are) ignored/.exec(layoutText)?.[1].match(/\d+(?= \(|,|$)/g) ?? [];
    const inIgnored = opening.rows.map(({ cells }) => ignored.map((column) => cells[column - 1]));
    const found = JSON.stringify([words, skipped, inIgnored]);
    expect((text.match(/zz..x/g) ?? []).filter((word) => !found.includes(word))).toEqual([]);
  });
});

test("the flags that a warning names give another reading", async () => {
  const flagsSeen = new Set();
  await holds(async (text) => {
    const { words, warnings } = await readWordList(text);
    for (const { message, flag } of warnings) {
      const named = / use (--.*)\.$/.exec(message)?.[1].match(/"[^"]*"|\S+/g) ?? [];
      expect(named[0] ?? "").toBe(flag);
      if (!flag) continue;
      flagsSeen.add(flag);
      const typed = named.map((part) => part.replaceAll('"', ""));
      const options = listOptionsIn(withListOptions(new Command()).parse(typed, { from: "user" }).opts());
      expect((await readWordList(text, options)).words).not.toEqual(words);
    }
  });
  expect([...flagsSeen].sort()).toEqual([
    "--clue-column",
    "--header",
    "--headings",
    "--literal",
    "--no-header",
    "--separator",
    "--word-column",
  ]);
});
