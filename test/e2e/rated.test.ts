import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it, vi } from "vitest";
import { absentFrom } from "../support/api.ts";
import { joinedMachine, Machine } from "../support/machine.ts";
import { droppingTheAnswer, on, startRelay } from "../support/relay.ts";
import { startServer } from "../support/server.ts";

const worker = await startServer();
afterAll(worker.stop);

let players = 0;
/** A player at the first prompt of a rated game, whose word the operator's backup gives away. */
async function begin() {
  const relay = await startRelay(worker.url);
  const name = `rated${++players}`;
  const machine = await joinedMachine(relay.url, name);
  const connected = vi.fn();
  relay.server.on("connection", connected);
  const cli = machine.start("play --rated");
  await cli.prompted();
  const backup = (await worker.api.admin("GET", "/backup")).json;
  const { id } = backup.players.find((player) => player.name === name);
  const { word, clue, lives } = backup.picks.find(({ playerId }) => playerId === id);
  relay.routes();
  return { relay, machine, cli, connected, name, word, clue, lives, misses: absentFrom(word, 3) };
}

describe("the daily word", () => {
  async function player() {
    const relay = await startRelay(worker.url);
    const machine = await joinedMachine(relay.url, `daily${++players}`);
    const key = (await machine.run("player key")).stdout.trim();
    const post = async (path, body) => (await worker.api.call("POST", path, { key, body })).json;
    const browse = () => post("/v1/games", { mode: "daily" });
    const { id } = (await browse()).game;
    const [{ word }] = (await worker.api.admin("GET", "/backup")).json.dailyWords.slice(-1);
    return {
      relay,
      machine,
      word,
      browse,
      resign: () => post(`/v1/games/${id}/resign`),
      guess: (guess) => post(`/v1/games/${id}/guesses`, { guess }),
    };
  }

  it("goes on from a browser with the lives that are left", async () => {
    const { machine, word, browse, guess } = await player();
    for (const miss of absentFrom(word, 5)) await guess(miss);
    expect((await machine.run("daily")).stdout).toMatch(/1 of 6[\s\S]*Resuming/);
    expect((await browse()).elsewhere).toBeUndefined();
    expect((await machine.run("daily", [word])).stdout).toMatch(/\+24 points[\s\S]*Streak: 1 day[\s\S]*won, 5 misses/);
    expect((await machine.json("history")).games).toMatchObject([{ kind: "daily", word, misses: 5 }]);
  });

  it("is the terminal's from its first guess there, with no request during the guesses", async () => {
    const { relay, machine, word, browse } = await player();
    await machine.run("daily", ["quit"]);
    expect((await browse()).elsewhere).toBeUndefined();
    relay.routes();
    await machine.run("daily", absentFrom(word, 5));
    expect([relay.routes(), (await browse()).elsewhere]).toEqual([["POST /v1/daily"], true]);
    expect((await machine.run("daily", [word])).stdout).toContain("+24 points");
  });

  it.each(["before", "after"])(
    "shares the loss that counted, if it is given up %s the terminal resumes",
    async (when) => {
      const { machine, word, resign } = await player();
      await machine.run("daily", absentFrom(word, 1));
      if (when === "before") await resign();
      const running = machine.start("daily");
      if (when === "after") await running.prompted().then(resign);
      expect((await running.finish(word)).stdout).toMatch(
        /league: 0 points[\s\S]*hangman daily \S+ on 127\S+: lost, 0 misses/,
      );
    },
  );

  it("is not given back by a second machine while the first has it", async () => {
    const { machine, word, browse } = await player();
    const second = new Machine();
    for (const file of ["config.json", "keys.json"]) copyFileSync(join(machine.home, file), join(second.home, file));
    await machine.run("daily", absentFrom(word, 5));
    expect((await second.run("daily", ["quit"])).stdout).toContain("Nothing was counted");
    expect((await browse()).elsewhere).toBe(true);
  });
});

describe("play --rated", () => {
  it("makes one request a guess on one connection, keeps no secret in a file, and ends with the rating", async () => {
    const { relay, machine, cli, connected, name, word, clue, misses } = await begin();
    cli.type(misses[0], "?", word[0]);
    await cli.prompted(4);
    const stored = readdirSync(machine.home)
      .map((file) => readFileSync(join(machine.home, file), "latin1"))
      .join();
    expect([stored.includes(`"${word}"`), stored.includes(clue), cli.stdout.includes(clue.slice(0, 20))]).toEqual([
      false,
      false,
      false,
    ]);
    const { stdout } = await cli.finish(word);
    expect([relay.routes().length, connected.mock.calls.length]).toEqual([4, 1]);
    const [, after] = /You won[\s\S]*Rating: 1500 to (\d+) \(\+\d+\)\. Provisional for 19 more/.exec(stdout);
    expect(await machine.json("review")).toMatchObject({ word, misses: 1, outcome: "won" });
    expect((await machine.json("leaderboard --rated")).entries).toContainEqual(
      expect.objectContaining({ name, rating: Number(after) }),
    );
    expect((await machine.run("stats")).stdout).toContain(`Rating ${after}, provisional`);
  });

  it("costs one life for a guess whose answer is dropped, and tells it as a miss", async () => {
    const { relay, cli, lives, misses } = await begin();
    relay.fault = (exchange) => {
      relay.fault = undefined;
      return droppingTheAnswer(exchange);
    };
    expect((await cli.finish(misses[0])).stdout).toMatch(
      new RegExp(`${lives - 1} of ${lives}[\\s\\S]*There is no ${misses[0]}`),
    );
  });

  it("resumes on another machine after the CLI is killed, and counts one game", async () => {
    const { relay, machine, cli, name, word, lives, misses } = await begin();
    cli.type(misses[0]);
    await cli.prompted(2);
    await cli.kill();
    const other = new Machine({ HANGMAN_KEY: (await machine.run("player key")).stdout });
    await other.run(`join ${relay.url} --name ${name} --key`);
    expect((await other.run("play --rated", [word])).stdout).toMatch(
      new RegExp(`${lives - 1} of ${lives}[\\s\\S]*Resuming`),
    );
    expect(await machine.json("stats")).toMatchObject({ wins: 1, losses: 0, ratedGames: 1 });
  });

  it("says when the server is away, tries again, and never falls back to this machine's board", async () => {
    const { relay, machine, cli, misses } = await begin();
    relay.fault = on("POST", ({ response }) => response.destroy());
    expect(await cli.finish(misses[0])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Trying again[\s\S]*hangman play --rated/),
    });
    expect(await machine.run("play --rated")).toMatchObject({ code: 1, stdout: "" });
  });

  it.each(["-d hard", "--pack food", "--words list.txt", "--lives 9"])("says why it takes no %s", async (flag) => {
    expect(await new Machine().run(`play --rated ${flag}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("server chooses"),
    });
  });

  it("tracks skill on this machine's board, with a chart", async () => {
    const machine = new Machine();
    for (const _ of "12") await machine.run("play --rated", ["q", "quit"]);
    const { ratingCourse } = await machine.json("stats");
    expect((await machine.run("stats")).stdout).toContain(`1500 ^`);
    expect((await machine.run("stats --plain")).stdout).toContain(
      `2 rated games it went from 1500 to ${ratingCourse[1]}`,
    );
    expect((await machine.run("leaderboard --rated")).stdout).toMatch(
      new RegExp(`> +1 +tester +${ratingCourse[1]}\\? +2`),
    );
    expect((await machine.run("leaderboard --csv")).stdout).toBe(
      "\ufeffplace,name,points,wins,losses\r\n1,tester,0,0,2\r\n",
    );
  });
});
