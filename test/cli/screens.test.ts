import xterm from "@xterm/headless";
import { describe, expect, it } from "vitest";
import { drawArt } from "../../cli/screens/art.ts";
import { boardScreen } from "../../cli/screens/board.ts";
import { gameScreen } from "../../cli/screens/game.ts";
import { reviewScreen } from "../../cli/screens/review.ts";
import { statsScreen } from "../../cli/screens/stats.ts";
import { styleFor } from "../../cli/screens/style.ts";
import { ARTS } from "../../shared/game/picture.ts";
import { replay } from "../../shared/game/rules.ts";
import { viewOf } from "../../shared/game/view.ts";
import { OPENING } from "../../shared/game/wording.ts";
import { review } from "../../shared/words/review.ts";

const ascii = styleFor({}, false, false);
const colour = styleFor({ LANG: "C.UTF-8" }, true, false);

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

function screenOf(word, guesses, size, style = ascii) {
  const game = replay(
    { word, clue: "A clue as long as a clue may be, which is eighty characters from start to finish", lives: 7 },
    guesses,
  );
  return gameScreen(
    {
      view: viewOf("id", game),
      heading: ["easy", "english", "Sam on hangman.example.org"],
      message: OPENING,
      closing: [],
    },
    size,
    style,
  );
}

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
    [80, 23],
    [40, 19],
    [24, 19],
  ])("fits %i by %i with every hidden letter showing", async (columns, rows) => {
    for (const word of ["cat", "李明".repeat(15), "the quick brown fox jumps over the lazy dog", "w".repeat(60)]) {
      const lines = screenOf(word, ["?", "1", "й"], { columns, rows }, colour);
      expect(await widest(lines)).toBeLessThan(columns);
      if (columns >= 40) expect(lines.length).toBeLessThanOrEqual(rows);
      expect(lines.join("").match(/_/g)).toHaveLength(word.replaceAll(" ", "").length);
    }
  });

  it("shows everything but letters from the start", () => {
    expect(screenOf("mp3 o'clock", [], { columns: 80, rows: 24 })).toContain("  _ _ 3   _ ' _ _ _ _ _");
  });

  it("is spelled out, with no art, for a screen reader", () => {
    const lines = screenOf("cat", ["c", "t"], { columns: 80, rows: 24 }, styleFor({}, true, true));
    expect(lines).toContain("Word, 3 letters: c, blank, t.");
    expect(lines.join("")).not.toMatch(/[|_=]/);
  });
});

describe("a board", () => {
  const entries = ["Sam", "李明明", "Zoe\u0308", "김민준"].map((name, index) => ({
    rank: index + 1,
    name,
    points: 100 - index,
    wins: 2,
    losses: 1,
  }));
  const view = { label: "here", difficulty: "any", period: "all", entries };

  it("lines up names in any script, and shows a player far down below the top", () => {
    expect(
      boardScreen({ ...view, you: { rank: null, name: "late", points: 5, wins: 1, losses: 9 } }, 80, ascii).slice(
        3,
        -1,
      ),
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
      await widest(boardScreen({ ...view, you: { ...entries[0], name: "xxxxxxxxxxxxxxxx李明" } }, 40, colour)),
    ).toBeLessThan(40);
  });
});

it("charts misses per win in proportion", () => {
  const games = { wins: 1, losses: 0 };
  const stats = {
    name: "Sam",
    points: 1,
    rank: 1,
    streak: 1,
    bestStreak: 1,
    ...games,
    byDifficulty: { easy: games, medium: games, hard: games },
    missesPerWin: [2, 0, 6],
    recent: [],
  };
  expect(statsScreen(stats, "here", 80, ascii).join("\n")).toContain(
    `0  ${"#".repeat(10)} 2\n  1  0\n  2  ${"#".repeat(30)} 6`,
  );
});

it.each([80, 40])("fits a review in %i columns", async (columns) => {
  const word = "w".repeat(60);
  const game = replay({ word, clue: "A clue", lives: 6 }, ["z", "?", ...(columns === 80 ? [word] : ["w"])]);
  expect(await widest(reviewScreen(review(game, []), columns, colour))).toBeLessThan(columns);
});
