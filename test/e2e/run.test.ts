import { rmSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { absentFrom } from "../support/api.ts";
import { Machine } from "../support/machine.ts";
import { startRelay } from "../support/relay.ts";
import { scratchFile } from "../support/scratch.ts";

/** Plays a word for each count of misses, solving it if there is a life left. Returns the games as they were dealt. */
async function playWords(machine, args, missesByWord) {
  const cli = machine.start(args);
  const dealt = [];
  let prompts = 1;
  for (const misses of missesByWord) {
    await cli.prompted(prompts);
    const { game } = machine;
    const guesses = [...absentFrom(game.word, misses), ...(misses < game.lives ? [game.word] : [])];
    cli.type(...guesses);
    prompts += guesses.length;
    dealt.push(game);
  }
  return { ...(await cli.finish()), dealt };
}

it("carries one pool of lives up the lists, ends with the results, and asks nothing of the server", async () => {
  const [machine, relay] = [new Machine(), await startRelay()];
  const { code, stdout, dealt } = await playWords(machine, `run --server ${relay.url}`, [0, 1, 9, 5, 6, 3, 4]);
  expect([code, dealt.map(({ lives }) => lives), relay.seen]).toEqual([0, [12, 15, 15, 9, 7, 4, 4], []]);
  expect(stdout).toMatch(/\+1 life\. You go on with 15/);
  expect(stdout).toMatch(new RegExp(`6 words solved[\\s\\S]*3 +won +${dealt[2].word} +9 misses[\\s\\S]*7 +lost`));
  expect(stdout).toContain("hangman run, english: 6 words ++++++-\n");
  const { games } = await machine.json("history");
  expect(games.map(({ difficulty }) => difficulty[0]).join("")).toBe("hmmmeee");
  expect((await machine.json("stats")).wins).toBe(0);
});

it("keeps a personal best for each player and list", async () => {
  const machine = new Machine();
  const endOf = async (args, misses) => (await playWords(machine, args, misses)).stdout;
  expect(await endOf("run", [3, 12])).toContain("That is your personal best.");
  expect(await endOf("run", [3, 3, 12])).toContain("A new personal best! The last was 1.");
  expect(await endOf("run", [12])).toContain("Your personal best is 2.");
  expect((await machine.run("stats")).stdout).toContain("Best run: 2 words.");
  for (const other of ["run --name Bo", "run --pack food"]) expect(await endOf(other, [12])).not.toContain("best is 2");
});

it("resumes after a kill, gives no clue, and ends on giving up", async () => {
  const machine = new Machine();
  expect((await playWords(machine, "run", [2])).stdout).toContain("The run is saved");
  const cli = machine.start("run");
  cli.type(absentFrom(machine.game.word, 1)[0], "?");
  await cli.prompted(3);
  expect((await cli.kill()).stdout).toContain("gives no clue");
  expect((await machine.run("run", ["quit"])).stdout).toMatch(
    /word 2[\s\S]*12 of 13[\s\S]*Resuming[\s\S]*1 word solved/,
  );
  expect((await machine.run("run")).stdout).toContain("word 1");
});

it("grades a list of your own, and ends when every word is solved", async () => {
  const [machine, list] = [new Machine(), scratchFile("jazz\nstreet\npocket\n")];
  const { stdout, dealt } = await playWords(machine, `run --words ${list}`, [0, 0, 0]);
  expect(dealt.map(({ word }) => word)).toEqual(["street", "pocket", "jazz"]);
  expect(stdout).toContain("You solved every word");
  rmSync(list);
  expect(await machine.run("review 3")).toMatchObject({
    stdout: expect.stringContaining("Review: street"),
    stderr: expect.stringContaining("without the list"),
  });
});

it("starts afresh on a list that was mended", async () => {
  const [machine, list] = [new Machine(), scratchFile("recieve\n")];
  await machine.run(`run --words ${list}`, ["e"]);
  writeFileSync(list, "receive\n");
  expect((await machine.run(`run --words ${list}`, ["receive"])).stdout).toContain("You solved every word");
  expect(machine.games("open")).toEqual([]);
});
