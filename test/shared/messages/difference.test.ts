import fc from "fast-check";
import { expect, it } from "vitest";
import { differenceIn } from "../../../shared/messages/difference.ts";
import { spokenDifference } from "../../../shared/messages/game.ts";

const columnsOf = (spelling, word) => differenceIn({ spelling, word, spelled: false });

it.each([
  ["neccesary", "necessary", "nec[c>e][e>s]sary"],
  ["recieve", "receive", "rec[i>e][e>i]ve"],
  ["Arbol", "árbol", "[A>á]rbol"],
  ["Begining.", "beginning", "Begin[>n]ing."],
  ["untill", "until", "until[l>]"],
  ["dont", "don't", "don[>']t"],
  ["icecream", "ice cream", "ice[> ]cream"],
  ["strasse", "straße", "stra[s>ß][s>]e"],
])("marks where %s differs from %s", (typed, word, expected) => {
  const marked = columnsOf(typed, word).map(({ typed, right, differs }) => (differs ? `[${typed}>${right}]` : typed));
  expect(marked.join("")).toBe(expected);
});

it("keeps both texts whole, and always marks something", () => {
  const word = fc.stringMatching(/^[abeéñ]{1,9}$/);
  fc.assert(
    fc.property(word, word, (typed, right) => {
      const columns = columnsOf(typed, right);
      expect(["typed", "right"].map((side) => columns.map((each) => each[side]).join(""))).toEqual([typed, right]);
      expect(columns.some(({ differs }) => differs)).toBe(typed !== right);
    }),
  );
});

it("tells nothing while the word is kept back, or when no spelling was tried", () => {
  expect([columnsOf("kat", undefined), columnsOf("?", "cat")]).toEqual([undefined, undefined]);
});

it("names each difference for a screen reader", () => {
  expect(spokenDifference(columnsOf("skolarss", "scholars")).slice(2)).toEqual([
    "Letter 2 is c, not k.",
    "Letter 3 was missing: h.",
    "After letter 8, leave out s.",
  ]);
});
