import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { absentFrom } from "../support/api.ts";
import {
  amend,
  button,
  enterName,
  eventually,
  expectSound,
  PHONE,
  reopened,
  restorable,
  scriptsOf,
  seat,
  startRoom,
  textOf,
} from "../support/browser.ts";
import { hostContest } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";

const { worker, browser, url } = await startRoom();

let hosts = 0;
async function hosting(path = "/host", options = {}, player = undefined) {
  player ??= await worker.api.join(`setter${++hosts}`);
  const page = await browser.device(options);
  await seat(page, player);
  await page.goto(url + path);
  /** Presses the button, and gives the server's report of the contest that the page goes to. */
  async function create(label = "Create the contest") {
    const before = page.url();
    await button(page, label).click();
    await eventually(() => page.url()).not.toBe(before);
    const code = await page.locator(".code b").innerText();
    return (await worker.api.call("GET", `/v1/contests/${code}/report`, player)).json;
  }
  return { page, player, create };
}

const chooseFile = (page, name) => page.getByLabel("Choose a file").setInputFiles(`test/fixtures/word-lists/${name}`);

it("reads a workbook, and a file in the wrong encoding once that is corrected", async () => {
  const { page, create } = await hosting("/host", PHONE);
  await chooseFile(page, "windows-1250.csv");
  await textOf(page, ".doubt:visible").toContain("not UTF-8");
  await button(page, "Read it as Central European").click();
  await textOf(page, ".preview").toContain("łyżka");

  await chooseFile(page, "spelling.xlsx");
  await textOf(page, ".preview tbody th").toBe("badger\nlantern\npebble");
  await expectSound(page, "host-file");
  expect((await create()).words[0]).toMatchObject({ word: "badger", clue: "Digs a sett." });
});

it("puts a control beside a warning, and makes the contest from the corrected columns", async () => {
  const { page, create } = await hosting();
  const scripts = scriptsOf(page);
  await page.getByLabel("Paste words").fill("dog\tperro\tHund\nyear\taño\tJahr\nsun\tsol\tSonne");
  await textOf(page, ".doubt:visible p").toBe("Every cell of 3 columns was read as a word.");
  await expectSound(page, "host-paste");
  await page.locator(".doubt button").click();
  await textOf(page, ".layout").toBe("Split at tabs; column 1 is the word and column 2 the clue; column 3 is ignored.");
  await page.getByLabel("Column 2").selectOption("Word");
  await textOf(page, ".layout").toContain("column 2 is the word and column 1 the clue");
  const languages = await page.getByLabel("Language").locator("option").allTextContents();
  expect(languages).toEqual([...new Set(languages)]);
  await page.getByLabel("Language").selectOption({ label: "Spanish" });
  await page.getByLabel("Lives").fill("9");
  await page.getByLabel("Order of the words").selectOption("shuffled");
  await page.getByLabel("A live race").check();
  const { words, terms } = await create();
  expect(words.map(({ word, clue }) => `${word} ${clue}`)).toEqual(["perro dog", "año year", "sol sun"]);
  expect(terms).toMatchObject({ language: "es", lives: 9, live: true, minutes: 10, shuffle: true });
  expect([...scripts.keys()]).toEqual(["/lists.js"]);
});

it("changes a column's role where nothing was in doubt, and sends the notation", async () => {
  const { page, create } = await hosting("/host", PHONE);
  await page
    .getByLabel("Paste words")
    .fill("Word\tMeaning\tSpanish\ntired\tworn out\tcansado/a\nperhaps\tmaybe\tquizás, tal vez");
  await textOf(page, ".reading").toBe("Read 2 words.");
  await page.getByLabel("Column 3").selectOption("Word");
  await textOf(page, ".doubt p").toContain('"cansado/a" is played as "cansado"');
  await page.getByLabel("Column 2").selectOption("Ignored");
  await textOf(page, ".layout").not.toContain("the clue");
  await page.getByLabel("Column 1").selectOption("Clue");
  await textOf(page, ".preview").toContain("tired");
  const answers = page.getByLabel("Other answers that win quizás");
  expect(await answers.inputValue()).toBe("tal vez");
  await expectSound(page, "host-grid");
  await answers.fill("tal vez; Acaso");
  const { code, words, terms } = await create();
  expect(words[1]).toMatchObject({
    word: "quizás",
    written: "quizás, tal vez",
    also: ["tal vez", "acaso"],
    clue: "perhaps",
  });
  expect(terms.language).toBe("es");

  const pupil = await browser.device();
  await pupil.goto(`${url}/c/${code}`);
  await enterName(pupil, "Pupil");
  await pupil.locator(".stage").waitFor();
  await pupil.getByRole("textbox").fill("cansada");
  await pupil.keyboard.press("Enter");
  await textOf(pupil, "main").toContain("You won! The word was cansado/a.");
});

it("offers the other order of two columns, and refuses too many words or none", async () => {
  const { page } = await hosting();
  await button(page, "Create the contest").click();
  await textOf(page, "#problem").toContain("no words yet");
  await page.getByLabel("Paste words").fill("A striped grazer\tzebra\nA narrow boat\tkayak");
  await textOf(page, ".preview tbody th").toBe("zebra\nkayak");
  await page.locator(".doubt button").click();
  await textOf(page, ".preview tbody th").toBe("a striped grazer\na narrow boat");

  await page.getByLabel("Paste words").fill("");
  const letter = (at) => String.fromCharCode(97 + (at % 26));
  const many = Array.from({ length: 201 }, (_, at) => `word${letter(at)}${letter(Math.floor(at / 26))}`);
  await page.getByLabel("Paste words").fill(many.join("\n"));
  await button(page, "Create the contest").click();
  await textOf(page, "#problem").toBe("A contest or a list has at most 200 words.");
});

it("makes one contest from a pack though an answer is lost, runs it again, and lists them", async () => {
  const { page, create } = await hosting();
  await page.getByLabel("A pack").check();
  await page.getByLabel("animals").check();
  await page.getByLabel("How many").fill("4");
  await page.getByLabel("Title").fill("7a");
  await expectSound(page, "host-pack");
  await page.route(
    "**/v1/contests",
    (route) => route.fetch({ url: `${worker.url}/v1/contests` }).then(() => route.abort()),
    { times: 1 },
  );
  await button(page, "Create the contest").click();
  await textOf(page, "#problem").toContain("not answering");
  const first = await create();
  expect(first.words).toHaveLength(4);

  await button(page, "Run again").click();
  await page.getByRole("textbox", { name: "Title" }).fill("7b");
  await expectSound(page, "host-again");
  const fresh = await create();
  expect(fresh).toMatchObject({ source: { pack: "animals" }, words: { length: 4 } });
  expect(fresh.words).not.toEqual(first.words);
  await button(page, "Run again").click();
  await page.getByLabel("The same ones").check();
  await page.getByLabel("Lives").fill("3");
  await page.getByLabel("A live race").check();
  expect(await create()).toMatchObject({ words: fresh.words, terms: { lives: 3, live: true, minutes: 10 } });
  await button(page, "Add 5 minutes").waitFor();
  await page.getByRole("link", { name: "Your contests" }).click();
  await textOf(page, ".rows bdi").toBe("7b\n7b\n7a");
  await expectSound(page, "host-list");
});

it("sets a challenge in one step from /play, and shows each guess", async () => {
  const { page, create } = await hosting("/play", PHONE);
  await page.getByRole("link", { name: "Challenge a friend" }).click();
  await page.getByLabel("The word or phrase").fill("Quixotic");
  await page.getByLabel("A clue").fill("Like a knight");
  await expectSound(page, "challenge");
  const { code } = await create("Get the link");

  const friend = await browser.device();
  await friend.goto(`${url}/c/${code}`);
  await enterName(friend, "Friend");
  await friend.locator(".stage").waitFor();
  await friend.keyboard.type("ei?\nquixotic\n");
  await button(page, "Show the answers").click();
  await textOf(page, ".attempt li").toMatch(/^e\s*, a miss\ni\nclue\nquixotic$/);
  await expectSound(page, "challenge-report");
});

it("reports each entrant against each word, without a fetch for every change, and as CSV", async () => {
  const { code, host, enter, asHost } = await hostContest(worker.api, { title: "=7b" });
  const [zoe, li] = [await enter("Zoë"), await enter("李白")];
  for (const guesses of [["?", "x", "zebra"], absentFrom("kayak", 6), ["fjord"]]) await zoe.guess(...guesses);
  await li.guess("q");
  const { page } = await hosting(`/host?contest=${code}`, PHONE, host);
  await textOf(page, ".marks tbody tr").toMatch(
    /Zoë\s+Finished.*2 of 3\s+67%.*李白\s+0 of 3 played\s+0 of 3\s+0%\s+0/s,
  );
  expect(await page.content()).not.toMatch(/zebra|kayak|fjord/);
  await button(page, "Show the answers").click();
  await eventually(() => page.locator(".mark").evaluateAll((marks) => marks.map((mark) => mark.ariaLabel))).toEqual([
    "won, 1 miss, with the clue",
    "lost, 6 misses",
    "won, 0 misses",
    "unfinished, 1 miss",
    "not begun",
    "not begun",
  ]);
  await textOf(page, ".failed").toMatch(/^kayak\s+missed by 1 of 1, 100%\s+A narrow boat$/);
  await expectSound(page, "host-report");
  await button(page, "Guesses of Zoë").click();
  await textOf(page, "dialog .attempt").toMatch(/^zebra won, 1 miss, with the clue, \d+ points\s+clue\s+x/);
  await expectSound(page, "host-guesses");
  await page.keyboard.press("Escape");
  await button(page, "Zoë").click();
  await expectSound(page, "host-entrant");
  await page.keyboard.press("Escape");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download CSV").click()]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(download.suggestedFilename()).toBe(`hangman-${code}.csv`);
  expect(csv).toMatch(/^\ufeffcontest,place,name/);
  expect(csv).toContain(`"'=7b",2,李白,0,no,zebra,A striped grazer,unfinished,1,no,0,q\r\n`);

  // While the answers are folded away, only the marks follow the contest.
  const reports = [];
  page.on("request", (request) => request.url().endsWith("/report") && reports.push(request));
  await page.reload();
  await button(page, "Lock").waitFor();
  for (const name of ["Cy", "Di"]) {
    await enter(name);
    await button(page, name).waitFor();
  }
  await asHost("POST", "/lock");
  await button(page, "Unlock").waitFor();
  await textOf(page, ".marks bdi").toContain("Di");
  expect(reports).toHaveLength(1);
  await button(page, "Show the answers").click();
  await textOf(page, ".grid tbody bdi").toContain("Di");
});

it.each([
  ["/host", "Paste words"],
  ["/host?new=challenge", "The word or phrase"],
])("keeps the answers typed at %s through a reload, and not for a reopened tab", async (path, label) => {
  const { page } = await hosting(path);
  await page.getByLabel(label).fill("zebra");
  await page.reload();
  await eventually(() => page.getByLabel(label).inputValue()).toBe("zebra");
  expect(await restorable(page)).toEqual([]);
  const again = await reopened(page);
  expect(await again.getByLabel(label).inputValue()).toBe("");
  expect(await again.evaluate(() => JSON.stringify([sessionStorage, localStorage, history.state]))).not.toContain(
    "zebra",
  );
});

it("makes a contest once when its answer is lost and the page is reloaded, and again when it is asked to", async () => {
  const { page, player, create } = await hosting();
  const type = async () => {
    await page.getByLabel("Paste words").fill("zebra");
    await textOf(page, ".preview tbody th").toBe("zebra");
  };
  const count = async () => (await worker.api.call("GET", "/v1/contests", player)).json.contests.length;
  await type();
  await page.route("**/v1/contests", async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    await player.post("/v1/contests", route.request().postData());
    await route.fulfill({ status: 400, json: { error: { code: "bad_request", message: "Lost." } } });
  });
  await button(page, "Create the contest").click();
  await textOf(page, "#problem").toBe("Lost.");
  await page.unroute("**/v1/contests");
  await page.reload();
  await textOf(page, ".preview tbody th").toBe("zebra");
  await create();
  expect(await count()).toBe(1);
  await page.goBack();
  await type();
  await create();
  expect(await count()).toBe(2);
});

it("deletes a contest that cannot be opened, from the list", async () => {
  const { host } = await hostContest(worker.api, { title: "Broken" });
  const { page } = await hosting("/host", PHONE, host);
  await amend(page, "**/v1/contests", ({ contests }) => Object.assign(contests[0] ?? {}, { fault: "missing" }));
  await page.getByRole("link", { name: "Your contests" }).click();
  await textOf(page, ".rows .wrong").toContain("restore it, or delete it");
  await expectSound(page, "host-fault");
  await button(page, "Delete: Broken").click();
  await button(page, "Delete it").click();
  await textOf(page, "main").toContain("You have none yet");
});

it("says what a host would lose before it forgets them", async () => {
  const group = await hostGroup(worker.api);
  await Promise.all([group.set(), group.set()]);
  const { page } = await hosting("/play", PHONE, group.host);
  await button(page, `Player: ${group.host.name}`).click();
  await button(page, "Forget me here").click();
  await textOf(page, "dialog dialog").toContain("You host 1 group and 2 contests");
  await expectSound(page, "forget-host");
});

it("marks the misses by the contest's own letter rules", async () => {
  const { code, host, enter } = await hostContest(worker.api, { language: "es", words: [{ word: "año" }] });
  await (await enter("Ana")).guess("n");
  const { page } = await hosting("/host", {}, host);
  // The first rules took n for ñ.
  await amend(page, "**/report", (report) => Object.assign(report, { rules: 1 }));
  await page.goto(`${url}/host?contest=${code}`);
  await button(page, "Show the answers").click();
  await textOf(page, ".attempt li").toBe("n");
});

it("shows someone else's contest no report", async () => {
  const { code } = await hostContest(worker.api);
  const { page } = await hosting(`/host?contest=${code}`);
  await textOf(page, "h2").toBe("This is someone else's contest");
});

it("saves a list for each heading, edits one, and sets it ahead for two classes", async () => {
  const first = await hostGroup(worker.api, { title: "7a" });
  const second = await hostGroup(worker.api, { title: "7b" }, first.host);
  const { page, player } = await hosting("/host?lists", {}, first.host);
  const get = async (path) => (await worker.api.call("GET", `/v1/${path}`, player)).json;
  const weeks = "Week 1\nbadger, Digs a sett\nlantern, A lamp\n\nWeek 2\npebble, A small stone\notter, A river hunter";
  for (const lead of ["", "Year 7"]) {
    await page.getByLabel("Paste words").fill(weeks);
    await button(page, "Save as 2 lists").click();
    if (!lead) await textOf(page, ".rows bdi").toBe("Week 1\nWeek 2");
  }
  await textOf(page, ".save-apart output").toContain("would be called Week 1");
  await expectSound(page, "host-lists");
  await page.getByLabel("Begin each").fill("Year 7");
  await button(page, "Save as 2 lists").click();
  await page.getByRole("link", { name: "Year 7 Week 2" }).click();
  await button(page, "Delete").click();
  await button(page, "Delete the list").click();
  await textOf(page, ".rows bdi").toBe("Week 1\nWeek 2\nYear 7 Week 1");

  await page.getByRole("link", { name: /^Week 2/ }).click();
  await textOf(page, ".preview tbody th").toBe("pebble\notter");
  await page.getByLabel("Paste words").fill("pebble, A small stone\nhospital, Hospital");
  await expectSound(page, "host-list-edit");
  await button(page, "Save and set it").click();
  await textOf(page, "[aria-label='The saved words'] tbody th").toBe("pebble\nhospital");
  expect(await page.getByRole("radio", { name: /^Hangman/ }).isChecked()).toBe(true);
  await page.getByLabel("Set it for").selectOption("7a");
  await textOf(page, ".doubt:visible").toContain("The clue is the word itself for hospital");
  await page.getByRole("checkbox", { name: "7b" }).check();
  await page.getByLabel("Opens on").fill("2099-01-20");
  await page.getByLabel("Due date").fill("2099-01-19");
  await button(page, "Set the homework").click();
  await textOf(page, "#problem").toBe("It must open before it is due.");
  await page.getByLabel("Due date").fill("2099-01-27");
  await expectSound(page, "host-saved");
  // The second class fails. A rule is changed before the next try, and the first class must not get it twice.
  const error = { code: "bad_request", message: "Not now." };
  await page.route("**/v1/contests", (route) =>
    route.request().postData()?.includes(second.code)
      ? route.fulfill({ status: 400, json: { error } })
      : route.continue(),
  );
  await button(page, "Set the homework").click();
  await textOf(page, "#problem").toBe("Not now. It is set for 7a. Press again to set it for the rest.");
  await page.unroute("**/v1/contests");
  await page.getByLabel("Lives for each word").fill("5");
  await button(page, "Set the homework").click();
  await textOf(page, ".rows small").toMatch(/For 7.\. Opens.*For 7.\. Opens/s);
  const made = { title: "Week 2", words: 2, spell: true, state: "lobby", opens: expect.stringMatching(/^2099-01/) };
  for (const group of [first, second]) expect((await group.results()).contests).toMatchObject([made]);
  expect((await get("lists")).lists).toHaveLength(3);

  await page.getByRole("link", { name: /For 7a/ }).click();
  await textOf(page, ".state").toMatch(/^Opens Tue 20 Jan 2099, 00:00/);
  await expectSound(page, "host-unopened");
  expect(await page.locator("main").innerText()).not.toMatch(/Lock|entrant|Projector/i);
  await button(page, "Change when it opens").click();
  for (const [day, problem] of [
    ["2020-01-01", "That time has passed. Choose a later one."],
    ["2099-02-01", "It must open before it is due."],
  ]) {
    await page.getByLabel("Opens on").fill(day);
    await button(page, "Save").click();
    await textOf(page, "dialog .problem").toBe(problem);
  }
  await page.keyboard.press("Escape");
  await button(page, "Open it now").click();
  await button(page, "Open it later").click();
  await page.getByLabel("Opens on").fill("2099-01-21");
  await button(page, "Save").click();
  await textOf(page, ".state").toMatch(/^Opens Wed 21 Jan 2099/);
  await button(page, "Open it now").click();
  await textOf(page, ".state").toContain("Open, 0 of 3 pupils finished");
  await button(page, "Cyrus").click();
  await button(page, "Excuse").click();
  await textOf(page, "[aria-label=Excused] bdi").toBe("Cyrus");
  await textOf(page, ".state").toContain("Open, 0 of 2 pupils finished");
  await page.setViewportSize(PHONE.viewport);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await expectSound(page, "host-large-text");
});

it("shows what was typed in a spelling, marks a respelling again, and sets the missed words aloud", async () => {
  const group = await hostGroup(worker.api);
  const words = [
    { word: "recieve", clue: "To get" },
    { word: "necessary", clue: "Needed" },
  ];
  const { code } = await group.set({ title: "Week 1", spell: true, words });
  const typed = [
    ["receive", "neccessary"],
    ["recieve", "neccessary"],
    ["?", "necesary"],
  ];
  for (const [at, spellings] of typed.entries()) {
    const pupil = await group.signIn(at);
    const post = async (path, body) =>
      (await worker.api.call("POST", `/v1/contests/${code}/games${path}`, { ...pupil, body })).json;
    for (const guess of spellings) {
      const { id } = (await post("", { spell: true })).game;
      if (!(await post(`/${id}/guesses`, { guess })).game.outcome) await post(`/${id}/resign`);
    }
  }
  const { page, create } = await hosting(`/host?contest=${code}`, {}, group.host);
  await button(page, "Show the marks and answers").click();
  await textOf(page, ".typed").toBe("Typed as neccessary (2), necesary\nTyped as receive");
  await textOf(page, ".grid tr:has-text('Ana') .mark").toBe("✗ receive\n✗ neccessary");
  await button(page, "Show and edit the words").click();
  await page.getByLabel("Word 1").fill("receive");
  await expectSound(page, "host-spelling");
  await button(page, "Save the words").click();
  await button(page, "Change them").click();
  await textOf(page, ".marks td:nth-child(3)").toBe("50%\n50%\n0%");

  await page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.getVoices = () => [{ lang: "en-GB" }];
    speechSynthesis.speak = ({ text }) => spoken.push(text);
  });
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${url}/host?for=${group.code}`);
  await page.getByLabel("Paste words").fill("rhythm\nreceive");
  await page.getByLabel("Add the words that this class misses most").check();
  await textOf(page, ".missed-words").toBe("Adds necessary.");
  await page.getByRole("radio", { name: /^Spelling/ }).check();
  await button(page, "Set the homework").click();
  await textOf(page, "#problem").toContain("There is no clue for rhythm and receive.");
  await page.getByLabel("Say each word aloud").check();
  await page.reload();
  await button(page, "Hear necessary").click();
  expect(await page.evaluate(() => spoken)).toEqual(["necessary"]);
  await expectSound(page, "host-say");
  expect(await create("Set the homework")).toMatchObject({
    terms: { spell: true, say: true },
    words: [{ word: "rhythm" }, { word: "receive" }, { word: "necessary", clue: "Needed" }],
  });
});
