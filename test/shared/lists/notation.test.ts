import { expect, test } from "vitest";
import { read } from "./reading.ts";

const entryFor = async (written, options) => (await read(`${written}\ta clue\nsol\tsun`, options)).words[0];

test.each([
  ["(to) borrow", "borrow", ["to borrow"]],
  ["climb (v.)", "climb", undefined],
  ["el hacha (f)", "el hacha", undefined],
  ["lead [li:d]", "lead", undefined],
  ["colo(u)r", "color", ["colour"]],
  ["quizás, tal vez", "quizás", ["tal vez"]],
  ["swim / swam / swum", "swim", ["swam", "swum"]],
  ["swim/swam", "swim", ["swam"]],
  ["el/la dentista", "el dentista", ["la dentista"]],
  ["el/la vecino/-a", "el vecino", ["la vecinoa", "la vecina"]],
  ["un(e) ami(e)", "un ami", expect.arrayContaining(["une amie"])],
  ["cansado/a", "cansado", ["cansadoa", "cansada"]],
  ["cansado, -a", "cansado", ["cansadoa", "cansada"]],
  ["grand(e)", "grand", ["grande", "grane"]],
  ["acteur/trice", "acteur", expect.arrayContaining(["actrice"])],
  ["die Gabel, -n", "die gabel", ["die gabeln", "die gaben"]],
  ["der Lehrer, -", "der lehrer", undefined],
  ["Tisch, der", "tisch", ["der tisch"]],
  ["ein|kaufen", "einkaufen", undefined],
  ["look after sb./sth.", "look after sb.", ["look after sth."]],
  ["¿Qué tal? / ¿Cómo estás? (informal)", "¿qué tal?", ["¿cómo estás?"]],
])("%s is played as %s", async (written, word, also) => {
  expect(await entryFor(written)).toEqual({ word, written, also, clue: "a clue" });
  expect((await entryFor(written, { literal: true })).word).toBe(written.toLowerCase());
});

test.each([
  "¿Qué tal, Ana?",
  "Yes, I do.",
  "Hello, Tom.",
  "when the cat is away, the mice play",
  "1,000 islands",
  "(sic)",
  "24/7 shop",
])("%s is no notation", async (written) => {
  const { word, also } = await entryFor(written);
  expect([word, also]).toEqual([written.toLowerCase(), undefined]);
});

test.each([
  ["die Gabel, -n\nder Korb, -ö, e\nlachen", ["die gabel", "der korb", "lachen"]],
  ["climb (v.)\nladder (n.)", ["climb", "ladder"]],
  ["die Gabel, -n - fork\ndas Bett, -en - bed", ["die gabel=fork", "das bett=bed"]],
  ["quizás, tal vez = perhaps\nempezar, comenzar = begin", ["quizás=perhaps", "empezar=begin"]],
])("notation is not taken for a separator in %j, and gets one warning", async (text, entries) => {
  expect(await read(text)).toMatchObject({ entries, flags: ["--literal"] });
});
