import { cpSync } from "node:fs";
import { expect, it } from "vitest";
import { Machine } from "../support/machine.ts";
import { scratchFile } from "../support/scratch.ts";

it("numbers games from the newest, and reviews one by its number", async () => {
  const machine = new Machine();
  expect(await machine.json("history")).toEqual({ games: [] });
  const first = (await machine.lose("play -d hard --name Ana")).game;
  const second = (await machine.win("daily")).game;
  expect((await machine.json("history")).games).toMatchObject([
    { number: 1, kind: "daily", word: second.word, outcome: "won", misses: 0, at: expect.stringMatching(/Z$/) },
    { number: 2, kind: "casual", word: first.word, outcome: "lost", misses: 5, player: "ana", list: "english" },
  ]);
  expect((await machine.run("history")).stdout).toMatch(new RegExp(`2 +lost +${first.word} +5 misses +casual +ana`));
  for (const args of ["review 2", "review 1 --name Ana"]) expect((await machine.json(args)).word).toBe(first.word);
  expect(await machine.run("review 3")).toMatchObject({ code: 1, stderr: expect.stringContaining("has 2 games") });
  expect((await machine.run("review 0")).code).toBe(2);
});

it("reviews against the dictionary, in the released JSON, and prints no word of it", async () => {
  const machine = new Machine();
  await machine.run(`play --words ${scratchFile("chest\n")}`, ["c", "h", "e", "chess", "q", "chest"]);
  const json = await machine.json("review");
  expect(Object.keys(json)).toEqual(["word", "outcome", "guesses", "misses", "expectedMisses", "likeliestMisses"]);
  expect(json.guesses.slice(3, 5).map(({ chance }) => chance > 0)).toEqual([true, false]);
  const { stdout } = await machine.run("review");
  expect(stdout).toMatch(/chess +miss.*long shot[\s\S]*q +miss.*no match[\s\S]*English dictionary/);
  expect(stdout).not.toMatch(/cheap|check|cheer/);
});

it("practises lost words, unposted, until each is won", async () => {
  const machine = new Machine();
  const picked = (await machine.lose()).game;
  await machine.lose(`play --words ${scratchFile("word,clue\naño,doce meses\n")} --language es`);
  expect((await machine.run("play --missed --name Bo")).stderr).toContain("no missed words");
  expect((await machine.lose("play --missed")).game).toMatchObject({ word: picked.word, lives: 5, guesses: [] });
  expect(await machine.win("play --missed")).toMatchObject({
    game: { word: "año", clue: "doce meses", language: "es" },
    stdout: expect.stringContaining("1 missed word to go"),
  });
  await machine.run("play --missed", ["?"]);
  expect((await machine.run("play --missed", [picked.word])).stdout).toMatch(/Resuming[\s\S]*That was the last one/);
  expect(await machine.run("play --missed")).toMatchObject({ code: 0, stderr: expect.stringContaining("no missed") });
  expect(await machine.json("stats")).toMatchObject({ wins: 0, losses: 1 });
});

it.each(["version-1", "version-2"])("lists the games of a %s home folder, and can run there", async (fixture) => {
  const machine = new Machine();
  cpSync(`test/fixtures/${fixture}/home`, machine.home, { recursive: true });
  const before = ["open", "waiting", "done"].map((state) => machine.games(state));
  const { games } = await machine.json("history");
  expect(["open", "waiting", "done"].map((state) => machine.games(state))).toEqual(before);
  const finished = before.slice(1).flat();
  expect(finished.length).toBeGreaterThan(0);
  expect(games.map(({ word, at }) => [word, at]).sort()).toEqual(finished.map(({ word }) => [word, null]).sort());
  expect((await machine.run("run --local --pack food", ["q", "quit"])).stdout).toContain("0 words solved");
});
