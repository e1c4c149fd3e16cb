import { counted } from "../../shared/base/text.ts";
import { letterCount, type View } from "../../shared/game/view.ts";
import { guessesText } from "../../shared/messages/game.ts";
import { ART_WIDTH, drawArt, drawLargeArt, LARGE_ART_WIDTH } from "./art.ts";
import { keyboardMap } from "./keyboard-map.ts";
import { centre, fold, fullWidth, indent, padEnd, type Size, sideBySide, squeeze, widest } from "./layout.ts";
import { fact, header, hints, livesText, painted, type Scene, spellingLines } from "./scene.ts";
import { type Page, rainbow, type Style } from "./style.ts";
import { type Lettering, largeLetters, oneLine, tiles, wordOf } from "./word.ts";

/** What stands above the word, and how wide. A small window loses the picture first, and then the keyboard map. */
const BOARDS = {
  large: { panel: 104, facts: 70, draw: drawLargeArt, hasMap: true },
  small: { panel: 72, facts: 36, draw: drawArt, hasMap: true },
  map: { panel: 72, facts: 52, draw: undefined, hasMap: true },
  bare: { panel: 72, facts: 52, draw: undefined, hasMap: false },
};
type Board = keyof typeof BOARDS;

/** The first that fits the window is used. */
const LAYOUTS: [Lettering, Board][] = [
  [largeLetters(3), "large"],
  [largeLetters(2), "large"],
  [largeLetters(2), "small"],
  [largeLetters(1), "small"],
  [tiles(3), "large"],
  [tiles(1), "small"],
  [tiles(0), "small"],
  [oneLine, "small"],
  [oneLine, "map"],
  [oneLine, "bare"],
];

const LEAST_FACTS_WIDTH = 20;
const LONGEST_MESSAGE = 72;
/** With no limit to its rows, the screen is the one left in the scrollback, which should not take much of it. */
const SCROLLBACK: Size = { columns: 80, rows: 22 };
const SHAKE = [2, -2, 2, -2, 1, -1, 1, -1];

/** The game on a terminal that redraws. `frame` counts through the flourish at its end. */
export function gameScreen(scene: Scene, page: Page, frame?: number): string[] {
  const { view } = scene;
  const { columns, rows } = page.rows === Infinity ? SCROLLBACK : page;
  const width = Math.max(8, fullWidth(Math.min(columns, page.columns)));
  const word = wordOf(view, page, frame);
  let lines: string[] = [];
  for (const [lettering, board] of LAYOUTS) {
    const above = boardLines(view, board, width, page);
    const letters = above && lettering(word, width, page);
    if (!letters || !above) continue;
    const panel = Math.min(width, Math.max(BOARDS[board].panel, widest(letters) + 4));
    const shake = view.outcome === "lost" && frame ? (SHAKE[frame - 1] ?? 0) : 0;
    const parts = [
      "",
      ...header(scene.heading, panel, page),
      "",
      ...centre(above, panel),
      "",
      ...letters.flatMap((line) => centre([line], panel, shake)),
      "",
      ...wordsBelow(scene, panel, page).flatMap((line) => (line ? centre([line], panel) : line)),
    ];
    lines = squeeze(parts, rows);
    if (view.outcome === "won" && frame)
      lines = lines.map((line, row) => line || confetti(panel, frame + 7 * row, page));
    if (lines.length <= rows) break;
  }
  return indent(lines);
}

/** The picture, beside the lives, the keyboard map and the misses. Undefined if they do not fit across. */
function boardLines(view: View, board: Board, width: number, style: Style): string[] | undefined {
  const { panel, facts: widestFacts, draw, hasMap } = BOARDS[board];
  const isLarge = board === "large";
  if (isLarge && (width < panel || !style.unicode)) return undefined;
  const artWidth = isLarge ? LARGE_ART_WIDTH + 6 : draw ? ART_WIDTH + (width > 56 ? 5 : 0) : 0;
  const most = Math.min(widestFacts, width - artWidth);
  if (draw && most < LEAST_FACTS_WIDTH) return undefined;
  const map = hasMap && !view.toSpell ? keyboardMap(view, most, isLarge, style) : [];
  const room = Math.max(widest(map), Math.min(most, BOARDS.small.facts));
  const misses = guessesText(view.misses, style.paint.red);
  const lives = fact("Lives", livesText(view, room, style), room, style);
  const picture = draw?.(view.lives - view.livesLeft, view.lives, style, view.outcome) ?? [];
  const facts = squeeze(["", ...lives, "", ...map, "", ...fact("Misses", misses, room, style)], picture.length);
  return sideBySide([picture.map((line) => padEnd(line, artWidth)), facts.map((line) => padEnd(line, room))], 0);
}

function wordsBelow(scene: Scene, width: number, style: Style): string[] {
  const { paint, symbols } = style;
  const { view, status } = scene;
  const message = fold(painted(scene.message, style), width);
  // Rows are kept for the longest message and a clue, so that the screen holds still from one guess to the next.
  while (!view.outcome && message.length < LONGEST_MESSAGE / width) message.unshift(" ");
  const tips = [...(view.toSpell ? [] : [counted(letterCount(view), "letter")]), ...hints(scene)].join(
    ` ${symbols.dot} `,
  );
  return [
    ...(view.clue ? fold(`${paint.cyan("Clue:")} ${view.clue}`, width) : [" "]),
    ...(status ? fold(paint.cyan(status), width) : []),
    ...message,
    ...spellingLines(view, width, style),
    ...(view.outcome ? scene.closing.flatMap((line) => fold(line, width)) : []),
    ...(view.outcome ? [] : [paint.dim(tips.length <= width ? tips : hints(scene).join(` ${symbols.dot} `))]),
    "",
  ];
}

function confetti(width: number, seed: number, style: Style): string {
  const marks = style.symbols.confetti;
  return Array.from({ length: width }, (_, column) => {
    const scatter = (column * column * 7 + column * seed * 13 + seed * 29) % 97;
    return scatter < 9 ? rainbow(scatter, style)(marks[scatter % marks.length] ?? "") : " ";
  }).join("");
}
