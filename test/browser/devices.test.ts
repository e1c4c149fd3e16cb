// The game on the devices that a school has: tapped in a hurry, turned on their side, and handed round.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { newKey } from "../../shared/base/secrets.ts";
import {
  button,
  doubleTap,
  enterName,
  eventually,
  expectInView,
  expectSound,
  focused,
  lives,
  PHONE,
  requestsDuring,
  seat,
  startRoom,
  textOf,
  word,
} from "../support/browser.ts";
import { hostContest } from "../support/contest.ts";

const { worker, browser, url } = await startRoom();
const TABLET = { ...PHONE, viewport: { width: 768, height: 1024 } };

const CLUE = "A light in a glass case that you can carry outside";
const addPack = (name, only, language = undefined) =>
  worker.api.admin("PUT", `/packs/${name}`, {
    language,
    words: [{ word: only, clue: CLUE, difficulty: "medium" }],
  });
await Promise.all([addPack("sky", "lantern"), addPack("sea", "walrus"), addPack("deutsch", "straße", "de")]);

let joined = 0;
async function playing(query = "pack=sky", options = {}) {
  const [page, player] = await Promise.all([browser.device(options), worker.api.join(`pupil${++joined}`)]);
  await seat(page, player);
  await page.goto(`${url}/play?${query}`);
  await page.locator(".stage").waitFor();
  return { page, player };
}

describe("a tap meant for one screen does not act on the next", () => {
  it("after Next word", async () => {
    const { code } = await hostContest(worker.api);
    const page = await browser.device(TABLET);
    await page.goto(`${url}/c/${code}`);
    await enterName(page, "Ana");
    await word(page).toBe("_____");
    await page.keyboard.type("zebra");
    expect(await doubleTap(button(page, "Next word"), ".keyboard")).toBe("HTML");
    await button(page, "k").tap();
    await word(page).toBe("K___K");
    await lives(page).toBe("6 lives left");
  });

  it("after the winning letter", async () => {
    const { page } = await playing("pack=sky", PHONE);
    await page.keyboard.type("lante");
    await word(page).toBe("LANTE_N");
    expect(await doubleTap(button(page, "r"), ".ending")).toBe("HTML");
    expect(await focused(page)).toBe("Result");
  });

  it("after a dialog opens", async () => {
    const { page } = await playing("pack=sky", PHONE);
    expect(await doubleTap(button(page, "Give up"), "dialog")).toBe("HTML");
  });
});

it.each(["n", "Clue"])("takes Enter after a click on %s to the word field, which corrects nothing", async (key) => {
  const { page } = await playing();
  await button(page, key).click();
  await page.keyboard.type("\npattern\n");
  await textOf(page, "#turn").toContain("It is not pattern.");
  await lives(page).toBe("5 lives left");
  const field = page.getByRole("textbox");
  expect([await field.getAttribute("autocorrect"), await field.getAttribute("spellcheck")]).toEqual(["off", "false"]);
});

it.each([
  ["side", 740, 360],
  ["upright", 360, 700],
  ["short", 375, 553],
])("shows the name, the word and the keys together on a phone: %s", async (name, width, height) => {
  const { page, player } = await playing("pack=sky", { ...PHONE, viewport: { width, height } });
  await page.keyboard.type("n?");
  await textOf(page, ".clue bdi").toBe(CLUE);
  await expectInView(page.locator(".tile, .controls button, .who bdi"));
  await textOf(page, ".who").toBe(player.name);
  expect(await page.locator(".who bdi").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await expectSound(page, `phone-${name}`);
  await page.keyboard.type("later");
  await page.locator(".ending").waitFor();
  await expectInView(page.locator(".tile, .ending button"));
  await expectSound(page, `phone-${name}-won`);
});

it("shows the result of a word that is entered twice, and goes on at a later Enter", async () => {
  const { page } = await playing();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await textOf(page, "#turn").toContain("For the whole word, press Enter first.");
  await page.keyboard.type("\nlantern\n");
  await page.locator(".ending").waitFor();
  await page.keyboard.press("Enter");
  expect(await focused(page)).toBe("Result");
  await page.clock.runFor(1000);
  await page.keyboard.press("Enter");
  await word(page).toBe("_______");
});

it("keeps to small letters once they are chosen", async () => {
  const { page } = await playing();
  await button(page, "Small letters").click();
  await page.keyboard.type("n");
  await word(page).toBe("__n___n");
  await page.reload();
  await word(page).toBe("__n___n");
  await textOf(page, ".keyboard").toMatch(/^a\sb\sc/);
});

it("says that two letters count as one", async () => {
  const { page } = await playing("pack=deutsch");
  await page.getByRole("textbox").fill("Ä");
  await page.keyboard.press("Enter");
  await textOf(page, "#turn").toMatch(/^Here ä and a count as one letter. Correct!/);
  await page.keyboard.type("ß\n");
  await textOf(page, "#turn").toMatch(/^Here ß and s count as one letter. Correct!/);
  await page.keyboard.type("T\n");
  await textOf(page, "#turn").toMatch(/^Correct!/);
});

describe("choosing a game", () => {
  it.each(["pack=sky", "mode=daily"])("Options, then Play, deals a new word after a game of %s", async (query) => {
    const { page } = await playing(query);
    await button(page, "Give up").click();
    await button(page.getByRole("dialog"), "Give up").click();
    await page.locator(".ending").waitFor();
    await button(page, "Options").click();
    await page.getByRole("radio", { name: "sky" }).waitFor();
    await button(page, "Play").click();
    await word(page).toMatch(/^_+$/);
  });

  it("a pack that was removed is said to be gone, and another is offered", async () => {
    await addPack("gone", "otter");
    const { page } = await playing("pack=gone", PHONE);
    await page.keyboard.type("oter");
    await worker.api.admin("DELETE", "/packs/gone");
    await button(page, "Play again").click();
    await textOf(page, "#notice").toContain("Those words are not here.");
    await page.getByLabel("sea").check();
    await expectSound(page, "other-words");
    await button(page, "Play").click();
    await word(page).toBe("______");
  });

  it("a link to another pack leaves a way back", async () => {
    const { page } = await playing("pack=sky", PHONE);
    await page.keyboard.type("n");
    await word(page).toBe("__N___N");
    await page.goto(`${url}/play?pack=sea`);
    await word(page).toBe("______");
    await expectSound(page, "way-back");
    await button(page, "Back to your unfinished game: medium · sky").click();
    await word(page).toBe("__N___N");
    await page.keyboard.type("later");
    await page.locator(".ending").waitFor();
    await page.goto(`${url}/play?pack=sea`);
    await word(page).toBe("______");
    expect(await page.locator(".way-back").count()).toBe(0);
  });

  it("a daily word that a terminal has is left there or given up", async () => {
    const [page, player] = await Promise.all([browser.device(PHONE), worker.api.join("Terminal")]);
    await seat(page, player);
    await page.goto(`${url}/play?mode=daily`);
    await page.locator(".stage").waitFor();
    const today = await player.daily();
    await page.keyboard.type("e");
    await textOf(page, ".notice h2").toBe("Today's word is in your terminal");
    await expectSound(page, "elsewhere");
    await button(page, "Leave it there").click();
    await textOf(page, ".stage h2").toBe("MEDIUM · ENGLISH");
    await button(page, "Daily").click();
    await button(page, "Give up").click();
    await button(page.getByRole("dialog"), "Give up").click();
    await textOf(page, "#turn").toContain(`You gave up and lost. The word was ${today.word}.`);
  });
});

describe("a server in trouble", () => {
  it.each(["guess", "resignation"])("says after a reload that a %s was not sent", async (kind) => {
    const { page } = await playing();
    await page.route("**/v1/games/*/*", (route) => route.abort());
    if (kind === "guess") await page.keyboard.type("n");
    else for (const place of [page, page.getByRole("dialog")]) await button(place, "Give up").click();
    await textOf(page, ".away").toContain("Trying again");
    await page.goto(`${url}/c`);
    await page.unroute("**/v1/games/*/*");
    await page.goBack();
    await textOf(page, "#turn").toContain("Your last move was not sent.");
    await page.keyboard.type("a");
    await word(page).toBe("_A_____");
    await page.reload();
    await textOf(page, "#turn").toContain("Resuming");
  });

  it("is no longer asked by a screen that was left", async () => {
    const { page } = await playing();
    await page.clock.install();
    await page.route("**/guesses", (route) => route.abort());
    await page.keyboard.type("n");
    await textOf(page, ".away").toContain("Trying again");
    await button(page, "Rated").click();
    await textOf(page, ".stage h2").toContain("RATED");
    expect(await requestsDuring(page, 30_000)).toBe(0);
  });

  it.each([
    ["overloaded", { "retry-after": "5" }],
    ["disk_full", {}],
  ])("is reported, and not asked again, when it answers %s", async (code, headers) => {
    const { page } = await playing();
    await page.clock.install();
    const json = { error: { code, message: "In its own words." } };
    await page.route("**/guesses", (route) => route.fulfill({ status: 503, headers, json }));
    await page.keyboard.type("n");
    await textOf(page, "[role=alert]").toMatch(/^The server (is not answering|has a fault)/);
    expect(await requestsDuring(page, 30_000)).toBe(0);
  });
});

describe("a shared device", () => {
  it("switches player in every tab", async () => {
    const { page, player } = await playing();
    await page.keyboard.type("n");
    await word(page).toBe("__N___N");
    const other = await page.context().newPage();
    await other.goto(`${url}/host`);
    await button(other, `Player: ${player.name}`).click();
    await button(other, "Switch player").click();
    await page.getByLabel("Your name").waitFor();
    await enterName(other, "Next");
    await textOf(page, ".who").toBe("Next");
    await word(page).toBe("_______");
  });

  it("makes no player of a mistyped name and a key, even one that is folded away", async () => {
    const [page, { key }] = await Promise.all([browser.device(), worker.api.join("Hopper")]);
    await page.goto(`${url}/play`);
    for (const given of [key, newKey()]) {
      await page.getByText("I have a name on another device").click();
      await page.getByLabel("Your key").fill(given);
      await page.getByText("I have a name on another device").click();
      const name = given === key ? "Hoper" : "Hopperr";
      await enterName(page, name);
      await textOf(page, "[role=alert]").toContain(`There is no player called ${name}.`);
      expect((await worker.api.call("GET", `/v1/players/${name}`)).status).toBe(404);
    }
  });

  it("tells a browser that is too old, and no other", async () => {
    const { page } = await playing();
    expect(await page.locator(".outdated").isVisible()).toBe(false);
    const styles = (await worker.api.call("GET", "/style.css")).text.replace("plus-lighter", "not-yet-known");
    await page.route("**/style.css", (route) => route.fulfill({ contentType: "text/css", body: styles }));
    await page.route("**/play.js", (route) => route.abort());
    await page.reload();
    await textOf(page, "body").toMatch(/^This browser is too old/);
  });
});

describe("storage", () => {
  const RELEASED = JSON.parse(readFileSync("test/fixtures/release-1.1.0/browser-storage.json", "utf8"));
  const PLAYERS = JSON.parse(RELEASED["hangman.players"]);
  const storage = (page) => page.evaluate(() => ({ ...localStorage }));

  async function holding(items) {
    const page = await browser.device();
    await page.goto(`${url}/c`);
    await page.evaluate((all) => void Object.assign(localStorage, all), items);
    return page;
  }

  it("of release 1.1.0 opens whole", async () => {
    for (const { name, key } of PLAYERS) await worker.api.join(name, { key });
    const { code, enter } = await hostContest(worker.api);
    const entrants = RELEASED["hangman.contest.9V6TDJ"];
    await (await enter("Ana", JSON.parse(entrants)[0].key)).guess("z");
    const page = await holding({ ...RELEASED, [`hangman.contest.${code}`]: entrants });

    await page.goto(`${url}/play`);
    await textOf(page, ".stage h2").toBe("HARD · ENGLISH");
    expect(await page.locator(".balloon").count()).toBeGreaterThan(0);
    expect(await storage(page)).toMatchObject({ ...RELEASED, "hangman.version": "2" });
    await button(page, "Player: Ms.Okafor").click();
    await button(page, "Switch player").click();
    await button(page, "Sam").click();
    await textOf(page, ".who").toBe("Sam");
    await page.goto(`${url}/c/${code}`);
    await button(page, "Yes, that's me").click();
    await word(page).toBe("Z____");
  });

  const [ada, bo] = ["Ada", "Bo"].map((name) => ({ name, key: newKey(), state: "away" }));
  it.each([
    ["a damaged record", JSON.stringify([ada, { name: 7 }, null, { ...bo, state: "?" }])],
    ["its end cut off", JSON.stringify([ada, bo, ada]).slice(0, -20)],
  ])("with %s keeps the good keys", async (_, text) => {
    const page = await holding({ "hangman.players": text });
    await page.goto(`${url}/play`);
    await textOf(page, "fieldset button").toBe("Ada\nBo");
    await enterName(page, `pupil${++joined}`);
    await page.locator(".stage").waitFor();
    expect(JSON.parse((await storage(page))["hangman.players"]).slice(1)).toEqual([ada, bo]);
  });

  it("of a later release is not written over", async () => {
    const later = { "hangman.version": "3", "hangman.players": "in some new form" };
    const page = await holding(later);
    await page.goto(`${url}/play`);
    await enterName(page, `pupil${++joined}`);
    await eventually(() => page.locator(".stage").count()).toBe(1);
    expect(await storage(page)).toEqual(later);
  });
});
