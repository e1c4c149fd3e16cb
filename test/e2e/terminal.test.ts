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

it("redraws in place and in colour, with a line that can be edited", async () => {
  const { machine, terminal } = await practise("cat");
  terminal.enter("x\x7fa", "\x1b[C", "\t", "dog\x15z");
  await terminal.shows("There is no z");
  expect(terminal.screen().match(/HANGMAN/g)).toHaveLength(1);
  expect(terminal.screen()).toMatch(/✓A[\s\S]*✗Z/);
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
  await terminal.shows(/_ _ _ {3}_ _ _ _ _ {3}_ _ o _ _ {3}_ o _\n.*o _ _ _.*\n +_ o _\n/);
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

  it("Ctrl-C once the game is over, which says nothing of saving", async () => {
    const { terminal } = await practise("cat");
    terminal.enter("cat");
    await terminal.shows("Play again?");
    terminal.press("\x03");
    await terminal.exitsRestored(130);
    expect(terminal.screen()).not.toContain("saved");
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
});

it.each([
  ["", {}],
  ["with no escape codes", { TERM: "dumb" }],
])("asks before Esc gives a game up %s", async (_, env) => {
  const { machine, terminal } = await practise("cat", "--instant", { env });
  terminal.press("z\x1b");
  await terminal.shows(/Give up and lose\? \[y\/N\] .$/);
  terminal.press("\x1b");
  await terminal.shows(/Guess .$/);
  expect(machine.game.guesses).toEqual(["z"]);
  terminal.press("\x1b");
  await terminal.shows(/Give up and lose\? \[y\/N\] .$/);
  terminal.press("y");
  await terminal.exitsRestored(0);
  expect(terminal.screen()).toContain("You gave up and lost");
});

it.each([
  ["a sentence", "the quick brown fox\rjumps", {}],
  ["one long word", "misunderstood", {}],
  ["a sentence that the terminal does not mark", "the quick brown fox", { TERM: "dumb" }],
])("loses no life with --instant when %s is pasted", async (_, text, env) => {
  const { machine, terminal } = await practise("cat", "--instant", { env });
  terminal.paste(text);
  await terminal.shows("Pasted text is ignored");
  terminal.paste("a");
  await terminal.shows("Correct!");
  expect(machine.game.guesses).toEqual(["a"]);
});

it("takes a pasted word as typed without --instant", async () => {
  const { terminal } = await practise("ice cream");
  terminal.paste("ice cream\r");
  await terminal.shows("You won!");
});

it("says after Ctrl-C that the game is saved, and calls it unfinished only once it has a guess", async () => {
  const machine = new Machine();
  for (const [opening, typed] of [
    ["Guess a letter", ""],
    ["Guess a letter", "e\r"],
    ["Resuming your unfinished game", ""],
  ]) {
    const terminal = openTerminal(machine, "play -d easy");
    await terminal.shows(new RegExp(`${opening}[\\s\\S]*Guess ›`));
    terminal.press(typed);
    if (typed) await terminal.shows(/correct/i);
    terminal.press("\x03");
    await terminal.exitsRestored(130);
    expect(terminal.screen()).toContain("The game is saved. The same command resumes it.");
  }
});

it("keeps the game in the middle of a large window", async () => {
  const { terminal } = await practise("cat", "", { columns: 170, rows: 50 });
  const lines = terminal.lines();
  const rule = lines.find((line) => /^ +─+$/.test(line));
  expect(rule.indexOf("─")).toBe(170 - rule.length);
  const [first, last] = [lines.findIndex(Boolean), lines.findLastIndex(Boolean)];
  expect(Math.abs(first - (49 - last))).toBeLessThanOrEqual(2);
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
