import picocolors from "picocolors";
import { type Art, DEFAULT_ART } from "../../shared/game/picture.ts";
import { SHARE_MARKS } from "../../shared/messages/game.ts";
import type { Size } from "./layout.ts";

const UNICODE = {
  life: "♥",
  lostLife: "·",
  right: "✓",
  wrong: "✗",
  dot: "·",
  prompt: "›",
  you: "▸",
  rule: "─",
  bar: "█",
  levels: "▁▂▃▄▅▆▇█",
  beam: "━",
  post: "┃",
  leftCorner: "┏",
  rightCorner: "┓",
  foot: "┻",
  rope: "│",
  box: "╭╮╰╯─│",
  heavyBox: "┏┓┗┛━┃",
  confetti: "*•+·",
  arrows: "↑↓",
  share: SHARE_MARKS,
};

const ASCII: typeof UNICODE = {
  life: "*",
  lostLife: ".",
  right: "+",
  wrong: "x",
  dot: "-",
  prompt: ">",
  you: ">",
  rule: "-",
  bar: "#",
  levels: "_.-~^",
  beam: "=",
  post: "|",
  leftCorner: "+",
  rightCorner: "+",
  foot: "+",
  rope: "|",
  box: "++++-|",
  heavyBox: "####=#",
  confetti: "*o+.",
  arrows: "Arrows",
  share: { hit: "+", miss: "-", clue: "?" },
};

export type Ink = (text: string) => string;

export interface Style {
  /** Whether escape codes may be written at all: colour, and redrawing in place. */
  escapes: boolean;
  /** For screen readers: words only. */
  plain: boolean;
  /** Whether the terminal has more than ASCII. */
  unicode: boolean;
  art: Art;
  /** Whether the word and the keyboard map have small letters in place of capitals. */
  small?: boolean;
  paint: ReturnType<typeof picocolors.createColors>;
  symbols: typeof UNICODE;
}

/** Where a result is printed: a style, and a window of some size. */
export type Page = Style & Size;

export function styleFor(env: NodeJS.ProcessEnv, isTerminal: boolean, plain: boolean, art = DEFAULT_ART): Style {
  const capable = isTerminal && env.TERM !== "dumb" && !plain;
  const escapes = capable && !env.NO_COLOR;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "UTF-8";
  const unicode = capable && env.TERM !== "linux" && /utf-?8/i.test(locale);
  return { escapes, plain, unicode, art, paint: picocolors.createColors(escapes), symbols: unicode ? UNICODE : ASCII };
}

/** Any whole number's place in an endless run of colours. */
export function rainbow(place: number, { paint }: Style): Ink {
  const inks = [paint.red, paint.yellow, paint.green, paint.cyan, paint.magenta, paint.blue];
  return inks.at(place % inks.length) ?? paint.red;
}
