import { readFileSync } from "node:fs";
import readXlsxFile from "read-excel-file/node";
import { expect, it } from "vitest";
import { cardsPage } from "../../shared/reports/cards.ts";
import {
  amend,
  button,
  eventually,
  expectInView,
  expectSound,
  PHONE,
  seat,
  startRoom,
  textOf,
} from "../support/browser.ts";
import { hostGroup } from "../support/group.ts";

const { worker, browser, url } = await startRoom();

const link = (page, name) => page.getByRole("link", { name, exact: true });
const dialog = (page) => page.getByRole("dialog").last();

async function pagesOf(page, format, name) {
  const pdf = await page.pdf({ format, path: process.env.SCREENSHOTS && `screenshots/${name}-${format}.pdf` });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

it("makes a group from a class list, prints its cards and changes its members", async () => {
  const host = await worker.api.join("Ms Okafor");
  const page = await browser.device();
  await seat(page, host);
  await page.goto(`${url}/host`);
  await link(page, "Groups").click();
  await page.getByLabel("Title").fill("7b <i>English</i>");
  await button(page, "Create the group").click();
  await textOf(page, "form .problem").toContain("Paste some names");
  await page.getByLabel("Paste the names").fill("Silva\tAna\nLee\tSam");
  await button(page, 'Read it as "Ana Silva"').click();
  await eventually(() => page.getByLabel("Name 1,").inputValue()).toBe("Ana Silva");
  await page.getByLabel("Name 2,").fill("Samuel Lee");
  await page.getByLabel("Paste the names").fill("Po\tCy\nSilva\tAna\nLee\tSam");
  await eventually(() => page.getByLabel("Name 3,").inputValue()).toBe("Samuel Lee");
  await page.getByLabel("Followed by").selectOption("Nothing");
  await eventually(() => page.getByLabel("Name 1,").inputValue()).toBe("Cy");

  const others = Array.from({ length: 16 }, (_, at) => `Pupil;${String.fromCharCode(65 + at)};p${at}@school.test`);
  const long = "Featherstonehaugh-Smythe;Maximiliana Mae;";
  const rows = [
    "Name;Vorname;E-Mail",
    "Müller;Zoë;z@school.test",
    "Lee;Sam;",
    "Lee;Sam;",
    "?;Nobody;",
    long,
    ...others,
  ];
  const buffer = Buffer.from(rows.join("\r\n"), "latin1");
  await page.getByLabel("Choose a file").setInputFiles({ name: "7b.csv", mimeType: "text/csv", buffer });
  await textOf(page, ".reading").toBe("Read 21 names, with 3 to mend.");
  await button(page, "Create the group").click();
  await textOf(page, "form > .problem").toContain('"Sam Lee" is here more than once');
  await expectSound(page, "groups-new");
  await page.getByLabel("Name 3,").fill("Sam J Lee");
  await page.getByLabel("Name 4,").fill("");
  await textOf(page, ".reading").toBe("Read 20 names.");
  const sent = page.waitForRequest((request) => request.method() === "POST");
  await button(page, "Create the group").dblclick();
  expect((await sent).postData()).not.toContain("school.test");

  await button(page, "Print 20 cards").waitFor();
  const { groups } = (await worker.api.call("GET", "/v1/groups", host)).json;
  expect(groups).toMatchObject([{ title: "7b <i>English</i>", members: 20, openStandings: false }]);
  const { code } = groups[0];
  const members = async () => (await worker.api.call("GET", `/v1/groups/${code}`, host)).json.members;
  const zoe = (await members()).at(-1);
  expect(await page.locator("body").innerText()).not.toContain(zoe.passcode.replaceAll("-", " "));
  await page.getByText("Show the cards").click();
  await textOf(page, ".card-preview .member-card:has-text('Zoë')").toMatch(
    new RegExp(`7b <i>English</i>\\s+Zoë Müller.*${url}/g/${code}.*${zoe.passcode.replaceAll("-", " ")}`, "s"),
  );
  await expectSound(page, "groups-cards");
  expect(await pagesOf(page, "A4", "cards-beside-offer")).toBe(2);
  await button(page, "Show my sign-in link").click();
  await textOf(page, ".sign-in-link code").toContain(host.key);
  await page.keyboard.press("Escape");
  await eventually(() => page.evaluate(() => document.activeElement.id)).toBe("group-heading");
  expect(await page.locator(".offer").count()).toBe(0);
  expect([await pagesOf(page, "A4", "cards"), await pagesOf(page, "Letter", "cards")]).toEqual([2, 2]);

  const file = await browser.device();
  const server = "https://hangman.a-long-name-for-a-school-district.workers.dev";
  await file.setContent(cardsPage({ server, code, title: "<i>7b</i>".repeat(6), members: await members() }));
  expect([await pagesOf(file, "A4", "file"), await pagesOf(file, "Letter", "file")]).toEqual([2, 2]);
  const overfull = (cards) => cards.filter((card) => card.scrollHeight > card.clientHeight).length;
  expect([await file.locator(".member-card").evaluateAll(overfull), await file.locator("i").count()]).toEqual([0, 0]);
  const usual = "https://hangman.okafor-english.workers.dev";
  await file.setContent(cardsPage({ server: usual, code, title: "7b", members: [zoe] }));
  const linesOf = (parts) =>
    Object.values(Object.groupBy(parts, (part) => part.offsetTop)).map((line) =>
      line.map((part) => part.textContent).join(""),
    );
  const lines = await file.locator(".card-link span").evaluateAll(linesOf);
  expect([lines.join(""), lines[0]]).toEqual([`${usual}/g/${code}`, "https://hangman."]);

  await page.setViewportSize(PHONE.viewport);
  await link(page, "Pupils").click();
  const staying = (await members()).map(({ name }) => name.toLowerCase()).filter((name) => name !== "sam lee");
  await page.getByLabel("Paste the names").fill([...staying, "Bo O'Neil"].join("\n"));
  await button(page, "Add").click();
  await textOf(page, "dialog").toMatch(/Added Bo O'Neil.*Not on this list.*: Sam Lee\..*Print the card/s);
  expect(await pagesOf(page, "A4", "one-card")).toBe(1);
  await page.keyboard.press("Escape");
  await expectSound(page, "groups-members");

  await button(page, "Zoë Müller").click();
  await dialog(page).getByLabel("Name").fill("sam lee");
  await button(page, "Rename").click();
  await textOf(page, "dialog .problem").toContain("Two members would be called");
  // A dialog that is closed before its answer comes stays closed.
  const renaming = new Promise((hold) => page.route("**/rename", hold, { times: 1 }));
  await dialog(page).getByLabel("Name").fill("Zoë M");
  await button(page, "Rename").click();
  const held = await renaming;
  await page.keyboard.press("Escape");
  await eventually(() => dialog(page).count()).toBe(0);
  await held.continue();
  await button(page, "Zoë M").waitFor();
  expect(await dialog(page).count()).toBe(0);
  await button(page, "Zoë M").click();
  await dialog(page).getByLabel("Name").fill("Zoë Miller");
  await button(page, "Rename").click();
  await textOf(page, "dialog output").toContain("Renamed");
  await button(page, "New passcode").click();
  await button(page, "Reset it").click();
  await textOf(page, "dialog output").toContain("new card");
  const reset = (await members()).at(-1);
  expect([reset.name, reset.passcode === zoe.passcode]).toEqual(["Zoë Miller", false]);
  await textOf(page, "dialog .card-words").toBe(reset.passcode.replaceAll("-", " "));
  await expectSound(page, "groups-member");
  // A passcode that was changed elsewhere is not shown as it was.
  await page.keyboard.press("Escape");
  const elsewhere = (await host.post(`/v1/groups/${code}/members/${encodeURIComponent(reset.name)}/reset`)).json;
  await button(page, "Zoë Miller").click();
  await textOf(page, "dialog .card-words").toBe(elsewhere.passcode.replaceAll("-", " "));
  await button(page, "Remove").click();
  await button(page, "Keep them").click();
  expect(await members()).toHaveLength(21);
  await button(page, "Remove").click();
  await button(page, "Remove and erase").click();
  await textOf(page, ".group-heading").toContain("20 pupils");
  await textOf(page, "main").not.toContain("Zoë");

  await button(page, "Edit").click();
  await dialog(page).getByLabel("Title").fill("8b");
  await dialog(page).getByLabel("Language").selectOption("es");
  await dialog(page).getByLabel("Picture").selectOption("Gallows");
  await expectSound(page, "groups-edit");
  await button(page, "Save").click();
  await textOf(page, ".group-heading h2").toBe("8b");
  expect((await worker.api.call("GET", `/v1/groups/${code}`, host)).json).toMatchObject({
    locale: "es",
    art: "gallows",
  });
  await button(page, "Delete").click();
  await textOf(page, "dialog h2").toBe("Delete 8b?");
  await button(page, "Delete the class").click();
  await textOf(page, "[aria-label='Your groups']").toContain("A group is a class or a team");
});

it("warns of previewing under a second name only while no group is chosen", async () => {
  const { code, host } = await hostGroup(worker.api);
  const page = await browser.device();
  await seat(page, host);
  await page.goto(`${url}/host?for=${code}`);
  const warnings = () => page.getByText("could preview").count();
  await page.getByLabel("Set it for").waitFor();
  expect(await warnings()).toBe(0);
  await page.getByLabel("Set it for").selectOption("");
  await eventually(warnings).toBe(1);
  await page.getByLabel("Set it for").selectOption(code);
  await eventually(warnings).toBe(0);
  expect(await page.getByLabel("Set it for").inputValue()).toBe(code);
});

it("shows the gradebook with its totals, filter, failed words and workbook, to its host alone", async () => {
  const group = await hostGroup(worker.api);
  const first = await group.set({ title: "Week 1", shuffle: false });
  const second = await group.set({ title: "=Week 2", shuffle: false });
  const [ana, bo] = [await group.signIn(0), await group.signIn(1)];
  await second.playing(bo).guess("zebra");
  for (const guesses of [[..."cghilm"], ["kayak"], ["fjord"]]) await first.playing(ana).guess(...guesses);
  await eventually(async () => (await group.results()).members.map(({ points }) => points > 0)).toEqual([
    true,
    true,
    false,
  ]);

  const page = await browser.device();
  await seat(page, group.host);
  await page.goto(`${url}/host?groups`);
  await page.getByRole("link", { name: "7b 3 pupils, 2 sets of words" }).click();
  const rows = () =>
    page
      .locator(".gradebook tbody tr")
      .evaluateAll((all) => all.map((row) => [0, 1, 2, 3].map((at) => row.cells[at].textContent)));
  await eventually(rows).toEqual([
    ["Ana Silva", "67% 2/3", "to do", "2/3"],
    ["Bo O'Neil", "–", "to do 1 of 3 played", "to do"],
    ["Cyrus", "–", "to do", "to do"],
  ]);
  await textOf(page, ".failed").toMatch(/^zebra\s+missed once\s*$/);
  await textOf(page, "[aria-label=Homework]").toMatch(/Week 1.*1 finished, 2 not started/s);
  await expectSound(page, "groups-gradebook");
  await page.setViewportSize(PHONE.viewport);
  await expectSound(page, "groups-gradebook-phone");

  const saved = page.waitForEvent("download");
  await button(page, "Download the workbook").click();
  const [{ data }] = await readXlsxFile(readFileSync(await (await saved).path()));
  expect(data.find(([name]) => name === "Ana Silva").slice(1, 4)).toEqual([2, 3, 67]);

  await second.asHost("POST", "/close");
  await button(page, "Refresh").click();
  await eventually(async () => (await rows()).map((row) => row.slice(1, 3))).toEqual([
    ["33% 2/6", "0/3 not started"],
    ["33% 1/3", "1/3 1 of 3 played"],
    ["0% 0/3", "0/3 not started"],
  ]);
  await page.locator(".gradebook td button").first().click();
  await button(page, "Excuse").waitFor();
  await expectSound(page, "groups-cell");
  await button(page, "Excuse").click();
  await eventually(async () => (await rows())[0]).toEqual(["Ana Silva", "67% 2/3", "excused", "2/3"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await button(page, "Extend").click();
  await textOf(page, ".news").toContain("Bo O'Neil has until");
  await eventually(async () => (await rows())[1][2]).toMatch(/^to do until/);
  for (const word of ["kayak", "fjord"]) await second.playing(bo).guess(word);
  await page.getByLabel("Sort by").selectOption("Last name");
  await page.reload();
  await eventually(async () => (await rows()).map((row) => [row[0], row[2]])).toEqual([
    ["Cyrus", "0/3 not started"],
    ["Bo O'Neil", "3/3 late"],
    ["Ana Silva", "excused"],
  ]);

  await page.getByLabel("Work set since").fill("2099-01-01");
  await textOf(page, "[aria-label=Gradebook]").toContain("Nothing has been set since that day.");
  await page.getByLabel("Work set since").fill("2001-01-01");
  await eventually(rows).toHaveLength(3);

  const stranger = await browser.device();
  await seat(stranger, await worker.api.join("Mr Other"));
  await stranger.goto(page.url());
  await textOf(stranger, "main").toContain("This group has another host");
});

it("keeps the marks beside a long name on a phone, and prints every column", async () => {
  const group = await hostGroup(worker.api, { members: ["Maximiliana Mae Featherstonehaugh-Smythe", "Zoë", "Łukasz"] });
  for (let week = 1; week <= 10; week++) {
    const contest = await group.set({ title: `Spellings for week ${week}`, spell: week > 8, say: week > 8 });
    if (week < 10) await contest.asHost("POST", "/close");
  }
  await group.set({ title: "Next term", opens: "2099-01-01T00:00:00Z" });
  const page = await browser.device(PHONE);
  await seat(page, group.host);
  await page.goto(`${url}/host?group=${group.code}`);
  await textOf(page, ".gradebook tbody bdi").toMatch(/^Łukasz\nMaximiliana.*\nZoë$/);
  await textOf(page, ".gradebook thead th:nth-child(3)").toMatch(/week 10\s+Spelling/);
  await page.locator(".gradebook").evaluate((table) => table.scrollIntoView());
  await expectInView(page.locator(".gradebook tbody tr > :nth-child(-n+3)"));
  await expectSound(page, "groups-long-name");

  await page.evaluate(() => addEventListener("beforeprint", () => (window.paper = document.querySelector(".printed"))));
  expect(await pagesOf(page, "A4", "gradebook")).toBe(2);
  expect(await page.evaluate(() => paper.querySelectorAll("thead a").length)).toBe(11);
});

it("draws a large gradebook a part at a time", async () => {
  const group = await hostGroup(worker.api, { members: Array.from({ length: 200 }, (_, at) => `Pupil ${at}`) });
  await group.set();
  const page = await browser.device();
  await seat(page, group.host);
  await amend(page, "**/results", ({ contests }) => {
    for (let week = 2; week <= 20; week++) contests.push({ ...contests[0], code: `WEEK${week}` });
  });
  await page.goto(`${url}/host?group=${group.code}`);
  const columns = () => page.locator(".gradebook thead a").count();
  await eventually(columns).toBe(15);
  await page.getByText("Show more of the 20").click();
  await eventually(columns).toBe(20);
});
