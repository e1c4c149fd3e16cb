// The full library first builds a table of Japanese characters, which takes all of a Worker's 10 ms.
import { generate } from "lean-qr/nano";

/** The blank border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** A QR code as an SVG's view box, and the path of its dark modules. */
export function qrPicture(text: string): { viewBox: string; path: string } {
  const code = generate(text);
  const range = [...Array(code.size).keys()];
  const squares = range.flatMap((y) => range.filter((x) => code.get(x, y)).map((x) => `M${x} ${y}h1v1h-1z`));
  const size = code.size + 2 * QUIET_ZONE;
  return { viewBox: `-${QUIET_ZONE} -${QUIET_ZONE} ${size} ${size}`, path: squares.join("") };
}
