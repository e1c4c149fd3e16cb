import { DIFFICULTIES, LIVES } from "../../shared/game/difficulty.ts";
import { MULTIPLIERS } from "../../shared/game/scoring.ts";
import { fits, indent, innerWidth, type Size, squeeze, table, wrap } from "./layout.ts";
import type { Style } from "./style.ts";

export type MenuItem = readonly [name: string, about: string];

export function menuScreen(
  greeting: string,
  items: readonly MenuItem[],
  { columns, rows }: Size,
  style: Style,
): string[] {
  const { paint, symbols } = style;
  if (style.plain)
    return [greeting, ...items.map(([name, about], index) => `${index + 1}: ${name}${about && `, ${about}`}.`)];
  const listed = (withAbout: boolean): string[] =>
    table(
      items.map(([name, about], index) => [
        paint.cyan(String(index + 1)),
        paint.bold(name),
        withAbout ? paint.dim(about) : "",
      ]),
      "rll",
    );
  const hasRoom = fits(listed(true), innerWidth(columns));
  const title = [paint.bold([..."HANGMAN"].join("  ")), paint.cyan(Array(7).fill(symbols.beam).join("  "))];
  return squeeze(["", ...indent(title), "", ...wrap(greeting, columns), "", ...indent(listed(hasRoom)), ""], rows);
}

export function rulesScreen(columns: number, { paint }: Style): string[] {
  const levels = DIFFICULTIES.map((level) => [level, `${LIVES[level]} lives`, `points x ${MULTIPLIERS[level]}`]);
  const paragraph = (text: string): string[] => [...wrap(text, columns), ""];
  return [
    "",
    ...paragraph(paint.bold("How to play")),
    ...paragraph(
      "Find the hidden word. Type a letter, or the whole word, and press Enter. A wrong guess costs a life; a repeat or a slip of the finger costs nothing.",
    ),
    ...indent(table(levels, "lll")),
    "",
    ...paragraph(
      "A win scores 10, and 2 for each life left, times the number above. Type ? for a clue: a win then scores 5, and 1 for each life left.",
    ),
    ...paragraph("Type quit to stop, which loses a game that you have begun. Ctrl-C keeps it for later."),
  ];
}
