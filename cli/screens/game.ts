import { CLUE_GUESS } from "../../shared/game/rules.ts";
import type { View } from "../../shared/game/view.ts";
import { guessedLetters, positionsOf } from "../../shared/game/view.ts";
import type { Message } from "../../shared/game/wording.ts";
import { spokenWord } from "../../shared/game/wording.ts";
import { ART_WIDTH, drawArt } from "./art.ts";
import { fill, fold, indent, innerWidth, padEnd, type Size, squeeze, widthOf } from "./layout.ts";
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
  /** Appended output gives the heading and the hints only once. */
  brief: boolean;
}

const WIDEST_PANEL = 64;
const LABEL_WIDTH = 8;
const MOST_HEARTS = 7;
const WORD_GAP = "   ";

export function gameScreen(scene: Scene, { columns, rows }: Size, style: Style): string[] {
  if (style.plain) return spokenScreen(scene);
  const { view } = scene;
  const { paint } = style;
  const width = innerWidth(columns);
  const { clue } = view;
  const top = scene.brief ? [] : ["", ...header(scene.heading, Math.min(width, WIDEST_PANEL), style), ""];
  const bottom = [
    "",
    ...wordLines(view, width, style),
    "",
    ...(clue ? [...fold(`${paint.cyan("Clue:")} ${clue}`, width), ""] : []),
    ...(scene.status ? fold(paint.cyan(scene.status), width) : []),
    ...fold(painted(scene.message, style), width),
    // Left long in appended output, so that a line to share can be copied whole.
    ...scene.closing.flatMap((line) => (rows === Infinity && !style.escapes ? line : fold(line, width))),
    "",
    ...(scene.brief || view.outcome ? [] : fold(paint.dim(hints(scene).join(` ${style.symbols.dot} `)), width)),
  ];

  const artWidth = ART_WIDTH + (width > 50 ? 4 : 0);
  const factsWidth = Math.min(width, WIDEST_PANEL) - artWidth;
  if (factsWidth >= 2 * LABEL_WIDTH) {
    const picture = drawArt(view.misses.length, view.lives, style);
    const full = squeeze([...top, ...beside(picture, facts(view, factsWidth, style), artWidth), ...bottom], rows);
    if (full.length <= rows) return indent(full);
  }
  // Where something must go, the picture says least.
  return indent(squeeze([...top, ...facts(view, width, style), ...bottom], rows));
}

function header(heading: readonly string[], width: number, { paint, symbols }: Style): string[] {
  const title = paint.bold(paint.cyan("HANGMAN"));
  const about = heading.join(` ${symbols.dot} `);
  const gap = width - widthOf(title) - widthOf(about);
  const lines = gap >= 2 ? [title + " ".repeat(gap) + about] : fold(`${title} ${symbols.dot} ${about}`, width);
  return [...lines, paint.dim(symbols.rule.repeat(width))];
}

function facts(view: View, width: number, { paint, symbols }: Style): string[] {
  const left = view.livesLeft;
  const room = Math.max(1, width - LABEL_WIDTH);
  const marks = Array.from({ length: view.lives <= MOST_HEARTS ? view.lives : 0 }, (_, life) =>
    life < left ? paint.red(symbols.life) : paint.dim(symbols.lostLife),
  );
  const hearts = marks.join(room > 24 ? " " : "");
  const fact = (label: string, text: string): string[] =>
    fold(text || paint.dim("none"), room).map(
      (line, index) => padEnd(index ? "" : paint.dim(label), LABEL_WIDTH) + line,
    );
  const misses = view.misses.map((miss) => paint.red(miss));
  return [
    ...fact("Lives", `${left} of ${view.lives}  ${hearts}`.trimEnd()),
    "",
    ...fact("Misses", misses.join(" ")),
    "",
    ...fact("Guessed", guessedLetters(view).join(" ")),
  ];
}

function beside(picture: readonly string[], text: readonly string[], pictureWidth: number): string[] {
  const lines = squeeze(["", ...text], picture.length);
  return Array.from({ length: Math.max(picture.length, lines.length) }, (_, row) =>
    (padEnd(picture[row] ?? "", pictureWidth) + (lines[row] ?? "")).trimEnd(),
  );
}

function painted({ text, tone }: Message, { paint, symbols }: Style): string {
  if (tone === "right") return paint.green(`${symbols.right} ${text}`);
  if (tone === "wrong") return paint.red(`${symbols.wrong} ${text}`);
  return tone === "free" ? paint.yellow(text) : text;
}

function spokenScreen(scene: Scene): string[] {
  const { view } = scene;
  const { clue } = view;
  const list = (items: readonly string[]): string => items.join(", ") || "none";
  return [
    ...(scene.brief ? [] : [`Hangman: ${scene.heading.join(", ")}.`, `${hints(scene).join(", ")}.`]),
    scene.message.text,
    ...(scene.status ? [scene.status] : []),
    ...(clue ? [`Clue: ${clue}`] : []),
    spokenWord(view),
    `Lives: ${view.livesLeft} of ${view.lives}. Misses: ${list(view.misses)}. Guessed: ${list(guessedLetters(view))}.`,
    ...scene.closing,
  ];
}

function hints({ view, instant }: Scene): string[] {
  const clue = view.hasClue && !view.clue ? [`${CLUE_GUESS} for a clue`] : [];
  return [...clue, instant ? "Esc to stop" : "quit to stop"];
}

/** One `_` a hidden letter. A phrase breaks between words; only a word wider than the screen is split. */
function wordLines(view: View, width: number, { paint }: Style): string[] {
  const words: string[][] = [[]];
  for (const { text, found } of positionsOf(view)) {
    if (text === " ") words.push([]);
    else if (text === null) words.at(-1)?.push("_");
    else words.at(-1)?.push(view.outcome === "won" ? paint.green(text) : found ? text : paint.red(text));
  }
  const pieces = words.flatMap((cells) => fill(cells, " ", width));
  return fill(pieces, WORD_GAP, width).map((line) => paint.bold(line));
}
