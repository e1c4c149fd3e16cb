import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Machine } from "../support/machine.ts";
import { openTerminal } from "../support/pty.ts";
import { scratchFile } from "../support/scratch.ts";

describe("play --spell", () => {
  it("brings a misspelt word back until it is spelled right, whatever hangman is won", async () => {
    const machine = new Machine();
    const list = `--language es --words ${scratchFile("árbol - tree\n")}`;
    const first = await machine.run(`play --spell ${list}`, ["a", "arbol"]);
    expect(first.stdout).toMatch(/Clue: tree[\s\S]*Spell the whole word first[\s\S]*_ _ _ _ _[\s\S]*Good try/);
    const saved = await machine.run(`play --spell ${list}`, [..."arbol"]);
    expect(saved.stdout).toMatch(/Resuming[\s\S]*You saved it![\s\S]*typed {2}arbol\n +Spelling {3}árbol\n {13}\^\n/);
    expect((await machine.run(`play ${list}`, ["árbol"])).stdout).toContain("You won!");

    const again = await machine.run("play --missed --plain", ["arvol", ..."arbol"]);
    expect(again.stdout).toMatch(/Letter 1 is á, not a\.\nLetter 3 is b, not v\.[\s\S]*It stays on your list/);
    expect((await machine.run("play --missed", ["ÁRBOL"])).stdout).toMatch(/spelled it right[\s\S]*the last one/);
    expect((await machine.run("play --missed")).stderr).toContain("no missed words");
    const { games } = await machine.json("history");
    expect(games.map(({ spelling }) => spelling)).toEqual(["ÁRBOL", "arvol", undefined, "arbol"]);
  });

  it("refuses a list with no clues", async () => {
    const { code, stderr } = await new Machine().run(`play --spell --words ${scratchFile("cat\ndog\n")}`);
    expect([code, stderr]).toEqual([1, expect.stringContaining("has no clues")]);
  });

  it("takes a whole line with one-key play, and a double Enter skips no result", async () => {
    const machine = new Machine();
    const terminal = openTerminal(machine, "play --spell --instant --pack food -d easy");
    await terminal.shows("Spelling ›");
    terminal.press(`${machine.game.word}\r\r`);
    await terminal.shows(/You spelled it right![\s\S]*Play again/);
    terminal.press("n");
    await terminal.exitsRestored(0);
    expect(machine.game).toBeUndefined();
  });
});

describe("play --secret", () => {
  it("shows neither the word nor the clue, offers to swap, and keeps nothing", async () => {
    const machine = new Machine();
    const terminal = openTerminal(machine, "play --secret --small-letters --server http://127.0.0.1:9");
    await terminal.shows("The word");
    terminal.enter("123");
    await terminal.shows("at least one letter");
    terminal.enter("Zebra", "stripes", "z");
    await terminal.shows(/Player 2 guesses[\s\S]*✓z[\s\S]*Correct/);
    expect(terminal.raw).not.toMatch(/zebra|stripes/i);
    terminal.enter("?");
    await terminal.shows(/Clue: stripes\s+Here is the clue\.\n/);
    terminal.enter("zebra", "y");
    await terminal.shows("Player 2, think of a word");
    terminal.enter("quit");
    await terminal.exitsRestored(0);
    expect(readdirSync(machine.home)).toEqual(["pid"]);
  });

  it("takes the word, the clue and the guesses from a pipe", async () => {
    const { stdout } = await new Machine().run("play --secret --lives 1 --language es", ["año", "", "n"]);
    expect(stdout).toContain("You lost. The word was año.");
    expect((await new Machine().run("play --secret")).code).toBe(2);
  });
});
