import picocolors from "picocolors";
import type { Host } from "../terminal/host.ts";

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
  beam: "━",
  post: "┃",
  leftCorner: "┏",
  rightCorner: "┓",
  foot: "┻",
  rope: "│",
  shareHit: "🟩",
  shareMiss: "🟥",
  shareClue: "💡",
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
  beam: "=",
  post: "|",
  leftCorner: "+",
  rightCorner: "+",
  foot: "+",
  rope: "|",
  shareHit: "+",
  shareMiss: "-",
  shareClue: "?",
};

export interface Style {
  /** Whether escape codes may be written at all: colour, and redrawing in place. */
  escapes: boolean;
  /** For screen readers: words only. */
  plain: boolean;
  paint: ReturnType<typeof picocolors.createColors>;
  symbols: typeof UNICODE;
}

export function styleFor(env: Host["env"], isTerminal: boolean, plain: boolean): Style {
  const capable = isTerminal && env.TERM !== "dumb" && !plain;
  const escapes = capable && !env.NO_COLOR;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "UTF-8";
  const unicode = capable && env.TERM !== "linux" && /utf-?8/i.test(locale);
  return { escapes, plain, paint: picocolors.createColors(escapes), symbols: unicode ? UNICODE : ASCII };
}
