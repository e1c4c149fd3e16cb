// The fixtures were made by the release that introduced each format. They are never made again: a later format adds
// a folder of its own, and these tests stay.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../../cli/storage/database.ts";
import { openToken } from "../../shared/api/token.ts";
import { Calendar } from "../../shared/base/calendar.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { GameService } from "../../shared/ledger/game-service.ts";
import { Ledger } from "../../shared/ledger/ledger.ts";
import { LEDGER_MIGRATIONS } from "../../shared/ledger/migrations.ts";
import { parseSnapshot } from "../../shared/ledger/snapshot.ts";
import { builtInPacks } from "../../shared/packs/bundled.ts";
import { ADMIN_TOKEN } from "../support/api.ts";
import { Machine } from "../support/machine.ts";
import { startRelay } from "../support/relay.ts";
import { scratchFolder } from "../support/scratch.ts";
import { HOSTS, startServer, startWorkerd } from "../support/server.ts";

describe("what version 1 stored", () => {
  const read = (file) => readFileSync(`test/fixtures/version-1/${file}`, "utf8");
  const copy = (folder, to) => cpSync(`test/fixtures/version-1/${folder}`, to, { recursive: true });
  const token = read("pick.jwt");
  const [{ key }] = JSON.parse(read("home/keys.json")).accounts;

  async function fromFolder(start = startServer) {
    const data = scratchFolder();
    copy("server", data);
    const worker = await start({}, data);
    onTestFinished(worker.stop);
    return worker;
  }

  async function fromBackup() {
    const worker = await startServer();
    onTestFinished(worker.stop);
    expect((await worker.api.admin("PUT", "/backup", read("backup.json"))).status).toBe(200);
    return worker;
  }

  it("opens a pick token", () => {
    expect(openToken(token)).toMatchObject({ word: "crème", clue: "a rich topping", pack: "week1", lives: 7 });
  });

  it("opens a KV value", async () => {
    const stored = await (await fromFolder(startWorkerd)).storedBoards();
    expect(parseSnapshot(stored).boards["any/all"]).toEqual([["Zoë", 164, 2, 0]]);
  });

  it.each([
    ["a room's folder", fromFolder],
    ["a ledger in workerd", () => fromFolder(startWorkerd)],
    ["a backup", fromBackup],
  ])("opens %s with its players, scores, packs, open picks and signing key", async (_, start) => {
    const { api } = await start();
    expect(await api.board()).toEqual([{ rank: 1, place: 1, name: "Zoë", points: 164, wins: 2, losses: 0 }]);
    expect(await api.get("/v1/players/zoë/stats")).toMatchObject({
      bestStreak: 2,
      missesPerWin: [2],
      recent: [{ points: 44 }, { points: 120 }],
    });
    expect((await api.get("/v1/words?pack=week1")).words).toEqual(["crème", "kayak"]);
    expect(
      (await api.call("POST", "/v1/results", { key, body: { token, guesses: ["creme"] } })).json.player.points,
    ).toBe(188);
  });

  it("opens a home folder with its settings, key, board, open games and outbox", async () => {
    // The folder is joined to a made-up host, which a proxy stands in for.
    const proxy = await startRelay((await fromFolder()).url);
    const machine = new Machine({ HTTP_PROXY: proxy.url });
    copy("home", machine.home);
    expect(await machine.json("config")).toMatchObject({ art: "balloons", joined: { name: "Zoë" } });
    expect(await machine.json("review")).toMatchObject({ word: "kayak", outcome: "won" });
    expect(await machine.json("stats")).toMatchObject({ name: "Zoë", points: 164 + 20 });
    expect((await machine.run("play --pack week1 -d easy", ["creme"])).stdout).toMatch(/Resuming[\s\S]*\+22 points/);
    expect((await machine.run("play --local -d easy", ["spectator"])).stdout).toMatch(/Resuming[\s\S]*tester has 144/);
  });
});

it("keeps the week and the day that were under way in a ledger of version 1", async () => {
  const file = join(scratchFolder(), "ledger.db");
  cpSync("test/fixtures/version-1/home/ledger.db", file);
  const sql = openDatabase(file, LEDGER_MIGRATIONS);
  const [{ day }] = sql.query("SELECT max(since) AS day FROM scores");
  const service = new GameService(
    new Ledger({ sql, now: () => Date.parse(day), calendar: new Calendar(), builtInPacks }),
  );
  for (const period of ["today", "week", "all"]) {
    expect((await service.player("tester", { difficulty: "any", period })).points).toBe(120);
  }
});

describe("what version 2 stored", () => {
  const fixture = (path) => `test/fixtures/version-2/${path}`;

  it("opens a pick token", () => {
    expect(openToken(readFileSync(fixture("pick.jwt"), "utf8"))).toMatchObject({
      word: "año",
      rules: 2,
      language: "es",
    });
  });

  it.each([...HOSTS.map((host) => ["server", ...host]), ["backup.json", ...HOSTS[0]]])(
    "opens the %s in %s, and a home folder, with ratings, open games and a contest",
    async (source, _, start) => {
      const data = scratchFolder();
      if (source === "server") cpSync(fixture(source), data, { recursive: true });
      const worker = await start({}, data);
      onTestFinished(worker.stop);
      const machine = new Machine({ HTTP_PROXY: (await startRelay(worker.url)).url, HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN });
      cpSync(fixture("home"), machine.home, { recursive: true });
      if (worker.storedBoards) expect(parseSnapshot(await worker.storedBoards()).ratings).toEqual([["Zoë", 1409, 1]]);
      if (source !== "server") await machine.run(`admin import ${fixture(source)}`);
      expect(await machine.json("stats")).toMatchObject({ points: 20, rating: 1409 });
      expect((await machine.run("play --pack semana -d easy", ["año"])).stdout).toMatch(/Resuming[\s\S]*\+22 points/);
      expect((await machine.run("play --rated")).stdout).toContain("Resuming");
      expect((await machine.run("contest play 94YFTE", ["niño"])).stdout).toMatch(/Resuming[\s\S]*Ana +42 +2\/2/);
      expect((await machine.run("play --name rude")).stderr).toContain("not allowed");
    },
  );
});

it.each(["server", "backup.jsonl"])(
  "opens the %s of release 1.2.0, with a group and its edited contest",
  async (source) => {
    const fixture = (path) => `test/fixtures/release-1.2.0/${path}`;
    const { group, contest, hostKey, memberKey, passcode } = JSON.parse(readFileSync(fixture("secrets.json"), "utf8"));
    const data = scratchFolder();
    if (source === "server") cpSync(fixture(source), data, { recursive: true });
    const { url, api, stop } = await startServer({}, data);
    onTestFinished(stop);
    if (source !== "server") {
      await new Machine({ HANGMAN_SERVER: url, HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN }).run(
        `admin import ${fixture(source)}`,
      );
    }
    const call = async (method, path, key, body) => (await api.call(method, `/v1${path}`, { key, body })).json;
    expect((await call("GET", `/groups/${group}/results`, hostKey)).members).toMatchObject([
      { name: "Mary Ann O'Neil", marks: [{ done: 1, points: 22 }], states: ["to-do"], won: 0, outOf: 0 },
      { name: "王", marks: [null], states: ["to-do"] },
    ]);
    const lists = async () => (await call("GET", "/lists", hostKey)).lists;
    await expect.poll(lists, { timeout: 20_000 }).toMatchObject([{ title: "Week 1", words: 2 }]);
    expect(await call("GET", `/lists/${(await lists())[0].id}`, hostKey)).toMatchObject({
      language: "es",
      words: [{ word: "zebra" }, { written: "cansado/a", also: ["cansada"] }],
    });
    expect(await call("PUT", `/groups/${group}/session`, newKey(), { passcode })).toEqual({ name: "王" });
    const { game } = await call("POST", `/contests/${contest}/games`, memberKey);
    expect(
      await call("POST", `/contests/${contest}/games/${game.id}/guesses`, memberKey, { guess: "cansada" }),
    ).toMatchObject({
      game: { misses: ["x"], written: "cansado/a" },
      standing: { points: 42, done: 2 },
    });
    // They were members from the start, so whoever has not played is not excused.
    await call("POST", `/contests/${contest}/close`, hostKey);
    await expect
      .poll(async () => (await call("GET", `/groups/${group}/results`, hostKey)).members, { timeout: 20_000 })
      .toMatchObject([
        { won: 2, outOf: 2 },
        { won: 0, outOf: 2 },
      ]);
  },
);

describe("the home folder of release 1.2.0", () => {
  // server-later is the release's server after the home folder and the browsers had played on it.
  async function released() {
    const data = scratchFolder();
    cpSync("test/fixtures/release-1.2.0/server-later", data, { recursive: true });
    const worker = await startServer({}, data);
    onTestFinished(worker.stop);
    const machine = new Machine({ HTTP_PROXY: (await startRelay(worker.url)).url });
    cpSync("test/fixtures/release-1.2.0/home", machine.home, { recursive: true });
    return { machine, output: async (...command) => (await machine.run(...command)).stdout };
  }

  it("opens with its settings, history, own board, open games, run and waiting result", async () => {
    const { machine, output } = await released();
    expect(await machine.json("config")).toMatchObject({ art: "balloons", joined: { name: "Zoë Lee" } });
    expect((await machine.json("history")).games.map(({ word, outcome }) => `${word} ${outcome}`)).toEqual([
      ...["autograph won", "zebra won", "otter won", "prologue won", "garage lost"],
      ...["tornado won", "need won", "myriad lost", "sheep won"],
    ]);
    expect(await machine.json("stats")).toMatchObject({ name: "Zoë Lee", wins: 2, losses: 1, rating: 1096 });
    expect(await output("play -d hard", ["yield"])).toMatch(/Resuming[\s\S]*3 of 5[\s\S]*You won/);
    expect(await output("play --rated")).toContain("Resuming");
    expect(await machine.json("stats --local")).toMatchObject({ name: "tester", points: 24, losses: 1 });
    expect(await output("play --local -d medium", ["nougat"])).toMatch(/Resuming[\s\S]*5 of 6[\s\S]*You won/);
    expect(await output("run --local", ["quit"])).toMatch(/word 3[\s\S]*2 of 4[\s\S]*2 words solved/);
  });

  it("opens with the keys of its host, entrant and member, also once they are written again", async () => {
    const { machine, output } = await released();
    await machine.run("join http://hangman.test --name Newcomer");
    const hosted = async (things) =>
      JSON.parse(await output([things, "list", "--name", "Mrs Smith", "--json"]))[`${things}s`].map(
        ({ title }) => title,
      );
    expect((await hosted("contest")).sort()).toEqual(["Pond quiz", "Week 1"]);
    expect((await hosted("group")).sort()).toEqual(["7b", "Chess club"]);
    expect(await output("contest play MWDHPY", ["heron"])).toMatch(/Resuming[\s\S]*Big Al +\d+ +2\/2/);
    expect(await output("group todo")).toMatch(/王[\s\S]*Week 1/);
    expect(await output("contest play 4RR7HN", ["cansado"])).toMatch(/word 2 of 2[\s\S]*王: 44 points/);
  });
});
