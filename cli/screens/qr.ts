import { generate } from "lean-qr/nano";
import type { Style } from "./style.ts";

const QUIET_ZONE = 2;
// The fixed colours of the 256-colour palette, because a theme can make "black" and "white" too alike to scan.
const BLACK_ON_WHITE = "\x1b[38;5;16;48;5;231m";

/** A QR code, two rows of modules to a line. There is none for a screen reader. */
export function qrLines(text: string, { escapes, plain }: Style): string[] {
  if (plain) return [];
  const code = generate(text);
  const places = Array.from({ length: code.size + 2 * QUIET_ZONE }, (_, at) => at - QUIET_ZONE);
  // Without colour the ink is taken to be light, as on most terminals.
  const blocks = escapes ? " ▀▄█" : "█▄▀ ";
  return places
    .filter((y) => y % 2 === 0)
    .map((y) => places.map((x) => blocks[Number(code.get(x, y)) + 2 * Number(code.get(x, y + 1))]).join(""))
    .map((line) => (escapes ? `${BLACK_ON_WHITE}${line}\x1b[0m` : line));
}
