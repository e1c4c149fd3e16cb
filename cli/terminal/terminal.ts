import type { Art } from "../../shared/game/picture.ts";
import { printable, safeJson } from "../../shared/game/text.ts";
import { type Size, widthOf, wrap } from "../screens/layout.ts";
import { type Style, styleFor } from "../screens/style.ts";
import { AlternateScreen, type Screen } from "./alternate-screen.ts";
import type { Host, Output } from "./host.ts";
import { Keyboard } from "./keyboard.ts";
import { ESCAPE } from "./keystrokes.ts";
import { LineEditor } from "./line-editor.ts";

const CTRL_D = "\x04";
const PROGRESS_PAUSE_MS = 1000;

interface AskOptions {
  oneKeystroke?: boolean;
  secret?: boolean;
  /** Ends the question, which then throws the signal's reason. Nothing can be asked after that. */
  signal?: AbortSignal;
}

/** The one owner of the terminal. Where it cannot redraw, screens are appended as text. */
export class Terminal {
  readonly style: Style;
  #keyboard: Keyboard | undefined;
  #lines: AsyncIterator<string, undefined> | undefined;
  #unguard: (() => void) | undefined;
  readonly #alternate: AlternateScreen;
  #notes: string[] = [];
  #prompt = "";
  /** The end of the prompt that is after the cursor. */
  #tail = "";
  #progressAt = 0;
  #showsProgress = false;

  constructor(
    private readonly host: Host,
    private readonly options: { plain: boolean; instant: boolean; art?: Art },
  ) {
    this.#alternate = new AlternateScreen(host.stdout);
    this.style = styleFor(host.env, host.stdout.isTTY === true, options.plain, options.art);
  }

  get canAsk(): boolean {
    return this.host.stdin.isTTY === true;
  }

  get interactive(): boolean {
    return this.host.stdout.isTTY === true && this.canAsk;
  }

  get redraws(): boolean {
    return this.style.escapes && this.interactive;
  }

  get instant(): boolean {
    return this.options.instant && this.canAsk;
  }

  get size(): Size {
    return { columns: this.host.stdout.columns || 80, rows: (this.redraws && this.host.stdout.rows) || Infinity };
  }

  show(screen: Screen): void {
    if (!this.redraws) {
      this.write(this.host.stdout, ["", ...screen(this.size)]);
      return;
    }
    this.guard();
    this.#alternate.enter(screen);
    this.paint();
  }

  /** Results, on the normal screen, where they can be scrolled. */
  print(...lines: string[]): void {
    this.printAll(lines);
  }

  printAll(lines: readonly string[]): void {
    this.leaveScreen();
    this.#keyboard?.release();
    this.write(this.host.stdout, lines);
  }

  printJson(value: unknown): void {
    this.print(safeJson(value, 2));
  }

  /** A message beside the results. On a terminal that redraws it waits, so that a screen cannot wipe it unread. */
  readonly note = (...messages: string[]): void => {
    this.#notes.push(...messages.map(printable));
    if (!this.redraws) this.leaveScreen();
  };

  /** A message that must be seen now, while something is being waited for. */
  alert(message: string): void {
    this.note(message);
    if (!this.#alternate.screen) return this.leaveScreen();
    this.paint();
    this.#notes.pop();
  }

  /** A result that is a whole file, with its own line ends. */
  printFile(text: string): void {
    this.printAll([]);
    this.host.stdout.write(text);
  }

  /** One line of a long result. It waits for the reader, so that output cannot pile up in memory. */
  async stream(line: string): Promise<void> {
    this.leaveScreen();
    await new Promise((written) => this.host.stdout.write(`${line}\n`, written));
  }

  /** Shows how far long work has come: in place on a terminal, and elsewhere as a line every second. */
  progress(message: string): void {
    const inPlace = this.host.stderr.isTTY === true && this.host.env.TERM !== "dumb" && !this.style.plain;
    if (!inPlace && Date.now() - this.#progressAt < PROGRESS_PAUSE_MS) return;
    if (!this.#showsProgress) this.leaveScreen();
    this.host.stderr.write(inPlace ? `\r${message}` : `${message}\n`);
    this.#progressAt = Date.now();
    this.#showsProgress = inPlace;
  }

  /** Runs `tidy` if a signal ends the process. Returns how to take that back. */
  onEnd(tidy: () => void): () => void {
    return this.host.onEnd(tidy);
  }

  /** Null at the end of input. */
  async ask(
    question: string,
    { oneKeystroke = false, secret = false, signal }: AskOptions = {},
  ): Promise<string | null> {
    this.guard();
    if (!this.#alternate.screen) this.leaveScreen();
    const prompt = `${question} ${this.style.plain ? "" : `${this.style.paint.cyan(this.style.symbols.prompt)} `}`;
    const answer = this.canAsk
      ? await this.askKeyboard(prompt, oneKeystroke && this.instant, secret, signal)
      : await this.askPipe(prompt, secret, signal);
    this.#notes = [];
    this.#prompt = this.#tail = "";
    return answer;
  }

  /** Puts the terminal back as it was, leaving the last screen in the scrollback. */
  close(): void {
    const last = this.#alternate.screen?.({ ...this.size, rows: Infinity });
    this.#keyboard?.release();
    this.leaveScreen();
    if (last) this.write(this.host.stdout, last);
    else if (this.#prompt) this.echo.write("\n");
    this.#prompt = "";
    this.#unguard?.();
    this.#unguard = undefined;
  }

  private async askPipe(prompt: string, secret: boolean, signal?: AbortSignal): Promise<string | null> {
    // Awaited, so that output cannot pile up in memory when its reader is slow.
    if (!secret) await new Promise((written) => this.host.stdout.write(prompt, written));
    this.#lines ??= (await import("node:readline"))
      .createInterface({ input: this.host.stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY })
      [Symbol.asyncIterator]();
    const line = (await unlessAborted(this.#lines.next(), signal)).value ?? null;
    if (!secret) this.host.stdout.write(`${printable(line ?? "")}\n`);
    return line;
  }

  private async askKeyboard(
    prompt: string,
    oneKeystroke: boolean,
    secret: boolean,
    signal?: AbortSignal,
  ): Promise<string | null> {
    this.#keyboard ??= new Keyboard(this.host, () => this.suspend());
    this.#keyboard.hold();
    const editor = new LineEditor();
    for (;;) {
      if (secret) this.setPrompt(prompt);
      else this.setPrompt(prompt + editor.text, editor.tail);
      const keystroke = await unlessAborted(this.#keyboard.next(), signal);
      const answer = keystroke === null ? null : this.answerTo(keystroke, editor.text, oneKeystroke);
      if (answer !== undefined) {
        if (!this.#alternate.screen) this.echo.write(`${oneKeystroke ? (answer ?? "") : ""}\n`);
        return answer;
      }
      if (keystroke && !oneKeystroke) await editor.press(keystroke);
    }
  }

  /** The answer that a keystroke completes: null for the end of input, and undefined if it completes none. */
  private answerTo(keystroke: string, line: string, oneKeystroke: boolean): string | null | undefined {
    if (keystroke === CTRL_D && line === "") return null;
    if (this.instant && [...keystroke].every((byte) => byte === ESCAPE)) return "quit";
    if (oneKeystroke) return keystroke === printable(keystroke) ? keystroke : undefined;
    return /^[\r\n]/.test(keystroke) ? line : undefined;
  }

  private setPrompt(prompt: string, tail = ""): void {
    if (!this.#alternate.screen)
      this.echo.write(this.#tail + retyped(this.#prompt, prompt) + "\b".repeat(widthOf(tail)));
    this.#prompt = prompt;
    this.#tail = tail;
    this.paint();
  }

  /** Draws the screen again, for when what it shows has changed by itself. */
  paint(): void {
    const notes = this.#notes.flatMap((note) => wrap(this.style.paint.yellow(note), this.size.columns));
    this.#alternate.paint(this.size, notes, this.#prompt, this.#tail);
  }

  private leaveScreen(): void {
    if (this.#showsProgress) this.host.stderr.write("\n");
    this.#showsProgress = false;
    this.#alternate.leave();
    if (this.#notes.length > 0) this.write(this.host.stderr, this.#notes.splice(0));
  }

  private suspend(): void {
    const { screen } = this.#alternate;
    this.#keyboard?.release();
    this.#alternate.leave();
    this.host.suspend();
    this.#keyboard?.hold();
    if (screen) this.show(screen);
    else this.echo.write(this.#prompt);
  }

  private guard(): void {
    if (this.#unguard) return;
    const repaint = (): void => this.paint();
    const forgetEnd = this.host.onEnd(() => this.close());
    this.host.stdout.on("resize", repaint);
    this.#unguard = () => {
      forgetEnd();
      this.host.stdout.off("resize", repaint);
    };
  }

  private get echo(): Output {
    return this.host.stdout.isTTY ? this.host.stdout : this.host.stderr;
  }

  private write(output: Output, lines: readonly string[]): void {
    if (lines.length > 0) output.write(`${lines.join("\n")}\n`);
  }
}

/** What turns one line into another with backspaces alone, for a terminal that is sent no escape codes. */
function retyped(shown: string, wanted: string): string {
  const kept = [...shown];
  while (!wanted.startsWith(kept.join(""))) kept.pop();
  const { length } = kept.join("");
  return "\b \b".repeat(widthOf(shown.slice(length))) + wanted.slice(length);
}

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
