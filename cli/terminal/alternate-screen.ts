import { centre, MARGIN, widest, widthOf } from "../screens/layout.ts";
import type { Page } from "../screens/style.ts";
import type { Output } from "./system.ts";

/** `frame` counts from 1 while a flourish plays, and is undefined at rest. */
export type Screen = (page: Page, frame?: number) => string[];

/** A question and its answer so far, of which `tail` is the part after the cursor. */
export interface PromptLine {
  question: string;
  typed: string;
  tail: string;
}

const ENTER = "\x1b[?1049h";
const LEAVE = "\x1b[?1049l";
const HOME = "\x1b[H";
export const CLEAR_LINE = "\x1b[K";
const CLEAR_BELOW = "\x1b[J";
const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";
const FRAMES = 14;
const FRAME_MS = 70;

/** Redraws in place, in the middle of the window, without touching the scrollback. */
export class AlternateScreen {
  /** What it shows, while it is up. */
  screen: Screen | undefined;
  #frame: number | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly output: Output) {}

  enter(screen: Screen): void {
    if (!this.screen) this.output.write(ENTER);
    this.screen = screen;
  }

  leave(): void {
    this.rest();
    if (this.screen) this.output.write(LEAVE);
    this.screen = undefined;
  }

  /** Counts through the frames in the background, and asks for a repaint at each. */
  flourish(repaint: () => void): void {
    this.rest();
    if (!this.screen) return;
    this.#timer = setInterval(() => {
      this.#frame = (this.#frame ?? 0) + 1;
      if (this.#frame > FRAMES) this.rest();
      repaint();
    }, FRAME_MS);
  }

  /** The screen gets the rows that the notes and the prompt leave. */
  paint(page: Page, notes: readonly string[], { question, typed, tail }: PromptLine): void {
    if (!this.screen) return;
    const { columns, rows } = page;
    const promptWidth = widthOf(question + typed);
    // The question holds still as the answer grows, until the two reach the edge.
    const promptLeft = Math.max(0, Math.min(Math.floor((columns - widthOf(question)) / 2), columns - promptWidth - 1));
    const prompt = " ".repeat(promptLeft) + question + typed;
    const room = rows - notes.length - Math.floor(promptWidth / columns) - 1;
    const body = this.screen({ ...page, rows: room }, this.#frame);
    const above = Math.max(0, Math.min(room - body.length, Math.floor((rows - 1 - body.length) / 2)));
    const left = " ".repeat(Math.max(0, Math.floor((columns - MARGIN.length - widest(body)) / 2)));
    const shown = [
      ...Array<string>(above).fill(""),
      ...body.map((line) => line && left + line),
      ...notes.flatMap((note) => centre([note], columns)),
      prompt,
    ].slice(-rows);
    const backToCursor = tail && `\x1b[${shown.length}H${prompt.slice(0, -tail.length)}`;
    // The cursor is hidden only within this one write, so no way out can leave it hidden.
    this.output.write(HIDE_CURSOR + HOME + shown.join(`${CLEAR_LINE}\n`) + CLEAR_BELOW + backToCursor + SHOW_CURSOR);
  }

  private rest(): void {
    clearInterval(this.#timer);
    this.#frame = undefined;
  }
}
