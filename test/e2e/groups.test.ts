import { readFileSync } from "node:fs";
import { join } from "node:path";
import readWorkbook from "read-excel-file/node";
import { afterAll, expect, it, vi } from "vitest";
import { ADMIN_TOKEN } from "../support/api.ts";
import { hostGroup } from "../support/group.ts";
import { joinedMachine, Machine } from "../support/machine.ts";
import { openTerminal } from "../support/pty.ts";
import { startRelay } from "../support/relay.ts";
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
  const again = await teacher.run(`group add ${code} --members ${scratchFile("Ana Silva\nCy Twombly\n")}`);
  expect(again.stdout).toMatch(/^Nobody is new.[\s\S]*kept with their marks: Bo O'Neil\.\n$/);
  await teacher.run(`group cards ${code} -o cards.xlsx`);
  const [{ data }] = await readWorkbook(join(teacher.home, "cards.xlsx"));
  expect(data[3]).toEqual(["Ana Silva", members[0].passcode.replaceAll("-", " "), `${link}#${members[0].passcode}`]);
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
        /Ana Silva +1\/2 +50% +22 +1\n[\s\S]*kayak +missed 1/,
      ),
    20_000,
  );
  await teacher.run(`group results ${code} --output marks.xlsx`);
  expect((await readWorkbook(join(teacher.home, "marks.xlsx")))[0].data[4]).toEqual(["Ana Silva", 1, 2, 50, 22, 1]);
  const other = await teacher.json("group create 7c --locale fr --art gallows");
  expect(await teacher.json(`group show ${other.code}`)).toMatchObject({ locale: "fr", art: "gallows" });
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
  menu.enter("1", "owl", " ");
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

it("shows a class's race to its host, its members and its projector link, and to nobody else", async () => {
  const teacher = await joinedMachine(worker.url, "racemaster");
  const group = await teacher.json(`group create 8a --members ${scratchFile("Ana Silva\nBo Berg\n")}`);
  const invitation = await teacher.run(`contest create --pack food --live --group ${group.code}`);
  const [board, link, code] = /(http\S+\/c\/(\w+))\/board#\S+/.exec(invitation.stdout);
  const [ana, bo] = [new Machine(), new Machine()];
  for (const [at, machine] of [ana, bo].entries())
    await machine.run(`group join ${group.link}#${group.members[at].passcode}`);

  // What the socket pushes must have the names too.
  const racer = openTerminal(ana, `contest play ${code}`);
  const projector = openTerminal(new Machine(), `contest watch ${board}`);
  const stranger = openTerminal(new Machine(), `contest watch ${link}/board#wrong`);
  for (const terminal of [racer, projector, stranger]) await terminal.shows("1 player");
  const second = bo.start(`contest play ${code}`);
  for (const terminal of [racer, projector]) await terminal.shows(/Ana Silva[\s\S]*Bo Berg/);
  await stranger.shows(/2 players[\s\S]*projector/);
  for (const action of ["start", "close"]) await teacher.run(`contest ${action} ${code}`);
  await second.finish();
  for (const terminal of [projector, stranger]) await terminal.exitsRestored(0);
  expect(stranger.raw).not.toMatch(/Ana|Berg/);

  const elsewhere = await hostGroup(worker.api);
  await bo.run(`group join ${worker.url}/g/${elsewhere.code}#${elsewhere.members[0].passcode}`);
  for (const known of [teacher, bo]) expect((await known.run(`contest watch ${code}`)).stdout).toContain("Ana Silva");
  expect((await (await joinedMachine(worker.url, "nosy")).run(`contest watch ${code}`)).stdout).not.toContain("Ana");
});

it("sends a key with each read, and only to the server that it was made for", async () => {
  const [relay, other] = [await startRelay(worker.url), await startRelay(worker.url)];
  const machine = await joinedMachine(relay.url, "reader");
  const { code } = await machine.json("contest create --pack food --count 1");
  await machine.run(`contest play ${code}`);
  await machine.run(`contest close ${code}`);
  const commands = ["stats", "leaderboard", "words packs", `contest watch ${code}`, `contest play ${code}`];
  for (const command of commands) expect((await machine.run(command)).code).toBe(0);
  const keyless = relay.seen.filter(({ authorization, route }) => !authorization && !route.endsWith("/live"));
  expect(keyless.map(({ route }) => route)).toEqual(["GET /v1/health"]);

  await machine.run(`contest watch ${other.url}/c/${code}`);
  expect(new Set(other.seen.map(({ authorization }) => authorization))).toEqual(new Set([undefined]));
});

it("says what a player hosts before deleting them, to them and to the operator", async () => {
  const teacher = await joinedMachine(worker.url, "leaver");
  const operator = new Machine({ HANGMAN_SERVER: worker.url, HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN });
  const asked = () => Promise.all([teacher.run("player delete"), operator.run("admin remove-player LEAVER")]);
  for (const { stderr } of await asked()) expect(stderr).toMatch(/^(?!.*hosts).*--yes/);
  const { code } = await teacher.json("group create 9c");
  for (const flag of ["", `--group ${code}`]) await teacher.json(`contest create --pack food ${flag}`);
  for (const answer of await asked()) {
    expect(answer).toMatchObject({ code: 2, stderr: expect.stringContaining("hosts 1 group and 2 contests") });
  }
});
