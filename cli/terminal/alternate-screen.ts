import { MARGIN, type Size, widthOf } from "../screens/layout.ts";
import type { Output } from "./host.ts";

export type Screen = (size: Size) => string[];

const ENTER = "\x1b[?1049h";
const LEAVE = "\x1b[?1049l";
const HOME = "\x1b[H";
const CLEAR_LINE = "\x1b[K";
const CLEAR_BELOW = "\x1b[J";

/** Redraws in place without touching the scrollback. */
export class AlternateScreen {
  /** What it shows, while it is up. */
  screen: Screen | undefined;

  constructor(private readonly output: Output) {}

  enter(screen: Screen): void {
    if (!this.screen) this.output.write(ENTER);
    this.screen = screen;
  }

  leave(): void {
    if (this.screen) this.output.write(LEAVE);
    this.screen = undefined;
  }

  /** The screen gets the rows that the notes and the prompt leave, and the cursor ends before the prompt's `tail`. */
  paint({ columns, rows }: Size, notes: readonly string[], prompt: string, tail: string): void {
    if (!this.screen) return;
    const promptRows = Math.floor(widthOf(MARGIN + prompt) / columns) + 1;
    const lines = [...this.screen({ columns, rows: rows - notes.length - promptRows }), ...notes, MARGIN + prompt];
    const shown = lines.slice(-rows);
    const backToCursor = tail && `\x1b[${shown.length}H${MARGIN}${prompt.slice(0, -tail.length)}`;
    this.output.write(HOME + shown.join(`${CLEAR_LINE}\n`) + CLEAR_BELOW + backToCursor);
  }
}
