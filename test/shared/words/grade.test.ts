import { expect, it } from "vitest";
import { builtInPacks } from "../../../shared/packs/bundled.ts";
import { grade } from "../../../shared/words/grade.ts";
import { entriesOf } from "../../../shared/words/pack.ts";

const background = entriesOf(builtInPacks.get("english"));
const graded = (words) =>
  Object.values(
    grade(
      words.map((word) => ({ word })),
      { background },
    ),
  ).map((list) => list.map(({ entry }) => entry.word));

it("goes by letters and not by length", () => {
  const [easy, , hard] = graded(["jazz", "tree", "pocket", "puzzle", "street", "window"]);
  expect([easy, hard]).toEqual([
    ["street", "tree"],
    ["jazz", "puzzle"],
  ]);
});

it("gives the same lists whatever the order of the words", () => {
  const words = builtInPacks.get("food").medium.map(({ word }) => word);
  expect(graded(words.toReversed())).toEqual(graded(words));
});

it.each([[[]], [["one"]], [["кошка", "собака", "ёж", "дом"]], [["猫", "x-ray", "apollo 11"]]])(
  "loses none of %j",
  (words) => {
    expect(graded(words).flat().sort()).toEqual(words.toSorted());
  },
);
