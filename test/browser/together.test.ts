import { expect, it } from "vitest";
import { button, expectInView, expectSound, PHONE, seat, startRoom, textOf, word } from "../support/browser.ts";

const { worker, browser, url } = await startRoom();

async function opened(device = { viewport: { width: 1920, height: 1080 } }, player = undefined) {
  const page = await browser.device(device);
  if (player) await seat(page, player);
  await page.goto(`${url}/together`);
  await page.locator(".setup").waitFor();
  return page;
}

it("plays a masked word with no name, and sends and keeps nothing", async () => {
  const page = await opened(PHONE);
  const sent = [];
  page.on("request", (request) => request.resourceType() === "fetch" && sent.push(request.url()));
  await page.keyboard.type("42\n");
  await textOf(page, "#problem").toContain("at least one letter");
  const field = page.getByLabel("A word for");
  await field.fill("Ice Cream");
  expect(await field.evaluate((it) => getComputedStyle(it).webkitTextSecurity)).toBe("disc");
  await expectSound(page, "together-setup");
  await page.keyboard.press("Enter");
  await word(page).toBe("________");
  await page.keyboard.type("iceram");
  await textOf(page, "#turn").toContain("You won! The word was Ice Cream.");
  await button(page, "Next word").click();
  expect([await field.inputValue(), sent, await page.evaluate(() => localStorage.length)]).toEqual(["", [], 0]);
});

it("gives two teams as many turns each at a pasted list", async () => {
  const page = await opened();
  await button(page, "A list").click();
  await page.getByLabel("One word on each line").fill("tea - a drink\neat - have food\nate - had food");
  await textOf(page, "form output").toContain("3 words, 3 clues.");
  await page.getByLabel("Two teams").check();
  await page.getByLabel("balloons").check();
  await expectSound(page, "together-list");
  await button(page, "Play").click();
  for (const [turn, keys, next] of [
    ["TEAM 1", "?tbcdfghi", "Next word"],
    ["TEAM 2", "?tzea", "Next word"],
    ["EVERYONE", "?tea", "Finish"],
  ]) {
    await textOf(page, ".stage h2").toContain(turn);
    await page.keyboard.type(keys.slice(0, -1));
    await page.locator(".clue").waitFor();
    await expectInView(page.locator(".tile, .controls button, .balloon"));
    if (turn === "TEAM 2") await expectSound(page, "together-teams");
    await page.keyboard.type(keys.at(-1));
    await button(page, next).click();
  }
  await textOf(page, ".score span, .notice > :is(h2, p)").toBe(
    "Team 1: 0\nTeam 2: 1\nTeam 2 wins!\nYou found 2 of 3 words.",
  );
  await expectSound(page, "together-end");
  await page.locator(".notice .primary").click();
  for (const name of ["A pack", "A list"]) await button(page, name).click();
  await textOf(page, "form output").toContain("3 words, 3 clues.");
});

it("plays a pack, and one of the host's own lists", async () => {
  const host = await worker.api.join("Teacher");
  const body = { title: "Week 1", language: "es", words: [{ word: "año" }] };
  await worker.api.call("PUT", "/v1/lists/one", { key: host.key, body });
  const page = await opened(undefined, host);
  await button(page, "A pack").click();
  await page.getByLabel("animals").check();
  await button(page, "Play").click();
  await textOf(page, ".stage h2").toBe("WORD 1 OF 10");
  for (const name of ["Other words", "Choose", "My lists"]) await button(page, name).click();
  await textOf(page, "main option").toBe("Week 1 (1 word)");
  await button(page, "Play").click();
  await button(page, "ñ").click();
  await word(page).toBe("_Ñ_");

  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await word(page).toBe("_Ñ_");
});
