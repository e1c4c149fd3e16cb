import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LATEST_RULES } from "../../../shared/game/letters.ts";
import { giveUp, guessesAsTyped, newGame, outcomeOf, play } from "../../../shared/game/rules.ts";
import { pointsFor } from "../../../shared/game/scoring.ts";
import { viewOf } from "../../../shared/game/view.ts";

const toSpell = (word, more) => newGame({ word, clue: "A clue", lives: 6, rules: LATEST_RULES, spell: true, ...more });
const after = (game, ...inputs) => inputs.reduce((so, input) => play(so, input).game, game);

describe("a spelling", () => {
  it.each([
    ["café", "CAFÉ", true],
    ["café", "cafe\u0301", true],
    ["café", "cafe", false],
    ["l'eau", "L’eau", true],
    ["l'eau", "leau", false],
    ["peut-être", "peut être", false],
    ["peut-être", "peut‑être", true],
    ["ice cream", "  ice   cream. ", true],
    ["ice cream", "icecream", false],
    ["¿qué tal?", "qué tal", true],
    ["hola, amigo", "hola,amigo", true],
    ["straße", "strasse", false],
    ["straße", "STRAẞE", true],
    ["bär", "baer", false],
    ["cœur", "coeur", false],
    ["λόγος", "ΛΌΓΟΣ", true],
    ["كِتَاب", "كتاب", true],
    ["كِتَاب", "كُتَاب", false],
    ["أسد", "اسد", false],
    ["שָׁלוֹם", "שלום", true],
    ["à", "a", false],
    ["accommodate", "acomodate", false],
    ["cat", "caterpillar", false],
    ["cat", "?", false],
  ])("of %s as %s is %s", (word, typed, spelled) => {
    expect(after(toSpell(word), typed).spelled).toBe(spelled);
  });

  it("may be another form of the word", () => {
    expect(after(toSpell("cansado", { also: ["cansada"] }), "Cansada").spelled).toBe(true);
  });

  it("shows the clue and no blanks, and wins with full points", () => {
    const game = toSpell("zebra", { clues: "on-request" });
    expect(viewOf("", game)).toMatchObject({ toSpell: true, cells: [], clue: "A clue", livesLeft: 6 });
    expect(JSON.stringify(viewOf("", game))).not.toContain("zebra");
    expect(pointsFor(after(game, "zebra"), 1)).toBe(22);
  });

  it.each([
    ["z", "spell-first"],
    ["...", "spell-first"],
    ["", "empty"],
    ["зебра", "other-script"],
  ])("is not used up by %j", (input, verdict) => {
    const game = toSpell("zebra");
    expect(play(game, input)).toMatchObject({ verdict, game });
  });

  it("costs a life when it is wrong, and leaves a hangman for the points of a win with the clue", () => {
    const game = after(toSpell("zebra"), "Zebbra");
    const cells = Array(5).fill(null);
    expect(viewOf("", game)).toMatchObject({ spelled: false, spelling: "Zebbra", livesLeft: 5, cells, outcome: null });
    expect(pointsFor(after(game, ..."zebra"), 1)).toBe(10);
    expect(outcomeOf(after(toSpell("zebra", { lives: 1 }), "zebbra"))).toBe("lost");
  });

  it("does nothing more when it is sent twice", () => {
    const game = after(toSpell("café"), "cafe");
    expect(play(game, "cafe")).toMatchObject({ verdict: "repeat", game });
  });

  it("can be given up", () => {
    expect(viewOf("", giveUp(toSpell("zebra")))).toMatchObject({ outcome: "lost", word: "zebra" });
  });

  it("is never asked from a clue that is all blanked", () => {
    expect(viewOf("", toSpell("la télévision", { clue: "the television" })).clue).toBe("the television");
    expect(viewOf("", toSpell("zebra", { clue: "A zebra has stripes" })).clue).toBe("A ___ has stripes");
  });

  const letter = fc.constantFrom(..."abcdeinosuzáàäçéèêíñóöüøłабвй");
  const word = fc.array(letter, { minLength: 3, maxLength: 12 });

  it("is wrong after any change of a letter, an accent or their order", () => {
    fc.assert(
      fc.property(word, fc.nat(), letter, fc.nat(3), (letters, place, other, kind) => {
        const at = place % (letters.length - 1);
        const changed = [
          letters.toSpliced(at, 1),
          letters.toSpliced(at, 0, other),
          letters.toSpliced(at, 1, other),
          letters.toSpliced(at, 2, letters[at + 1], letters[at]),
        ][kind].join("");
        fc.pre(changed !== letters.join(""));
        expect(after(toSpell(letters.join("")), changed).spelled).not.toBe(true);
      }),
    );
  });

  it("is right after any change of case or Unicode form", () => {
    const form = fc.constantFrom("NFC", "NFD", "NFKC", "NFKD");
    fc.assert(
      fc.property(word, fc.nat(), form, (letters, capitals, form) => {
        const typed = letters.map((each, at) => ((capitals >> at) & 1 ? each.toUpperCase() : each)).join("");
        expect(after(toSpell(letters.join("")), typed.normalize(form)).spelled).toBe(true);
      }),
    );
  });
});

it("reports a whole word as it was typed, right or wrong", () => {
  const game = newGame({ word: "crème brûlée", lives: 6, rules: LATEST_RULES });
  const typed = ["e", "creme brulle", "Crème brulée"];
  expect(guessesAsTyped(after(game, ...typed))).toEqual(typed);
});
