import fc from "fast-check";
import { expect, it } from "vitest";
import { foldName, isName, nameFromLogin } from "../../../shared/api/names.ts";

it.each(["Sam", "7up", "a.b-c_d", "Zoë", "李明", "प्रिया", "محمد", "x".repeat(20), "e\u0301".repeat(20)])(
  "accepts %s",
  (name) => {
    expect(isName(name)).toBe(true);
  },
);

it.each([
  "",
  "a",
  "_a",
  ".a",
  "a b",
  "a/b",
  "<b>",
  "x".repeat(21),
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
