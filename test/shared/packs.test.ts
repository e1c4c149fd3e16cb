import { describe, expect, it } from "vitest";
import { gradePack } from "../../scripts/pack-files.ts";
import { DIFFICULTIES } from "../../shared/game/difficulty.ts";
import { builtInPacks } from "../../shared/packs/bundled.ts";
import { meanLength, winRate } from "../../shared/words/grade.ts";

const entriesOf = (name) => DIFFICULTIES.flatMap((list) => builtInPacks.get(name)[list]);
const wordsOf = (entries) => entries.map(({ word }) => word);

describe.each([...builtInPacks.keys()])("the %s pack", (name) => {
  const entries = entriesOf(name);

  it("has enough plain words, each once", () => {
    for (const list of DIFFICULTIES)
      expect(builtInPacks.get(name)[list].length).toBeGreaterThanOrEqual(
        name === "english" ? 800 : builtInPacks.get(name).language ? 150 : 50,
      );
    expect(new Set(wordsOf(entries)).size).toBe(entries.length);
    expect(
      wordsOf(entries).filter(
        (word) => !(builtInPacks.get(name).language ? /^\p{Ll}{3,}$/u : /^[a-z]{3,}$/).test(word) || word === "quit",
      ),
    ).toEqual([]);
  });

  it("has a short clue for each word, without the word or its stem", () => {
    const leaks = ({ word, clue }) => {
      const stem = word.replace(/(?<=.{4})(ing|er|or|ful|less|ous|ish|y|e)$/, "");
      return (clue.toLowerCase().match(/\p{L}+/gu) ?? []).some(
        (said) => said.startsWith(stem) || (word.length > 3 && said.includes(word)),
      );
    };
    expect(entries.filter((entry) => !entry.clue || entry.clue.length > 80 || leaks(entry))).toEqual([]);
  });
});

describe("the english pack", () => {
  const lists = gradePack("english", builtInPacks.get("english"), builtInPacks);

  it("is as regrading would leave it", () => {
    for (const list of DIFFICULTIES)
      expect(lists[list].map(({ entry }) => entry.word)).toEqual(wordsOf(builtInPacks.get("english")[list]));
  });

  it("keeps unfamiliar words out of easy", () => {
    expect(
      wordsOf(builtInPacks.get("english").easy).filter((word) => /derelict|regatta|saunter|entwine/.test(word)),
    ).toEqual([]);
  });

  it("has the promised win rates", () => {
    expect(winRate(lists.easy, 7)).toBeGreaterThanOrEqual(0.9);
    expect(winRate(lists.medium, 6)).toSatisfy((rate) => rate >= 0.6 && rate <= 0.75);
    expect(winRate(lists.hard, 5)).toSatisfy((rate) => rate >= 0.25 && rate <= 0.4);
  });

  it("owes its steps to the words, not to lives or length", () => {
    const [easy, medium, hard] = DIFFICULTIES.map((list) => winRate(lists[list], 6));
    const lengths = DIFFICULTIES.map((list) => meanLength(lists[list]));
    expect(Math.min(easy - medium, medium - hard)).toBeGreaterThanOrEqual(0.12);
    expect(easy - hard).toBeGreaterThanOrEqual(0.35);
    expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(1.5);
  });

  it("keeps its steps for a player who knows only how common letters are, and sees the word at the last letter", () => {
    const wins = (word) => {
      const order = [..."eaiortnslcudpmhgbfywkvxzjq"];
      const places = [...new Set(word)].map((letter) => order.indexOf(letter)).sort((a, b) => a - b);
      const needed = places.slice(0, Math.ceil(places.length * 0.7));
      return needed.at(-1) + 1 - needed.length < 6;
    };
    const [easy, medium, hard] = DIFFICULTIES.map(
      (list) => wordsOf(builtInPacks.get("english")[list]).filter(wins).length / lists[list].length,
    );
    expect(Math.min(easy - medium, medium - hard)).toBeGreaterThanOrEqual(0.12);
  });
});
