import { readFileSync } from "node:fs";
import { join } from "node:path";
import readWorkbook from "read-excel-file/node";
import { afterAll, expect, it, vi } from "vitest";
import { hostGroup } from "../support/group.ts";
import { joinedMachine, Machine } from "../support/machine.ts";
import { openTerminal } from "../support/pty.ts";
import { scratchFile } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

const worker = await startServer();
afterAll(worker.stop);

it("keeps a class from its list to its gradebook, and erases it", async () => {
  const teacher = await joinedMachine(worker.url, "teacher");
  teacher.cwd = teacher.home;
  const twins = await teacher.run(`group create 7b --members ${scratchFile("Sam\nAna\nsam\n")}`);
  expect(twins).toMatchObject({ code: 1, stderr: expect.stringMatching(/line 1: .*more than once[\s\S]*line 3/) });
  const list = scratchFile("First name,Last name\nAna,Silva\nBo,O'Neil\n", "7b.csv");
  const { code, link, members } = await teacher.json(`group create 7b --members ${list}`);
  expect((await teacher.run(["group", "add", code, "Cy  Twombly"])).stdout).toContain(`cards ${code} "Cy Twombly"`);
  await teacher.run(`group cards ${code}`);
  expect(readFileSync(join(teacher.home, `cards-${code}.html`), "utf8")).toContain(members[1].passcode.split("-")[0]);
  const contest = await teacher.json(
    `contest create --words ${scratchFile("zebra\nkayak\n")} --title Week --group ${code}`,
  );

  const [tablet, laptop] = [new Machine(), new Machine()];
  expect((await tablet.run(`contest play ${contest.link}`)).stderr).toContain(`hangman group join ${link}`);
  const typed = members[0].passcode.toUpperCase().replaceAll("-", " ");
  expect((await tablet.run(`group join ${link}`, [typed])).stdout).toMatch(/Ana Silva[\s\S]*To do\n.*Week: 2 words/);
  const first = await tablet.run("contest play", ["zebra"]);
  expect(first.stdout).toMatch(/22 points\n[\s\S]*word 2 of 2/);
  await laptop.run(`group join ${link}#${members[0].passcode}`);
  expect((await laptop.run(`contest play ${contest.code}`, [..."bcdefg"])).stdout).toContain("Ana Silva: 22 points.");
  expect((await laptop.run(`group results ${code}`)).code).toBe(1);

  expect((await teacher.run(`contest results ${contest.code}`)).stdout).toContain(
    "Not started\n  Bo O'Neil, Cy Twombly",
  );
  await vi.waitFor(
    async () =>
      expect((await teacher.run(`group results ${code}`)).stdout).toMatch(
        /Ana Silva +1\/2 +50% +22 +1\n[\s\S]*kayak +lost 1/,
      ),
    20_000,
  );
  await teacher.run(`group results ${code} --output marks.xlsx`);
  expect((await readWorkbook(join(teacher.home, "marks.xlsx")))[0].data[4]).toEqual(["Ana Silva", 1, 2, 50, 22, 1]);
  const other = await teacher.json("group create 7c");
  const second = await teacher.json(`contest again ${contest.code} --group ${other.code}`);
  expect(await teacher.json(`contest results ${second.code}`)).toMatchObject({
    group: other.code,
    words: [{ word: "zebra" }, {}],
  });

  // The next person on the tablet finds nothing of the last one's.
  expect(tablet.games("done")).toHaveLength(1);
  await tablet.run(`group join ${link}`, [members[1].passcode]);
  expect([tablet.games("done"), readFileSync(join(tablet.home, "keys.json"), "utf8")]).toEqual([
    [],
    expect.not.stringContaining("Ana"),
  ]);
  await teacher.run(["group", "reset", code, "bo o’neil"]);
  expect((await tablet.run("group todo")).stderr).toContain("has been signed out");

  expect((await teacher.run(["group", "remove", code, "Ana Silva"])).code).toBe(2);
  await teacher.run(["group", "remove", code, "Ana Silva", "--yes"]);
  await teacher.run(["group", "rename", code, "Cy Twombly", "Cyrus"]);
  expect((await teacher.json(`group show ${code}`)).members.map(({ name }) => name)).toEqual(["Bo O'Neil", "Cyrus"]);
  await teacher.run(`group delete ${code} --yes`);
  expect((await teacher.json("group list")).groups).toMatchObject([{ title: "7c" }]);
});

it("takes a team's member from a mistyped passcode through the menu to the table, and signs them out", async () => {
  const team = await hostGroup(worker.api, { title: "Office", openStandings: true });
  await team.set({ title: "Later" });
  const { code } = await team.set({ title: "Sooner", words: [{ word: "owl" }], due: "2099-01-01T00:00:00Z" });
  const machine = new Machine();
  const arriving = openTerminal(machine, `contest play ${worker.url}/c/${code}`);
  await arriving.shows("Your passcode for Office");
  arriving.enter("not the words", team.members[2].passcode);
  await arriving.shows(/word 1 of 1 . Cyrus/);
  expect(arriving.raw).not.toContain(team.members[2].passcode);
  arriving.enter("quit");
  await arriving.exitsRestored(0);

  const menu = openTerminal(machine, "", { rows: 40 });
  await menu.shows("2 to do, first Sooner");
  menu.enter("g");
  await menu.shows(/1 +Sooner +1 word, due[\s\S]*2 +Later/);
  menu.enter("1", "owl", "");
  await menu.shows("Press Enter for the menu");
  await vi.waitFor(
    async () =>
      expect((await machine.run(`group results ${team.code} --since week`)).stdout).toMatch(
        /> +1 +Cyrus +22[\s\S]*2 +Ana Silva +0/,
      ),
    20_000,
  );
  const [{ key }] = JSON.parse(readFileSync(join(machine.home, "keys.json"), "utf8")).accounts;
  menu.enter("");
  await menu.shows("sign out");
  menu.enter("x");
  await menu.shows("Signed Cyrus out");
  expect((await team.as(key)("GET", "/home")).status).toBe(401);
});
