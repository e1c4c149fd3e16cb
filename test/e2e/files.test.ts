import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { absentFrom } from "../support/api.ts";
import { Machine } from "../support/machine.ts";
import { scratchFile } from "../support/scratch.ts";

describe("two CLIs on one home folder", () => {
  it("share one game and one set of lives, counted once", async () => {
    const machine = new Machine();
    const both = [machine.start("play -d hard"), machine.start("play -d hard")];
    await Promise.all(both.map((cli) => cli.prompted()));
    expect(machine.games("open")).toHaveLength(1);
    const { word } = machine.game;
    const misses = absentFrom(word, 5);
    both[0].type(...misses.slice(0, 3));
    await both[0].prompted(4);
    expect((await both[1].finish(...misses.slice(3))).stdout).toContain("You lost");
    expect((await both[0].finish(word)).stdout).toContain("You lost");
    expect(await machine.json("stats")).toMatchObject({ wins: 0, losses: 1 });
  });

  it("can all make the files at once, and lose no setting", async () => {
    const machine = new Machine();
    const commands = [
      "play --name aa",
      "play --name bb",
      "play --name cc",
      "config set art balloons",
      "config set pack food",
      "config set instant on",
    ];
    const results = await Promise.all(commands.map((command) => machine.run(command, ["z", "quit"])));
    expect(results.filter(({ code }) => code !== 0)).toEqual([]);
    expect((await machine.json("leaderboard")).entries.map(({ losses }) => losses)).toEqual([1, 1, 1]);
    expect(await machine.json("config")).toMatchObject({ art: "balloons", pack: "food", instant: true });
  });
});

it("settles a game whose ledger was moved away, and goes on", async () => {
  const machine = new Machine();
  await machine.run("play -d hard");
  for (const file of ["ledger.db", "ledger.db-wal", "ledger.db-shm"]) rmSync(join(machine.home, file), { force: true });
  expect((await machine.win()).stdout).toContain("not counted");
  expect((await machine.win()).stdout).toContain("+120 points");
});

describe("a file that cannot be used is named and left as it is", () => {
  it.each([
    ["config.json", '{"version": 1,', "config set art balloons"],
    ["config.json", '{"version": 3}', "play"],
    [
      "keys.json",
      '{"version":1,"accounts":[{"server":"s","name":"Sam","key":"almost-a-secret"}]}',
      "play --server http://127.0.0.1:1 --name Sam",
    ],
    ["games.db", "not a database ".repeat(100), "play"],
    ["ledger.db", "not a database ".repeat(100), "play"],
  ])("damaged: %s, case %#", async (file, content, command) => {
    const machine = new Machine();
    const path = join(machine.home, file);
    writeFileSync(path, content);
    const { code, stderr } = await machine.run(command);
    expect([code, stderr.split("\n").length, readFileSync(path, "utf8")]).toEqual([1, 2, content]);
    expect(stderr).toContain(path);
    expect(stderr).not.toContain("almost-a-secret");
  });

  it.each([
    ["config.json", "config set art gallows"],
    ["games.db", "play"],
    ["ledger.db", "play"],
  ])("read-only: %s", async (file, command) => {
    const machine = new Machine();
    await machine.run("config set art balloons");
    await machine.win();
    const path = join(machine.home, file);
    const before = readFileSync(path);
    chmodSync(path, 0o400);
    expect(await machine.run(command)).toMatchObject({ code: 1, stderr: expect.stringContaining(path) });
    expect(readFileSync(path)).toEqual(before);
  });
});

it("sets a default although games.db is damaged", async () => {
  const machine = new Machine();
  writeFileSync(join(machine.home, "games.db"), "not a database ".repeat(100));
  expect((await machine.run("config set art balloons")).code).toBe(0);
});

describe("on a full disk", () => {
  it.each([
    ["words", "/dev/full", "ENOSPC"],
    ["--help", "/dev/full", "ENOSPC"],
    ["words --json", '"$HOME/cut-short"', "EFBIG"],
  ])("`%s > %s` fails with the cause", async (command, target, cause) => {
    const machine = new Machine();
    await machine.run("words");
    const { status, stderr } = await machine.inShell(`ulimit -f 70; hangman ${command} > ${target}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`Cannot write the output: ${cause}`)]);
  });

  it("the advice is to make room, and not to move the games away", async () => {
    const machine = new Machine();
    await machine.win();
    const { stderr } = await machine.inShell("ulimit -f 1; hangman play");
    expect(stderr).toContain("Free some space");
    expect(stderr).not.toContain("move");
  });
});

it("takes no more memory for 20,000 piped lines than for 2,000", async () => {
  const probe = scratchFile('process.on("exit", () => console.error(process.resourceUsage().maxRSS));', "peak.cjs");
  const peak = async (lines) => {
    const run = `yes 5 | head -${lines} | NODE_OPTIONS="--max-semi-space-size=1 -r ${probe}" hangman play | tail -1`;
    return Number((await new Machine().inShell(run)).stderr);
  };
  expect((await peak(20_000)) / (await peak(2000))).toBeLessThan(1.4);
});
