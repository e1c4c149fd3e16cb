import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { absentFrom } from "../support/api.ts";
import { Machine } from "../support/machine.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";

describe("a piped game on this machine's board", () => {
  it("is won, scored and listed under the login name", async () => {
    const machine = new Machine({ USER: "Ana María" });
    const { code, stdout, stderr, game } = await machine.win();
    expect([code, stderr]).toEqual([0, ""]);
    for (const said of [
      "Correct! Guess the next letter.",
      `You won! The word was ${game.word}.`,
      game.clue.slice(0, 30),
      "+120 points. Ana-María has 120.",
    ]) {
      expect(stdout).toContain(said);
    }
    expect(stdout).not.toContain("\x1b");
    expect((await machine.json("leaderboard")).entries).toEqual([
      { rank: 1, place: 1, name: "Ana-María", points: 120, wins: 1, losses: 0 },
    ]);
  });

  it("keeps people who share the machine apart", async () => {
    const machine = new Machine();
    await machine.win("play -d hard --name Ana");
    expect((await machine.lose("play -d hard --name Bo")).stdout).toContain("You lost. The word was");
    expect(await machine.json("stats ana")).toMatchObject({ name: "Ana", wins: 1, losses: 0 });
    expect(await machine.json("stats --name Bo")).toMatchObject({ wins: 0, losses: 1 });
    expect((await machine.json("review --name Ana")).outcome).toBe("won");
  });

  it("makes no player of a name whose stats are looked at", async () => {
    const machine = new Machine();
    expect(await machine.json("stats --name Typo")).toMatchObject({ name: "Typo", wins: 0 });
    expect((await machine.run("stats Typo")).stderr).toContain("no player called Typo");
  });

  it("counts quit as a loss only after a guess", async () => {
    const machine = new Machine();
    const early = await machine.play("play", () => ["5", "quit"]);
    expect(early.stdout).not.toContain("The word was");
    expect((await machine.json("stats")).losses).toBe(0);
    const late = await machine.play("play", () => ["z", "quit game"]);
    expect([late.code, late.stdout]).toEqual([0, expect.stringContaining(`The word was ${early.game.word}`)]);
    expect((await machine.json("stats")).losses).toBe(1);
  });

  it("is saved at the end of input, and resumed only by the same request", async () => {
    const machine = new Machine();
    const { code, game } = await machine.play("play -d hard", ({ word }) => absentFrom(word, 2));
    expect(code).toBe(0);
    expect((await machine.run("play -d hard --pack food")).stdout).not.toContain("Resuming");
    expect((await machine.run("play -d hard", [game.word])).stdout).toMatch(/3 of 5[\s\S]*Resuming[\s\S]*\+96 points/);
  });

  it("has a daily word with one try, a streak and a line that gives nothing away", async () => {
    const machine = new Machine();
    const { stdout, game } = await machine.play("daily", ({ word }) => [...absentFrom(word, 1), word[0], word]);
    const ending =
      /Streak: 1 day\. Next word in (\d+ h )?\d+ min\.\n\n {2}hangman daily \d{4}-\d\d-\d\d with no server: won, 1 miss -\+\+\n/;
    expect(stdout).toMatch(ending);
    const again = (await machine.run("daily")).stdout;
    expect(again).toMatch(ending);
    expect(again).toContain(`The word was ${game.word}`);
    expect((await machine.json("leaderboard --daily")).entries).toMatchObject([{ points: 40, wins: 1 }]);
    expect((await machine.run("leaderboard --league")).stdout).toMatch(
      /Points +Mo +Tu.*Su\n.*tester +40( +(-|40)){7}\n/,
    );
  });
});

describe("practice", () => {
  it("plays a one-word list, explains each free guess, and posts nothing", async () => {
    const machine = new Machine();
    const list = scratchFile("Crème\r\nquit\r\n");
    const { stdout, stderr } = await machine.run(
      ["play", "--words", list, "-d", "hard"],
      ["z", "z", "5", "\x1b[C", "?", "ab", "e", "creme"],
    );
    expect(stderr).toMatch(/^Read 1 word from .*; skipped 1 .*\n$/);
    expect(stdout).toMatch(
      /Incorrect[\s\S]*already guessed z[\s\S]*Numbers are not allowed[\s\S]*Arrow keys[\s\S]*no clue[\s\S]*5 letters[\s\S]*_ _ è _ e/,
    );
    expect(stdout).toMatch(/4 of 5[^_]*You won/);
    expect(stdout).not.toContain("\x1b");
    expect((await machine.json("stats")).wins).toBe(0);
    expect(await machine.json("review")).toMatchObject({ word: "crème", misses: 1 });
  });

  it("takes word and lives from a folder's lists, and lives from --lives", async () => {
    const folder = await new Machine().win("play --words test/fixtures/word-lists/classroom -d easy");
    expect(folder.game).toMatchObject({ word: expect.stringMatching(/^(ant|bat)$/), lives: 7 });
    const machine = new Machine();
    expect((await machine.win("play --lives 12")).game.lives).toBe(12);
    expect((await machine.json("leaderboard")).entries).toEqual([]);
  });

  it.each([
    ["missing", () => join(scratchFolder(), "absent.txt")],
    ["empty", () => scratchFile("\n\n")],
  ])("names a list that is %s", async (_, make) => {
    const path = make();
    expect(await new Machine().run(["play", "--words", path])).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(path),
    });
  });
});

describe("a list in another language", () => {
  it("is played by its letters, and keeps its language when it is graded", async () => {
    const [machine, out] = [new Machine(), scratchFolder()];
    const list = scratchFile("AÑO\n");
    expect((await machine.run(`play --words ${list} --language es`, ["n", "ano", "ñ"])).stdout).toMatch(
      /no n\.[\s\S]*not ano[\s\S]*_ ñ _/,
    );
    expect((await machine.run(`play --words ${list}`, ["ano"])).stdout).toContain("You won");
    await machine.run(`words grade ${list} --language es --out ${out}`);
    expect((await machine.run(`play --words ${out}`, ["ano"])).stdout).toContain("not ano");
  });

  it("ships as packs, whose results count", async () => {
    expect(await new Machine().win("play --pack german -d easy")).toMatchObject({
      game: { language: "de" },
      stdout: expect.stringContaining("+24 points"),
    });
  });

  it("has its doubts told, in `play` and as JSON, and settled by a flag", async () => {
    const [machine, list] = [new Machine(), scratchFile(Buffer.from([0xea, 0xee, 0xf8, 0xea, 0xe0]))];
    expect((await machine.run(`play --words ${list}`)).stderr).toMatch(/Warning: .*--encoding/);
    expect((await machine.json(`words check ${list}`)).warnings).toMatchObject([{ flag: "--encoding" }]);
    expect(await machine.json(`words check ${list} --encoding windows-1251`)).toMatchObject({
      words: [{ word: "кошка" }],
      warnings: [],
    });
  });
});

describe("words", () => {
  it("lists packs and words", async () => {
    const machine = new Machine();
    const { packs } = await machine.json("words packs");
    expect((await machine.run("words -d easy --pack food")).stdout.trim().split("\n")).toHaveLength(
      packs[2].counts.easy,
    );
  });

  it("checks a list, in words and as JSON", async () => {
    const list = scratchFile("cat\nquit\n\x1b[31m123\ncouldn’t\n");
    expect(await new Machine().json(`words check ${list}`)).toEqual({
      words: [{ word: "cat" }, { word: "couldn't" }],
      layout: { separator: null, header: false, wordColumn: 1, clueColumn: null },
      warnings: [],
      skipped: [2, 3].map((line) => ({ line, text: expect.any(String), reason: expect.any(String) })),
    });
    const { stdout } = await new Machine().run(`words check ${list}`);
    expect(stdout).toMatch(/2 words[\s\S]*line 2, "quit"/);
    expect(stdout).not.toContain("\x1b");
  });

  it("grades a list, keeps its clues, and does not overwrite unasked", async () => {
    const [machine, out] = [new Machine(), scratchFolder()];
    const grade = `words grade ${scratchFile("jazz,a kind of music\nstreet,a road in town\npocket,it holds your keys\n")} --out ${out}`;
    writeFileSync(join(out, "Easy.txt"), "mine");
    expect(await machine.run(grade)).toMatchObject({ code: 2, stderr: expect.stringContaining("--force") });
    expect([readdirSync(out), readFileSync(join(out, "Easy.txt"), "utf8")]).toEqual([["Easy.txt"], "mine"]);
    await machine.run(`${grade} --force`);
    expect((await machine.json(`words check ${out}`)).words).toEqual([
      { word: "street", clue: "a road in town", difficulty: "easy" },
      { word: "pocket", clue: "it holds your keys", difficulty: "medium" },
      { word: "jazz", clue: "a kind of music", difficulty: "hard" },
    ]);
  });
});

describe("the command line", () => {
  it.each([
    ["play -d silly", "easy, medium, hard, any"],
    ["play --dificulty hard", "--difficulty"],
    ["play --words x --language spanish", "such as es"],
    ["play --word-column 2", "--word-column says how to read a list"],
    ["play --lives 0", "1 to 99"],
    ["play --name x!", "up to 40"],
    ["play --server nonsense", "not a server's address"],
    ["play --server http://me:secret@127.0.0.1", "password"],
    ["play --server http://127.0.0.1:1", "--name"],
    ["play --server http://127.0.0.1:1 --local", "cannot be used with"],
    ["leaderboard --limit 101", "1 to 100"],
    ["join http://127.0.0.1:1 --key=secret", "--key"],
    ["plya", "no command"],
    ["config set art dragons", "gallows, balloons"],
    ["config set colour red", "difficulty, pack"],
    ["admin reset-scores --yes", "--server"],
  ])("answers `%s` with one line and exit 2", async (args, cause) => {
    const { code, stdout, stderr } = await new Machine().run(args);
    expect([code, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain("secret");
  });

  it("prints help when there is no terminal for a menu, and makes no file", async () => {
    const machine = new Machine();
    expect(await machine.run("")).toMatchObject({ code: 0, stdout: expect.stringContaining("Examples:") });
    expect(readdirSync(machine.home)).toEqual([]);
  });

  it("keeps defaults, which flags beat", async () => {
    const machine = new Machine();
    for (const setting of ["difficulty Easy", "pack food", "plain on"]) await machine.run(`config set ${setting}`);
    expect((await machine.run("play")).stdout).toContain("Hangman: easy, food");
    expect((await machine.run("play -d hard --no-plain")).stdout).toMatch(/HANGMAN.*hard - food/);
    await machine.run("config unset pack");
    expect(await machine.json("config")).toMatchObject({
      pack: "english",
      plain: true,
      files: { config: join(machine.home, "config.json") },
    });
  });

  it("uses the platform's folders without HANGMAN_HOME", async () => {
    const machine = new Machine({ HANGMAN_HOME: "" });
    const { files } = await machine.json("config");
    expect(
      Object.values(files).map(
        (path) => path.startsWith(machine.home) && path.includes("hangman", machine.home.length),
      ),
    ).toEqual(Array(4).fill(true));
  });
});
