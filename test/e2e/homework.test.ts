import { afterAll, expect, it } from "vitest";
import { WORDS } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";
import { joinedMachine, Machine } from "../support/machine.ts";
import { openTerminal } from "../support/pty.ts";
import { scratchFile } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

const worker = await startServer();
afterAll(worker.stop);

const saying =
  (machine) =>
  async (args, lines = []) => {
    const { stdout, stderr } = await machine.run(args, lines);
    return stderr + stdout;
  };

async function signedIn({ code, members }, at) {
  const machine = new Machine();
  await machine.run(`group join ${worker.url}/g/${code}#${members[at].passcode}`);
  return machine;
}

it("saves a term's lists, sets a spelling for two classes, and keeps the gradebook true", async () => {
  const machine = await joinedMachine(worker.url, "teacher");
  const teacher = saying(machine);
  const term = scratchFile("Week 1\n(to) recieve\tget\nfriend\tpal\n\nWeek 2\nhospital\thospital\nisland\tisle\n");
  expect(await teacher(`lists add ${term}`)).toMatch(/"hospital" is only the word itself[\s\S]*Saved 2 lists/);
  expect(await teacher(`lists add ${term}`)).toMatch(/replaces your Week 1 and Week 2.*--yes/);
  const first = await machine.json(`group create 7b --members ${scratchFile("Ana Silva\nBo Berg\nCy Adams\n")}`);
  const second = await machine.json("group create 7c");
  const set = ["contest", "create", "--list", "week 1", "--spell", "--json", "--group", first.code, "--group"];
  expect(await teacher([...set, "AAAAAA"])).toContain("You host no group");
  const { contests } = JSON.parse(await teacher([...set, second.code]));
  expect(contests).toMatchObject([{ group: first.code }, { group: second.code }]);
  const [{ code }] = contests;
  const later = await machine.json(`contest again ${code} --title Later --opens 2099-01-05`);

  const ana = saying(await signedIn(first, 0));
  expect(await ana(`contest play ${later.code}`)).toContain("Later opens Mon 5 Jan 2099, 00:00");
  expect(await ana("contest play", ["receive", "recieve", "freind", "friend"])).toMatch(
    /0 of 2 spelled right[\s\S]*You typed +freind\n +Spelling +friend\n +\^\^/,
  );
  expect(await teacher(`contest edit ${code} --respell recieve receive`)).toContain("Respells recieve as receive");
  expect(await teacher(["lists", "show", "Week 1"])).toContain("(to) receive\tget\n");
  await teacher(`contest close ${code}`);
  await teacher(["contest", "extend", code, "Bo Berg", "--due", "2099-01-01"]);
  await teacher(["contest", "excuse", code, "Cy Adams"]);
  await saying(await signedIn(first, 1))("contest play", ["receive", "friend"]);
  expect(await teacher(`contest results ${code}`)).toMatch(
    /Pupil[\s\S]*Ana Silva.*x freind[\s\S]*friend +missed by 1 of 2: freind[\s\S]*finished late[\s\S]*Excused\n +Cy Adams/,
  );
  await expect
    .poll(() => teacher(`group results ${first.code} --sort last`), { timeout: 20_000 })
    .toMatch(
      /#1 spelling.*\n +Cy Adams +0\/0 +0 +excused +to do\n +Bo Berg +2\/2 .* 2 \(late\) .*\n +Ana Silva +1\/2 +50%/,
    );

  expect(await ana("group practise", ["frend", "friend", "friend"])).toMatch(/It will come back[\s\S]*the last one/);
  await teacher(["lists", "delete", "Week 2", "--yes"]);
  await teacher(["lists", "add", scratchFile("otter\n"), "--title", "Week 1", "--yes"]);
  expect((await machine.json("lists")).lists).toMatchObject([{ title: "Week 1", words: 1 }]);
});

it("waits out a lock, warns of the due time, plays on in an extension, and keeps a word that is cut short", async () => {
  const group = await hostGroup(worker.api);
  const due = new Date(Date.now() + 4 * 60_000).toISOString();
  const { code, asHost } = await group.set({ title: "Week", words: WORDS.slice(0, 2), due });
  const extend = (due) => asHost("POST", "/players/Cyrus/extend", { due });
  await asHost("POST", "/lock");
  const machine = await signedIn(group, 2);
  const pupil = openTerminal(machine, "contest play");
  await pupil.shows("Week is locked");
  await asHost("POST", "/unlock");
  await pupil.shows(/word 1 of 2[\s\S]*\d:\d\d left[\s\S]*This closes soon/);
  await extend("2099-01-01T00:00:00Z");
  await asHost("POST", "/close");
  await pupil.shows("due Thu 1 Jan 2099");
  expect(pupil.raw).not.toContain("has closed");
  pupil.enter("zebra", " ", "k");
  await pupil.shows(/word 2 of 2[\s\S]*Correct/);
  await extend(null);
  pupil.enter("y");
  await pupil.exitsRestored(0);
  expect(pupil.screen()).toMatch(/cut short[\s\S]*you had finished 1 of 2/);
  expect(pupil.raw).not.toContain("kayak");

  const back = openTerminal(machine, `contest play ${code}`);
  await back.shows("Give that word up");
  back.enter("y");
  await back.exitsRestored(0);
  expect(back.screen()).toMatch(/lost +\+0 +kayak/);
});

it("shows a race that a member missed, and sends a spoken spelling to a browser before anyone enters", async () => {
  const group = await hostGroup(worker.api);
  const race = await group.set({ title: "Race", live: true });
  await race.asHost("POST", "/start");
  await race.playing(await group.signIn(0)).guess("zebra");
  await race.asHost("POST", "/close");
  const spoken = await group.set({ spell: true, say: true, words: [{ word: "owl" }] });
  const bo = saying(await signedIn(group, 1));
  expect(await bo(`contest play ${race.code}`)).toMatch(/Race closed before you played[\s\S]*Ana Silva +22/);
  expect(await bo("contest play")).toContain(`Play it in a browser: ${worker.url}/c/${spoken.code}`);
  expect((await spoken.status()).entrants).toBe(0);
});

it("leads from the menu to a member's missed words, and from those or homework to a race that starts", async () => {
  const group = await hostGroup(worker.api);
  const { code } = await group.set({ words: WORDS.slice(0, 1) });
  const machine = await signedIn(group, 0);
  await machine.run(`contest play ${code}`, [..."cdfghi"]);
  const [homework, race] = [await group.set(), await group.set({ live: true })];
  const [menu, working] = [openTerminal(machine, ""), openTerminal(machine, `contest play ${homework.code}`)];
  await menu.shows(/w +words to learn +1 missed/);
  menu.enter("w");
  for (const terminal of [menu, working]) await terminal.shows("Guess ›");
  await race.asHost("POST", "/start");
  for (const terminal of [menu, working]) await terminal.shows(`hangman contest play ${race.code}`);
  menu.enter("x");
  await menu.shows(/Misses +x[\s\S]*A race is on/);
  await race.asHost("POST", "/close");
  await expect.poll(menu.screen, { timeout: 20_000 }).not.toContain("A race is on");
});

it("offers a respelling for a word that is nearly the one dropped", async () => {
  const teacher = await joinedMachine(worker.url, "mender");
  const { code } = await teacher.json(`contest create --words ${scratchFile("arbol\nsol\n")} --language es`);
  await teacher.run(`contest play ${code}`, ["arbol"]);
  const terminal = openTerminal(teacher, `contest edit ${code} --words ${scratchFile("árbol\nsol\n")}`);
  await terminal.shows("the right spelling of");
  terminal.enter("", "y");
  await terminal.exitsRestored(0);
  expect(await teacher.json(`contest results ${code}`)).toMatchObject({ words: [{ word: "árbol", won: 1 }, {}] });
});
