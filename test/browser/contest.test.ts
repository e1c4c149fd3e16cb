import { expect, it, onTestFinished } from "vitest";
import { absentFrom } from "../support/api.ts";
import {
  button,
  clipped,
  enterName,
  eventually,
  expectInView,
  expectLight,
  expectSound,
  focused,
  lives,
  names,
  PHONE,
  requestsDuring,
  scriptsOf,
  seat,
  setHidden,
  startRoom,
  textOf,
  word,
} from "../support/browser.ts";
import { hostContest, WORDS } from "../support/contest.ts";
import { Machine } from "../support/machine.ts";

const { worker, browser, url } = await startRoom();

async function entering(code, name, page = undefined) {
  page ??= await browser.device(PHONE);
  await page.goto(`${url}/c/${code}`);
  await enterName(page, name);
  return page;
}

async function solve(page, answer) {
  await word(page).toBe("_".repeat(answer.length));
  await page.keyboard.type(`\n${answer}\n`);
  await page.locator(".ending .primary").click();
}

it("takes a host, two browsers and a terminal through a live contest", async () => {
  const [host, ana, ben] = await Promise.all([browser.device(), browser.device(PHONE), browser.device()]);
  await host.goto(`${url}/host`);
  await enterName(host, "Ms.Okafor");
  await host.getByLabel("Paste words").fill("zebra\tA <zoo> grazer\nkayak\tA narrow boat");
  await host.getByLabel("Title").fill("7b <i>race</i>");
  await host.getByLabel("A live race").check();
  await host.getByLabel("Clues", { exact: false }).last().selectOption("shown");
  await button(host, "Create the contest").click();
  const code = await host.locator(".code b").innerText();
  expect(await host.locator(".qr").getAttribute("aria-label")).toBe(`QR code for ${url}/c/${code}`);

  const scripts = scriptsOf(ana);
  await ana.goto(`${url}/c`);
  await expectSound(ana, "code");
  await ana.getByLabel("The code").fill(code.toLowerCase());
  await ana.keyboard.press("Enter");
  await textOf(ana, "h2").toBe("7b <i>race</i>");
  await expectSound(ana, "door");
  await enterName(ana, "Ana");
  await textOf(ana, ".names li").toBe("Ana");
  await ben.routeWebSocket(/live/, (socket) => socket.close());
  await entering(code, "Ben", ben);
  await textOf(ben, ".names li").toBe("Ana\nBen");
  const terminal = new Machine().start(`contest play ${worker.url}/c/${code} --name Cy`);
  onTestFinished(terminal.kill);
  for (const page of [host, ana]) await textOf(page, ".names li").toBe("Ana\nBen\nCy");
  await expectSound(ana, "lobby");
  await expectSound(host, "host-lobby");

  await button(host, "Start").click();
  await word(ana).toBe("_____");
  await ana.keyboard.type("zx");
  await lives(ana).toBe("5 lives left");
  await expectLight(scripts, "contest");
  await ana.reload();
  await word(ana).toBe("Z____");
  await lives(ana).toBe("5 lives left");
  await textOf(ana, ".clue bdi").toBe("A <zoo> grazer");
  await textOf(ana, "[role=timer]").toMatch(/^(10:00|9:\d\d) left$/);
  await expectSound(ana, "contest-word");

  await terminal.prompted();
  expect((await terminal.finish("zebra", "kayak")).code).toBe(0);
  await textOf(ana, ".standing").toBe("0 points, 2nd of 3");
  await ana.keyboard.type("ebra");
  await button(ana, "Next word").click();
  await solve(ana, "kayak");
  await textOf(ana, ".notice h2").toBe("You have finished");
  await solve(ben, "zebra");
  await eventually(() => focused(ben)).toBe("Word 2 of 2");
  await ben.keyboard.type("k");
  await word(ben).toBe("K___K");
  await eventually(() => names(host)).toEqual(["Cy", "Ana", "Ben"]);
  expect(await host.content()).not.toMatch(/zebra|kayak/);

  await button(host, "Close").click();
  await button(host, "Close it").click();
  await textOf(ben, ".notice").toMatch(/The contest is over.*A word that was not finished scores nothing.*3rd of 3/s);
  await textOf(ben, ".played tbody tr").toMatch(/zebra.*won.*k___k.*unfinished/s);
  await textOf(ana, ".podium bdi").toBe("Cy\nAna\nBen");
  await expectSound(ana, "contest-results");
  await textOf(host, ".marks tbody th").toMatch(/Ana\s+Finished.*Ben\s+1 of 2 played/s);
});

it("tells an entrant of a taken name, a lock, readmission elsewhere, removal and deletion", async () => {
  const { code, host: player } = await hostContest(worker.api);
  const [host, old] = await Promise.all([browser.device(), entering(code, "Ana")]);
  await seat(host, player);
  await host.goto(`${url}/host?contest=${code}`);
  const decide = async (action) => {
    await button(host, "Ana").click();
    await button(host, action).click();
    await textOf(host, "#entrants output.right").toContain(
      action === "Remove" ? "removed" : "The next device to enter as Ana",
    );
  };
  await word(old).toBe("_____");
  await old.keyboard.type("ex");
  await lives(old).toBe("5 lives left");

  const fresh = await entering(code, "ana");
  await textOf(fresh, "#problem").toMatch(/is taken.*readmit.*choose another/);
  await button(host, "Lock").click();
  await button(host, "Unlock").waitFor();
  await enterName(fresh, "Bo");
  await textOf(fresh, "#problem").toMatch(/locked.*Speak to the host/);
  await decide("Readmit");
  await enterName(fresh, "ana");
  await word(fresh).toBe("_E___");
  await lives(fresh).toBe("5 lives left");
  await old.keyboard.type("z");
  await textOf(old, "#problem").toContain("Ana has been readmitted on another device");

  await decide("Remove");
  await textOf(fresh, "#notice").toContain("The host has removed you");
  await expectSound(fresh, "removed");
  await decide("Readmit");
  await word(fresh).toBe("_E___");

  await fresh.keyboard.type("b");
  await word(fresh).toBe("_EB__");
  await decide("Readmit");
  await textOf(host, ".readmissions").toContain("no new device has taken the name yet");
  await fresh.keyboard.type("r");
  await textOf(host, ".readmissions").toContain("Ana: the readmission lapsed");

  await button(host, "Delete").click();
  await button(host, "Delete it").click();
  await textOf(host, "main").toContain("You have none yet");
  await textOf(fresh, "h2").toBe("This contest has been deleted");
});

it("lets the next pupil enter on a removed entrant's device, and offers them no earlier name", async () => {
  const { code, asHost } = await hostContest(worker.api);
  const page = await entering(code, "Rude");
  await word(page).toBe("_____");
  await asHost("DELETE", "/players/Rude");
  await button(page, "Switch from Rude").click();
  await expectSound(page, "switch-entrant");
  await button(page, "Switch").click();
  await page.getByLabel("Your name").waitFor();
  expect(await page.content()).not.toContain("Rude");
  await enterName(page, "Bo");
  await word(page).toBe("_____");
});

it("asks about a wrong code once, and then for another", async () => {
  const page = await browser.device(PHONE);
  await page.clock.install();
  await page.goto(`${url}/c/AAAAAA`);
  await textOf(page, "#problem").toContain("no contest with that code");
  expect(await requestsDuring(page, 10_000)).toBe(0);
  await page.clock.resume();
  await expectSound(page, "wrong-code");
});

it("keeps a guess while the server is away, and says when time is up", async () => {
  const { code, asHost } = await hostContest(worker.api, { live: true, minutes: 1 });
  await asHost("POST", "/start");
  const page = await browser.device();
  await page.clock.install();
  await entering(code, "Ana", page);
  await word(page).toBe("_____");
  await page.route("**/guesses", (route) => route.abort());
  await page.keyboard.type("z");
  await textOf(page, ".away").toContain("not answering");
  await page.unroute("**/guesses");
  await word(page).toBe("Z____");

  // Only this page's clock runs on, so the host's close stands in for the server's alarm.
  await page.clock.setFixedTime(Date.now() + 60_000);
  await textOf(page, "[role=timer]").toBe("0:00 left");
  await asHost("POST", "/close");
  await textOf(page, ".notice h2").toBe("Time is up");
});

it("shows a word as its teacher wrote it, and rests with no socket when hidden or closed", async () => {
  const { code, asHost } = await hostContest(worker.api, { words: [{ word: "borrow", written: "(to) borrow" }] });
  const page = await browser.device(PHONE);
  await page.clock.install();
  await page.routeWebSocket(/live/, (socket) => socket.close());
  await entering(code, "Ana", page);
  await word(page).toBe("______");
  await page.keyboard.type("borw");
  await textOf(page, "#turn").toContain("The word was (to) borrow.");
  await button(page, "See the results").click();
  await textOf(page, ".played th bdi").toBe("(to) borrow");

  await setHidden(page, true);
  expect(await requestsDuring(page, 60_000)).toBe(0);
  await setHidden(page, false);
  await asHost("POST", "/close");
  await page.locator(".podium").waitFor();
  expect(await requestsDuring(page, 25_000)).toBe(0);
});

it("keeps an entrant waiting until it opens, and lets them go on after the close with an extension", async () => {
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const { code, asHost } = await hostContest(worker.api, { opens: inHours(1), shuffle: false });
  const page = await entering(code, "Ana");
  await textOf(page, ".notice").toMatch(/comes when it opens.*Opens \w+ \d+/s);
  await asHost("POST", "/start");
  await word(page).toBe("_____");
  await page.keyboard.type("z");
  await word(page).toBe("Z____");
  await asHost("POST", "/close");
  await textOf(page, ".notice h2").toBe("The contest is over");
  await asHost("POST", "/players/Ana/extend", { due: inHours(2) });
  await word(page).toBe("Z____");
  await textOf(page, ".due").toMatch(/^Due /);
});

it("says that a race is a spelling, and before a name is given, that this device has no voice", async () => {
  const { code } = await hostContest(worker.api, { live: true, spell: true, say: true, words: [{ word: "zebra" }] });
  const page = await browser.device(PHONE);
  await page.addInitScript(() => Object.defineProperty(speechSynthesis, "getVoices", { value: () => [] }));
  await page.goto(`${url}/c/${code}`);
  await textOf(page, ".warning").toContain("Try another device");
  await expectSound(page, "door-no-voice");
  await enterName(page, "Ana");
  await textOf(page, ".notice").toMatch(/1 word to spell, against the clock.*cannot say the words/s);
});

it("keeps the code on the projector while a race that everyone has finished is open", async () => {
  const { code, asHost, enter } = await hostContest(worker.api, { live: true, words: WORDS.slice(0, 1) });
  const entrants = await Promise.all(CLASS.map((name) => enter(name)));
  await asHost("POST", "/start");
  await Promise.all(entrants.map(({ guess }) => guess("zebra")));
  const page = await browser.device();
  await page.goto(`${url}/c/${code}/board`);
  await page.locator(".podium").waitFor();
  await expectSound(page, "watch-all-finished");
  await expectInView(page.locator(".code b, .qr, .podium, .finish .names li"));
  await asHost("POST", "/close");
  await textOf(page, ".code b").toBe("");
});

const CLASS = [
  "Maria Magdalena Wojciechowska-Wiśniewska",
  "Mary Ann O'Neil",
  "Mohammed Abdul Rahman",
  "W".repeat(40),
  "王".repeat(40),
  ..."Finn Gita Hugo Ines Jonas Kai Lena Mateo Nia Omar Priya Quinn Rosa Sven Tomas Uma Vik Wren Xia Yusuf Zoë".split(
    " ",
  ),
  ...["Łucja", "نجمة", "vowel_hunter", "the_longest_name_yet"],
];

it("shows a projector the lobby, 30 racers at once and a podium, and never a word", async () => {
  const { code, asHost, enter } = await hostContest(worker.api, { live: true, title: "7b, Friday spelling race" });
  const page = await browser.device();
  await page.goto(`${url}/c/${code}/board`);
  const entrants = await Promise.all(CLASS.map((name) => enter(name)));
  await eventually(() => page.locator(".names li").count()).toBe(30);
  expect(await page.locator(".lobby-card").evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
  await expectSound(page, "watch-lobby");

  await asHost("POST", "/start");
  await Promise.all(
    entrants.map(async ({ guess }, at) => {
      for (const [number, { word }] of WORDS.slice(0, 3 - (at % 3)).entries()) {
        const misses = absentFrom(word, (at + number * (at % 5)) % 7);
        await guess(...misses, ...(misses.length < 6 ? [word] : []));
      }
    }),
  );
  const { standings } = (await asHost("GET")).json;
  await textOf(page, "td.progress").toBe(standings.map(({ done }) => `${done}/3`).join("\n"));
  await textOf(page, "[role=timer]").toMatch(/^\d+:\d\d left$/);
  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await names(page)).toEqual(standings.map(({ name }) => name));
    expect(await clipped(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
  expect(await page.content()).not.toMatch(/zebra|kayak|fjord/);
  await expectSound(page, "watch-race");
  await page.setViewportSize(PHONE.viewport);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await page.setViewportSize({ width: 1280, height: 720 });

  await asHost("POST", "/close");
  await textOf(page, ".podium bdi").toBe(
    standings
      .slice(0, 3)
      .map(({ name }) => name)
      .join("\n"),
  );
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await expectSound(page, "watch-podium");
});
