import { join } from "node:path";
import { expect, it } from "vitest";
import { openDatabase } from "../../../cli/storage/database.ts";
import { LeagueTable } from "../../../shared/ledger/league.ts";
import { LEDGER_MIGRATIONS } from "../../../shared/ledger/migrations.ts";
import { scratchFolder } from "../../support/scratch.ts";

const first = ["CREATE TABLE notes (text TEXT)", "INSERT INTO notes VALUES ('kept')"];
const second = ["ALTER TABLE notes ADD COLUMN size INTEGER DEFAULT 4"];

function atFirstVersion() {
  const file = join(scratchFolder(), "test.db");
  openDatabase(file, [first]);
  return file;
}

it("runs only the migrations that a file has not had", () => {
  expect(openDatabase(atFirstVersion(), [first, second]).query("SELECT * FROM notes")).toEqual([
    { text: "kept", size: 4 },
  ]);
});

it("leaves a file as it was when a migration fails", () => {
  const file = atFirstVersion();
  expect(() => openDatabase(file, [first, [...second, "NONSENSE"]])).toThrow(file);
  expect(openDatabase(file, [first]).query("SELECT * FROM notes")).toEqual([{ text: "kept" }]);
});

it("refuses a file from a newer version", () => {
  const file = atFirstVersion();
  openDatabase(file, [first, second]);
  expect(() => openDatabase(file, [first])).toThrow(/version 2, from a newer hangman/);
});

it("begins the league with the daily words that release 1.2.0 counted", () => {
  const file = join(scratchFolder(), "ledger.db");
  const old = openDatabase(file, LEDGER_MIGRATIONS.slice(0, 3));
  // From Sunday the 10th, with nothing on Wednesday.
  for (const [date, points] of Object.entries({ 10: 7, 11: 10, 12: 44, 14: 0, 15: 40, 16: 20, 17: 30 })) {
    const day = `2026-05-${date}`;
    old.query("INSERT INTO scores VALUES ('id', ?, ?, 'Ana', 'ana', ?, 1, 0)", `daily ${day}`, day, points);
  }
  const league = new LeagueTable(openDatabase(file, LEDGER_MIGRATIONS));
  expect(league.top("2026-05-11")).toEqual([{ name: "Ana", points: 144, days: [10, 44, null, 0, 40, 20, 30] }]);
  expect(league.top("2026-05-04")[0].points).toBe(7);
});
