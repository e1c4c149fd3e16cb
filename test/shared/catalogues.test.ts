import { expect, it } from "vitest";
import { CATALOGUES } from "../../shared/catalogues/all.ts";
import { t, writtenFrom } from "../../shared/catalogues/current.ts";
import { LOCALES, localeAmong } from "../../shared/catalogues/locales.ts";
import { cardsPage } from "../../shared/reports/cards.ts";
import { hostGroup } from "../support/group.ts";
import { World } from "../support/world.ts";

const rank = { place: 74 };
/** The values of the entries that take more than counts and names. */
const SAMPLES = {
  "account.wonByList": [["71", "72"]],
  "solo.day": ["2071-01-29"],
  "solo.receipt": [71, "72", 73, rank],
  "solo.league": [true, 72, rank],
  "ranking.points": [71, rank],
  "ranking.hasPoints": ["71", 72, rank],
  "ranking.hasRating": ["71", "72", rank],
  "review.luck": ["even", 72],
  "contest.time": ["2071-01-29T12:00:00Z", 0],
  "board.winners": [["71", "72"], 73],
  "board.asOf": ["71", 72, "minute"],
};

function textsIn(entry, path = "") {
  if (typeof entry === "string") return [[path, entry]];
  if (typeof entry === "function") return [[path, entry(...(SAMPLES[path] ?? [71, 72, 73, 74]))]];
  return Object.entries(entry).flatMap(([key, inner]) => textsIn(inner, path ? `${path}.${key}` : key));
}

it.each(LOCALES)("has text for every entry in %s, with each value that the English tells", (locale) => {
  const texts = Object.fromEntries(textsIn(CATALOGUES[locale]));
  const valuesIn = (text) => [...new Set(text.match(/7[1-4]/g))].sort();
  expect(texts["ui.locale"]).toBe(locale);
  for (const [path, english] of textsIn(CATALOGUES.en)) {
    expect(texts[path], path).toMatch(/^(?!.*(undefined|NaN|\[object|#|\$\{| {2}))\S(.*\S)?$/);
    expect(valuesIn(texts[path]), path).toEqual(expect.arrayContaining(valuesIn(english)));
  }
});

it("counts by each language's own rule", () => {
  const counts = ({ ui }) => [0, 1, 2].map(ui.pointCount).join();
  expect(counts(CATALOGUES.fr)).toBe("0 point,1 point,2 points");
  expect(counts(CATALOGUES.de)).toBe("0 Punkte,1 Punkt,2 Punkte");
});

it.each([
  [["", undefined, "de-AT", "en"], "de"],
  [["pl", " PT-br;q=0.8"], "pt"],
  [["frr", "*", "constructor"], "en"],
])("chooses among %j", (tags, locale) => {
  expect(localeAmong(tags)).toBe(locale);
});

it("is English again after writing that fails", () => {
  expect(() => writtenFrom(CATALOGUES.de, () => JSON.parse(""))).toThrow();
  expect(t.ui.locale).toBe("en");
});

it("serves each reader's page in their language, though they ask at once", async () => {
  const world = new World();
  const asked = [
    ["/?board=league", "de-DE,de;q=0.9", "de", "Liga dieser Woche"],
    ["/?find=nobody&lang=fr", "de", "fr", 'href="/?board=league&amp;lang=fr"'],
    ["/c?code=1", "es", "es", "Ese no es el código"],
    ["/nowhere", "pt-BR", "pt", "Esta página não existe"],
    ["/play", "pl", "en", "Play hangman"],
    ["/host", "de", "en", "Host a hangman contest"],
  ];
  await Promise.all(
    asked.map(async ([path, accepted, locale, text]) => {
      const page = await world.api.call("GET", path, { headers: { accept: "text/html", "accept-language": accepted } });
      expect(page.text).toContain(`<html lang="${locale}">`);
      expect(page.text).toContain(text);
    }),
  );
});

it("gives a group's cards and untitled contests its language", async () => {
  const group = await hostGroup(new World().api, { locale: "es" });
  await group.set({});
  await group.set({ live: true });
  const titles = (await group.results()).contests.map(({ title }) => title);
  expect(titles.sort()).toEqual([`Concurso de ${group.host.name}`, `Tarea de ${group.host.name}`]);
  const page = cardsPage({ ...group, server: "http://room.test", title: "<b>", locale: "es" });
  expect(page).toMatch(/<html lang="es">.*Tarjetas de &#60;b/s);
  expect(page).toContain(CATALOGUES.es.forGroup.typeDigits);
});
