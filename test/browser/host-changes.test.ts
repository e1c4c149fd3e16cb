import { readFileSync } from "node:fs";
import readWorkbook from "read-excel-file/node";
import { expect, it } from "vitest";
import { absentFrom } from "../support/api.ts";
import {
  button,
  enterName,
  eventually,
  expectSound,
  PHONE,
  scriptsOf,
  seat,
  startRoom,
  textOf,
  word,
} from "../support/browser.ts";
import { hostContest, WORDS } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";

const { worker, browser, url } = await startRoom();

async function opening(path, player, options = {}) {
  const page = await browser.device(options);
  if (player) await seat(page, player);
  await page.goto(url + path);
  return page;
}

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

it("edits a contest under an entrant, who is told of each change and keeps their work", async () => {
  const { code, host: player, enter, status } = await hostContest(worker.api, { title: "Wek 3" });
  const won = (await (await enter("Sam B")).guess("zebra")).game.points;
  const host = await opening(`/host?contest=${code}`, player, { ...PHONE, timezoneId: "Europe/Paris" });
  const mary = await opening(`/c/${code}`, undefined, { ...PHONE, timezoneId: "America/New_York" });
  await enterName(mary, "Mary!");
  await textOf(mary, "#problem").toBe("A name cannot have ! in it. Take that out and try again.");
  await enterName(mary, "  Mary   Ann O'Neil ");
  await word(mary).toBe("_____");
  await mary.keyboard.type("z");
  await word(mary).toBe("Z____");

  await button(host, "Edit the title").click();
  await field(host, "Title").fill("Week 3");
  await host.keyboard.press("Enter");
  await textOf(mary, ".news").toContain('now called "Week 3"');

  await button(host, "Set a due date").click();
  await host.getByLabel("Due date").fill("2020-01-01");
  await button(host, "Save").click();
  await textOf(host, "dialog #problem").toContain("has passed");
  await host.getByLabel("Due date").fill("2099-01-30");
  await expectSound(host, "host-due");
  await button(host, "Save").click();
  await textOf(mary, ".due").toBe("Due Fri 30 Jan 2099, 17:59");
  expect((await status()).due).toBe("2099-01-30T22:59:59.000Z");

  // Another word changes, and what she is typing stays.
  await mary.getByRole("textbox").fill("zeb");
  await button(host, "Show and edit the words").click();
  await field(host, "Word 3").fill("123");
  await button(host, "Save the words").click();
  await textOf(host, "#words #problem").toContain("“123” cannot be played");
  await field(host, "Word 3").fill("(the) Fjords");
  await button(host, "Add a word").click();
  await host.keyboard.type("otter");
  await expectSound(host, "host-words");
  await button(host, "Save the words").click();
  await textOf(host, "dialog").toMatch(/Respells fjord as fjords\..*Adds 1 word.*otter/s);
  await button(host, "Go back").click();
  await host.getByLabel("This is another word").check();
  await button(host, "Save the words").click();
  await textOf(host, "dialog").toMatch(/fjords and otter.*Drops 1 word: fjord\..*Nobody loses points/s);
  await button(host, "Change them").click();
  await textOf(mary, ".news").toContain("The host has changed the words. There are now 4.");
  await textOf(mary, ".stage h2").toBe("WORD 1 OF 4");
  await expectSound(mary, "contest-news");
  expect(await mary.getByRole("textbox").inputValue()).toBe("zeb");

  await button(host, "Show and edit the words").click();
  await eventually(() => field(host, "Word 3").inputValue()).toBe("(the) Fjords");
  await button(host, "Take out zebra").click();
  await button(host, "Save the words").click();
  await textOf(host, "dialog").toContain(`This takes points from Sam B (${won}).`);
  await expectSound(host, "host-words-warning");
  await button(host, "Change them").click();
  await textOf(mary, ".news").toContain("taken out the word that you were on");
  await word(mary).toBe("_____");

  await button(host, "Mary Ann O'Neil").click();
  await field(host, "Name").fill("sam b");
  await button(host, "Rename").click();
  await textOf(host, "dialog #problem").toContain("is taken");
  await field(host, "Name").fill("Mary O’Neil");
  await button(host, "Rename").click();
  await textOf(mary, ".news").toContain("changed your name to Mary O’Neil");
  await textOf(mary, ".who").toContain("Mary O’Neil");

  await button(host, "Close").click();
  await button(host, "Close it").click();
  await textOf(mary, ".notice h2").toBe("The contest is over");
  await button(host, "Reopen").click();
  await button(host, "Reopen it").click();
  await textOf(mary, ".news").toContain("reopened");
  await word(mary).toBe("_____");
});

it("moves an entrant on from a dropped word at their next guess, if no news of it has come", async () => {
  const { code, asHost } = await hostContest(worker.api);
  const ana = await browser.device();
  await ana.routeWebSocket(/live/, (socket) => socket.close());
  await ana.goto(`${url}/c/${code}`);
  await enterName(ana, "Ana");
  await word(ana).toBe("_____");
  await ana.route(`**/v1/contests/${code}?*`, () => {});
  await asHost("PATCH", "", { words: [{ word: "zoo" }] });
  await ana.keyboard.type("z");
  await textOf(ana, ".news").toContain("taken out the word that you were on");
  await word(ana).toBe("___");
});

it("adds time to a race, keeps its answers until the host ends it, and asks who is back", async () => {
  const terms = { live: true, minutes: 2, answers: "at-end", words: WORDS.slice(0, 1) };
  const { code, host: player, asHost } = await hostContest(worker.api, terms);
  await asHost("POST", "/start");
  const [host, board] = [await opening(`/host?contest=${code}`, player), await opening(`/c/${code}/board`)];
  const ana = await opening(`/c/${code}`, undefined, PHONE);
  await enterName(ana, "Ana");
  await word(ana).toBe("_____");
  await button(host, "Add 5 minutes").click();
  await textOf(ana, ".news").toBe("The host has added 5 minutes.");
  await textOf(ana, "[role=timer]").toMatch(/^6:\d\d left$/);

  await ana.clock.setFixedTime(Date.now() + 11 * 60_000);
  await ana.reload();
  await textOf(ana, "h2").toBe("Are you Ana?");
  await expectSound(ana, "are-you");
  await button(ana, "Yes, that's me").click();
  await word(ana).toBe("_____");
  await ana.keyboard.type(`z${absentFrom("zebra", 6).join("")}`);
  await button(ana, "See the results").click();
  await textOf(ana, ".played tbody th").toMatch(/^z____\s+Told when everyone's time is up$/);

  await textOf(board, ".age").toBe("Everyone has finished.");
  await board.locator(".finish").waitFor();
  await expectSound(host, "host-end");
  await button(host, "End the race").click();
  await textOf(ana, ".played tbody bdi").toBe("zebra");

  await ana.reload();
  await textOf(ana, "h2").toBe("Are you Ana?");
  expect(await ana.content()).not.toContain("zebra");
  await button(ana, "No, I'm someone else").click();
  await ana.getByLabel("Your name").waitFor();
  expect(await ana.content()).not.toContain("Ana");
  await enterName(ana, "Ana");
  await textOf(ana, "#problem").toMatch(/is taken|closed/);

  await button(host, "Reopen").click();
  await host.getByLabel("Minutes from now").fill("4");
  await expectSound(host, "host-reopen");
  await button(host, "Reopen it").click();
  await textOf(host, "[role=timer]").toMatch(/^(4:00|3:\d\d) left$/);
});

it("keeps the form through a tab and a reload, and sets it for one group and then another", async () => {
  const first = await hostGroup(worker.api, { title: "7a" });
  const second = await hostGroup(worker.api, { title: "7b" }, first.host);
  const host = await opening("/host", first.host);
  await host.getByLabel("Paste words").fill("zebra, A striped grazer\nkayak, A narrow boat");
  await field(host, "Title").fill("Week 4");
  await host.getByLabel("Set it for").selectOption("7a");
  await host.getByLabel("Due date").fill("2099-01-30");
  await host.getByLabel("Order of the words").selectOption("shuffled");
  await host.getByRole("link", { name: "Your contests" }).click();
  await host.getByRole("link", { name: "New contest" }).click();
  await textOf(host, ".preview tbody th").toBe("zebra\nkayak");
  await host.getByLabel("Choose a file").setInputFiles("test/fixtures/word-lists/spelling.xlsx");
  await textOf(host, ".preview tbody th").toContain("badger");
  await host.reload();
  await textOf(host, ".preview tbody th").toContain("badger");
  await button(host, "Paste instead").click();
  await host.getByRole("radio", { name: /^Hangman/ }).check();
  await expectSound(host, "host-form");
  await button(host, "Set the homework").click();

  const code = await host.locator(".code b").innerText();
  const report = async (of) => (await worker.api.call("GET", `/v1/contests/${of}/report`, first.host)).json;
  const made = {
    terms: { title: "Week 4", shuffle: true },
    due: expect.stringMatching(/^2099-01/),
    words: { length: 2 },
  };
  expect(await report(code)).toMatchObject({ ...made, group: first.code });
  const ana = await first.signIn(0);
  const { game } = (await worker.api.call("POST", `/v1/contests/${code}/games`, ana)).json;
  await worker.api.call("POST", `/v1/contests/${code}/games/${game.id}/resign`, ana);
  await textOf(host, '[aria-label="Not started"] li').toBe("Bo O'Neil\nCyrus");
  expect(await host.locator(".marks").count()).toBe(0);
  await button(host, "Show the marks and answers").click();
  await textOf(host, ".marks bdi").toBe("Ana Silva");
  await expectSound(host, "host-group-contest");

  const visitor = await opening(`/c/${code}/board`);
  await textOf(visitor, ".tally").toMatch(/^0\s+finished, of 1 who began/);
  expect(await visitor.content()).not.toContain("Ana");
  await expectSound(visitor, "watch-private");
  await visitor.goto(`${url}/c/${code}`, { waitUntil: "commit" });
  await visitor.waitForURL(`${url}/g/${first.code}?contest=${code}`);
  await visitor.goto(`${url}/g/${first.code}?contest=${code}#${first.members[0].passcode}`);
  await button(visitor, "Give up").click();
  await button(visitor.getByRole("dialog"), "Give up").click();
  await button(visitor, "See the results").click();
  await textOf(visitor, "#notice").toBe("You won 0 of 2 words.");
  expect(await visitor.locator(".standings, .podium, .contest-links").count()).toBe(0);

  await button(host, "Set for another class").click();
  await button(host, "Set the homework").click();
  await textOf(host, ".code b").not.toMatch(new RegExp(`^(${code})?$`));
  expect(await report(await host.locator(".code b").innerText())).toMatchObject({ ...made, group: second.code });
  await host.getByRole("link", { name: "New contest" }).click();
  expect(await host.getByLabel("Paste words").inputValue()).toBe("");
});

it("saves a large contest as a workbook, whose writer is loaded only then", async () => {
  const letter = (at) => String.fromCharCode(97 + (at % 26));
  const words = Array.from({ length: 200 }, (_, at) => ({ word: `word${letter(at)}${letter(Math.floor(at / 26))}` }));
  const { code, host: player, enter } = await hostContest(worker.api, { title: "=1+1", words });
  const entrants = await Promise.all(Array.from({ length: 40 }, (_, at) => enter(`Jan-${at + 1}`)));
  await entrants[0].guess("wordaa");
  const host = await opening(`/host?contest=${code}`, player);
  // As if all had played: a sheet this large is zipped in a worker, which the page's policy must allow.
  const report = (await worker.api.call("GET", `/v1/contests/${code}/report`, player)).json;
  for (const { games } of report.entrants.slice(1)) games.fill(report.entrants[0].games[0]);
  await host.route("**/report", (route) => route.fulfill({ json: report }));
  const scripts = scriptsOf(host);
  const saving = host.waitForEvent("download");
  await button(host, "Download for Excel").click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe(`hangman-${code}.xlsx`);
  expect([...scripts.keys()].filter((path) => path.endsWith(".js"))).toEqual(["/workbook.js"]);
  const sheets = await readWorkbook(readFileSync(await saved.path()));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(["Marks", "Words", "Most failed"]);
  expect(sheets[0].data[0][0]).toBe("=1+1");
  expect(sheets[0].data.find(([name]) => name === "Jan-1").slice(0, 3)).toEqual(["Jan-1", 1, 200]);
});

it("offers a host a sign-in link once, which opens their contests elsewhere and leaves no key in the address", async () => {
  const player = await worker.api.join("Mrs O'Neil");
  const { code } = await hostContest(worker.api, { title: "Week 5" }, player);
  const host = await opening(`/host?contest=${code}`, player, PHONE);
  await button(host, "Show my sign-in link").waitFor();
  expect(await host.content()).not.toContain(player.key);
  await button(host, "Show my sign-in link").click();
  const link = await host.locator(".sign-in-link code").innerText();
  await expectSound(host, "sign-in-link");
  await host.keyboard.press("Escape");
  await eventually(() => host.locator(".offer").count()).toBe(0);
  await host.reload();
  await button(host, "Lock").waitFor();
  expect(await host.locator(".offer").count()).toBe(0);
  await button(host, "Player: Mrs O'Neil").click();
  await host.getByText("Show my key").click();
  await textOf(host, "dialog").toContain(`hangman join ${url} --name "Mrs O'Neil" --key`);

  const laptop = await browser.device();
  await laptop.goto(link.slice(0, -5));
  await textOf(laptop, "#notice").toContain("That link is cut short");
  await laptop.goto(link.replace(/key=.*/, `key=${"A".repeat(43)}`));
  await textOf(laptop, "#notice").toMatch(/given a new key.*whoever runs the server/);
  await laptop.goto(link);
  await laptop.getByRole("link", { name: "Your contests" }).waitFor();
  expect(laptop.url()).toBe(`${url}/host`);
  await laptop.getByRole("link", { name: "Your contests" }).click();
  await textOf(laptop, ".rows bdi").toBe("Week 5");

  const phone = await opening(`/play${new URL(link).hash}`);
  await phone.locator(".stage").waitFor();
  expect(phone.url()).not.toContain(player.key);

  const moved = await opening("/host");
  await enterName(moved, "Mrs O'Neil");
  await textOf(moved, "#problem").toMatch(/sign-in link.*runs the server/);
  await enterName(moved, link.slice(0, -5));
  await textOf(moved, "#problem").toContain("That link is cut short");
  await enterName(moved, link.replace(url, "http://old-address.test"));
  await button(moved, "Player: Mrs O'Neil").waitFor();
});
