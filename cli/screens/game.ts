import {
  CLUE_GUESS,
  type Game,
  isLetterGuess,
  livesLeft,
  missesOf,
  outcomeOf,
  usedClue,
} from "../../shared/game/rules.ts";
import type { Message } from "../../shared/game/wording.ts";
import { ART_WIDTH, type Art, drawArt } from "./art.ts";
import { fold, indent, innerWidth, padEnd, type Size, squeeze, widthOf } from "./layout.ts";
import type { Style } from "./style.ts";
import { spokenWord, wordLines } from "./word.ts";

export interface GameView {
  game: Game;
  /** What is being played, and where it counts. */
  heading: readonly string[];
  message: Message;
  /** Said under the message once the game is over. */
  closing: readonly string[];
  art: Art;
  instant: boolean;
  /** Appended output gives the heading and the hints only once. */
  brief: boolean;
}

const WIDEST_PANEL = 64;
const LABEL_WIDTH = 8;
const MOST_HEARTS = 7;

export function gameScreen(view: GameView, { columns, rows }: Size, style: Style): string[] {
  if (style.plain) return spokenScreen(view);
  const { game } = view;
  const { paint } = style;
  const width = innerWidth(columns);
  const clue = clueOf(game);
  const top = view.brief ? [] : ["", ...header(view.heading, Math.min(width, WIDEST_PANEL), style), ""];
  const bottom = [
    "",
    ...wordLines(game, width, style),
    "",
    ...(clue ? [...fold(`${paint.cyan("Clue:")} ${clue}`, width), ""] : []),
    ...fold(painted(view.message, style), width),
    // Left long in appended output, so that a line to share can be copied whole.
    ...view.closing.flatMap((line) => (rows === Infinity && !style.escapes ? line : fold(line, width))),
    "",
    ...(view.brief || outcomeOf(game) ? [] : fold(paint.dim(hints(view).join(` ${style.symbols.dot} `)), width)),
  ];

  const artWidth = ART_WIDTH + (width > 50 ? 4 : 0);
  const factsWidth = Math.min(width, WIDEST_PANEL) - artWidth;
  if (factsWidth >= 2 * LABEL_WIDTH) {
    const picture = drawArt(view.art, missesOf(game).length, game.lives, style);
    const full = squeeze([...top, ...beside(picture, facts(game, factsWidth, style), artWidth), ...bottom], rows);
    if (full.length <= rows) return indent(full);
  }
  // Where something must go, the picture says least.
  return indent(squeeze([...top, ...facts(game, width, style), ...bottom], rows));
}

function header(heading: readonly string[], width: number, { paint, symbols }: Style): string[] {
  const title = paint.bold(paint.cyan("HANGMAN"));
  const about = heading.join(` ${symbols.dot} `);
  const gap = width - widthOf(title) - widthOf(about);
  const lines = gap >= 2 ? [title + " ".repeat(gap) + about] : fold(`${title} ${symbols.dot} ${about}`, width);
  return [...lines, paint.dim(symbols.rule.repeat(width))];
}

function facts(game: Game, width: number, { paint, symbols }: Style): string[] {
  const left = livesLeft(game);
  const room = Math.max(1, width - LABEL_WIDTH);
  const marks = Array.from({ length: game.lives <= MOST_HEARTS ? game.lives : 0 }, (_, life) =>
    life < left ? paint.red(symbols.life) : paint.dim(symbols.lostLife),
  );
  const hearts = marks.join(room > 24 ? " " : "");
  const fact = (label: string, text: string): string[] =>
    fold(text || paint.dim("none"), room).map(
      (line, index) => padEnd(index ? "" : paint.dim(label), LABEL_WIDTH) + line,
    );
  const misses = missesOf(game).map((miss) => paint.red(miss));
  return [
    ...fact("Lives", `${left} of ${game.lives}  ${hearts}`.trimEnd()),
    "",
    ...fact("Misses", misses.join(" ")),
    "",
    ...fact("Guessed", guessedLetters(game).join(" ")),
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

function spokenScreen(view: GameView): string[] {
  const { game } = view;
  const clue = clueOf(game);
  const list = (items: readonly string[]): string => items.join(", ") || "none";
  return [
    ...(view.brief ? [] : [`Hangman: ${view.heading.join(", ")}.`, `${hints(view).join(", ")}.`]),
    view.message.text,
    ...(clue ? [`Clue: ${clue}`] : []),
    spokenWord(game),
    `Lives: ${livesLeft(game)} of ${game.lives}. Misses: ${list(missesOf(game))}. Guessed: ${list(guessedLetters(game))}.`,
    ...view.closing,
  ];
}

function hints({ game, instant }: GameView): string[] {
  const clue = game.clue && !usedClue(game) ? [`${CLUE_GUESS} for a clue`] : [];
  return [...clue, instant ? "Esc to stop" : "quit to stop"];
}

function clueOf(game: Game): string | undefined {
  return usedClue(game) || outcomeOf(game) ? game.clue : undefined;
}

function guessedLetters(game: Game): string[] {
  return game.guesses.filter(isLetterGuess).sort();
}
