import { printable } from "../../shared/game/text.ts";
import { type Size, widthOf, wrap } from "../screens/layout.ts";
import { type Style, styleFor } from "../screens/style.ts";
import { AlternateScreen, type Screen } from "./alternate-screen.ts";
import type { Host, Output } from "./host.ts";
import { Keyboard } from "./keyboard.ts";
import { edit } from "./line-editor.ts";
import { pipedLines } from "./piped-lines.ts";

/** The one owner of the terminal. Where it cannot redraw, screens are appended as text. */
export class Terminal {
  readonly style: Style;
  #keyboard: Keyboard | undefined;
  #lines: ReturnType<typeof pipedLines> | undefined;
  #unguard: (() => void) | undefined;
  readonly #alternate: AlternateScreen;
  #notes: string[] = [];
  #prompt = "";

  constructor(
    private readonly host: Host,
    private readonly options: { plain: boolean; instant: boolean },
  ) {
    this.#alternate = new AlternateScreen(host.stdout);
    this.style = styleFor(host.env, host.stdout.isTTY === true, options.plain);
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
    this.print(JSON.stringify(value, null, 2));
  }

  /** A message beside the results. On a terminal that redraws it waits, so that a screen cannot wipe it unread. */
  note(message: string): void {
    this.#notes.push(printable(message));
    if (!this.redraws) this.leaveScreen();
  }

  /** Shows how far long work has come, in place where that is possible. */
  progress(message: string, isLast: boolean): void {
    this.leaveScreen();
    this.host.stderr.write(
      this.style.escapes && this.host.stderr.isTTY ? `\r${message}${isLast ? "\n" : ""}` : `${message}\n`,
    );
  }

  /** Null at the end of input. */
  async ask(question: string, { oneKey = false, secret = false } = {}): Promise<string | null> {
    this.guard();
    if (!this.#alternate.screen) this.leaveScreen();
    const prompt = `${question} ${this.style.plain ? "" : `${this.style.paint.cyan(this.style.symbols.prompt)} `}`;
    const answer = this.canAsk
      ? await this.askKeyboard(prompt, oneKey && this.instant, secret)
      : await this.askPipe(prompt, secret);
    this.#notes = [];
    this.#prompt = "";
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

  private async askPipe(prompt: string, secret: boolean): Promise<string | null> {
    if (!secret) this.host.stdout.write(prompt);
    this.#lines ??= pipedLines(this.host.stdin);
    const line = (await this.#lines.next()).value ?? null;
    if (!secret) this.host.stdout.write(`${printable(line ?? "")}\n`);
    return line;
  }

  private async askKeyboard(prompt: string, oneKey: boolean, secret: boolean): Promise<string | null> {
    this.#keyboard ??= new Keyboard(this.host, () => this.suspend());
    this.#keyboard.hold();
    for (let line = ""; ; ) {
      this.setPrompt(prompt + (secret ? "" : line));
      const step = edit(line, await this.#keyboard.next(), { oneKey, escapeQuits: this.instant });
      if ("line" in step) {
        line = step.line;
        continue;
      }
      if (!this.#alternate.screen) this.echo.write(`${oneKey ? (step.answer ?? "") : ""}\n`);
      return step.answer;
    }
  }

  private setPrompt(prompt: string): void {
    const shown = this.#prompt;
    this.#prompt = prompt;
    if (this.#alternate.screen) this.paint();
    else if (prompt.startsWith(shown)) this.echo.write(prompt.slice(shown.length));
    else this.echo.write("\b \b".repeat(widthOf(shown.slice(prompt.length))));
  }

  private paint(): void {
    const notes = this.#notes.flatMap((note) => wrap(this.style.paint.yellow(note), this.size.columns));
    this.#alternate.paint(this.size, notes, this.#prompt);
  }

  private leaveScreen(): void {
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
