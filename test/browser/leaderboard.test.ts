import { expect, it, onTestFinished, vi } from "vitest";
import { absentFrom } from "../support/api.ts";
import {
  amend,
  button,
  clipped,
  eventually,
  expectInView,
  expectSound,
  focused,
  inRoom,
  names,
  PHONE,
  requestsDuring,
  seat,
  setHidden,
  startRoom,
  textOf,
} from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { World } from "../support/world.ts";

const { worker, browser, url } = await startRoom({ LIVE_BOARDS: "true" });

const LEADERS = [
  "quizzical",
  "李白の猫",
  "vowel_hunter",
  "Zoë.plays",
  "the_longest_name_yet",
  "نجمة",
  "WOLFGANG-AMADEUS-MOZ",
];
const OTHERS =
  "Amara Ben Chidi Dara Elif Finn Gita Hugo Ines Jonas Kai Lena Mateo Nia Omar Priya Quinn Rosa Sven Tomas Uma Vik Wren Xia Yusuf".split(
    " ",
  );
const NAMES = [...LEADERS, ...OTHERS, ...Array.from({ length: 13 }, (_, at) => `pupil${100 + at}`)];

const players = await Promise.all(
  NAMES.map(async (name, at) => {
    const player = await worker.api.join(name);
    if (at >= 32) await player.lose(await player.pick("easy"));
    for (let game = 0; at < 32 && game < Math.max(1, 7 - at); game++) {
      const { token, word } = await player.pick(at < 3 ? "hard" : at < 16 ? "medium" : "easy");
      await player.post("/v1/results", {
        token,
        guesses: [...absentFrom(word, (at + game) % 6), word].slice(0, at < 3 ? 5 : 7),
      });
    }
    return player;
  }),
);
await vi.waitUntil(async () => (await worker.api.board("?limit=100")).length === NAMES.length, { timeout: 15_000 });

it("is read, filtered and searched without JavaScript", async () => {
  const page = await browser.device({ javaScriptEnabled: false });
  await page.goto(url);
  await page.getByRole("link", { name: "Show all 45 players" }).click();
  await eventually(() => names(page)).toHaveLength(45);
  await page.getByRole("searchbox").fill("PUPIL110");
  await page.keyboard.press("Enter");
  await textOf(page, "#found bdi").toBe("pupil110");
  await page.getByRole("link", { name: "Hard" }).click();
  await page.getByRole("link", { name: "This week" }).click();
  expect((await names(page)).sort()).toEqual(LEADERS.slice(0, 3).sort());
  expect(await page.locator('[aria-current="page"]').allTextContents()).toEqual(["This week", "Hard"]);
});

it("marks your row, and keeps names whole on a phone", async () => {
  const page = await browser.device(PHONE);
  await seat(page, players[3]);
  await page.goto(url);
  await textOf(page, ".you th").toMatch(/Zoë.plays\s+you/);
  expect(await clipped(page)).toEqual([]);
  await expectInView(page.locator("tbody tr:nth-child(-n + 8), .masthead .primary"));
  await page.context().setOffline(true);
  await textOf(page, ".away").toContain("not answering");
  await expectInView(page.locator(".away"));
  await page.context().setOffline(false);
  await page.goto(`${url}/?limit=12`);
  await expectSound(page, "board-phone");
  await page.setViewportSize({ width: 1200, height: 720 });
  await expectSound(page, "board");
});

it("tells a player whose row is left out where they stand", async () => {
  const page = await browser.device();
  await seat(page, players.at(-1));
  await page.goto(`${url}/?limit=10`);
  await textOf(page, ".finding").toMatch(/^pupil112 has 0 points, rank \d+\.$/);
});

it.each([
  [1280, 720],
  [1920, 1080],
])("shows a projector even pages at %i by %i, and turns them", async (width, height) => {
  const page = await browser.device({ viewport: { width, height } });
  await page.clock.install();
  await page.goto(url);
  await page.getByRole("link", { name: "Projector view" }).click();
  await button(page, "Pause").click();
  const board = (await worker.api.board("?limit=100")).map(({ name }) => name);
  await page.clock.runFor(10_000);
  expect(await names(page)).toEqual(board.slice(0, 23));
  expect(await clipped(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  const size = await page
    .locator("tbody bdi")
    .first()
    .evaluate((name) => Number.parseFloat(getComputedStyle(name).fontSize));
  expect(size).toBeGreaterThan(height / 32);
  if (width === 1280) await expectSound(page, "projector");

  await button(page, "Resume").click();
  await page.clock.runFor(10_000);
  await eventually(() => names(page)).toEqual(board.slice(23));
});

it("keeps the focus on a projector's Next, through pages and updates", async () => {
  const page = await browser.device();
  await page.goto(`${url}/?view=projector&limit=31`);
  await button(page, "Pause").click();
  expect(await names(page)).toHaveLength(16);
  await button(page, "Next").press("Enter");
  await eventually(() => names(page)).toHaveLength(15);
  await (await page.waitForResponse(/leaderboard/)).finished();
  await page.keyboard.press("Enter");
  await textOf(page, ".pager").toContain("Page 1 of 2");
});

it("finds by part of a name, and keeps what it found and your standing current", async () => {
  const page = await browser.device();
  await seat(page, players.at(-2));
  await page.goto(`${url}/?find=zoe`);
  await textOf(page, "output.finding").toMatch(/^Zoë.plays has \d+ points, rank \d+\.$/);
  await page.goto(`${url}/?find=pupil110&limit=10`);
  await textOf(page, ".finding").toMatch(/^pupil110 has 0 points.*\npupil111 has 0 points/);
  for (const player of players.slice(-3, -1)) await player.playWin("easy");
  await textOf(page, ".finding").toMatch(/^pupil110 has [1-9].*\npupil111 has [1-9]/);
});

it("drops the answer to a poll that a later one overtook", async () => {
  const page = await browser.device();
  const held = [];
  await page.route("**/v1/leaderboard*", (route) => held.push(route));
  await page.goto(url);
  const answer = (route, name) =>
    route.fulfill({ json: { updatedAt: null, entries: [{ rank: 1, place: 1, name, points: 1, wins: 1, losses: 0 }] } });
  for (const _ of ["older", "newer"]) await setHidden(page, false);
  await eventually(() => held.length).toBeGreaterThanOrEqual(2);
  await answer(held[1], "Newer");
  await eventually(() => names(page)).toEqual(["Newer"]);
  await answer(held[0], "Older");
  await page.waitForRequest(/leaderboard/);
  expect(await names(page)).toEqual(["Newer"]);
});

it("updates in place, outlasts the server's absence, and rests while hidden", async () => {
  const room = await startServer({ LIVE_BOARDS: "true" });
  onTestFinished(room.stop);
  const page = await browser.device();
  await page.clock.install();
  await page.goto(inRoom(room.url));
  await expectSound(page, "board-empty");
  await page.getByRole("searchbox").focus();
  const afterPoll = (read) => eventually(() => page.clock.runFor(3000).then(read));

  await (await room.api.join("Ada")).playWin();
  await afterPoll(() => names(page)).toEqual(["Ada"]);

  await page.context().setOffline(true);
  await afterPoll(() => page.locator(".away").innerText()).toContain("not answering");
  expect(await names(page)).toEqual(["Ada"]);
  await (await room.api.join("Bo")).playWin("easy");
  await page.context().setOffline(false);
  await afterPoll(() => names(page)).toEqual(["Ada", "Bo"]);
  await textOf(page, ".away").toBe("");
  expect(await focused(page)).toBe("Find a player");

  await setHidden(page, true);
  expect(await requestsDuring(page, 60_000)).toBe(0);
  await setHidden(page, false);
  expect(await page.evaluate(() => window.fetches)).toBeGreaterThan(0);
});

it("gives a wrong address a page, which runs no script that gets into it", async () => {
  const page = await browser.device();
  expect((await page.goto(`${url}/plya`)).status()).toBe(404);
  await expectSound(page, "not-found");
  await page.addScriptTag({ content: "window.ran = true" }).catch(() => {});
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await eventually(() => page.faults.splice(0)).not.toEqual([]);
});

it("shows the ratings", async () => {
  const { game } = (await players[0].post("/v1/games", { mode: "rated" })).json;
  await players[0].post(`/v1/games/${game.id}/resign`);
  await eventually(async () => (await worker.api.get("/v1/ratings")).entries).toHaveLength(1);
  const page = await browser.device();
  await page.goto(`${url}/?board=ratings`);
  await textOf(page, ".score").toMatch(/^\d+\?$/);
  await expectSound(page, "ratings");
});

it("has a page for when storage is down", async () => {
  const world = new World();
  world.kv.failing = true;
  world.ledgerFault = "down";
  onTestFinished(vi.spyOn(console, "error").mockImplementation(() => {}).mockRestore);
  const { status, headers, text } = await world.api.call("GET", "/", { headers: { accept: "text/html" } });
  const page = await browser.device();
  await page.route(`${url}/`, (route) => route.fulfill({ status, headers: Object.fromEntries(headers), body: text }));
  expect((await page.goto(url)).status()).toBe(503);
  await expectSound(page, "unavailable");
});

it("leads a player on a phone to their row", async () => {
  const page = await browser.device(PHONE);
  await seat(page, players[NAMES.indexOf((await worker.api.board("?limit=25"))[24].name)]);
  await page.goto(url);
  await textOf(page, ".finding").toMatch(/has \d+ points, rank \d+\./);
  await expectInView(page.locator(".finding"));
  await page.getByRole("link", { name: "Go to your row" }).tap();
  await expectInView(page.locator("tr.you"));
});

it.each([
  ["phone", PHONE, ""],
  ["desk", {}, ""],
  ["projector", {}, "&view=projector"],
])("shows the league by day, and last week's winner, on a %s", async (name, device, view) => {
  const page = await browser.device(device);
  const days = (at) => [44, 40, at % 4 ? 36 : null, 44, 28, 0, at % 3 ? null : 24];
  await amend(page, "**/v1/league?*", (league) => {
    league.entries = NAMES.slice(0, 15).map((name, at) => ({
      rank: at + 1,
      place: at + 1,
      name,
      points: 192 - at,
      days: days(at),
    }));
    league.lastWinners = [{ name: "Amara", points: 204 }];
  });
  await page.goto(`${url}/?board=league${view}`);
  await textOf(page, ".winners").toBe("Amara won last week's league with 204 points.");
  await textOf(page, "tbody tr:first-child .detail").toBe("44\n40\n-\n44\n28\n(0)\n24");
  await expectInView(page.locator(view ? ".detail, .age, .qr" : "thead .detail"));
  expect(await clipped(page)).toEqual([]);
  await expectSound(page, `league-${name}`);
});

it("wraps its tabs when the text is large", async () => {
  const page = await browser.device(PHONE);
  await page.goto(url);
  const overflowing = await page.locator(".tabs > a").evaluateAll((tabs) => {
    document.documentElement.style.fontSize = "200%";
    return tabs.filter((tab) => tab.scrollWidth > tab.clientWidth).map((tab) => tab.textContent);
  });
  expect(overflowing).toEqual([]);
  await expectSound(page, "leaderboard-large-text");
});
