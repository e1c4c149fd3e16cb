import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { PROBLEM_TEXTS } from "../../shared/messages/problems.ts";
import { ADMIN_TOKEN } from "../support/api.ts";
import {
  amend,
  button,
  eventually,
  expectSound,
  PHONE,
  reopened,
  scriptsOf,
  startRoom,
  textOf,
} from "../support/browser.ts";
import { hostContest } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";
import { Machine } from "../support/machine.ts";
import { scratchFile } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

const { worker, browser, url } = await startRoom();
const { api } = worker;
const operator = (server) => new Machine({ HANGMAN_SERVER: server, HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN });

async function enterToken(page, token) {
  await page.getByLabel("The admin token").fill(token);
  await page.keyboard.press("Enter");
}

async function signedIn(tab, options) {
  const page = await browser.device(options);
  const scripts = scriptsOf(page);
  await page.goto(`${url}/admin?${tab}`);
  await enterToken(page, ADMIN_TOKEN);
  await button(page, "Sign out").waitFor();
  return Object.assign(page, { scripts });
}

const rows = (page, panel) => textOf(page, `[aria-label="${panel}"] .rows li > * > bdi`);

it("keeps the token for its tab alone, until signing out or until the server refuses it", async () => {
  const page = await browser.device(PHONE);
  await page.goto(`${url}/admin`);
  await enterToken(page, "пароль");
  await textOf(page, "#problem").toContain("ASCII");
  await enterToken(page, "a wrong one");
  await textOf(page, "#problem").toBe("The admin token is wrong.");
  await textOf(page, ".doubt").toContain("plain HTTP");
  await expectSound(page, "admin-token");

  await enterToken(page, ` ${ADMIN_TOKEN} `);
  await page.getByRole("link", { name: "Groups" }).click();
  await page.reload();
  await textOf(page, ".panel").toMatch(/^Groups.*There are none/s);
  expect(JSON.stringify([page.url(), await page.context().storageState()])).not.toContain(ADMIN_TOKEN);
  const other = await page.context().newPage();
  await other.goto(`${url}/admin`);
  await other.getByLabel("The admin token").waitFor();
  await other.close();

  await button(page, "Sign out").click();
  await page.goBack();
  await page.reload();
  await page.getByLabel("The admin token").waitFor();

  await enterToken(page, ADMIN_TOKEN);
  await button(page, "Sign out").waitFor();
  const json = { error: { code: "bad_admin_token", message: "The admin token is wrong." } };
  await page.route("**/v1/admin/groups", (route) => route.fulfill({ status: 401, json }));
  await page.getByRole("link", { name: "Groups" }).click();
  await textOf(page, "#problem").toContain("has changed");
});

it("does not give the token to a reopened tab, even where release 1.2.0 had stored it", async () => {
  const page = await signedIn("players");
  await page.evaluate((token) => sessionStorage.setItem("hangman.adminToken", token), ADMIN_TOKEN);
  const again = await reopened(page);
  await again.getByLabel("The admin token").waitFor();
  expect(await again.evaluate(() => sessionStorage.length)).toBe(0);
});

it("finds a player, gives them a link that signs them in, and removes, blocks and unblocks", async () => {
  const name = "Mary Ann O'Neil";
  const mary = await api.join(name);
  await (await hostGroup(api, {}, mary)).set();
  await Promise.all(Array.from({ length: 51 }, (_, at) => api.join(`ann ${100 + at}`)));
  const page = await signedIn("players", PHONE);
  await button(page, "Next page").click();
  await rows(page, "Players").toBe(`ann 150\n${name}`);
  await page.getByLabel("Find a name").fill("ANN 10");
  await rows(page, "Players").toMatch(/^ann 100\n.*ann 109$/s);
  await page.getByLabel("Find a name").fill("o’neil");
  await rows(page, "Players").toBe(name);

  await button(page, `New link: ${name}`).click();
  await button(page, "Make the link").click();
  await page.getByRole("img", { name: "QR code" }).waitFor();
  await page.getByText("For a terminal").click();
  await textOf(page, "dialog details").toContain(`--name "${name}" --key`);
  await expectSound(page, "admin-link");
  const device = await browser.device();
  await device.goto(await page.locator(".copyable code").first().innerText());
  await button(device, `Player: ${name}`).waitFor();
  expect(new URL(device.url()).pathname).toBe("/host");
  expect((await api.call("GET", "/v1/groups", mary)).code).toBe("bad_key");
  await button(page, "Close").click();

  // Blocking a name that somebody has removes them, so that asks too.
  await page.getByLabel("A name to block").fill("mary ann o'neil");
  await button(page, "Block the name").click();
  await textOf(page, "dialog").toContain("the 1 group and 1 contest that they host");
  await button(page, "Cancel").click();
  expect((await api.admin("GET", "/players?search=mary")).json.players).toHaveLength(1);
  await button(page, `Block: ${name}`).click();
  await button(page, "Remove and block").click();
  await rows(page, "Blocked names").toBe("mary ann o'neil");
  await rows(page, "Players").toBe("");
  await page.getByLabel("A name to block").fill("Rude");
  await button(page, "Block the name").click();
  await rows(page, "Blocked names").toContain("rude");
  await button(page, "Unblock: mary ann o'neil").click();
  await rows(page, "Blocked names").toBe("rude");

  await page.getByLabel("Find a name").fill("ann 10");
  await button(page, "Remove: ann 100").click();
  await button(page, "Remove").click();
  await textOf(page, ".outcome").toBe("Removed ann 100.");
  await rows(page, "Players").toMatch(/^ann 101/);
  await expectSound(page, "admin-players");
  expect([...page.scripts.keys()]).toEqual(["/admin.js"]);
});

it("deletes a contest and a group, after saying what goes with each", async () => {
  const group = await hostGroup(api, { title: "<b>Year 7</b>" });
  await group.set({ title: "Week 1" });
  await (await hostContest(api, { title: "Pub quiz" })).enter("Bo");
  const gone = await hostContest(api, { title: "Gone already" });
  const page = await signedIn("contests");
  await button(page, "Delete: Gone already").click();
  await gone.asHost("DELETE");
  await button(page, "Delete").click();
  await textOf(page, ".outcome .problem").toContain("no contest with that code");
  await rows(page, "Contests").toBe("Pub quiz\nWeek 1");
  await textOf(page, ".panel").toContain("For the group <b>Year 7</b>");
  await expectSound(page, "admin-contests");

  await page.getByLabel("Find a title").fill("PUB");
  await rows(page, "Contests").toBe("Pub quiz");
  await button(page, "Delete: Pub quiz").click();
  await textOf(page, "dialog").toContain("the results of 1 entrant");
  await button(page, "Delete").click();
  await textOf(page, ".outcome").toContain("Deleted the contest");

  await page.getByRole("link", { name: "Groups" }).click();
  await button(page, "Delete: <b>Year 7</b>").click();
  await textOf(page, "dialog").toContain("its 3 members, its 1 contest");
  await button(page, "Delete").click();
  await textOf(page, ".panel").toContain("There are none.");
  expect((await api.admin("GET", "/contests")).json.contests).toEqual([]);
});

it("puts the server's problems in words, and names a damaged contest in the list and after a backup", async () => {
  const { code } = await hostContest(api, { title: "Broken" });
  await hostContest(api, { title: "Sound" });
  const page = await signedIn("players");
  await amend(page, "**/v1/health", (health) => health.problems.push("damaged_contest"));
  await amend(page, "**/v1/admin/contests", ({ contests }) => Object.assign(contests[1] ?? {}, { fault: "damaged" }));
  await amend(page, "**/v1/admin/export*", ({ step, next }) => {
    if (!next) step.skipped = [{ code, title: "Broken" }];
  });
  await page.getByRole("link", { name: "Backup" }).click();
  await textOf(page, ".doubt").toContain(PROBLEM_TEXTS.damaged_contest);
  await button(page, "Download a backup").click();
  await textOf(page, ".doubt[role=alert]").toContain("Broken");
  await expectSound(page, "admin-skipped");

  await page.getByRole("link", { name: "Contests" }).click();
  await textOf(page, ".rows li:first-child").toMatch(/^Broken.*damaged/s);
  await expectSound(page, "admin-fault");
  await page.unroute("**/v1/health");
  await button(page, "Delete: Broken").click();
  await button(page, "Delete").click();
  await rows(page, "Contests").toBe("Sound");
  await textOf(page, ".doubt").not.toContain(PROBLEM_TEXTS.damaged_contest);
});

it("grades a pack as the terminal does, and downloads a backup that the terminal restores", async () => {
  const words = "badger lantern pebble jazz rhythm meadow kettle quiver orchard".split(" ");
  const list = ["word,clue,difficulty", "fjord,A steep inlet,easy", ...words.map((word) => `${word},,`)].join("\n");
  await operator(worker.url).run(`admin add-pack typed ${scratchFile(list, "list.csv")}`);
  const page = await signedIn("packs");
  async function add(name, text) {
    await page.getByLabel("The pack's name").fill(name);
    await page.getByLabel("Paste words").fill(text);
    await button(page, "Add the pack").click();
  }
  await add("english", "stoat");
  await textOf(page, ".outcome").toContain("built in");
  await add("Pasted", "stoat,,easy\nweasel,,hard");
  await textOf(page, ".outcome").toContain("The pack pasted is ready");
  await add("pasted", list);
  await button(page, "Cancel").click();
  await textOf(page, ".preview").toContain("A steep inlet");
  await expectSound(page, "admin-packs");
  await button(page, "Add the pack").click();
  await button(page, "Replace").click();
  await textOf(page, ".outcome").toContain("4 easy, 3 medium, 3 hard");
  const [pasted, typed] = (await api.admin("GET", "/backup")).json.packs;
  expect(pasted).toEqual({ ...typed, name: "pasted" });
  await eventually(() => page.getByRole("button", { name: "Remove:" }).count()).toBe(2);
  await button(page, "Remove: typed").click();
  await button(page, "Remove").click();
  await rows(page, "Packs").not.toContain("typed");

  await (await api.join("王")).playWin();
  await page.getByRole("link", { name: "Backup" }).click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download a backup").click()]);
  await expectSound(page, "admin-backup");
  expect(readFileSync(await file.path(), "utf8")).toBe((await operator(worker.url).run("admin export")).stdout);
  const empty = await startServer();
  onTestFinished(empty.stop);
  await operator(empty.url).run(`admin import ${await file.path()}`);
  expect(await empty.api.get(`/v1/players/${encodeURIComponent("王")}`)).toMatchObject({ wins: 1 });
});
