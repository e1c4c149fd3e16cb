import { join } from "node:path";
import { expect, it } from "vitest";
import { openDatabase } from "../../../cli/storage/database.ts";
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
