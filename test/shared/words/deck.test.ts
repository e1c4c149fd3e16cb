import { expect, it } from "vitest";
import { draw } from "../../../shared/words/deck.ts";

const entries = (words) => [...words].map((word) => ({ word }));
const pack = { easy: entries("abcdefgh"), medium: entries("ij"), hard: [] };

function dealer() {
  let deck = {};
  return (count, choice, from = pack) =>
    Array.from({ length: count }, () => {
      const drawn = draw(from, choice, deck);
      deck = drawn.deck;
      return drawn.entry.word;
    });
}

it.each([
  ["easy", "abcdefgh"],
  ["any", "abcdefghij"],
])("deals all of %s before any word comes again, round after round", (choice, words) => {
  const deal = dealer();
  for (let round = 0; round < 5; round++) expect(deal(words.length, choice).sort().join("")).toBe(words);
});

it("remembers across `any` and a named list", () => {
  const deal = dealer();
  expect([...deal(5, "easy"), ...deal(5, "any")].sort().join("")).toBe("abcdefghij");
});

it("keeps its place when a word is taken out of the list", () => {
  const deal = dealer();
  const seen = deal(4, "easy");
  const edited = { ...pack, easy: pack.easy.filter(({ word }) => word !== seen[3]) };
  expect([...seen, ...deal(4, "easy", edited)].sort().join("")).toBe("abcdefgh");
});

it("shuffles differently for each player, and deals nothing from an empty list", () => {
  expect(new Set(Array.from({ length: 10 }, () => dealer()(8, "easy").join(""))).size).toBeGreaterThan(1);
  expect(draw(pack, "hard", {})).toBeNull();
});

it("never deals one word twice running, though the list is shuffled anew", () => {
  expect(dealer()(200, "medium").join("")).not.toMatch(/ii|jj/);
});
