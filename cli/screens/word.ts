// The ways to draw the word, from large letters down to one line of text.
import { cellsOf, LATEST_RULES } from "../../shared/game/letters.ts";
import { positionsOf, type View } from "../../shared/game/view.ts";
import { capitalOf, GLYPH_WIDTH, glyphOf, VEIL } from "./font.ts";
import { boxed, fill, isolated, isRightToLeft, widthOf } from "./layout.ts";
import { drawPixels, SHADE } from "./pixels.ts";
import { type Ink, rainbow, type Style } from "./style.ts";

/** One position of the word. Its text is null while it is hidden. */
interface Slot {
  text: string | null;
  ink: Ink;
  isNewest: boolean;
}

export interface Word {
  slots: Slot[];
  alphabet: string;
  language?: string;
}

/** Undefined when the word cannot be drawn this way in this width. */
export type Lettering = (word: Word, width: number, style: Style) => string[] | undefined;

/** The word in its colours. While `frame` counts through a win's flourish, a rainbow runs along it. */
export function wordOf(view: View, style: Style, frame?: number): Word {
  const { paint } = style;
  const { outcome, alphabet, language } = view;
  const newest = outcome ? undefined : view.guesses.at(-1);
  const slots = positionsOf(view).map(({ text, found }, at): Slot => {
    if (text === null) return { text, ink: paint.cyan, isNewest: false };
    const isNewest = !!newest && cellsOf(text, { rules: LATEST_RULES, language })[0]?.letter === newest;
    if (outcome === "won") return { text, isNewest, ink: frame ? rainbow(frame - at, style) : paint.green };
    return { text, isNewest, ink: isNewest ? paint.yellow : found ? String : paint.red };
  });
  return { slots, alphabet, language };
}

/** Pixel capitals. A bar under a veil marks each hidden letter, and stays under the newest until the next guess. */
export function largeLetters(scale: number): Lettering {
  return ({ slots, alphabet, language }, width, { unicode, paint, small }) => {
    const glyphFor = (text: string | null): string[] | undefined => glyphOf(capitalOf(text ?? " ", language));
    // The alphabet is checked too, so that the lettering does not change when a letter is found.
    const texts = [...alphabet, ...slots.map(({ text }) => text)];
    if (small || !unicode || !alphabet || !texts.every(glyphFor)) return undefined;
    const drawGlyph = (glyph: readonly string[], bar: string, ink: Ink): string[] =>
      drawPixels([...glyph, bar.repeat(GLYPH_WIDTH)], scale, { "#": ink, [SHADE]: paint.gray });
    let hidden: string[] | undefined;
    const draw = ({ text, ink, isNewest }: Slot): string[] => {
      if (text !== null) return drawGlyph(glyphFor(text) ?? [], isNewest ? "#" : ".", ink);
      hidden ??= drawGlyph(VEIL, "#", ink);
      return hidden;
    };
    const cell = GLYPH_WIDTH * scale;
    return arranged(slots, draw, { cell, gap: scale + 1, width }) ?? arranged(slots, draw, { cell, gap: scale, width });
  };
}

/** A box for each letter, which suits any script. The newest have a heavy one. */
export function tiles(padding: number): Lettering {
  return ({ slots, alphabet, language }, width, { paint, symbols, small }) => {
    const texts = [...alphabet, ...slots.map(({ text }) => text ?? "")];
    // A script with too many letters for an alphabet has wide ones.
    const inside = Math.max(alphabet ? 1 : 2, ...texts.map(widthOf)) + 2 * padding;
    const draw = ({ text, ink, isNewest }: Slot): string[] =>
      boxed(
        text === null ? paint.dim("_") : paint.bold(ink(isolated(small ? text : capitalOf(text, language)))),
        { columns: inside, rows: padding > 1 ? 3 : 1 },
        isNewest ? symbols.heavyBox : symbols.box,
        ink,
      );
    return arranged(slots, draw, { cell: inside + 2, gap: Math.min(1, padding), width }, isRightToLeft(alphabet));
  };
}

/** One `_` a hidden letter. A phrase breaks between words; only a word wider than the screen is split. */
export function spacedWord({ slots }: Word, width: number, { paint }: Style): string[] {
  const drawn = ({ text, ink, isNewest }: Slot): string =>
    paint.bold(ink(isNewest ? paint.underline(text) : (text ?? "_")));
  const pieces = wordsIn(slots).flatMap((word) => fill(word.map(drawn), " ", width));
  return fill(pieces, "   ", width);
}

/** The spaced word, starting on the side that its script does. It always fits across. */
export const oneLine: Lettering = (word, width, style) =>
  spacedWord(word, width, style).map((line) =>
    isRightToLeft(word.alphabet) ? line.split(" ").reverse().map(isolated).join(" ") : line,
  );

function wordsIn(slots: readonly Slot[]): Slot[][] {
  const words: Slot[][] = [[]];
  for (const slot of slots) {
    if (slot.text === " ") words.push([]);
    else words.at(-1)?.push(slot);
  }
  return words;
}

/** Sets equal blocks side by side, breaking a phrase between its words. Undefined if one word is too wide. */
function arranged(
  slots: readonly Slot[],
  draw: (slot: Slot) => string[],
  { cell, gap, width }: { cell: number; gap: number; width: number },
  rightToLeft = false,
): string[] | undefined {
  const words = wordsIn(slots);
  const spanOf = (line: readonly Slot[][]): number =>
    line.flat().length * (cell + gap) - gap + (line.length - 1) * (cell - gap);
  if (words.some((word) => spanOf([word]) > width)) return undefined;
  const lines: Slot[][][] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && spanOf([...last, word]) <= width) last.push(word);
    else lines.push([word]);
  }
  // Every row of a block is as wide as the block, so no row needs measuring or padding.
  const joined = (blocks: string[][], space: number): string[] => {
    const inOrder = rightToLeft ? blocks.reverse() : blocks;
    return (blocks[0] ?? []).map((_, row) => inOrder.map((block) => block[row]).join(" ".repeat(space)));
  };
  const drawWord = (word: Slot[]): string[] => joined(word.map(draw), gap);
  return lines.flatMap((line) => joined(line.map(drawWord), cell));
}
