import { describe, expect, it, onTestFinished } from "vitest";
import { newKey } from "../../shared/base/secrets.ts";
import { lettersOf } from "../support/api.ts";
import {
  button,
  enterName,
  eventually,
  expectLight,
  expectSound,
  focused,
  inRoom,
  lives,
  PHONE,
  scriptsOf,
  seat,
  setHidden,
  startRoom,
  textOf,
  word,
} from "../support/browser.ts";
import { startServer } from "../support/server.ts";

const { worker, browser, url } = await startRoom();

// A pack of one word, so that a test knows what it is dealt.
const PACKS = {
  sky: { word: "lantern", clue: "A light that you can carry" },
  sayings: { word: "don't count your chickens before they're hatched", clue: "<img src=x> & <b>eggs</b>" },
  hebrew: { word: "שלום עולם", language: "he" },
  korean: { word: "사과", language: "ko" },
};
for (const [name, { language, ...entry }] of Object.entries(PACKS)) {
  await worker.api.admin("PUT", `/packs/${name}`, { language, words: [{ ...entry, difficulty: "medium" }] });
}

let joined = 0;
async function playing(query = "pack=sky", options = {}) {
  const [page, player] = await Promise.all([browser.device(options), worker.api.join(`player${++joined}`)]);
  await seat(page, player);
  await page.goto(`${url}/play?${query}`);
  await page.locator(".stage").waitFor();
  return { page, player };
}

const statsOf = ({ name }) => worker.api.get(`/v1/players/${name}/stats`);

describe("a whole game", () => {
  it("by keyboard alone, from a name to the review, on 40 KB of script", async () => {
    const page = await browser.device();
    const responses = [];
    page.on("response", (response) => responses.push(response));
    const scripts = scriptsOf(page);
    await page.goto(`${url}/play?pack=sky`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await expectSound(page, "name");
    await page.keyboard.type("Ada\n");
    await word(page).toBe("_______");

    await expectLight(scripts, "play");

    await page.keyboard.type("eaiosn?u");
    await textOf(page, "#turn").toMatch(
      /There is no u\.\s+Word, 7 letters: blank, a, n, blank, e, blank, n\. 2 lives left\. Clue: A light/,
    );
    expect(await page.locator(".keyboard .miss").first().getAttribute("aria-label")).toBe("i, not in the word");
    await expectSound(page, "game");

    await page.keyboard.type("\nlantern\n");
    await textOf(page, "#turn").toContain("You won! The word was lantern.");
    await textOf(page, "#result").toBe("+7 points. Ada has 7.");
    expect(await focused(page)).toBe("Result");
    await expectSound(page, "won");

    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await textOf(page, "dialog").toMatch(/Sound guesses: \d of 8/);
    await expectSound(page, "review");
    for (const key of ["Escape", "Tab", "Enter"]) await page.keyboard.press(key);
    await textOf(page, "dialog").toMatch(/7 points\..*lantern/s);
    await expectSound(page, "stats");
    for (const key of ["Escape", "Shift+Tab", "Shift+Tab", "Enter"]) await page.keyboard.press(key);
    await word(page).toBe("_______");
    expect(await focused(page)).toBe("medium · sky");

    const [{ key }] = JSON.parse(await page.evaluate(() => localStorage.getItem("hangman.players")));
    expect(
      responses.map((response) => response.url()).filter((sent) => !sent.startsWith(url) || sent.includes(key)),
    ).toEqual([]);
  });

  it("by touch, with a long phrase and balloons", async () => {
    const { page } = await playing("pack=sky", PHONE);
    await button(page, "Options").tap();
    await page.getByLabel("sayings").tap();
    await page.getByLabel("balloons").tap();
    await expectSound(page, "options-phone");
    await button(page, "Play").tap();
    await word(page).toMatch(/^___'_/);
    for (const key of [..."etzqc", "Clue"]) await button(page, key).tap();
    await textOf(page, ".clue bdi").toBe(PACKS.sayings.clue);
    expect(await page.locator(".balloon:not(.burst)").count()).toBe(4);
    await expectSound(page, "phrase-phone");
    const small = await page
      .locator("button, a, input")
      .evaluateAll((all) => all.filter((it) => it.offsetWidth < 44 || it.offsetHeight < 44).map((it) => it.outerHTML));
    expect(small).toEqual([]);

    for (const letter of "xjmw") await button(page, letter).tap();
    await textOf(page, "#turn").toContain("You lost.");
    await expectSound(page, "lost-phone");
  });

  it("from right to left", async () => {
    const { page } = await playing("pack=hebrew", PHONE);
    const across = () => page.locator(".tile").evaluateAll((tiles) => tiles.slice(0, 2).map((tile) => tile.offsetLeft));
    const [first, second] = await across();
    expect(first).toBeGreaterThan(second);
    for (const letter of "שלאבג") await button(page, letter).tap();
    await lives(page).toBe("3 lives left");
    await word(page).toBe("של____ל_");
    await button(page, "ד").focus();
    await page.keyboard.press("ArrowLeft");
    expect(await focused(page)).toBe("ה");
    await expectSound(page, "hebrew-phone");
  });

  it("through an input method, which sends nothing until it is done", async () => {
    const { page } = await playing("pack=korean");
    const ime = await page.context().newCDPSession(page);
    await ime.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Process", windowsVirtualKeyCode: 229 });
    for (const text of ["ㅅ", "사"])
      await ime.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await ime.send("Input.insertText", { text: "사" });
    await page.keyboard.press("Enter");
    await word(page).toBe("사_");
    await lives(page).toBe("6 lives left");
  });

  it("rated, and resigned only after asking", async () => {
    const { page, player } = await playing("mode=rated");
    await button(page, "Give up").click();
    await expectSound(page, "resign");
    await page.keyboard.type("e\n");
    await eventually(() => page.locator("dialog").count()).toBe(0);
    expect((await player.post("/v1/games", { mode: "rated" })).json.game.guesses).toEqual([]);
    await page.keyboard.press("Enter");
    await button(page.getByRole("dialog"), "Give up").click();
    await textOf(page, "#result").toMatch(/Rating: 1500 to \d+ \(-\d+\)/);
    expect(await focused(page)).toBe("Result");
    await button(page, "Stats").click();
    await textOf(page, "dialog").toMatch(/provisional for \d+ more games/);
    expect(await page.locator(".course").getAttribute("aria-label")).toContain("1 rated game it went from 1500 to");
  });

  it("daily, with its share line, and no points once they are erased", async () => {
    const { page } = await playing("mode=daily");
    const today = await (await worker.api.join("Informer")).daily();
    await page.keyboard.type(lettersOf(today.word).join(""));
    await textOf(page, ".copyable code").toBe(
      `hangman daily ${today.day} on ${new URL(url).host}: won, 0 misses ${"🟩".repeat(lettersOf(today.word).length)}\n${url}/play?mode=daily`,
    );
    await button(page, "Copy result").click();
    await textOf(page, ".copyable output").toBe("Copied.");
    await expectSound(page, "daily");
    await page.reload();
    await textOf(page, "#result").toMatch(/already played today's word, for \d+ points/);
    await worker.api.admin("DELETE", "/scores");
    await page.reload();
    await textOf(page, "#result").toContain("no longer counts");
    await textOf(page, "#result").not.toContain("points");
  });
});

describe("nothing is lost to", () => {
  it("a reload, Back or a second tab", async () => {
    const { page, player } = await playing();
    await page.keyboard.type("nz");
    await lives(page).toBe("5 lives left");
    await page.reload();
    await word(page).toBe("__N___N");
    await button(page, "Daily").click();
    await textOf(page, ".stage h2").toContain("DAILY");
    await page.goBack();
    await word(page).toBe("__N___N");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await word(other).toBe("__N___N");
    await other.keyboard.type("za");
    await word(other).toBe("_AN___N");
    await setHidden(page, false);
    await word(page).toBe("_AN___N");
    await page.keyboard.type("lter");
    await textOf(page, "#result").toContain("+20 points");
    await page.reload();
    await textOf(page, "#result").toContain("+20 points");
    expect(await statsOf(player)).toMatchObject({ wins: 1, losses: 0 });
  });

  it("a dropped answer, with keys typed ahead", async () => {
    const { page, player } = await playing();
    let isDown = true;
    await page.route("**/guesses", async (route) => {
      if (!isDown) return route.continue();
      await player.post(new URL(route.request().url()).pathname, route.request().postData());
      await route.abort();
    });
    await page.keyboard.type("zqlantx");
    await textOf(page, ".away").toContain("Trying again");
    const stored = async () =>
      (await player.post("/v1/games", { mode: "casual", pack: "sky", difficulty: "medium" })).json.game;
    await eventually(async () => (await stored()).guesses).toEqual(["z"]);
    isDown = false;
    await textOf(page, "#turn").toContain("There is no x.");
    await textOf(page, ".away").toBe("");
    expect(await stored()).toMatchObject({ guesses: [..."zqlantx"], livesLeft: 3 });
  });

  it("a spent allowance", async () => {
    const { page } = await playing();
    await page.keyboard.type("n");
    await word(page).toBe("__N___N");
    await page.route("**/guesses", (route) => route.fulfill({ status: 429, body: "<h1>Error 1027</h1>" }), {
      times: 1,
    });
    await page.keyboard.type("a");
    await textOf(page, "[role=alert]").toMatch(/daily allowance. It is back in \d+ (h|min)/);
    await expectSound(page, "spent");
    await page.keyboard.press("Enter");
    await word(page).toBe("__N___N");
  });

  it("a lost answer to a new name", async () => {
    const page = await browser.device();
    const dropAnswer = async (route) => {
      await worker.api.call("PUT", "/v1/players/Cy", {
        headers: { authorization: route.request().headers().authorization },
      });
      await route.abort();
    };
    await page.route("**/players/Cy", dropAnswer, { times: 1 });
    await page.goto(`${url}/play?pack=sky`);
    await enterName(page, "Cy");
    await textOf(page, "[role=alert]").toContain("not answering");
    await page.reload();
    await enterName(page, "Cy");
    await word(page).toBe("_______");
  });

  it("a review that failed to load", async () => {
    const { page } = await playing();
    await page.route("**/review.js*", (route) => route.abort(), { times: 1 });
    await page.keyboard.type("lanter");
    await button(page, "Review").click();
    await button(page, "Try again").click();
    await textOf(page, "dialog").toContain("Sound guesses");
  });
});

describe("names", () => {
  it("a taken one needs its key, which moves it here and back", async () => {
    const { key } = await worker.api.join("Grace");
    const page = await browser.device();
    await page.goto(`${url}/play`);
    await enterName(page, "Grace");
    await textOf(page, "[role=alert]").toContain("The name Grace is taken. Choose another");
    await page.getByText("I have a name on another device").click();
    await page.getByLabel("Your key").fill(newKey());
    await page.keyboard.press("Enter");
    await textOf(page, "[role=alert]").toBe("That is not the key of Grace.");
    await page.getByLabel("Your key").fill(key);
    await page.keyboard.press("Enter");
    await button(page, "Player: Grace").click();
    await page.getByText("Show my key").click();
    await textOf(page, ".copyable code:visible").toBe(key);
    await expectSound(page, "player");
  });

  it("a shared device switches player, and can forget one", async () => {
    const { page, player } = await playing();
    const switchFrom = async (name) => {
      await button(page, `Player: ${name}`).click();
      await button(page, "Switch player").click();
    };
    await page.keyboard.type("n");
    await word(page).toBe("__N___N");
    await switchFrom(player.name);
    await eventually(() => focused(page)).toBe("INPUT");
    await enterName(page, "Sibling");
    await word(page).toBe("_______");
    await switchFrom("Sibling");
    await button(page, player.name).click();
    await word(page).toBe("__N___N");
    await button(page, `Player: ${player.name}`).click();
    await button(page, "Forget me here").click();
    await expectSound(page, "forget");
    await button(page, "Forget it").click();
    await textOf(page, "fieldset button").toBe("Sibling");
    expect(await page.evaluate(() => localStorage.getItem("hangman.players"))).not.toContain(player.key);
  });

  it("a removed player is told, and can start again", async () => {
    const { page, player } = await playing();
    await worker.api.admin("DELETE", `/players/${player.name}`);
    await page.keyboard.type("n");
    await textOf(page, "[role=alert]").toContain(`no longer knows ${player.name}`);
    await enterName(page, "Returner");
    await word(page).toBe("_______");
  });

  it("the join code is asked for and trimmed, and play needs no storage", async () => {
    const locked = await startServer({ JOIN_CODE: "sesame" });
    onTestFinished(locked.stop);
    const page = await browser.device();
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
    await page.goto(`${inRoom(locked.url)}/play`);
    await page.getByLabel("Join code").fill("barley");
    await enterName(page, "Ali");
    await textOf(page, "[role=alert]").toBe("The join code is wrong.");
    await page.getByLabel("Join code").fill("sesame ");
    await page.keyboard.press("Enter");
    await lives(page).toBe("6 lives left");
  });
});

it("celebrates a win, unless motion is reduced", async () => {
  const { page } = await playing("pack=sky", { reducedMotion: "no-preference" });
  await page.keyboard.type("lanter");
  const animation = () =>
    page
      .locator(".confetti i")
      .first()
      .evaluate((piece) => getComputedStyle(piece).animationName);
  expect(await animation()).toBe("fall");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animation()).toBe("none");
});
