import { expect, it, onTestFinished, vi } from "vitest";
import { sameLetterText } from "../../../shared/messages/game.ts";

it("says when two letters count as one, and normalises no input that was not a letter", () => {
  expect(sameLetterText("Ä", { verdict: "hit", guess: "a" }, { cells: [] })).toBe("Here ä and a count as one letter. ");
  const street = { cells: ["s", "t", null, null, "ß", null], language: "de" };
  expect(sameLetterText("s", { verdict: "hit", guess: "s" }, street)).toBe("Here ß and s count as one letter. ");
  expect(sameLetterText("t", { verdict: "hit", guess: "t" }, street)).toBe("");
  const normalize = vi.spyOn(String.prototype, "normalize");
  onTestFinished(() => normalize.mockRestore());
  const long = `a${"\u0301\u0316".repeat(1000)}`;
  expect(sameLetterText(long, { verdict: "length", guess: "" }, {})).toBe("");
  expect(normalize.mock.contexts).not.toContain(long);
});
