import { expect, it } from "vitest";
import { passcodeText } from "../../shared/messages/group.ts";
import {
  button,
  eventually,
  expectInView,
  expectLight,
  expectSound,
  names,
  PHONE,
  reopened,
  requestsDuring,
  restorable,
  scriptsOf,
  seat,
  setHidden,
  startRoom,
  textOf,
  word,
} from "../support/browser.ts";
import { WORDS } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";

const { worker, browser, url } = await startRoom();

const TO_DO = "[aria-label='To do']";
const DONE = "[aria-label='Done']";
const cardOf = ({ code, members }, index) => `${url}/g/${code}#${members[index].passcode}`;
const assignment = (page, title) => page.locator(".assignment", { hasText: title });
const storageOf = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

async function typeWords(page, words) {
  await page.getByLabel("The three words").fill(words);
  await page.keyboard.press("Enter");
}

async function play(page, answer, guesses = `\n${answer}\n`) {
  await word(page).toBe("_".repeat(answer.length));
  await page.keyboard.type(guesses);
  await page.locator(".ending .primary").click();
}

const greets = (page, name) => textOf(page, "#hello").toBe(`Hello, ${name}`);
const keepMe = (page) => page.getByLabel("Keep me signed in. This is my own device");
const keptKeys = (page) => page.evaluate(() => JSON.parse(localStorage["hangman.members"]).map(({ key }) => key));

/** Runs the page's clock on in steps, so that a socket has time to answer each ping. */
async function requestsOver(page, seconds) {
  let requests = 0;
  for (let passed = 0; passed < seconds; passed += 8) {
    requests += await requestsDuring(page, 8000);
    await page.waitForTimeout(200);
  }
  return requests;
}

async function newTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

async function expectNobody(page) {
  await page.getByLabel("The three words").waitFor();
  expect(await page.getByLabel("The three words").inputValue()).toBe("");
  expect(await page.content()).not.toContain("Ana");
}

it("leads a group's code, typed as a contest's, to the group's page", async () => {
  const { code } = await hostGroup(worker.api);
  const page = await browser.device(PHONE);
  await page.goto(`${url}/c/${[...code].reverse().join("")}`);
  await textOf(page, "main").toContain("No such contest");
  await page.goto(`${url}/c`);
  await page.getByRole("textbox").fill(code.toLowerCase());
  await page.keyboard.press("Enter");
  await expectNobody(page);
  expect(page.url()).toBe(`${url}/g/${code}`);
});

it("takes a member from their card through a contest, a second device and their missed words", async () => {
  const group = await hostGroup(worker.api, { title: "7b <b>English</b>" });
  await group.set({ title: "Whenever" });
  const due = new Date(Date.now() + 86_400_000).toISOString();
  const homework = await group.set({ title: "Week <1>", due, shuffle: false });
  const tablet = await browser.device(PHONE);
  const scripts = scriptsOf(tablet);
  await tablet.goto(cardOf(group, 0));
  await textOf(tablet, ".greeting").toMatch(/7b <b>English<\/b>\s+Hello, Ana Silva/);
  expect(tablet.url()).toBe(`${url}/g/${group.code}`);
  expect(await storageOf(tablet)).not.toMatch(new RegExp(`Ana|${group.members[0].passcode}`));
  await textOf(tablet, TO_DO).toMatch(/Week <1>\s+3 words · Due .*Whenever/s);

  // The server's list is made to stay as it is now, as it does for some seconds after a word.
  const stale = await (await group.signIn(0)).home();
  await tablet.route("**/home", (route) => route.fulfill({ json: stale }));
  await assignment(tablet, "Week").tap();
  await play(tablet, "zebra", "cdfghijk");
  await expectLight(scripts, "group");
  await word(tablet).toBe("_____");
  await expectInView(button(tablet, "Sign out"));
  await expectSound(tablet, "member-playing");
  await button(tablet, "Back to my page").tap();
  await textOf(tablet, TO_DO).toContain("1 of 3 words played");

  const laptop = await browser.device();
  await laptop.goto(`${url}/c/${homework.code}`);
  await typeWords(laptop, "not my words");
  await textOf(laptop, ".problem").toContain('No card has the word "not"');
  await expectSound(laptop, "member-sign-in");
  await typeWords(laptop, ` ${group.members[0].passcode.toUpperCase().replaceAll("-", "  ")}`);
  await textOf(laptop, ".stage h2").toBe("WORD 2 OF 3");
  await play(laptop, "kayak");
  await textOf(laptop, ".stage h2").toBe("WORD 3 OF 3");

  await assignment(tablet, "Week").tap();
  await play(tablet, "fjord");
  await textOf(tablet, ".results").toContain("You have finished");
  await expectSound(tablet, "member-results");
  await tablet.goBack();
  await textOf(tablet, DONE).toContain("Week <1>");
  await textOf(tablet, TO_DO).not.toContain("Week");
  await tablet.unroute("**/home");
  await textOf(tablet, DONE).toMatch(/Your total is 2 out of 3 words.*2 of 3 won/s);
  await expectSound(tablet, "member-home");

  const marks = await group.results();
  await tablet.getByRole("button", { name: "Practise my missed words" }).tap();
  const requests = [];
  // The browser fetches the icon whenever it likes, so only calls to the API count.
  tablet.on("request", (request) => request.url().includes("/v1/") && requests.push(request.url()));
  await textOf(tablet, ".clue").toContain("A striped grazer");
  await expectSound(tablet, "member-practice");
  await play(tablet, "zebra", "cdfghijk");
  await button(tablet, "Practise 1 more word").tap();
  await play(tablet, "zebra");
  await textOf(tablet, ".notice").toContain("You got 1 of 1 word right.");
  expect([requests, await group.results()]).toEqual([[], marks]);

  await group.asHost("POST", "/members/Ana%20Silva/reset");
  await textOf(tablet, ".problem").toContain("You have been signed out");
});

it("shows a race as it is set and as it starts, asking only when told of a change, and a team its tables", async () => {
  const group = await hostGroup(worker.api, { title: "Quiz night", openStandings: true });
  const old = await group.set({ title: "Round one", shuffle: false });
  await old.playing(await group.signIn(2)).guess("zebra");
  await old.asHost("POST", "/close");
  await eventually(async () => (await group.results()).members[2].points).toBeGreaterThan(0);
  const page = await browser.device({ ...PHONE, timezoneId: "Asia/Tokyo" });
  await page.clock.install();
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split(group.code)[1]));
  await page.goto(cardOf(group, 1));
  await eventually(() => names(page)).toEqual(["Cyrus", "Ana Silva", "Bo O'Neil"]);
  await textOf(page, DONE).toContain("Closed before you played");

  const second = await group.set({ title: "Round two", shuffle: false });
  await second.playing(await group.signIn(1)).guess("x", "zebra");
  await eventually(() => names(page)).toEqual(["Cyrus", "Bo O'Neil", "Ana Silva"]);

  // The page's clock stands still, so only the socket can bring these.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  const race = await group.set({ title: "The final", live: true, minutes: 5 });
  await textOf(page, TO_DO).toContain("The race has not started yet");
  await race.asHost("POST", "/start");
  await textOf(page, TO_DO).toContain("The race is on");

  await page.waitForTimeout(1500);
  expect(await requestsOver(page, 64)).toBe(0);
  await setHidden(page, true);
  asked.length = 0;
  await race.asHost("PATCH", "", { title: "The grand final" });
  await page.waitForTimeout(1500);
  expect(asked).toEqual([]);
  await page.clock.resume();
  await setHidden(page, false);
  await textOf(page, TO_DO).toContain("The grand final");
  await expectSound(page, "member-team");

  // A Wednesday in Tokyo, after every contest here was set.
  await page.clock.setSystemTime(new Date("2099-04-15T03:00:00Z"));
  await button(page, "This month").tap();
  await textOf(page, ".team-table p").toBe("No contest has been set this month.");
  await button(page, "This week").tap();
  await textOf(page, ".team-table p").toBe("No contest has been set this week.");
  await button(page, "All time").tap();
  await eventually(() => names(page)).toHaveLength(3);
  expect(
    asked
      .filter((path) => path?.startsWith("/results"))
      .slice(-3)
      .map(decodeURIComponent),
  ).toEqual(["/results?since=2099-03-31T15:00:00.000Z", "/results?since=2099-04-12T15:00:00.000Z", "/results"]);

  await group.asHost("DELETE");
  await textOf(page, ".notice").toContain("This group has been deleted");
});

const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();

async function memberIn(group, title, device = PHONE) {
  const page = await browser.device(device);
  await page.goto(cardOf(group, 0));
  await assignment(page, title).click();
  return page;
}

it("warns before work is due, keeps a word that is cut short for an extension, and lets it be given up", async () => {
  const group = await hostGroup(worker.api);
  const work = await group.set({ title: "Week 1", due: inMinutes(4), shuffle: false });
  const page = await memberIn(group, "Week 1");
  await word(page).toBe("_____");
  await textOf(page, ".standing").toBe("Only a few minutes are left.");
  await page.keyboard.type("z");
  await word(page).toBe("Z____");
  await expectSound(page, "member-due-soon");
  await button(page, "Back to my page").tap();
  await textOf(page, ".verb").toBe("Go on");
  await assignment(page, "Week 1").tap();
  await word(page).toBe("Z____");
  await page.keyboard.type("ebra");
  await button(page, "Next word").tap();
  await word(page).toBe("_____");
  await page.keyboard.type("k");
  await word(page).toBe("K___K");

  await work.asHost("PATCH", "", { due: inMinutes(0.05) });
  await textOf(page, ".entrant").toMatch(
    /Week 1.*Time is up\s+It was due .* You won 1 of 3 words\..*k___k.*unfinished/s,
  );
  expect(await page.content()).not.toContain("kayak");
  await expectSound(page, "member-cut-short");

  const extend = (due) => work.asHost("POST", "/players/Ana%20Silva/extend", { due });
  await extend(inMinutes(60));
  await word(page).toBe("K___K");
  await textOf(page, ".entrant .news").toContain("You have more time.");
  await extend(null);
  await button(page, "See the word that I did not finish").tap();
  await button(page, "Give up and see it").tap();
  await textOf(page, ".played").toMatch(/kayak.*lost/s);
  await button(page, "Back to my page").tap();
  await textOf(page, ".practise b").toBe("1");
  await textOf(page, DONE).toMatch(/Closed with 2 of 3 words played · Was due .*1 of 3 won/s);

  await extend(inMinutes(60));
  // The page asks again once it knows of the extension, and that answer must not clear what has been typed.
  await page.route("**/games", (route) =>
    page.waitForTimeout(500).then(
      () => route.continue(),
      () => undefined,
    ),
  );
  await assignment(page, "Go on").tap();
  await word(page).toBe("_____");
  await page.keyboard.type("\nfjo");
  await page.waitForTimeout(1000);
  await play(page, "fjord", "rd\n");
  await textOf(page, ".notice").toMatch(/You have finished\s+You won 2 of 3 words/);
  await button(page, "Back to my page").tap();
  await textOf(page, DONE).toMatch(/Finished late\s+2 of 3 won/);
});

it("shows a word's result when news of the contest overtakes the answer to the last guess", async () => {
  const group = await hostGroup(worker.api);
  const work = await group.set({ title: "Week 1", shuffle: false });
  const page = await memberIn(group, "Week 1");
  await word(page).toBe("_____");
  await page.route("**/guesses", async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(url, worker.url) });
    const askedAgain = page.waitForResponse("**/games");
    await work.asHost("PATCH", "", { due: inMinutes(60) });
    await askedAgain;
    await page.waitForTimeout(300);
    await route.fulfill({ response }).catch(() => undefined);
  });
  await page.keyboard.type("\nzebra\n");
  await textOf(page, "#turn").toContain("The word was zebra");
});

it("says that work is unopened, locked or excused, and follows each change", async () => {
  const group = await hostGroup(worker.api);
  const work = await group.set({ title: "Week 2", opens: inMinutes(60) });
  await work.asHost("POST", "/lock");
  const page = await browser.device(PHONE);
  await page.goto(`${url}/c/${work.code}`);
  await typeWords(page, group.members[0].passcode);
  await textOf(page, ".notice").toMatch(/Week 2\s+This is not open yet. It opens \w+ \d+/);
  await work.asHost("POST", "/start");
  await textOf(page, ".notice h2").toBe("This is locked");
  await button(page, "Back to my page").tap();
  await textOf(page, ".assignment b").toBe("Locked");
  await assignment(page, "Week 2").tap();
  await textOf(page, ".notice h2").toBe("This is locked");
  await work.asHost("POST", "/unlock");
  await word(page).toBe("_____");
  await work.asHost("DELETE", "/players/Ana%20Silva");
  await textOf(page, ".notice h2").toBe("You are excused");
  await button(page, "Back to my page").tap();
  await textOf(page, DONE).toMatch(/Week 2.*Excused/s);
  await textOf(page, DONE).not.toContain("Your total");
});

it("calls a member from their homework to a race, and shows the standings of one that they missed", async () => {
  const group = await hostGroup(worker.api);
  await group.set({ title: "Week 1" });
  const [missed, race] = [
    await group.set({ title: "Heat", live: true, shuffle: false }),
    await group.set({ title: "Final", live: true }),
  ];
  await missed.asHost("POST", "/start");
  await missed.playing(await group.signIn(2)).guess("zebra");
  await missed.asHost("POST", "/close");
  const page = await memberIn(group, "Heat");
  await textOf(page, ".notice").toContain("It closed before you played.");
  expect(await names(page)).toEqual(["Cyrus"]);
  await expectSound(page, "member-missed-race");
  await button(page, "Back to my page").tap();
  await assignment(page, "Week 1").tap();
  await word(page).toBe("_____");
  const keys = await page.locator(".keyboard").boundingBox();
  await race.asHost("POST", "/start");
  await button(page, "Join the race").waitFor();
  expect(await page.locator(".keyboard").boundingBox()).toEqual(keys);
  await expectSound(page, "member-race-call");
  await button(page, "Join the race").tap();
  await textOf(page, ".contest-bar").toMatch(/Final\s+\d+:\d\d left/);
  expect(await button(page, "Join the race").count()).toBe(0);
});

it("counts only what is spelled right, and brings a misspelt word back in practice until it is", async () => {
  const group = await hostGroup(worker.api, { locale: "es" });
  await group.set({ title: "Spellings", spell: true, shuffle: false, words: WORDS.slice(0, 2) });
  const page = await browser.device(PHONE);
  await page.goto(`${url}/g/${group.code}`);
  await page.getByLabel("Idioma").selectOption("en");
  const field = page.getByLabel("The ten digits on your card");
  expect(await field.getAttribute("inputmode")).toBe("numeric");
  await field.fill(passcodeText(group.members[0].passcode));
  await button(page, "Sign in").tap();
  await assignment(page, "2 words to spell").tap();
  const spell = async (spelling, rescue, next) => {
    await page.getByLabel("Your spelling").fill(spelling);
    await button(page, "Check").tap();
    if (rescue) await word(page).toBe("_____");
    await page.keyboard.type(rescue);
    await button(page, next).tap();
  };
  await spell("zebra", "", "Next word");
  await spell("kyack", "kay", "See the results");
  await textOf(page, ".notice").toContain("You spelled 1 of 2 words right.");
  await textOf(page, ".played .unseen").toContain("k, y, a, c, k");
  await expectSound(page, "member-spelling-results");
  await button(page, "Back to my page").tap();
  await page.getByRole("button", { name: "Practise my missed words" }).tap();
  await spell("kayack", "kay", "Finish");
  await button(page, "Practise 1 more word").tap();
  await spell("Kayak", "", "Finish");
  await textOf(page, ".notice h2").toBe("Well done");
});

it("polls where it has no socket", async () => {
  const group = await hostGroup(worker.api);
  const page = await browser.device(PHONE);
  await page.clock.install();
  await page.routeWebSocket(/live/, (socket) => socket.close());
  await page.goto(cardOf(group, 0));
  await greets(page, "Ana Silva");
  await requestsOver(page, 8);
  await group.set({ title: "Week 1" });
  expect(await requestsOver(page, 64)).toBe(2);
  await textOf(page, TO_DO).toContain("Week 1");
});

it("shows a class's race to its members, its host and the host's projector link, and no name to a stranger", async () => {
  const group = await hostGroup(worker.api);
  const race = await group.set({ title: "The race", live: true });
  const [host, ana, projector] = await Promise.all([browser.device(), browser.device(PHONE), browser.device()]);
  await seat(host, group.host);
  await host.goto(`${url}/host?contest=${race.code}`);
  const keyless = [];
  await ana.goto(cardOf(group, 0));
  await greets(ana, "Ana Silva");
  for (const page of [host, ana])
    page.on("request", (it) => it.url().includes("/v1/") && !it.headers().authorization && keyless.push(it.url()));
  await assignment(ana, "The race").tap();
  await textOf(ana, ".names li").toBe("Ana Silva");
  await race.playing(await group.signIn(2)).next();
  await textOf(ana, ".names li").toBe("Ana Silva\nCyrus");

  await projector.goto(`${url}/c/${race.code}/board`);
  await textOf(projector, ".lobby-card").toContain("the host presses Projector view");
  expect(await projector.content()).not.toMatch(/Ana|Cyrus/);
  await expectSound(projector, "watch-no-key");
  await projector.goto(url + (await host.getByRole("link", { name: "Projector view" }).getAttribute("href")));
  await textOf(projector, ".names li").toBe("Cyrus\nAna Silva");

  await button(host, "Start").click();
  await play(ana, "zebra");
  for (const page of [host, projector]) await textOf(page, ".standings td.progress").toBe("1/3\n0/3");
  expect(keyless).toEqual([]);
});

it("forgets a member who did not ask to be kept, through a closed tab, a reopened one, Back or the next card", async () => {
  const group = await hostGroup(worker.api);
  const link = `${url}/g/${group.code}`;
  const page = await browser.device(PHONE);
  const asked = page.waitForRequest("**/home");
  await page.goto(cardOf(group, 0));
  const key = (await asked).headers().authorization.slice("Bearer ".length);
  await page.reload();
  await greets(page, "Ana Silva");
  expect(await storageOf(page)).not.toContain(key);
  await expectNobody(await newTab(page, link));

  const second = await newTab(page, cardOf(group, 1));
  await greets(second, "Bo O'Neil");
  await expectNobody(page);
  await eventually(async () => (await group.as(key)("GET", "/home")).status).toBe(401);
  await second.goto(`${url}/c`);
  await second.goBack();
  await expectNobody(second);

  await typeWords(second, group.members[0].passcode);
  await greets(second, "Ana Silva");
  const again = await reopened(second);
  await expectNobody(again);
  expect([await again.evaluate(() => sessionStorage.length), await restorable(again)]).toEqual([0, []]);
});

it("keeps a member who asks, shows them their other groups, and signs them out of all at once", async () => {
  const english = await hostGroup(worker.api, { title: "English" });
  const french = await hostGroup(worker.api, { title: "French" });
  await english.set({ title: "Week 1" });
  const [englishLink, frenchLink] = [english, french].map(({ code }) => `${url}/g/${code}`);
  const page = await browser.device(PHONE);
  await page.goto(englishLink);
  await keepMe(page).check();
  await typeWords(page, english.members[0].passcode);
  await greets(page, "Ana Silva");

  await page.goto(cardOf(french, 0));
  await greets(page, "Ana Silva");
  expect(await page.locator("#app").innerHTML()).not.toContain("English");
  await keepMe(page).check();
  await textOf(page, "[aria-label='Your other groups'] a").toMatch(/^English\s+1 to do$/);
  await expectSound(page, "member-kept");
  await page.getByRole("link", { name: "English" }).tap();
  await assignment(page, "Week 1").tap();
  await word(page).toBe("_____");
  const second = await newTab(page, frenchLink);
  await greets(second, "Ana Silva");

  const keys = await keptKeys(page);
  await button(page, "Sign out").tap();
  await expectNobody(second);
  for (const [at, group] of [english, french].entries())
    await eventually(async () => (await group.as(keys[at])("GET", "/home")).status).toBe(401);
  expect(await keepMe(page).isChecked()).toBe(false);
  await page.goBack();
  await expectNobody(page);
  expect(page.url()).toBe(englishLink);
});

it.each([
  ["a card is scanned, even an old one", (page, { code }) => page.goto(`${url}/g/${code}#an-old-card`)],
  ["the box is unticked", (page) => keepMe(page).uncheck()],
])("keeps no group once %s", async (_, act) => {
  const groups = [await hostGroup(worker.api), await hostGroup(worker.api)];
  const page = await browser.device(PHONE);
  for (const group of groups) {
    await page.goto(cardOf(group, 0));
    await greets(page, "Ana Silva");
    await keepMe(page).check();
  }
  expect(await keptKeys(page)).toHaveLength(2);
  await act(page, groups[1]);
  await eventually(() => keptKeys(page)).toEqual([]);
  for (const { code } of groups) await expectNobody(await newTab(page, `${url}/g/${code}`));
});

it("opens a key that release 1.2.0 stored without asking, and forgets it with that tab", async () => {
  const group = await hostGroup(worker.api);
  const { key } = await group.signIn(0);
  const page = await browser.device(PHONE);
  await page.goto(`${url}/c`);
  await page.evaluate((all) => void Object.assign(localStorage, all), {
    "hangman.version": "1",
    "hangman.device": '"some text"',
    "hangman.members": JSON.stringify([{ group: group.code, key }]),
  });
  await page.goto(`${url}/g/${group.code}`);
  await greets(page, "Ana Silva");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "hangman.version": "2", "hangman.members": "[]" });
  await page.reload();
  await greets(page, "Ana Silva");
  await expectNobody(await reopened(page));
});
