// What release 1.2.0 left in five browsers, and its server afterwards. The release made them, and they never change.
import { cpSync, readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { button, eventually, inRoom, lives, startRoom, textOf, word } from "../support/browser.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

const RELEASE = "test/fixtures/release-1.2.0";
const DEVICES = JSON.parse(readFileSync(`${RELEASE}/browser-storage.json`, "utf8"));
const { browser } = await startRoom();

/** A tab that holds what the device held, at a copy of the release's server. */
async function tabOf(device) {
  const data = scratchFolder();
  cpSync(`${RELEASE}/server-later`, data, { recursive: true });
  const [worker, page] = await Promise.all([startServer({}, data), browser.device()]);
  onTestFinished(worker.stop);
  const url = inRoom(worker.url);
  await page.goto(`${url}/v1/health`);
  await page.evaluate((areas) => {
    for (const [area, items] of Object.entries(areas)) Object.assign(window[area], items);
  }, DEVICES[device]);
  return { page, url };
}

/** Stands in for the release's page, so that the test can reload from it. */
async function openBlank(page, address) {
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body: "" }), { times: 1 });
  await page.goto(address);
}

it("opens a player's names, choices and unfinished game", async () => {
  const { page, url } = await tabOf("player");
  await page.goto(`${url}/play`);
  await textOf(page, ".stage h2").toBe("HARD · ANIMALS");
  await lives(page).toBe("4 lives left");
  expect(await page.locator(".balloon").count()).toBeGreaterThan(0);
  await button(page, "Player: Jo March").click();
  await button(page, "Switch player").click();
  await button(page, "Sam").click();
  await textOf(page, ".who").toBe("Sam");
  await page.locator(".stage").waitFor();
});

it("opens a host's key, and their draft after a reload", async () => {
  const { page, url } = await tabOf("host");
  await openBlank(page, `${url}/host`);
  await page.reload();
  const typed = (label) => eventually(() => page.getByLabel(label).first().inputValue());
  await typed("Paste words").toBe("badger: Digs a sett\nlantern: A light to carry");
  await typed("Title").toBe("Week 2");
  await typed("Lives").toBe("9");
  await page.getByText("Your contests").click();
  await textOf(page, "main").toContain("Pond quiz");
});

it("opens an entrant's key, and goes on with their word", async () => {
  const { page, url } = await tabOf("entrant");
  const lastSeen = Number(DEVICES.entrant.localStorage["hangman.seen.MWDHPY"]);
  await page.clock.install({ time: lastSeen + 86_400_000 });
  await page.goto(`${url}/c/MWDHPY`);
  await textOf(page, "main").toContain("Are you Ana Silva?");
  await button(page, "Yes, that's me").click();
  await word(page).toBe("_TT__");
});

it("opens the groups that a member's own device kept", async () => {
  const { page, url } = await tabOf("member");
  await page.goto(`${url}/g/DKV6WA`);
  await textOf(page, "#hello").toBe("Hello, Mary Ann O'Neil");
  await page.goto(`${url}/g/4Q6QYN`);
  await textOf(page, "#hello").toBe("Hello, Ida Berg");
});

it("keeps a shared device's member through a reload, and not in a tab that is opened again", async () => {
  const [reloaded, reopened] = await Promise.all([tabOf("memberOnSharedDevice"), tabOf("memberOnSharedDevice")]);
  for (const { page, url } of [reloaded, reopened]) await openBlank(page, `${url}/g/DKV6WA`);
  await reloaded.page.evaluate(() =>
    addEventListener("pagehide", () => {
      const note = JSON.parse(sessionStorage["hangman.reloading"]);
      sessionStorage["hangman.reloading"] = JSON.stringify({ ...note, leftAt: Date.now() });
    }),
  );
  for (const { page } of [reloaded, reopened]) await page.reload();
  await textOf(reloaded.page, "#hello").toBe("Hello, 王");
  await reopened.page.getByLabel("The three words").waitFor();
  expect(await reopened.page.content()).not.toContain("王");
});
