// What there is to show of a game, and the parts that the full screen and the transcript draw alike.

import { CLUE_GUESS } from "../../shared/game/rules.ts";
import type { View } from "../../shared/game/view.ts";
import { type Column, differenceIn } from "../../shared/messages/difference.ts";
import { type Message, spokenDifference } from "../../shared/messages/game.ts";
import { fold, isRightToLeft, padEnd, widthOf } from "./layout.ts";
import type { Style } from "./style.ts";

export interface Scene {
  view: View;
  /** What is being played, and where it counts. */
  heading: readonly string[];
  status?: string;
  message: Message;
  /** Said under the message once the game is over. */
  closing: readonly string[];
  instant: boolean;
}

export const LABEL_WIDTH = 8;
const MOST_HEARTS = 7;

export function header(heading: readonly string[], width: number, { paint, symbols }: Style): string[] {
  const title = paint.bold(paint.cyan("HANGMAN"));
  const about = heading.join(` ${symbols.dot} `);
  const gap = width - widthOf(title) - widthOf(about);
  const lines = gap >= 2 ? [title + " ".repeat(gap) + about] : fold(`${title} ${symbols.dot} ${about}`, width);
  return [...lines, paint.dim(symbols.rule.repeat(width))];
}

export function fact(label: string, text: string, width: number, { paint }: Style): string[] {
  return fold(text || paint.dim("none"), Math.max(1, width - LABEL_WIDTH)).map(
    (line, index) => padEnd(index ? "" : paint.dim(label), LABEL_WIDTH) + line,
  );
}

export function livesText({ lives, livesLeft }: View, width: number, { paint, symbols }: Style): string {
  const hearts = Array.from({ length: lives <= MOST_HEARTS ? lives : 0 }, (_, life) =>
    life < livesLeft ? paint.red(symbols.life) : paint.dim(symbols.lostLife),
  );
  return `${livesLeft} of ${lives}  ${hearts.join(width - LABEL_WIDTH > 24 ? " " : "")}`.trimEnd();
}

export function painted({ text, tone }: Message, { paint, symbols }: Style): string {
  if (tone === "right") return paint.green(`${symbols.right} ${text}`);
  if (tone === "wrong") return paint.red(`${symbols.wrong} ${text}`);
  return tone === "free" ? paint.yellow(text) : text;
}

export function hints({ view, instant }: Scene): string[] {
  if (view.toSpell) return [`${CLUE_GUESS} if you don't know`, instant ? "Esc to stop" : "quit to stop"];
  const clue = view.hasClue && !view.clue ? [`${CLUE_GUESS} for a clue`] : [];
  return [...clue, instant ? "Esc to stop" : "quit to stop"];
}

/** A wrong spelling. Once its word is told, that stands under it, with a mark below each difference. */
export function spellingLines(view: View, width: number, { paint, plain }: Style): string[] {
  const columns = differenceIn(view);
  const { spelled, spelling = CLUE_GUESS } = view;
  if (!columns) return spelled || spelling === CLUE_GUESS ? [] : fold(`You typed: ${spelling}`, width);
  const row = (label: string, textOf: (column: Column) => string): string =>
    paint.dim(label) +
    columns
      .map((column) => {
        const cell = padEnd(textOf(column), Math.max(1, widthOf(column.typed), widthOf(column.right)));
        return column.differs ? paint.bold(paint.yellow(cell)) : cell;
      })
      .join("");
  const rows = [
    row("You typed  ", ({ typed, differs }) => typed || (differs ? "_" : "")),
    row("Spelling   ", ({ right }) => right),
    row("           ", ({ differs }) => (differs ? "^" : "")),
  ];
  // A terminal may turn right-to-left text round, and leave the marks under other letters.
  const isDrawn = !plain && widthOf(rows[0] ?? "") <= width && !isRightToLeft(view.alphabet);
  return isDrawn ? rows : spokenDifference(columns).flatMap((line) => fold(line, width));
}
