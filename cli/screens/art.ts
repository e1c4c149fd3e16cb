import { stageOf } from "../../shared/game/picture.ts";
import type { Style } from "./style.ts";

export const ART_WIDTH = 13;
const STAGES = 7;

export function drawArt(misses: number, lives: number, style: Style): string[] {
  return style.art === "gallows" ? gallows(misses, lives, style) : balloons(misses, lives, style);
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

function balloons(misses: number, lives: number, { paint }: Style): string[] {
  const count = Math.min(lives, STAGES);
  const left = count - stageOf(misses, lives, count);
  const colours = [paint.red, paint.yellow, paint.green, paint.cyan, paint.magenta, paint.blue];
  const balloon = (index: number): string => {
    if (index >= count) return "  ";
    return index < left ? (colours[index % colours.length] ?? paint.red)("()") : paint.dim("::");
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
