import fc from "fast-check";
import { expect, it } from "vitest";
import { foldName, isName, nameFromLogin } from "../../../shared/api/names.ts";

it.each([
  "Sam",
  "7up",
  "a.b-c_d",
  "Zoë",
  "李明",
  "प्रिया",
  "محمد",
  "x".repeat(40),
  "e\u0301".repeat(40),
  "Mary Ann O'Neil",
  "D’Arcy",
  " Sam  B ",
  "王",
  "a",
])("accepts %s", (name) => {
  expect(isName(name)).toBe(true);
});

it.each([
  "",
  " ",
  "'a",
  "_a",
  ".a",
  "a\tb",
  "a/b",
  "<b>",
  "x".repeat(41),
  "a\u200db",
  "\u3164\u3164",
  "ab\n",
  "😀😀",
  `ab${"\u0301".repeat(9)}`,
])("refuses %j", (name) => {
  expect(isName(name)).toBe(false);
});

it.each([
  ["Sam", "sam"],
  ["O’Neil", "o'neil"],
  ["Sam \u00a0 B ", "Sam B"],
  ["Ｓａｍ", "SAM"],
  ["Straße", "STRASSE"],
  ["Zoe\u0308", "zoë"],
  ["ΟΔΟΣ", "οδοσ"],
])("takes %s and %s for one name", (one, other) => {
  expect(foldName(one)).toBe(foldName(other));
});

it.each([
  ["ana", "ana"],
  ["Ana María", "Ana-María"],
  ["_www", "www"],
  ["CORP\\bob$", "CORP-bob"],
  ["x", "player"],
])("makes the login %s into %s", (login, name) => {
  expect(nameFromLogin(login)).toBe(name);
});

it("makes any login into a valid name", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (login) => isName(nameFromLogin(login))),
    { seed: 3 },
  );
});

it("keeps every name of the released rule valid, with the fold that was stored for it", () => {
  const letters = Array.from({ length: 0x10000 }, (_, at) => String.fromCharCode(at)).filter(
    (letter) => /\p{L}/u.test(letter) && !/\p{Default_Ignorable_Code_Point}/u.test(letter),
  );
  const released = (name) => name.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
  const names = letters.map((letter) => letter + letter);
  expect(names.filter((name) => !isName(name) || foldName(name) !== released(name))).toEqual([]);
});
