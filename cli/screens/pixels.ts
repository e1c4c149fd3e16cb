import type { Ink } from "./style.ts";

/** A pixel that is drawn faintly, and only where it fills a character cell. */
export const SHADE = "░";
/** Neither half, the upper, the lower, and both. */
const BLOCKS = " ▀▄█";

/**
 * Draws rows of pixels in half blocks, which are square. A pixel is a character, and is left empty if it has no ink.
 * A character cell has one colour, which is its upper pixel's.
 */
export function drawPixels(rows: readonly string[], scale: number, inks: Record<string, Ink | undefined>): string[] {
  const scaled = rows.flatMap((row) => Array<string>(scale).fill(row));
  return Array.from({ length: Math.ceil(scaled.length / 2) }, (_, line) => {
    const runs: { ink: Ink | undefined; text: string }[] = [];
    for (const [column, pixel] of [...(scaled[2 * line] ?? "")].entries()) {
      const below = scaled[2 * line + 1]?.[column] ?? "";
      const upper = inks[pixel];
      const lower = inks[below];
      const block = BLOCKS.charAt((upper ? 1 : 0) + (lower ? 2 : 0));
      const shade = pixel === below ? SHADE : " ";
      const text = (pixel === SHADE || below === SHADE ? shade : block).repeat(scale);
      const ink = upper ?? lower;
      const run = runs.at(-1);
      if (run && (!ink || run.ink === ink)) run.text += text;
      else runs.push({ ink, text });
    }
    return runs.map(({ ink, text }) => (ink ? ink(text) : text)).join("");
  });
}
