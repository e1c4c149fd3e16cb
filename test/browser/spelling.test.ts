import { expect, it } from "vitest";
import {
  button,
  enterName,
  expectInView,
  expectSound,
  focused,
  lives,
  PHONE,
  startRoom,
  textOf,
  word,
} from "../support/browser.ts";
import { hostContest } from "../support/contest.ts";

const { worker, browser, url } = await startRoom();
const field = (page) => page.getByLabel("Your spelling");

/** Stands in for the device's voices, and keeps what they are asked to say. */
function installVoices(tags) {
  window.said = [];
  speechSynthesis.getVoices = () => tags.map((lang) => ({ lang }));
  speechSynthesis.speak = ({ text, lang }) => window.said.push([text, lang]);
}

async function spelling(words, terms = {}, device = {}, voices = []) {
  const { code } = await hostContest(worker.api, { words, spell: true, language: "es", ...terms });
  const page = await browser.device(device);
  await page.addInitScript(installVoices, voices);
  await page.goto(`${url}/c/${code}`);
  await enterName(page, "Ana");
  await page.locator(".to-spell").waitFor();
  return page;
}

it("takes a spelling from a dead key with no click, sends it once, and keeps its result up", async () => {
  const page = await spelling([{ word: "árbol", clue: "tree" }]);
  const sent = [];
  page.on("request", (request) => request.url().endsWith("/guesses") && sent.push(request.postDataJSON().guess));
  const attributes = ["autocorrect", "autocapitalize", "autocomplete", "spellcheck", "writingsuggestions"];
  expect(await Promise.all(attributes.map((name) => field(page).getAttribute(name)))).toEqual([
    "off",
    "none",
    "off",
    "false",
    "false",
  ]);
  await expectSound(page, "spell");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await field(page).blur();
  const ime = await page.context().newCDPSession(page);
  await ime.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead" });
  await ime.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await ime.send("Input.insertText", { text: "á" });
  await field(page).blur();
  await page.keyboard.type("rbol\n\n");
  await textOf(page, "#turn").toContain("You spelled it right!");
  await page.locator(".ending .primary").evaluate((it) => it.addEventListener("click", () => window.said.push("next")));
  await page.keyboard.press("Enter");
  expect([sent, await page.evaluate(() => window.said)]).toEqual([["árbol"], []]);
});

it("has keys for accents, lets a misspelt word be saved, and shows where it differed", async () => {
  const page = await spelling(
    [{ word: "cigüeña", clue: "A stork" }],
    {},
    { ...PHONE, viewport: { width: 375, height: 553 } },
  );
  await field(page).fill("sigea");
  await page.keyboard.press("ArrowLeft");
  await button(page, "ñ").tap();
  expect([await field(page).inputValue(), await focused(page)]).toEqual(["sigeña", "Your spelling"]);
  await expectSound(page, "spell-phone");
  await button(page, "Check").tap();
  await word(page).toBe("_______");
  await lives(page).toBe("5 lives left");
  await textOf(page, ".puzzle").toMatch(/Good try.*You typed: sigeña/s);
  await expectInView(page.locator(".tile, .keyboard button"));
  await expectSound(page, "misspelt-phone");
  await page.keyboard.type("ciguea");
  await button(page, "ñ").tap();
  await textOf(page, ".puzzle").toMatch(/You saved it!.*Letter 1 is c, not s\. Letter 4 was missing: ü\./s);
  expect(await page.locator(".differs b").allTextContents()).toEqual(["c", "ü"]);
  await expectSound(page, "difference-phone");
});

it("says the word in the list's language, as often as wanted, and asks before it is skipped", async () => {
  const page = await spelling([{ word: "niño" }], { say: true }, {}, ["en-US", "es-MX"]);
  for (const _ of [1, 2]) await button(page, "Hear the word").click();
  expect(await page.evaluate(() => window.said)).toEqual(Array(2).fill(["niño", "es-MX"]));
  expect([await focused(page), await page.content()]).toEqual(["Your spelling", expect.not.stringContaining("niño")]);
  await expectSound(page, "say");
  await button(page, "I don't know").click();
  await button(page, "Skip it").click();
  await textOf(page, "#turn").toContain("That's all right.");
  await page.keyboard.type("n");
  await word(page).toBe("N___");
});

it("takes no spelling of a word that this device can neither say nor give a clue to", async () => {
  const page = await spelling([{ word: "niño" }], { say: true }, {}, ["en-US"]);
  await textOf(page, "#turn").toContain("This device cannot say the word. You have lost nothing.");
  expect(await page.locator(".game :is(input, button)").count()).toBe(0);
});
