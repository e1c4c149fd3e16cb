import xterm from "@xterm/headless";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { drawArt } from "../../cli/screens/art.ts";
import { boardScreen } from "../../cli/screens/board.ts";
import { gameScreen } from "../../cli/screens/game.ts";
import { groupListScreen } from "../../cli/screens/group.ts";
import { menuScreen } from "../../cli/screens/menu.ts";
import { reviewScreen } from "../../cli/screens/review.ts";
import { statsScreen } from "../../cli/screens/stats.ts";
import { styleFor } from "../../cli/screens/style.ts";
import { transcriptTurn } from "../../cli/screens/transcript.ts";
import { emptyStats } from "../../shared/api/responses.ts";
import { ARTS } from "../../shared/game/picture.ts";
import { replay } from "../../shared/game/rules.ts";
import { viewOf } from "../../shared/game/view.ts";
import { openingMessage } from "../../shared/messages/game.ts";
import { review } from "../../shared/words/review.ts";

const ascii = styleFor({}, false, false);
const colour = styleFor({ LANG: "C.UTF-8" }, true, false);
const page = { ...ascii, columns: 80, rows: Infinity };

/** The widest line's width as a terminal emulator draws it, which owes nothing to the code that laid it out. */
async function widest(lines) {
  const emulator = new xterm.Terminal({ cols: 500, allowProposedApi: true });
  const widths = [];
  for (const line of lines) {
    await new Promise((drawn) => emulator.write(`\r\n${line}`, drawn));
    widths.push(emulator.buffer.active.cursorX);
  }
  return Math.max(...widths);
}

function sceneOf(word, guesses, language = undefined) {
  const clue = "A clue as long as a clue may be, which is eighty characters from start to finish";
  const view = viewOf("id", replay({ word, clue, lives: 7, rules: 2, language }, guesses));
  return {
    view,
    heading: ["easy", "english", "Sam on hangman.example.org"],
    message: openingMessage(view),
    closing: [],
  };
}

const uncoloured = { ...ascii, unicode: true, symbols: colour.symbols };
const drawn = (scene, columns, rows, frame = undefined) =>
  gameScreen(scene, { ...uncoloured, columns, rows }, frame).join("\n");

describe.each(ARTS)("the %s", (art) => {
  it.each([1, 2, 5, 6, 7, 8, 26, 99])(
    "with %i lives changes on the first miss and is complete only on the last",
    (lives) => {
      const pictures = Array.from({ length: lives + 1 }, (_, misses) =>
        drawArt(misses, lives, { ...ascii, art }).join("\n"),
      );
      expect([pictures.lastIndexOf(pictures[0]), pictures.indexOf(pictures[lives])]).toEqual([0, lives]);
      expect(new Set(pictures).size).toBe(Math.min(lives, 7) + 1);
    },
  );
});

describe("a game", () => {
  it("starts with an empty gallows and ends with a whole figure", () => {
    expect(drawArt(0, 5, ascii).join("")).not.toMatch(/[O/\\]/);
    expect(drawArt(5, 5, ascii).join("\n")).toMatch(/O\n.*\/\|\\\n.*\/ \\/);
  });

  it.each([
    [170, 49],
    [110, 34],
    [80, 23],
    [40, 19],
    [24, 30],
  ])("fits %i by %i with every hidden letter showing", async (columns, rows) => {
    const phrase = "the quick brown fox jumps over the lazy dog and runs far off";
    for (const word of ["cat", "extraordinary", "θάλασσα", "שלום עולם", "李明".repeat(15), phrase, "w".repeat(60)]) {
      const scene = sceneOf(word, ["?", "1", "й"]);
      const lines = gameScreen(scene, { ...colour, columns, rows });
      expect(await widest(lines), word).toBeLessThan(columns);
      expect(lines.length, word).toBeLessThanOrEqual(rows);
      const blanks = gameScreen(scene, { ...ascii, columns, rows })
        .join("")
        .match(/_/g);
      expect(blanks, word).toHaveLength(word.replaceAll(" ", "").length);
    }
  });

  it("draws the word larger in a larger window", () => {
    const veils = (columns, rows) => drawn(sceneOf("lantern", []), columns, rows).match(/░.*/)[0].split(/ +/);
    expect([veils(80, 23), veils(110, 34), veils(170, 49)]).toEqual(
      [5, 10, 15].map((width) => Array(7).fill("░".repeat(width))),
    );
  });

  it.each([
    ["añejo", "es"],
    ["größe", "de"],
    ["cœur", "fr"],
    ["θάλασσα", "el"],
    ["ёжик", "ru"],
  ])("has large letters for %s", (word, language) => {
    expect(drawn(sceneOf(word, [word], language), 80, 23)).toContain("█");
  });

  it("marks hits and misses on the keyboard map without colour, and lists the misses", () => {
    const screen = drawn(sceneOf("año", ["a", "n", "oso"], "es"), 80, 23);
    expect(screen).toMatch(/✓A +B[\s\S]*✗N +Ñ[\s\S]*Misses +n oso/);
  });

  it("starts a right-to-left word on the right, and frames its newest letter", () => {
    const screen = drawn(sceneOf("שלום", ["ש", "ל"]), 80, 23).replaceAll("\u200e", "");
    expect(screen).toContain("│ _ │ │ _ │ ┃ ל ┃ │ ש │");
  });

  it.each([
    ["win", ["cat"]],
    ["loss", [..."bdefghi"]],
  ])("moves during the flourish of a %s", (_, guesses) => {
    const frames = [1, 2, undefined].map((frame) => drawn(sceneOf("cat", guesses), 80, 23, frame));
    expect(new Set(frames).size).toBe(3);
  });
});

describe("a transcript", () => {
  it("shows everything but letters from the start", () => {
    expect(transcriptTurn(sceneOf("mp3 o'clock", []), true, page)).toContain("  _ _ 3   _ ' _ _ _ _ _");
  });

  it("is spelled out, with no art, for a screen reader", () => {
    const lines = transcriptTurn(sceneOf("cat", ["c", "t"]), true, { ...page, ...styleFor({}, true, true) });
    expect(lines).toContain("Word, 3 letters: c, blank, t.");
    expect(lines.join("")).not.toMatch(/[|_=]/);
  });
});

it("scrolls a long menu to its selected item", () => {
  const items = Array.from({ length: 50 }, (_, at) => ({ name: `pack-${at}` }));
  const lines = menuScreen({ greeting: "Choose a pack.", items }, 40, { ...ascii, columns: 40, rows: 19 });
  expect(lines.length).toBeLessThanOrEqual(19);
  expect(lines.join("\n")).toMatch(/Choose a pack[\s\S]*> 41 +pack-40/);
});

describe("a board", () => {
  const entries = ["Sam", "李明明", "Zoe\u0308", "김민준"].map((name, index) => ({
    place: index + 1,
    name,
    points: 100 - index,
    wins: 2,
    losses: 1,
  }));
  const view = { label: "here", difficulty: "any", period: "all", entries };

  it("lines up names in any script, and shows a player far down below the top", () => {
    expect(
      boardScreen({ ...view, you: { place: null, name: "late", points: 5, wins: 1, losses: 9 } }, page).slice(3, -1),
    ).toEqual([
      "        #  Player  Points  Win %  Won  Lost",
      "        1  Sam        100    67%    2     1",
      "        2  李明明      99    67%    2     1",
      "        3  Zoe\u0308         98    67%    2     1",
      "        4  김민준      97    67%    2     1",
      "     ...",
      "  >  100+  late         5    10%    1     9",
    ]);
  });

  it("fits 40 columns with the longest name", async () => {
    expect(
      await widest(
        boardScreen({ ...view, you: { ...entries[0], name: "xxxxxxxxxxxxxxxx李明" } }, { ...colour, columns: 40 }),
      ),
    ).toBeLessThan(40);
  });
});

describe("stats", () => {
  const games = { wins: 1, losses: 0 };
  const game = { at: "2027-03-10", difficulty: "medium", word: "extraordinary", outcome: "won", misses: 2, points: 36 };
  const stats = {
    ...emptyStats("Sam"),
    ...games,
    rating: 1512,
    ratingCourse: [1490, 1512],
    missesPerWin: [2, 0, 6, 1, 1, 1, 1],
    recent: Array(10).fill(game),
  };

  it("dates a game by this machine's clock, as the operator's list does a group", () => {
    vi.stubEnv("TZ", "America/New_York");
    onTestFinished(() => void vi.unstubAllEnvs());
    const at = "2027-03-13T02:00:00.000Z";
    const lines = statsScreen({ ...stats, recent: [{ ...game, at }] }, "here", page);
    const group = { code: "ACDEFH", title: "7b", host: "Sam", members: 1, contests: 0, createdAt: at };
    expect(lines.join("\n")).toContain("2027-03-12");
    expect(groupListScreen({ groups: [group] }, ascii, true).join("\n")).toContain("2027-03-12");
  });

  it("charts misses per win in proportion", () => {
    expect(statsScreen(stats, "here", page).join("\n")).toContain(
      `0  ${"#".repeat(10)} 2\n  1  0\n  2  ${"#".repeat(30)} 6`,
    );
  });

  it.each([
    [80, 24, 10],
    [40, 20, 0],
  ])("leave a row for the prompt in %i by %i", async (columns, rows, listed) => {
    const lines = statsScreen(stats, "this machine's board", { ...colour, columns, rows });
    expect(lines.length).toBeLessThan(rows);
    expect(await widest(lines)).toBeLessThan(columns);
    expect(lines.join("").match(/extraordinary/g) ?? []).toHaveLength(listed);
  });
});

it.each([80, 40])("fits a review in %i columns", async (columns) => {
  const word = "w".repeat(60);
  const game = replay({ word, clue: "A clue", lives: 6 }, ["z", "?", ...(columns === 80 ? [word] : ["w"])]);
  expect(await widest(reviewScreen(review(game, []), { ...colour, columns }))).toBeLessThan(columns);
});
