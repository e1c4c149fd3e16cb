import readWorkbook from "read-excel-file/node";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { csvOf } from "../../../shared/base/csv.ts";
import { editEffect, editEffectLines } from "../../../shared/messages/hosting.ts";
import { gradebookSheets, gradebookTable, gradeRows } from "../../../shared/reports/gradebook.ts";
import { contestSheets, marksTable, misspellingsText } from "../../../shared/reports/marks.ts";
import { workbookOf } from "../../../shared/reports/workbook.ts";

beforeEach(() => vi.stubEnv("TZ", "Asia/Kolkata"));
afterEach(() => vi.unstubAllEnvs());

const won = { outcome: "won", misses: 1, usedClue: false, points: 15, guesses: [] };
const lost = { ...won, outcome: "lost", misses: 6, points: 0 };
const report = {
  terms: { title: "=1+1" },
  createdAt: "2027-01-04T20:00:00.000Z",
  words: [
    { word: "true", clue: "50%", won: 1, lost: 1 },
    { word: "borrow", written: "(to) borrow", won: 1, lost: 0 },
  ],
  entrants: [
    { name: "Jan-5", done: 2, won: 2, points: 30, finishedAt: "2027-01-05T10:00:00.000Z", games: [won, won] },
    { name: "007", done: 1, won: 0, points: 0, finishedAt: null, games: [lost, null] },
    { name: "Ann", done: 0, won: 0, points: 0, finishedAt: null, games: [null, null] },
  ],
  notStarted: ["Ann", "Zoë"],
  exceptions: [],
};

it("writes a workbook with users' text as text, and times as the host's clock shows them", async () => {
  const [marks, words, failed] = await readWorkbook(Buffer.from(await workbookOf(contestSheets(report))));
  expect(marks.data.slice(0, 2).map(([line]) => line)).toEqual(["=1+1", "Set 2027-01-05"]);
  expect(marks.data.slice(3)).toEqual([
    ["Name", "Won", "Out of", "Percent", "Points", "Finished"],
    ["007", 0, 2, 0, 0, "1 of 2 played"],
    ["Ann", null, 2, null, null, "not started"],
    ["Jan-5", 2, 2, 100, 30, expect.any(Date)],
    ["Zoë", null, 2, null, null, "not started"],
  ]);
  expect(marks.data[6][5] - Date.parse("2027-01-05T15:30:00Z")).toBeCloseTo(0, -1);
  expect(words.data.slice(3, 5)).toEqual([
    ["Name", "true", "(to) borrow"],
    ["007", "lost, 6 misses", null],
  ]);
  expect(failed.data.slice(4)).toEqual([["true", "50%", 1, 2, 50]]);
});

it("guards a name in a CSV, and leaves a time as one", async () => {
  expect(await csvOf(marksTable({ ...report, words: 2 }))).toContain(
    `"'Jan-5",2,2,100,30,2027-01-05T15:30\r\nZoë,,2,,,not`,
  );
});

it("shows in each cell of a gradebook whether it counts, and keeps late work a number in a workbook", async () => {
  const contests = ["A", "B", "C", "D"].map((title) => ({ title, words: 4, createdAt: report.createdAt, spell: true }));
  const mark = { done: 4, won: 3, points: 45 };
  const states = ["counted", "counted", "excused", "to-do"];
  const members = [
    { name: "Ann", points: 45, won: 3, outOf: 8, marks: [null, { ...mark, late: true }, mark, null], states },
  ];
  const results = { title: "7b", contests, members };
  const [gradebook, points] = await readWorkbook(Buffer.from(await workbookOf(gradebookSheets(results))));
  expect(gradebook.data[3].at(-1)).toBe("D (spelling, 2027-01-05), out of 4");
  expect(gradebook.data[4]).toEqual(["Ann", 3, 8, 38, 45, 0, 3, "excused", "to do"]);
  expect(points.data[4].slice(0, 5)).toEqual(["Ann", 45, null, 45, "excused"]);
  expect(await csvOf(gradebookTable(results))).toContain("Ann,3,8,38,45,0,3 (late),excused,to do");
});

it("sorts by first or last name, in the group's language", () => {
  const names = ["Zoë Adams", "Łukasz Nowak", "Nuria Ñuñez Jr.", "Ana Nzola"];
  const members = names.map((name) => ({ name, marks: [], states: [] }));
  const sorted = (order, locale) =>
    gradeRows({ contests: [], members, locale }, order)
      .map(({ name }) => name[0])
      .join("");
  expect([sorted("first"), sorted("last"), sorted("last", "es")]).toEqual(["AŁNZ", "ZŁNA", "ZŁAN"]);
});

it("gives a word's commonest wrong spellings", () => {
  const typed = ["receve", "Recieve", "?", "recieve"].map((spelling) => ({ spelled: false, spelling }));
  const entrants = [...typed, { spelled: true, spelling: "receive" }, null].map((game) => ({ games: [game] }));
  expect(misspellingsText({ terms: {}, entrants }, 0)).toBe("recieve (2), receve");
});

it("says whose points an edit takes", () => {
  expect(editEffectLines(editEffect(report, [{ word: "borrow" }, { word: "false" }]))).toEqual([
    "Adds 1 word, for everyone to play: false.",
    "Drops 1 word: true.",
    "This takes points from Jan-5 (15).",
  ]);
  expect(editEffectLines(editEffect(report, [...report.words].reverse()))).toEqual(["Nobody loses points."]);
});
