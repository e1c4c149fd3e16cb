import { expect, it, onTestFinished, vi } from "vitest";
import { sameLetterText } from "../../../shared/messages/game.ts";

it("says when two letters count as one, and normalises no input that was not a letter", () => {
  const before = { cells: [null, "t", null, null, null, null], guesses: ["t"] };
  const hit = (typed, guess, shown, guesses = ["t", guess]) =>
    sameLetterText(typed, { verdict: "hit", guess }, before, {
      cells: [...shown].map((it) => (it === "_" ? null : it)),
      guesses,
    });
  expect(hit("Ä", "a", "_t_a__")).toBe("Here ä and a count as one letter. ");
  expect(hit("s", "s", "st__ß_")).toBe("Here ß and s count as one letter. ");
  expect(hit("r", "r", "_tr___")).toBe("");
  expect(hit("r", "r", "_tr__e", ["t", "e", "r"])).toBe("");
  const normalize = vi.spyOn(String.prototype, "normalize");
  onTestFinished(() => normalize.mockRestore());
  const long = `a${"\u0301\u0316".repeat(1000)}`;
  expect(sameLetterText(long, { verdict: "length", guess: "" }, before, before)).toBe("");
  expect(normalize.mock.contexts).not.toContain(long);
});
