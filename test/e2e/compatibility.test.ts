// The fixtures were made by the release that introduced each format. They are never made again: a later format adds
// a folder of its own, and these tests stay.
import { cpSync, readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { openToken } from "../../shared/api/token.ts";
import { parseSnapshot } from "../../worker/boards/snapshot.ts";
import { Machine } from "../support/machine.ts";
import { startRelay } from "../support/relay.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startWorker } from "../support/worker.ts";

describe("what version 1 stored", () => {
  const read = (file) => readFileSync(`test/fixtures/version-1/${file}`, "utf8");
  const copy = (folder, to) => cpSync(`test/fixtures/version-1/${folder}`, to, { recursive: true });
  const token = read("pick.jwt");
  const [{ key }] = JSON.parse(read("home/keys.json")).accounts;

  async function fromFolder() {
    const data = scratchFolder();
    copy("server", data);
    const worker = await startWorker({}, data);
    onTestFinished(worker.stop);
    return worker;
  }

  async function fromBackup() {
    const worker = await startWorker();
    onTestFinished(worker.stop);
    expect((await worker.api.admin("PUT", "/backup", read("backup.json"))).status).toBe(200);
    return worker;
  }

  it("opens a pick token", () => {
    expect(openToken(token)).toMatchObject({ word: "crème", clue: "a rich topping", pack: "week1", lives: 7 });
  });

  it("opens a KV value", async () => {
    const stored = await (await fromFolder()).storedBoards();
    expect(parseSnapshot(stored).boards["any/all"]).toEqual([["Zoë", 164, 2, 0]]);
  });

  it.each([
    ["a ledger", fromFolder],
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
