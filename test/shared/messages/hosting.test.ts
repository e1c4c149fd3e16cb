import { expect, it } from "vitest";
import {
  classListEffect,
  classListEffectLines,
  editEffect,
  editEffectLines,
  likelyRespellings,
} from "../../../shared/messages/hosting.ts";

it("takes no points for a respelling, and says what happens to its games", () => {
  const report = { terms: {}, words: [{ word: "arbol" }], entrants: [{ name: "Ann", games: [{ points: 15 }] }] };
  const lines = (report, was) => editEffectLines(editEffect(report, [{ word: "árbol", was }]));
  expect(lines(report, "arbol")).toEqual([
    "Respells arbol as árbol. Whoever had won keeps the win, and the others play the new spelling.",
    "Nobody loses points.",
  ]);
  expect(lines({ ...report, terms: { spell: true } }, "arbol")[0]).toContain("marked again");
  expect(lines(report, undefined).at(-1)).toBe("This takes points from Ann (15).");
});

it("pairs each added word with the dropped word that it most nearly is, if any", () => {
  const dropped = ["cana", "camion", "recieve", "acomodate", "perro"];
  const added = ["cama", "caña", "gato", "receive", "accommodate", "camión"];
  expect(likelyRespellings({ added, dropped }).map(({ was, word }) => `${was} ${word}`)).toEqual([
    "cana caña",
    "camion camión",
    "recieve receive",
    "acomodate accommodate",
  ]);
});

it("names who is new and who is missing only when a list is the class's again", () => {
  const lines = (...names) => classListEffectLines(classListEffect(names, ["Ann", "Bo", "Cy", "Di"]));
  expect(lines("ANN", "Bo", "Ed")).toEqual([
    "New: Ed.",
    expect.stringContaining("Already in the group: ANN and Bo."),
    "Not on this list, but kept with their marks: Cy, Di.",
  ]);
  expect(lines("Ed", "Flo", "Gus")).toEqual([]);
  expect(lines("Ann")).toEqual(["Nobody is new.", expect.stringContaining("needs an initial")]);
});
