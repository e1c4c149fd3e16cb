import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { Home } from "../../cli/storage/home.ts";
import { ADMIN_TOKEN, absentFrom } from "../support/api.ts";
import { Machine } from "../support/machine.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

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

it("shares a folder with a running server, and no file name", async () => {
  const machine = new Machine();
  const server = await startServer({}, machine.home);
  onTestFinished(server.stop);
  const servers = readdirSync(machine.home);
  const apart = new Machine();
  for (const each of [machine, apart]) {
    expect((await each.run(`join ${server.url} --name ${each === apart ? "Bo" : "Ana"}`)).stdout).toContain("Joined");
    for (const flags of ["", "--local"]) expect((await each.win(`play -d hard ${flags}`)).stdout).toContain("+120");
  }
  expect(readdirSync(apart.home).filter((name) => servers.includes(name))).toEqual([]);
});

describe("what was answered is on the disk", () => {
  it("in a database, at each commit", () => {
    const home = new Home(scratchFolder());
    onTestFinished(() => home.close());
    const sql = home.database(home.paths.ledger, []);
    const FULL = 2;
    expect(sql.query("SELECT * FROM pragma_synchronous")).toEqual([{ synchronous: FULL }]);
    expect(sql.query("PRAGMA fullfsync")).toEqual([{ fullfsync: 1 }]);
  });

  it("in a file, with its entry in its folder and each new folder's in the one above", async () => {
    const spy = `const fs = require("node:fs"), { openSync, fsyncSync, renameSync } = fs, paths = {};
      const tell = (act, path) => console.error(act, require("node:path").relative(process.env.HOME, path) || ".");
      fs.openSync = (path, ...rest) => { const file = openSync(path, ...rest); paths[file] = path; return file; };
      fs.fsyncSync = (file) => { fsyncSync(file); tell("sync", paths[file]); };
      fs.renameSync = (from, to) => { renameSync(from, to); tell("rename", to); };`;
    const server = await startServer();
    onTestFinished(server.stop);
    const machine = new Machine({
      NODE_OPTIONS: `-r ${scratchFile(spy, "spy.cjs")}`,
      HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN,
    });
    machine.env.HANGMAN_HOME = join(machine.home, "a", "b");
    const acts = async (command) => [...new Set((await machine.run(command)).stderr.match(/^(sync|rename) .*/gm))];
    const replacing = (file) => [`sync a/b/${file}.new`, `rename a/b/${file}`, "sync a/b"];
    expect(await acts("config set art balloons")).toEqual(["sync a", "sync .", ...replacing("config.json")]);
    expect(await acts(`play -d easy --server ${server.url} --name Ana`)).toEqual(replacing("keys.json"));
    const backup = join(machine.env.HANGMAN_HOME, "backup");
    expect(await acts(`admin export ${backup} --server ${server.url}`)).toEqual(replacing("backup"));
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

it("takes no more memory for 8,000 piped lines than for 1,000", async () => {
  const probe = scratchFile('process.on("exit", () => console.error(process.resourceUsage().maxRSS));', "peak.cjs");
  const peak = async (lines) => {
    const run = `yes 5 | head -${lines} | NODE_OPTIONS="--max-semi-space-size=1 -r ${probe}" hangman play | tail -1`;
    return Number((await new Machine().inShell(run)).stderr);
  };
  expect((await peak(8000)) / (await peak(1000))).toBeLessThan(1.4);
});
