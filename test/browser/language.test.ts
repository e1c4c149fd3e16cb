import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { CATALOGUES } from "../../shared/catalogues/all.ts";
import { button, eventually, expectSound, PHONE, scriptsOf, startRoom, textOf, word } from "../support/browser.ts";
import { WORDS } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";

const { worker, browser, url } = await startRoom();

const { de } = CATALOGUES;
const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };
const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
const sourceOf = (entry) => (typeof entry === "object" ? Object.values(entry).map(sourceOf).join(" ") : String(entry));
const GERMAN = new Set(wordsIn(sourceOf(de)));
const ENGLISH = new Set(wordsIn(sourceOf(CATALOGUES.en)).filter((each) => !GERMAN.has(each)));
const langOf = (page) => eventually(() => page.locator("html").getAttribute("lang"));

/** Reads all that is shown or spoken, but for what a translator is told to leave alone. */
async function expectNoEnglish(page) {
  const read = await page.evaluate(() => {
    const body = document.body.cloneNode(true);
    const labels = [...body.querySelectorAll("*")].flatMap((it) => [it.ariaLabel, it.title, it.placeholder]);
    for (const kept of body.querySelectorAll("[translate=no], noscript")) kept.remove();
    for (const element of body.querySelectorAll("*")) element.before(" ");
    return [document.title, ...labels, body.textContent].join(" ");
  });
  expect(wordsIn(read).filter((each) => ENGLISH.has(each))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
}

it("takes a member from a wrong passcode to practice in their group's language, and in no other", async () => {
  const group = await hostGroup(worker.api, { locale: "de", title: "7b", members: ["Ana"] });
  const due = new Date(Date.now() + 86_400_000).toISOString();
  await group.set({ title: "Diktat", due, spell: true, shuffle: false, words: WORDS.slice(0, 1) });
  const page = await browser.device({ ...NARROW, locale: "fr" });
  const scripts = scriptsOf(page);
  await page.goto(`${url}/g/${group.code}`);
  await page.getByLabel(de.member.typeDigits).fill("123");
  await button(page, de.member.signIn).tap();
  await textOf(page, "#problem").toBe(de.refusals["ten-digits"]);
  await expectNoEnglish(page);
  await page.getByLabel(de.member.typeDigits).fill(group.members[0].passcode);
  await button(page, de.member.signIn).tap();
  await textOf(page, "#hello").toBe(de.member.hello("Ana"));
  await expectNoEnglish(page);

  await page.locator(".assignment").tap();
  await page.getByLabel(de.game.yourSpelling).fill("zeebra");
  await expectNoEnglish(page);
  expect([...scripts.keys()]).toEqual(["/group.js", "/catalogues/group.de.js"]);
  await button(page, de.game.check).tap();
  await word(page).toBe("_____");
  await page.keyboard.type("q");
  await textOf(page, "#turn").toContain(de.game.miss("q"));
  await expectNoEnglish(page);
  await expectSound(page, "german-game");
  const marks = await page
    .locator(".tile, .keyboard button, .clue bdi")
    .evaluateAll((all) => all.map((it) => `${it.translate} ${it.closest("[lang]").lang}`));
  expect(new Set(marks)).toEqual(new Set(["false en"]));
  await langOf(page).toBe("de");

  await page.keyboard.type("zebra");
  await button(page, de.entrant.seeResults).tap();
  await textOf(page, ".played .unseen").toContain("z, e, e, b, r, a");
  await expectNoEnglish(page);
  await button(page, de.member.back).tap();
  await page.getByRole("button", { name: de.member.practise }).tap();
  await button(page, de.game.dontKnow).tap();
  await textOf(page, "dialog h2").toBe(de.game.askSkip);
  await expectNoEnglish(page);
});

it("puts a player's own choice first, on every page, and keeps their game through it", async () => {
  const page = await browser.device({ ...NARROW, locale: "de-AT" });
  await page.goto(`${url}/together`);
  await page.getByLabel(de.together.wordForOthers).fill("Katze");
  await page.keyboard.press("Enter");
  await word(page).toBe("_____");
  await page.keyboard.type("k");
  await page.getByLabel(de.ui.language, { exact: true }).selectOption("es");
  await textOf(page, "#turn").toContain(CATALOGUES.es.game.resuming);
  await word(page).toBe("K____");

  const { code } = await hostGroup(worker.api, { locale: "fr" });
  for (const path of [`/g/${code}`, "/c", "/nowhere", "/"]) {
    await page.goto(url + path, { waitUntil: "commit" });
    await page.getByLabel(CATALOGUES.es.ui.language).waitFor();
    await langOf(page).toBe("es");
  }
  await page.getByLabel(CATALOGUES.es.ui.language).selectOption("");
  await textOf(page, ".masthead .primary").toBe(de.ui.play);
  await page.goto(`${url}/host`);
  await page.getByLabel("Your name").waitFor();
});

it.each(["play", "contest", "group", "watch", "board", "together"])("%s.js carries no catalogue", (page) => {
  expect(readFileSync(`build/public/${page}.js`, "utf8")).not.toContain(CATALOGUES.en.refusals.over);
});
