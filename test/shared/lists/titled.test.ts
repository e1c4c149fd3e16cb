import { expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/universal";
import { readTitledLists, readWordList } from "../../../shared/lists/read.ts";
import { writeWordList } from "../../../shared/lists/write.ts";

async function titled(content, options) {
  const { lists } = await readTitledLists(content, options);
  return lists.map(
    ({ title, words }) => `${title}: ${words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word))}`,
  );
}

async function workbook(sheets) {
  const blob = await writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

test.each([
  ["cat\ndog", ["term: cat,dog"]],
  ["Week 1\ncat\ndog\n\nWeek 2: Tools\nsaw\ncat", ["Week 1: cat,dog", "Week 2: Tools: saw,cat"]],
  ["hen\n# Pets\ncat\nTools:\nsaw", ["term: hen", "Pets: cat", "Tools: saw"]],
  ["Word,Clue\nWeek 1,\nbat,it flies\nWeek 2,\nbat,it hits", ["Week 1: bat=it flies", "Week 2: bat=it hits"]],
  ["Week 1,Week 2\ncat,saw\ndog,axe", ["Week 1: cat,dog", "Week 2: saw,axe"]],
  ["Week 1: cat, dog\nWeek 2: saw, axe", ["Week 1: cat,dog", "Week 2: saw,axe"]],
])("%j is a list for each heading", async (text, lists) => {
  expect(await titled(text, { fileName: "term.txt" })).toEqual(lists);
});

test("a workbook is a list for each sheet, and one sheet can be picked", async () => {
  const book = await workbook({ Autumn: [["cat"], ["dog"]], "$(Spring)": [["saw"]] });
  expect(await titled(book)).toEqual(["Autumn: cat,dog", "$(Spring): saw"]);
  expect((await readWordList(book)).warnings).toMatchObject([{ message: expect.stringMatching(/use --sheet 2\.$/) }]);
  for (const sheet of ["$(spring)", "2"])
    expect(await readWordList(book, { sheet })).toMatchObject({ words: [{ word: "saw" }], warnings: [] });
  await expect(readWordList(book, { sheet: "Summer" })).rejects.toThrow(/no sheet "Summer".*"Autumn"/);
  await expect(readWordList("cat", { sheet: "1" })).rejects.toThrow("not a workbook");
});

test("known entries come back as they were, however they would be read now", async () => {
  const known = [
    { word: "el niño niña", written: "el niño/la niña", clue: "child" },
    { word: "colour", also: ["color"], clue: 'red, "blue"' },
    { word: "quizás", written: "quizás, tal vez", also: ["acaso"] },
    { word: "week 1" },
  ];
  expect((await readWordList(await writeWordList(known, { known }, ", "), { known })).words).toEqual(known);
});
