import { expect, it, onTestFinished } from "vitest";
import { absentFrom } from "../support/api.ts";
import { Machine } from "../support/machine.ts";
import { openTerminal } from "../support/pty.ts";
import { hanging, startRelay } from "../support/relay.ts";
import { scratchFile } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

const [UP, DOWN, ESCAPE] = ["\x1b[A", "\x1b[B", "\x1b"];

async function openMenu(machine, flags = "", options = {}) {
  const terminal = openTerminal(machine, flags, options);
  await terminal.shows(/Choose( [›>])?$/);
  const press = async (keystrokes, expected) => {
    terminal.press(keystrokes);
    await terminal.shows(expected);
  };
  return { terminal, press };
}

it("goes from the menu through a game, its review and the boards", async () => {
  const machine = new Machine();
  const terminal = openTerminal(machine, "");
  const answer = async (line, expected) => {
    terminal.enter(line);
    await terminal.shows(expected);
  };
  await terminal.shows(/Welcome[\s\S]*Play +▸ p +play[\s\S]*Together[\s\S]*Look back[\s\S]*More.*\n.*\n +q +quit\n/);
  await answer("p", "Choose a difficulty");
  await answer("7", "Type one of: easy");
  await answer("3", "5 of 5");
  await answer(machine.game.word, /You won[\s\S]*\+120 points[\s\S]*Play again/);
  await answer("r", /Review: [\s\S]*likeliest letter[\s\S]*Play again/);
  await answer("n", "Welcome");
  for (const [choice, shown] of [
    ["leaderboard", /▸ +1 +tester/],
    ["s", "Misses per win"],
    ["how", "How to play"],
  ]) {
    await answer(choice, shown);
    await answer("", "Welcome");
  }
  await answer("", "Choose a difficulty");
  await answer("", "Guess ›");
  terminal.enter("quit");
  await terminal.exitsRestored(0);
});

it("moves with the arrow keys, round the ends, and goes back with Esc", async () => {
  const { terminal, press } = await openMenu(new Machine());
  await press(UP + UP, /▸ e +settings/);
  await press("x\r", /▸ e +settings[\s\S]*Type one of/);
  await press(`${UP.repeat(7)}\r`, /Choose a pack[\s\S]*spanish/);
  await press(ESCAPE, "Welcome");
  await press(`\r${UP}\r`, "5 of 5");
  await press("quit\r", "Nothing was counted");
  await terminal.exitsRestored(0);
});

it("plays a pack and a rated game", async () => {
  const machine = new Machine();
  const { press } = await openMenu(machine);
  await press("packs\r", "spanish");
  await press("spa\r1\r", "easy · spanish");
  await press(`${machine.game.word}\rn\rback\ra\r`, "rated ·");
});

it("switches one-key play on, at once and for later, after which one key answers every question", async () => {
  const machine = new Machine();
  const { terminal, press } = await openMenu(machine);
  await press("settings\r\r", /one-key play +on/);
  await press(`${DOWN}\r`, /art +balloons/);
  await press("0p3", /Esc to stop/);
  await press([...new Set(machine.game.word)].join(""), "Play again?");
  await press("n", /Welcome[\s\S]*Streak: 1 win/);
  await press("s", "Misses per win");
  await press(" q", "Goodbye.");
  await terminal.exitsRestored(0);
  expect(await machine.json("config")).toMatchObject({ instant: true, art: "balloons" });
});

it("says who and where you are, and whether the daily word is done", async () => {
  const machine = new Machine();
  const { terminal, press } = await openMenu(machine);
  await terminal.shows(/Welcome, tester\. You are on this machine's board\.\n.*No rating yet.*Daily word waiting/);
  await press("d\r", "Guess ›");
  await press(`${machine.game.word}\rn\r`, "Daily word done");
});

it.each([
  ["english", () => "play -d any"],
  ["daily", () => "daily"],
  ["practice", () => "play --pack food --lives 9"],
  ["practice", () => `play --language es --words ${scratchFile("año\nniño\n")}`],
])("offers an open %s game first", async (kind, command) => {
  const machine = new Machine();
  await machine.run(command(), ["z"]);
  const { terminal, press } = await openMenu(machine);
  await terminal.shows(new RegExp(`▸ r +resume +your ${kind} game.*\\n +p +play`));
  await press("\r", "Resuming your unfinished game");
});

it("offers no game that was left before a guess", async () => {
  const machine = new Machine();
  await machine.run("play");
  const { terminal } = await openMenu(machine);
  expect(terminal.screen()).not.toContain("resume");
});

it("appears and answers while the server hangs", async () => {
  const relay = await startRelay();
  relay.fault = hanging;
  const { terminal, press } = await openMenu(new Machine(), `--server ${relay.url} --name Sam`);
  await expect.poll(() => relay.seen.length, { timeout: 30_000 }).toBe(1);
  await press(DOWN, /▸ d/);
  expect(terminal.screen()).toMatch(/Welcome, Sam\. You are on 127\.0\.0\.1:\d+\.\n\n/);
  relay.stop();
  await terminal.shows("Your record could not be fetched.");
});

it("lists every choice for a screen reader, with quit last", async () => {
  const { terminal, press } = await openMenu(new Machine(), "--plain");
  expect(terminal.screen()).toMatch(/d: daily, today's word\.[\s\S]*u: run,[\s\S]*q: quit\.\nChoose$/);
  await press("settings\r", "1: one-key play, off");
});

it("reaches contests, says how to get a server, and offers an open rated game", async () => {
  const machine = new Machine();
  await machine.run("play --rated", ["e"]);
  const { terminal, press } = await openMenu(machine);
  await terminal.shows(/▸ r +resume +your rated game/);
  await press("c\r", /enter[\s\S]*challenge[\s\S]*results/);
  await press("challenge\r", "Hosting needs a server");
  await press("back\rr\r", /rated ·[\s\S]*Resuming/);
});

it("gives each choice a letter of its own, from its name", async () => {
  const machine = new Machine();
  await machine.run("play", ["z"]);
  const { terminal } = await openMenu(machine, "", { columns: 50, rows: 40 });
  const rows = [...terminal.screen().matchAll(/^[ ▸]+(\S) {2}(\S+)/gm)].filter(([, , name]) => /^[a-z]/.test(name));
  expect(new Set(rows.map(([, key]) => key)).size).toBe(rows.length);
  expect(rows.length).toBeGreaterThan(12);
  for (const [, key, name] of rows) expect(name).toContain(key);
});

it("shows every row in 40 by 20", async () => {
  const machine = new Machine();
  await machine.run("play", ["z"]);
  const { terminal } = await openMenu(machine, "", { columns: 40, rows: 20 });
  await terminal.shows(/Daily word waiting[\s\S]*r +resume[\s\S]*q +quit/);
});

it("leads from a run to its lost word, in the history and among the missed words", async () => {
  const machine = new Machine();
  await machine.run("run", ["q"]);
  const { word } = machine.game;
  const { terminal, press } = await openMenu(machine);
  await terminal.shows(/▸ r +resume +your run, at word 1/);
  await press("m\r", "You have no missed words");
  await press("u\r", /run · word 1[\s\S]*Resuming/);
  const misses = absentFrom(`${word}q`, word.includes("q") ? 12 : 11);
  await press(`${misses.join("\r")}\r \r`, /0 words solved[\s\S]*Run again/);
  await press("n\ri\r", new RegExp(`▸ 1 +${word} +lost, 12 misses, run`));
  await press("\r", `Review: ${word}`);
  await press("\rback\rm\r", "1 missed word");
  await press(`${word}\r`, "That was the last one!");
});

it("offers a contest that was entered, until its words are done", async () => {
  const worker = await startServer();
  onTestFinished(worker.stop);
  const words = [{ word: "cat" }, { word: "dog" }];
  const { code } = (await (await worker.api.join("Host")).post("/v1/contests", { title: "Week 3", words })).json;
  const machine = new Machine();
  await machine.run(`contest play ${worker.url}/c/${code} --name Ana`, ["cat"]);
  expect((await openMenu(machine, "--plain --name Bo")).terminal.screen()).not.toContain("open contest");
  const { terminal, press } = await openMenu(machine);
  await terminal.shows(/o +open contest +Week 3, 1 of 2 done/);
  await press("o\r", "word 2 of 2");
  await press("dog\r \r", "Your words");
  expect((await openMenu(machine, "--plain")).terminal.screen()).not.toContain("open contest");
});
