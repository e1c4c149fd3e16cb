import { isEnter, markedIfPasted, pastedText, splitKeystrokes } from "./keystrokes.ts";
import type { System } from "./system.ts";

/** Esc and the start of an arrow key are the same byte; only a pause tells them apart. */
const ESCAPE_PAUSE_MS = 250;
/** A long paste over a slow link comes in pieces. One whose end never comes must not swallow the keyboard. */
const PASTE_PAUSE_MS = 2000;
/** Longer than the gap in a double press, and shorter than it takes to read a result. */
const STRAY_ENTER_MS = 400;
const MARK_PASTES = "\x1b[?2004h";
const STOP_MARKING_PASTES = "\x1b[?2004l";
const CTRL_C = "\x03";
const CTRL_Z = "\x1a";

export interface KeyboardOwner {
  /** Whether the terminal may be sent escape codes. */
  readonly redraws: boolean;
  readonly instant: boolean;
  suspend(): void;
}

/** A terminal's keystrokes, in raw mode. Those typed ahead wait their turn. */
export class Keyboard {
  readonly #keystrokes: string[] = [];
  #rest = "";
  #pause: NodeJS.Timeout | undefined;
  #wake: (() => void) | undefined;
  #ended = false;
  #strayUntil = 0;
  #marksPastes = false;

  constructor(
    private readonly system: System,
    private readonly owner: KeyboardOwner,
  ) {
    const end = (): void => {
      this.#ended = true;
      this.#wake?.();
    };
    system.stdin.setEncoding("utf8");
    system.stdin
      .on("data", (text: string) => this.receive(text))
      .on("end", end)
      .on("error", end);
  }

  hold(): void {
    this.system.stdin.setRawMode?.(true);
    this.system.stdin.resume();
    this.markPastes(this.owner.redraws);
  }

  release(): void {
    this.markPastes(false);
    this.system.stdin.setRawMode?.(false);
    this.system.stdin.pause();
  }

  /** Null at the end of input. */
  async next(): Promise<string | null> {
    while (this.#keystrokes.length === 0 && !this.#ended) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return this.#keystrokes.shift() ?? null;
  }

  /** For a moment, an Enter with nothing before it is taken for the second of a double press. */
  ignoreStrayEnter(): void {
    while (isEnter(this.#keystrokes[0] ?? "")) this.#keystrokes.shift();
    if (this.#keystrokes.length === 0) this.#strayUntil = Date.now() + STRAY_ENTER_MS;
  }

  private markPastes(wanted: boolean): void {
    if (wanted !== this.#marksPastes) this.system.stdout.write(wanted ? MARK_PASTES : STOP_MARKING_PASTES);
    this.#marksPastes = wanted;
  }

  private receive(text: string): void {
    clearTimeout(this.#pause);
    const input = this.#rest + text;
    const { keystrokes, rest } = splitKeystrokes(this.owner.instant ? markedIfPasted(input) : input);
    this.#rest = rest;
    for (const keystroke of keystrokes) this.press(keystroke);
    if (rest === "") return;
    this.#pause = setTimeout(
      () => {
        this.#rest = "";
        this.press(rest);
      },
      pastedText(rest) === undefined ? ESCAPE_PAUSE_MS : PASTE_PAUSE_MS,
    );
  }

  private press(keystroke: string): void {
    if (isEnter(keystroke) && Date.now() < this.#strayUntil) return;
    this.#strayUntil = 0;
    if (keystroke.endsWith(CTRL_C)) this.system.interrupt();
    else if (keystroke === CTRL_Z) this.owner.suspend();
    else this.#keystrokes.push(keystroke);
    this.#wake?.();
  }
}
