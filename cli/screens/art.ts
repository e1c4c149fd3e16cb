import { stageOf } from "../../shared/game/picture.ts";
import type { Outcome } from "../../shared/game/rules.ts";
import { drawPixels } from "./pixels.ts";
import { type Ink, rainbow, type Style } from "./style.ts";

export const ART_WIDTH = 13;
export const LARGE_ART_WIDTH = 26;
const STAGES = 7;

// A digit is a pixel of the part, or the balloon, with that number. The letters are wood, string and person.
const LARGE_GALLOWS = [
  "...wwwwwwwwwwwwwwwww......",
  "...wwwwwwwwwwwwwwwww......",
  "...ww...ww........1.......",
  "...ww..ww.........1.......",
  "...ww.ww..........1.......",
  "...wwww...........1.......",
  "...www...........222......",
  "...ww...........2...2.....",
  "...ww...........2...2.....",
  "...ww...........2...2.....",
  "...ww............222......",
  "...ww.............3.......",
  "...ww...........44355.....",
  "...ww..........4..3..5....",
  "...ww.........4...3...5...",
  "...ww.............3.......",
  "...ww.............3.......",
  "...ww............6.7......",
  "...ww...........6...7.....",
  "...ww..........6.....7....",
  "...ww.....................",
  "...ww.....................",
  "wwwwwwwwwwwwwwwwwwwwwwwwww",
  "wwwwwwwwwwwwwwwwwwwwwwwwww",
];

const LARGE_FREED = [
  "...wwwwwwwwwwwwwwwww......",
  "...wwwwwwwwwwwwwwwww......",
  "...ww...ww................",
  "...ww..ww.................",
  "...ww.ww..................",
  "...wwww...................",
  "...www....................",
  "...ww.....................",
  "...ww............ppp......",
  "...ww...........p...p.....",
  "...ww.......p...p...p...p.",
  "...ww........p..p...p..p..",
  "...ww.........p..ppp..p...",
  "...ww..........p..p..p....",
  "...ww...........ppppp.....",
  "...ww.............p.......",
  "...ww.............p.......",
  "...ww.............p.......",
  "...ww............p.p......",
  "...ww...........p...p.....",
  "...ww..........p.....p....",
  "...ww..........p.....p....",
  "wwwwwwwwwwwwwwwwwwwwwwwwww",
  "wwwwwwwwwwwwwwwwwwwwwwwwww",
];

const LARGE_BALLOONS = [
  ".....444...333...555......",
  "....44444.33333.55555.....",
  "....44444.33333.55555.....",
  "....44444.33333.55555.....",
  "....44444.33333.55555.....",
  ".....444...333...555......",
  "..666...111...222...777...",
  ".66666.11111.22222.77777..",
  ".66666.11111.22222.77777..",
  ".66666.11111.22222.77777..",
  ".66666.11111.22222.77777..",
  "..666...111...222...777...",
  "....ss...s.....s...ss.....",
  "......sss.ss.ss.sss.......",
  ".........sssssss..........",
  "............p.............",
  "............p..ppp........",
  "............p..ppp........",
  ".............p..p.........",
  "..............ppppp.......",
  "................p..p......",
  "................p.........",
  "...............p.p........",
  "...............p.p........",
];

export function drawArt(misses: number, lives: number, style: Style, outcome?: Outcome | null): string[] {
  if (style.art === "balloons") return balloons(misses, lives, style);
  return outcome === "won" ? freed(style) : gallows(misses, lives, style);
}

export function drawLargeArt(misses: number, lives: number, style: Style, outcome?: Outcome | null): string[] {
  const { paint } = style;
  const person = outcome === "won" ? paint.green : misses >= lives ? paint.red : paint.bold;
  const inks: Record<string, Ink> = { w: paint.yellow, s: paint.gray, p: person };
  if (style.art === "balloons") {
    const { count, left } = balloonsLeft(misses, lives);
    for (let index = 0; index < count; index++) inks[index + 1] = index < left ? rainbow(index, style) : paint.gray;
    // Only scraps of a burst balloon are left, so that it differs by more than its colour.
    const burst = (row: string): string =>
      row.replace(/(\d)\1{4}/g, (run, digit) => (Number(digit) > left ? "....." : run));
    return drawPixels(LARGE_BALLOONS.map(burst), 1, inks);
  }
  for (let part = stageOf(misses, lives, STAGES); part > 0; part--) inks[part] = person;
  return drawPixels(outcome === "won" ? LARGE_FREED : LARGE_GALLOWS, 1, inks);
}

function freed(style: Style): string[] {
  const figure = ["", "", "", "     \\O/", "      |", "     / \\", ""];
  return gallows(0, 1, style).map((line, row) => line.trimEnd() + style.paint.green(figure[row]));
}

function gallows(misses: number, lives: number, { paint, symbols }: Style): string[] {
  const stage = stageOf(misses, lives, STAGES);
  const ink = misses >= lives ? paint.red : paint.bold;
  const part = (from: number, mark: string): string => (stage >= from ? ink(mark) : " ");
  const { beam, leftCorner, rightCorner, foot, rope } = symbols;
  const post = paint.yellow(symbols.post);
  return [
    paint.yellow(` ${leftCorner}${beam.repeat(6)}${rightCorner}`),
    ` ${post}      ${part(1, rope)}`,
    ` ${post}      ${part(2, "O")}`,
    ` ${post}     ${part(4, "/")}${part(3, "|")}${part(5, "\\")}`,
    ` ${post}     ${part(6, "/")} ${part(7, "\\")}`,
    ` ${post}`,
    paint.yellow(`${beam}${foot}${beam.repeat(9)}`),
  ];
}

function balloonsLeft(misses: number, lives: number): { count: number; left: number } {
  const count = Math.min(lives, STAGES);
  return { count, left: count - stageOf(misses, lives, count) };
}

function balloons(misses: number, lives: number, style: Style): string[] {
  const { paint } = style;
  const { count, left } = balloonsLeft(misses, lives);
  const balloon = (index: number): string => {
    if (index >= count) return "  ";
    return index < left ? rainbow(index, style)("()") : paint.dim("::");
  };
  return [
    `  ${balloon(3)} ${balloon(2)} ${balloon(4)}`,
    `${balloon(5)} ${balloon(0)}  ${balloon(1)} ${balloon(6)}`,
    paint.dim("  \\  ||  /"),
    paint.dim("    \\||/"),
    `      \\O${left > 0 ? "/" : ""}`,
    `       |${left > 0 ? "" : "\\"}`,
    "      / \\",
  ];
}
