import { type Cell, cellsOf } from "../../shared/game/letters.ts";
import { type Game, outcomeOf } from "../../shared/game/rules.ts";
import { counted } from "../../shared/game/text.ts";
import { fill } from "./layout.ts";
import type { Style } from "./style.ts";

const WORD_GAP = "   ";
const SPOKEN: Record<string, string> = { " ": "space", "-": "hyphen", "'": "apostrophe", ".": "dot", ",": "comma" };

function isHidden(game: Game, { key }: Cell): boolean {
  return key !== null && !game.guesses.includes(key);
}

/** One `_` a hidden letter. A phrase breaks between words; only a word wider than the screen is split. */
export function wordLines(game: Game, width: number, { paint }: Style): string[] {
  const outcome = outcomeOf(game);
  const drawn = (cell: Cell): string => {
    if (outcome === "won") return paint.green(cell.text);
    if (!isHidden(game, cell)) return cell.text;
    return outcome ? paint.red(cell.text) : "_";
  };
  const words = game.word.split(" ").flatMap((word) => fill(cellsOf(word).map(drawn), " ", width));
  return fill(words, WORD_GAP, width).map((line) => paint.bold(line));
}

export function spokenWord(game: Game): string {
  const cells = cellsOf(game.word);
  const isOver = outcomeOf(game) !== null;
  const spoken = cells.map((cell) => (!isOver && isHidden(game, cell) ? "blank" : (SPOKEN[cell.text] ?? cell.text)));
  return `Word, ${counted(cells.filter(({ key }) => key !== null).length, "letter")}: ${spoken.join(", ")}.`;
}
