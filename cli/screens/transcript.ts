// A game as text that is appended turn by turn: for a pipe, a screen reader, or a terminal that takes no escape codes.
import { guessedLetters, type View } from "../../shared/game/view.ts";
import { guessesText, spokenWord } from "../../shared/messages/game.ts";
import { ART_WIDTH, drawArt } from "./art.ts";
import { fold, indent, innerWidth, padEnd, sideBySide, squeeze } from "./layout.ts";
import { fact, header, hints, LABEL_WIDTH, livesText, painted, type Scene, spellingLines } from "./scene.ts";
import type { Page, Style } from "./style.ts";
import { spacedWord, wordOf } from "./word.ts";

const WIDEST_PANEL = 64;

/** Only the first turn has the heading and the hints. */
export function transcriptTurn(scene: Scene, isFirst: boolean, page: Page): string[] {
  if (page.plain) return spokenTurn(scene, isFirst, page);
  const { view } = scene;
  const { columns, paint } = page;
  const width = innerWidth(columns);
  return indent([
    ...(isFirst ? ["", ...header(scene.heading, Math.min(width, WIDEST_PANEL), page), ""] : []),
    ...pictureAndFacts(view, width, page),
    "",
    ...spacedWord(wordOf(view, page), width, page),
    "",
    ...(view.clue ? [...fold(`${paint.cyan("Clue:")} ${view.clue}`, width), ""] : []),
    ...(scene.status ? fold(paint.cyan(scene.status), width) : []),
    ...fold(painted(scene.message, page), width),
    ...spellingLines(view, width, page),
    // Left long, so that a line to share can be copied whole.
    ...scene.closing.flatMap((line) => (page.escapes ? fold(line, width) : line)),
    "",
    ...(isFirst && !view.outcome ? fold(paint.dim(hints(scene).join(` ${page.symbols.dot} `)), width) : []),
  ]);
}

function pictureAndFacts(view: View, width: number, style: Style): string[] {
  const artWidth = ART_WIDTH + (width > 50 ? 4 : 0);
  const factsWidth = Math.min(width, WIDEST_PANEL) - artWidth;
  if (factsWidth < 2 * LABEL_WIDTH) return facts(view, width, style);
  const picture = drawArt(view.lives - view.livesLeft, view.lives, style).map((line) => padEnd(line, artWidth));
  return sideBySide([picture, squeeze(["", ...facts(view, factsWidth, style)], picture.length)], 0);
}

function facts(view: View, width: number, style: Style): string[] {
  return [
    ...fact("Lives", livesText(view, width, style), width, style),
    "",
    ...fact("Misses", guessesText(view.misses, style.paint.red), width, style),
    "",
    ...fact("Guessed", guessedLetters(view).join(" "), width, style),
  ];
}

function spokenTurn(scene: Scene, isFirst: boolean, style: Style): string[] {
  const { view } = scene;
  const list = (items: readonly string[]): string => items.join(", ") || "none";
  const progress = `Lives: ${view.livesLeft} of ${view.lives}. Misses: ${list(view.misses)}. Guessed: ${list(guessedLetters(view))}.`;
  return [
    ...(isFirst ? [`Hangman: ${scene.heading.join(", ")}.`, `${hints(scene).join(", ")}.`] : []),
    scene.message.text,
    ...(scene.status ? [scene.status] : []),
    ...(view.clue ? [`Clue: ${view.clue}`] : []),
    ...spellingLines(view, Infinity, style),
    ...(view.toSpell ? [] : [spokenWord(view), progress]),
    ...scene.closing,
  ];
}
