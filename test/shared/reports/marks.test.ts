import readWorkbook from "read-excel-file/node";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { csvOf } from "../../../shared/base/csv.ts";
import { editEffect, editEffectLines } from "../../../shared/messages/hosting.ts";
import { contestSheets, gradebookSheets, marksTable } from "../../../shared/reports/marks.ts";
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

it("counts a contest that was not started in a member's maximum", () => {
  const contests = ["One", "Two"].map((title) => ({ title, words: 4, createdAt: report.createdAt }));
  const members = [{ name: "Ann", points: 45, marks: [null, { done: 4, won: 3, points: 45 }] }];
  const [gradebook, points, ...more] = gradebookSheets({ title: "7b", contests, members });
  expect(gradebook.rows[0].at(-1)).toBe("Two (2027-01-05), out of 4");
  expect([gradebook.rows[1], points.rows[1], more]).toEqual([
    ["Ann", 3, 8, 38, 45, null, 3],
    ["Ann", 45, null, 45],
    [],
  ]);
});

it("says whose points an edit takes", () => {
  expect(editEffectLines(editEffect(report, [{ word: "borrow" }, { word: "false" }]))).toEqual([
    "Adds 1 word, for everyone to play: false.",
    "Drops 1 word: true.",
    "This takes points from Jan-5 (15).",
  ]);
  expect(editEffectLines(editEffect(report, [...report.words].reverse()))).toEqual(["Nobody loses points."]);
});
