import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { Machine } from "../support/machine.ts";
import { openTerminal } from "../support/pty.ts";
import { scratchFile } from "../support/scratch.ts";

async function practise(word, flags = "", options = {}) {
  const machine = new Machine();
  const terminal = openTerminal(
    machine,
    `play -d medium --words ${scratchFile(JSON.stringify([word]))} ${flags}`,
    options,
  );
  await terminal.shows(/Guess( [›>])?$/);
  return {
    machine,
    terminal,
    signal: (name) => process.kill(Number(readFileSync(join(machine.home, "pid"), "utf8")), name),
  };
}

it("goes from the menu through a game, its review and the boards", async () => {
  const machine = new Machine();
  const terminal = openTerminal(machine, "");
  const answer = async (line, expected) => {
    terminal.enter(line);
    await terminal.shows(expected);
  };
  await terminal.shows(/Welcome[\s\S]*play[\s\S]*leaderboard[\s\S]*stats[\s\S]*how to play[\s\S]*quit/);
  await answer("1", "Choose a difficulty");
  await answer("7", "Type one of: easy");
  await answer("3", "5 of 5");
  await answer(machine.game.word, /You won[\s\S]*\+120 points[\s\S]*Play again/);
  await answer("r", /Review: [\s\S]*likeliest letter[\s\S]*Play again/);
  await answer("n", "Welcome");
  for (const [choice, shown] of [
    ["leaderboard", /▸ +1 +tester/],
    ["3", "Misses per win"],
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

it("redraws in place and in colour, with a line that can be edited", async () => {
  const { machine, terminal } = await practise("cat");
  terminal.enter("x\x7fa", "\x1b[C", "\t", "dog\x15z");
  await terminal.shows("There is no z");
  expect(terminal.screen().match(/HANGMAN/g)).toHaveLength(1);
  expect(terminal.screen()).toContain("_ a _");
  expect(terminal.raw).toContain("\x1b[31m");
  expect(machine.game.guesses).toEqual(["a", "z"]);
});

it.each([
  ["in place", {}],
  ["with no escape codes", { TERM: "dumb" }],
])("edits a line with the cursor keys and Ctrl-W, %s", async (_, env) => {
  const { terminal } = await practise("horse", "", { env });
  terminal.press("rse junk\x17\x7f\x01o\x1b[D\x1b[<0;10;10Mh");
  await terminal.shows(/Guess . horse$/);
  terminal.enter("");
  await terminal.shows("You won!");
});

it("fits a long phrase again after a resize, keeping what was typed", async () => {
  const { terminal } = await practise("the quick brown fox jumps over the lazy dog");
  terminal.press("o\rab");
  await terminal.shows("› ab");
  terminal.resize(40, 20);
  await terminal.shows("  _ _ _   _ _ _ _ _   _ _ o _ _   _ o _\n  _ _ _ _ _   o _ _ _   _ _ _   _ _ _ _\n  _ o _\n");
  expect(terminal.screen()).toMatch(/HANGMAN[\s\S]*┏[\s\S]*Guess › ab$/);
});

describe("every way out restores the terminal", () => {
  it.each([
    ["quit", "", ({ terminal }) => terminal.enter("quit"), 0],
    ["Ctrl-D", "", ({ terminal }) => terminal.press("\x04"), 0],
    ["Ctrl-C", "", ({ terminal }) => terminal.press("ab\x03"), 130],
    ["SIGINT", "", ({ signal }) => signal("SIGINT"), 130],
    ["SIGTERM", "", ({ signal }) => signal("SIGTERM"), 143],
    ["SIGHUP", "--plain", ({ signal }) => signal("SIGHUP"), 129],
    ["Esc", "--instant", ({ terminal }) => terminal.press("\x1b"), 0],
    ["Ctrl-C", "--instant", ({ terminal }) => terminal.press("\x03"), 130],
  ])("%s %s", async (_, flags, leave, code) => {
    const game = await practise("cat", flags);
    leave(game);
    await game.terminal.exitsRestored(code);
    expect(game.machine.games("open")).toHaveLength(1);
  });

  it("the end of a game, whose last screen stays", async () => {
    const { terminal } = await practise("cat");
    terminal.enter("cat", "n");
    await terminal.exitsRestored(0);
    expect(terminal.screen()).toContain("You won!");
  });

  it("Ctrl-C during grading, which then overwrites nothing", async () => {
    const old = scratchFile("mine", "easy.txt");
    const terminal = openTerminal(new Machine(), `words grade shared/packs/english --out ${dirname(old)}`);
    await terminal.shows("Overwrite");
    terminal.enter("y");
    await terminal.shows("Grading");
    terminal.press("\x03");
    await terminal.exitsRestored(130);
    expect(readFileSync(old, "utf8")).toBe("mine");
  });

  it("a failure", async () => {
    const terminal = openTerminal(new Machine(), "play --pack absent");
    await terminal.shows("Choose a difficulty");
    terminal.enter("1");
    await terminal.exitsRestored(1);
    expect(terminal.screen()).toContain("no pack called absent");
  });
});

it("takes one key for one guess with --instant, and ignores escape sequences whole", async () => {
  const { machine, terminal } = await practise("cat", "--instant");
  terminal.press("a\x1b[C\x1bOD\x1b[1;5A\x1b[<0;10;10M\x1b[15~\x1bx\r\tz");
  await terminal.shows("There is no z");
  expect(machine.game.guesses).toEqual(["a", "z"]);
  terminal.press("\x1b");
  await terminal.shows("You gave up and lost");
});

it.each([
  ["NO_COLOR", "", { NO_COLOR: "1" }, /_ a _[\s\S]*Incorrect/],
  ["TERM=dumb", "", { TERM: "dumb" }, /_ a _[\s\S]*Incorrect/],
  ["--plain", "--plain", {}, /Incorrect[\s\S]*blank, a, blank\.\nLives: 5 of 6\. Misses: z\./],
])("writes no escape code with %s", async (_, flags, env, shown) => {
  const { terminal } = await practise("cat", flags, { env });
  terminal.enter("a", "z", "quit");
  await terminal.exitsRestored(0);
  expect(terminal.screen()).toMatch(shown);
  expect(terminal.raw).not.toContain("\x1b");
});
