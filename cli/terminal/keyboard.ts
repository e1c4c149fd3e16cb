import type { Host } from "./host.ts";
import { splitKeystrokes } from "./keystrokes.ts";

/** Esc and the start of an arrow key are the same byte; only a pause tells them apart. */
const ESCAPE_PAUSE_MS = 250;
const CTRL_C = "\x03";
const CTRL_Z = "\x1a";

/** A terminal's keystrokes, in raw mode. Those typed ahead wait their turn. */
export class Keyboard {
  readonly #keystrokes: string[] = [];
  #rest = "";
  #pause: NodeJS.Timeout | undefined;
  #wake: (() => void) | undefined;
  #ended = false;

  constructor(
    private readonly host: Host,
    private readonly onSuspend: () => void,
  ) {
    const end = (): void => {
      this.#ended = true;
      this.#wake?.();
    };
    host.stdin.setEncoding("utf8");
    host.stdin
      .on("data", (text: string) => this.receive(text))
      .on("end", end)
      .on("error", end);
  }

  hold(): void {
    this.host.stdin.setRawMode?.(true);
    this.host.stdin.resume();
  }

  release(): void {
    this.host.stdin.setRawMode?.(false);
    this.host.stdin.pause();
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

  private receive(text: string): void {
    clearTimeout(this.#pause);
    const { keystrokes, rest } = splitKeystrokes(this.#rest + text);
    this.#rest = rest;
    for (const keystroke of keystrokes) this.press(keystroke);
    if (rest === "") return;
    this.#pause = setTimeout(() => {
      this.#rest = "";
      this.press(rest);
    }, ESCAPE_PAUSE_MS);
  }

  private press(keystroke: string): void {
    if (keystroke.endsWith(CTRL_C)) this.host.interrupt();
    else if (keystroke === CTRL_Z) this.onSuspend();
    else this.#keystrokes.push(keystroke);
    this.#wake?.();
  }
}
