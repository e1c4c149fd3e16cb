import { guessedLetters, type View } from "../../shared/game/view.ts";
import { capitalOf } from "./font.ts";
import { boxed, isolated, isRightToLeft, padEnd, sideBySide, widthOf } from "./layout.ts";
import type { Style } from "./style.ts";

const ROOMY = 34;

/** The alphabet in even rows, with a tick on each hit and a cross on each miss. A script with no alphabet has its hits. */
export function keyboardMap(view: View, width: number, isLarge: boolean, { paint, symbols, small }: Style): string[] {
  const hits = guessedLetters(view).filter((letter) => !view.misses.includes(letter));
  const letters = [...new Set([...view.alphabet, ...hits])];
  const letterWidth = Math.max(1, ...letters.map(widthOf));

  function draw(letter: string): string[] {
    const isHit = hits.includes(letter);
    const isMiss = view.misses.includes(letter);
    const mark = isHit ? symbols.right : isMiss ? symbols.wrong : " ";
    const ink = isHit ? paint.green : isMiss ? paint.red : paint.dim;
    const label =
      mark + padEnd(isolated(small ? letter : capitalOf(letter, view.language)), letterWidth) + (isLarge ? " " : "");
    const face = letter === view.guesses.at(-1) && !view.outcome ? paint.inverse(label) : label;
    const painted = isHit || isMiss ? ink(face) : face;
    if (!isLarge) return [painted];
    return boxed(painted, { columns: letterWidth + 2, rows: 1 }, isHit ? symbols.heavyBox : symbols.box, ink);
  }

  const gap = isLarge ? 0 : width >= ROOMY ? 2 : 1;
  const pitch = letterWidth + (isLarge ? 4 : 1) + gap;
  const rowCount = Math.ceil(letters.length / Math.max(1, Math.floor((width + gap) / pitch)));
  const perRow = Math.ceil(letters.length / rowCount);
  return Array.from({ length: rowCount }, (_, row) => {
    const blocks = letters.slice(row * perRow, (row + 1) * perRow).map(draw);
    return sideBySide(isRightToLeft(view.alphabet) ? blocks.reverse() : blocks, gap);
  }).flat();
}
