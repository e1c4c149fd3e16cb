import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { watchScreen } from "../../cli/screens/contest.ts";
import { gradebookScreen, passcodeLines, teamScreen } from "../../cli/screens/group.ts";
import { widest } from "../../cli/screens/layout.ts";
import { marksScreen, reportScreen } from "../../cli/screens/report.ts";
import { styleFor } from "../../cli/screens/style.ts";
import { shellQuoted } from "../../shared/base/text.ts";

const page = { ...styleFor({ LANG: "C.UTF-8" }, false, false), columns: 40, rows: 24 };
const NAMES = ["Ж".repeat(40), `${"Ж".repeat(12)} ${"Ж".repeat(13)} ${"Ж".repeat(13)}`, "王".repeat(40)];

function screensOf(name) {
  const row = { place: 1, name, points: 1200, done: 2, won: 2, finishedAt: null, games: [null, null] };
  const status = { title: "Race", state: "open", words: 2, entrants: 1, standings: [row] };
  const words = ["zebra", "kayak"].map((word) => ({ word, won: 0, lost: 0 }));
  const report = { terms: status, code: "AAAAAA", state: "open", words, entrants: [row], removed: [], exceptions: [] };
  const contests = [{ code: "AAAAAA", title: "Race", words: 2, createdAt: "2027-01-01" }];
  const results = { title: "7b", contests, members: [{ ...row, marks: [row], outOf: 2, states: ["counted"] }] };
  const crowd = { ...status, standings: [row, ...Array(40).fill({ ...row, name: "Al" })] };
  return [
    watchScreen(status, { note: "" }, page),
    watchScreen(crowd, { note: "" }, page),
    reportScreen(report, page),
    marksScreen({ title: "Race", words: 2, entrants: [row], exceptions: [] }, page),
    gradebookScreen(results, {}, page),
    teamScreen(results, {}, page),
    passcodeLines([{ name, passcode: "snooze-sunny-carrot" }], page),
  ];
}

it.each(NAMES)("keeps %s whole at 40 columns", (name) => {
  for (const lines of screensOf(name)) {
    const text = lines.join("\n");
    expect(widest(lines), text).toBeLessThan(40);
    expect(text.replace(/[^Ж王]/g, ""), text).toContain(name.replaceAll(" ", ""));
  }
});

it.each([
  ["Zoë", "Zoë"],
  ["Mary Ann O'Neil", `"Mary Ann O'Neil"`],
  ["O’Neil", '"O’Neil"'],
  ["007", '"007"'],
])("quotes %s for a shell", (name, quoted) => {
  expect(shellQuoted(name)).toBe(quoted);
  expect(execFileSync("sh", ["-c", `printf '<%s>' ${quoted}`], { encoding: "utf8" })).toBe(`<${name}>`);
});
