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
  ["el/la vecino/-a", "el vecino", ["la vecina"]],
  ["un(e) ami(e)", "un ami", ["une amie"]],
  ["cansado/a", "cansado", ["cansada"]],
  ["cansado, -a", "cansado", ["cansada"]],
  ["grand(e)", "grand", ["grande"]],
  ["acteur/trice", "acteur", ["actrice"]],
  ["die Gabel, -n", "die gabel", undefined],
  ["der Lehrer, -", "der lehrer", undefined],
  ["Tisch, der", "tisch", ["der tisch"]],
  ["ein|kaufen", "einkaufen", undefined],
  ["look after sb./sth.", "look after sb.", ["look after sth."]],
  ["¿Qué tal? / ¿Cómo estás? (informal)", "¿qué tal?", ["¿cómo estás?"]],
  ["el niño/la niña", "el niño", ["la niña"]],
  ["l'acteur/l'actrice", "l'acteur", ["l'actrice"]],
  ["o gato/a gata", "o gato", ["a gata"]],
  ["mobile phone/cell phone", "mobile phone", ["cell phone"]],
  ["to begin/start", "to begin", ["to start"]],
  ["hacer/tomar una foto", "hacer una foto", ["tomar una foto"]],
  ["ice cream/sorbet", "ice cream", undefined],
  ["el ordenador/computadora", "el ordenador", undefined],
  ["el niño/a", "el niño", undefined],
  ["el pez (peces)", "el pez", undefined],
  ["child (children)", "child", undefined],
  ["child(ren)", "child", undefined],
  ["(informal) hi", "hi", undefined],
  ["(s')asseoir", "asseoir", ["s'asseoir"]],
  ["take (a) seat", "take seat", ["take a seat"]],
  ["lavar(se)", "lavar", ["lavarse"]],
  ["der Hund, -e", "der hund", undefined],
  ["der Hund -e", "der hund", undefined],
  ["das Kind, er", "das kind", undefined],
  ["Korb, ¨-e", "korb", undefined],
  ["der Freund/-in", "der freund", undefined],
  ["Arzt/-in", "arzt", undefined],
  ["der/die Lehrer/-in", "der lehrer", ["die lehrerin"]],
  ["alemán, -ana", "alemán", ["alemana"]],
  ["francés/a", "francés", ["francesa"]],
  ["bueno/a/os/as", "bueno", ["buena", "buenos", "buenas"]],
  ["cansado, a", "cansado", ["cansada"]],
  ["pez, -ces", "pez", undefined],
  ["heureux/se", "heureux", ["heureuse"]],
  ["actif, -ve", "actif", ["active"]],
  ["cher, -ère", "cher", ["chère"]],
  ["cher/e", "cher", undefined],
  ["bon(ne)", "bon", ["bonne"]],
  ["cheval, le", "cheval", undefined],
  ["chat m", "chat", undefined],
  ["voiture f.", "voiture", undefined],
  ["le chien n.m.", "le chien", undefined],
  ["chat m, chatte f", "chat", ["chatte"]],
  ["élève m/f", "élève", undefined],
  ["Haus {n}", "haus", undefined],
  ["acorn /ˈeɪkɔːn/", "acorn", undefined],
  ["el(la) médico(a)", "el médico", ["la médica"]],
  ["un/a", "un", ["una"]],
  ["canción(es)", "canción", ["canciones"]],
  ["gli occhiali/le lenti", "gli occhiali", ["le lenti"]],
  ["bianco/a/chi/che", "bianco", ["bianca"]],
  ["étudiant·e", "étudiant", ["étudiante"]],
  ["Lehrer*in", "lehrer", ["lehrerin"]],
  ["はい／ええ", "はい", ["ええ"]],
  ["بيت ج. بيوت", "بيت", ["بيوت"]],
  ["rey/a", "rey", undefined],
  ["feliz/ces", "feliz", undefined],
  ["irmão/ã", "irmão", undefined],
  ["studente/ssa", "studente", undefined],
  ["organise/ize", "organise", undefined],
  ["طالب/ة", "طالب", undefined],
  ["Ball, ä-e", "ball", undefined],
  ["der Baum, Ä, -e", "der baum", undefined],
  ["magnus, a, um", "magnus", undefined],
  ["nauta, ae m", "nauta", undefined],
  ["fortis, -e", "fortis", undefined],
  ["knife, pl. knives", "knife", undefined],
  ["casa s.f.", "casa", undefined],
  ["ad + acc.", "ad", undefined],
  ["auf·stehen", "aufstehen", undefined],
  ["きれい（な）", "きれい", undefined],
  ["bank02", "bank", undefined],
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
  "Henry V",
  "vitamin c",
  "mp3",
  "no, gracias",
  "col·legi",
  "km/h",
  "c/o",
  "m/s",
  "boys + girls",
])("%s is no notation", async (written) => {
  const { word, also } = await entryFor(written);
  expect([word, also]).toEqual([written.toLowerCase(), undefined]);
});

test.each([
  ["die Gabel, -n\nder Korb, -ö, e\nlachen", ["die gabel", "der korb", "lachen"]],
  ["climb (v.)\nladder (n.)", ["climb", "ladder"]],
  ["die Gabel, -n - fork\ndas Bett, -en - bed", ["die gabel=fork", "das bett=bed"]],
  ["villa, villae, f. - house\nrex, regis - king\net - and", ["villa=house", "rex=king", "et=and"]],
  ["quizás, tal vez = perhaps\nempezar, comenzar = begin", ["quizás=perhaps", "empezar=begin"]],
])("notation is not taken for a separator in %j, and gets one warning", async (text, entries) => {
  expect(await read(text)).toMatchObject({ entries, flags: ["--literal"] });
});

test.each(["car/motor vehicle", "tener mucho/poco dinero", "du/de la", "an/rufen"])(
  "%s is unclear, so it is doubted and not guessed at",
  async (written) => {
    const { words, warnings } = await read(`sol\tsun\n${written}\ta clue`);
    expect(words[1]).toEqual({ word: written, clue: "a clue" });
    expect(warnings).toMatchObject([{ text: expect.stringContaining(written) }]);
  },
);
