import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { LOCALES } from "../../shared/catalogues/locales.ts";
import { startServer } from "./server.ts";

/** Not loopback by name, so pages get what a room's plain HTTP gives them and no more. */
const ROOM_HOST = "room.test";
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
);

export const inRoom = (url) => url.replace("127.0.0.1", ROOM_HOST);

/** A server, a browser and the address between them, for all the tests of a file. */
export async function startRoom(bindings = {}) {
  const [worker, browser] = await Promise.all([startServer(bindings), startBrowser()]);
  afterAll(() => Promise.all([browser.stop(), worker.stop()]));
  return { worker, browser, url: inRoom(worker.url) };
}

async function startBrowser() {
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  const rules = `MAP ${ROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-quic", "--no-proxy-server", `--host-resolver-rules=${rules}`],
  });
  return {
    stop: () => browser.close(),
    /** A page on a device of its own, for one test, which fails if a script throws or breaks the CSP. */
    async device(options = {}) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 720 },
        reducedMotion: "reduce",
        ...options,
      });
      context.setDefaultTimeout(15_000);
      const faults = [];
      context.on("weberror", (fault) => faults.push(fault.error().message));
      context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      // Interception takes a moment to start, so a test's first route could miss a request. This starts it early.
      await context.route("**/never-asked-for", (route) => route.abort());
      const page = await context.newPage();
      return Object.assign(page, { faults });
    },
  };
}

export const eventually = (read) => expect.poll(read, { timeout: 15_000 });
export const textOf = (page, selector) =>
  eventually(() =>
    page
      .locator(selector)
      .allInnerTexts()
      .then((all) => all.join("\n")),
  );
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.tagName);

export async function enterName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

export const word = (page) =>
  eventually(async () => (await page.locator(".tile").allTextContents()).map((tile) => tile || "_").join(""));
export const lives = (page) => eventually(() => page.locator(".lives").getAttribute("aria-label"));
export const names = (page) => page.locator("tbody bdi").allTextContents();
export const clipped = (page) =>
  page
    .locator("tbody bdi")
    .evaluateAll((all) =>
      all
        .filter((name) => name.scrollWidth > name.clientWidth || name.offsetHeight > name.closest("tr").offsetHeight)
        .map((name) => name.textContent),
    );

/** The scripts that the page loads from now on, by path. */
export function scriptsOf(page) {
  const scripts = new Map();
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.set(new URL(response.url()).pathname, response);
  });
  return scripts;
}

/** A page may need 40 KB before the first guess, with its one catalogue in whichever language is the largest. */
export async function expectLight(scripts, page) {
  const loaded = [...scripts.keys()];
  expect(loaded.slice(loaded.indexOf(`/${page}.js`))).toEqual([`/${page}.js`, `/catalogues/${page}.en.js`]);
  const sizeOf = (name) => gzipSync(readFileSync(`build/public/${name}.js`)).length;
  const largest = Math.max(...LOCALES.map((locale) => sizeOf(`catalogues/${page}.${locale}`)));
  expect(sizeOf(page) + largest).toBeLessThanOrEqual(40_000);
}

/** Gives the page the name and key of a player made through the API, before it loads. */
export function seat(page, { name, key }) {
  const keep = (seats) => localStorage.getItem("hangman.players") ?? localStorage.setItem("hangman.players", seats);
  return page.addInitScript(keep, JSON.stringify([{ name, key, state: "in" }]));
}

/**
 * Closes a tab and opens it as Ctrl+Shift+T does, which Playwright cannot press: at the same address, with the session
 * storage that it had once its page was gone.
 */
export async function reopened(page) {
  const address = page.url();
  await page.goto(new URL("/c", address).href);
  const items = await page.evaluate(() => ({ ...sessionStorage }));
  const tab = await page.context().newPage();
  await page.close();
  await tab.goto(new URL("/c", address).href);
  await tab.evaluate((all) => void Object.assign(sessionStorage, all), items);
  await tab.goto(address);
  return tab;
}

/** The fields that a browser would fill in again when it reopens their tab. */
export const restorable = (page) =>
  page
    .locator("textarea, input:is(:not([type]), [type=text], [type=search], [type=checkbox])")
    .evaluateAll((all) => all.filter((it) => it.autocomplete !== "off").map((it) => it.outerHTML));

/** Changes the server's answers at an address on their way to the page. */
export function amend(page, address, change) {
  return page.route(address, async (route) => {
    try {
      const response = await route.fetch({ url: route.request().url().replace(ROOM_HOST, "127.0.0.1") });
      const json = await response.json();
      change(json);
      await route.fulfill({ response, json });
    } catch (error) {
      // A poll can still be on its way when the test ends and its page closes.
      if (!/disposed|closed/.test(error.message)) throw error;
    }
  });
}

export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

/** Checks a screen with axe in both themes, and that it fits. SCREENSHOTS=1 saves pictures in screenshots/. */
export async function expectSound(page, name) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Nothing but colour differs between the themes.
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}, ${colorScheme}: ${id} ${html}`)),
    ).toEqual([]);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `screenshots/${name}-${colorScheme}.png`, caret: "initial", fullPage: true });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** Taps, and taps the same spot the moment that `next` is drawn. Gives the tag of what the second tap met. */
export async function doubleTap(target, next) {
  await target.tap({ trial: true });
  // Both taps are made in the page, since a busy machine could part two of Playwright's by a second.
  return target.evaluate((first, selector) => {
    const { x, y, width, height } = first.getBoundingClientRect();
    return new Promise((resolve) => {
      const changes = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        changes.disconnect();
        const second = document.elementFromPoint(x + width / 2, y + height / 2);
        second.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        resolve(second.tagName);
      });
      changes.observe(document.body, { childList: true, subtree: true });
      first.click();
    });
  }, next);
}

export async function expectInView(things) {
  const outside = await things.evaluateAll((all) =>
    all
      .filter((it) => {
        const { top, left, bottom, right, width } = it.getBoundingClientRect();
        return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth || width <= 1;
      })
      .map((it) => it.outerHTML),
  );
  expect(await things.count()).toBeGreaterThan(0);
  expect(outside).toEqual([]);
}

/** Runs a page's installed clock on, and counts the requests that it starts. */
export async function requestsDuring(page, ms) {
  await page.evaluate(() => {
    window.realFetch ??= fetch;
    window.fetches = 0;
    window.fetch = (...call) => ++window.fetches && window.realFetch(...call);
  });
  await page.clock.runFor(ms);
  return page.evaluate(() => window.fetches);
}
