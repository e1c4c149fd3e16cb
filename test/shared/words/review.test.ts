import { describe, expect, it } from "vitest";
import { dictionaryFiles } from "../../../scripts/dictionary.ts";
import { replay } from "../../../shared/game/rules.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { reviewSummary, spokenGuess } from "../../../shared/messages/review.ts";
import { builtInPacks } from "../../../shared/packs/bundled.ts";
import { dictionaryFor } from "../../../shared/words/dictionary.ts";
import { entriesOf } from "../../../shared/words/pack.ts";
import { gameToReview, review } from "../../../shared/words/review.ts";

const reviewed = (word, guesses, words) => review(replay({ word, clue: "A clue", lives: 6 }, guesses), words);
const rows = ({ guesses }) =>
  guesses.map((row) => [row.guess, row.fitting, row.chance, row.best.letter, row.best.chance, row.verdict]);
const WORDS = ["cat", "cot", "cut", "bat", "dog", "horse"];

it("matches a game worked out on paper", () => {
  const result = reviewed("cut", [..."tadouc"], WORDS);
  expect(rows(result)).toEqual([
    ["t", 5, 4 / 5, "t", 4 / 5, "best"], // cat cot cut bat dog
    ["a", 4, 2 / 4, "c", 3 / 4, "unlucky"], // cat cot cut bat
    ["d", 2, 0, "c", 1, "unlucky"], // cot cut
    ["o", 2, 1 / 2, "c", 1, "unlucky"],
    ["u", 1, 1, "c", 1, "best"], // cut
    ["c", 1, 1, "c", 1, "best"],
  ]);
  expect(result.misses).toBe(3);
  expect(result.expectedMisses).toBeCloseTo(0.2 + 0.5 + 1 + 0.5);
  // t, c, then a, o and u in alphabetical order.
  expect(result.likeliestMisses).toBe(2);
});

describe("against a whole language", () => {
  const english = entriesOf(builtInPacks.get("english")).map(({ word }) => word);
  const verdicts = (word, guesses) => reviewed(word, guesses, english).guesses.map(({ verdict }) => verdict);

  it("tells bad luck and good luck from skill", () => {
    expect(verdicts("jazz", [..."emja"])).toEqual(["unlucky", "mistake", "lucky", expect.stringMatching(/best|good/)]);
  });

  it("calls no guess impossible without a dictionary, and says what it knew", () => {
    const result = reviewed("jazz", [..."jaq"], english);
    expect(result.guesses[2]).toMatchObject({ chance: 0, verdict: "mistake" });
    expect(spokenGuess(result.guesses[2])).toMatch(/^q: miss, long shot\..* Chance low;/);
    expect(reviewSummary(result)[2]).toContain(
      `only ${english.filter((word) => word.length === 4 && word !== "jazz").length + 1} words`,
    );
  });

  describe("and the dictionary", () => {
    const files = dictionaryFiles();
    const gameOf = (word, guesses, language) => replay({ word, lives: 6, rules: 2, language }, guesses);
    const wordsFor = (game) => dictionaryFor(game, async (file) => files.get(file));

    it("knows words that no pack has", async () => {
      const game = gameOf("chest", [..."ch", "chess", "q"]);
      const { guesses } = review(game, ["chest"], await wordsFor(game));
      expect(guesses[2].chance).toBeGreaterThan(0);
      expect([guesses[2].verdict, guesses[3].verdict]).toEqual(["mistake", "hopeless"]);
    });

    it("is not led to s by plurals, which are seldom dealt", async () => {
      const game = gameOf("click", [..."eaos"]);
      const last = review(game, english, await wordsFor(game)).guesses[3];
      expect(last.best.letter).toBe("i");
      expect(last.chance).toBeLessThan(0.5);
    });

    it("never expects more misses than there are lives", async () => {
      const game = gameOf("jazz", [..."jzqxvwkf"]);
      const result = review(game, english, await wordsFor(game));
      expect(result).toMatchObject({ misses: 6, expectedMisses: 6, likeliestMisses: 6 });
      expect(reviewSummary(result)[1]).toContain("would have lost");
    });

    it("counts a word once that is also in a list", () => {
      expect(review(gameOf("cat", []), ["cat", "cot"], ["cat", "cot", "cut"]).basis.words).toBe(3);
    });

    it.each([
      ["colour", undefined, "honour"],
      ["color", "en-US", "honor"],
      ["café", undefined, "cake"],
    ])("gives %s (language: %s) the words of its length", async (word, language, known) => {
      const words = await wordsFor(gameOf(word, [], language));
      expect(words).toContain(known);
      expect(new Set(words.map(({ length }) => length))).toEqual(new Set([word.length]));
    });

    it.each([["gato", "es"], ["кошка"], ["ice cream"], ["w".repeat(21)]])(
      "has nothing for %s",
      async (word, language) => {
        expect(await wordsFor(gameOf(word, [], language))).toEqual([]);
      },
    );
  });

  it("never faults a common opening, whatever the word", () => {
    for (const word of ["jazz", "fly", "ice cream van", "antidisestablishment"]) {
      for (const letter of "eaiotnsr") expect(verdicts(word, [letter])[0]).toMatch(/best|good|unlucky/);
    }
  });

  it("calls nothing hopeless where it knows too few words to say", () => {
    expect(verdicts("ice cream van", [..."zqxj"])).not.toContain("hopeless");
  });

  it("puts a word solved from its clue down to the clue, and not to luck", () => {
    expect(reviewed("jazz", ["?", "jazz"], english)).toMatchObject({
      expectedMisses: 0,
      guesses: [{}, { verdict: "good", excuse: "clue" }],
    });
  });
});

it("weighs whole words, and passes over the clue", () => {
  expect(rows(reviewed("cut", ["?", "cat", "cut"], WORDS))).toEqual([
    ["?", 5, null, "t", 4 / 5, "clue"],
    ["cat", 5, 1 / 5, "t", 4 / 5, "mistake"],
    ["cut", 4, 1 / 4, "t", 3 / 4, "good"],
  ]);
});

it("rules out a word that has a guessed letter in a hidden place", () => {
  expect(reviewed("abc", ["a", "b"], ["abc", "aba", "adc"]).guesses[1].fitting).toBe(2);
});

it("matches spaces and accents as the game does, and counts a word that has left its list", () => {
  expect(rows(reviewed("é b", ["e"], ["e c", "a b", "eab"]))).toEqual([["e", 3, 2 / 3, "b", 2 / 3, "best"]]);
});

it("takes a refereed game under its own letter rules, and with its written form", () => {
  const played = (rules) => replay({ word: "año", written: "(el) año", language: "es", lives: 6, rules }, ["n"], true);
  expect(gameToReview({ ...viewOf("id", played(2)), rules: 2 })).toMatchObject({ rules: 2, written: "(el) año" });
  expect(gameToReview({ ...viewOf("id", played(1)), rules: 1 }).rules).toBe(1);
});
