import { printable, safeJson } from "../../shared/base/text.ts";
import type { Art } from "../../shared/game/picture.ts";
import { fold, innerWidth } from "../screens/layout.ts";
import { type Page, type Style, styleFor } from "../screens/style.ts";
import { AlternateScreen, CLEAR_LINE, type Screen } from "./alternate-screen.ts";
import { type AskOptions, Prompt } from "./prompt.ts";
import type { Output, System } from "./system.ts";

const PROGRESS_PAUSE_MS = 1000;

/** How the user wants to be shown things, and asked. */
export interface TerminalFlags {
  plain?: boolean;
  instant?: boolean;
  art?: Art;
  smallLetters?: boolean;
  json?: boolean;
  yes?: boolean;
  force?: boolean;
}

/** The one owner of the terminal. Where it cannot redraw, screens are appended as text. */
export class Terminal {
  readonly style: Style;
  /** Whether anything has been shown since the last question was answered. */
  hasUnread = false;
  readonly #alternate: AlternateScreen;
  readonly #prompt: Prompt;
  #isPainted = false;
  #unguard: (() => void) | undefined;
  #notes: string[] = [];
  #news: string | undefined;
  #parting: string | undefined;
  #progressAt = 0;
  #showsProgress = false;

  constructor(
    private readonly system: System,
    readonly flags: TerminalFlags,
  ) {
    this.#alternate = new AlternateScreen(system.stdout);
    this.#prompt = new Prompt(system, this);
    this.style = {
      ...styleFor(system.env, !!system.stdout.isTTY, !!flags.plain, flags.art),
      small: flags.smallLetters,
    };
  }

  get canAsk(): boolean {
    return this.system.stdin.isTTY === true;
  }

  get interactive(): boolean {
    return this.system.stdout.isTTY === true && this.canAsk;
  }

  get redraws(): boolean {
    return this.style.escapes && this.interactive;
  }

  get instant(): boolean {
    return !!this.flags.instant && this.canAsk;
  }

  get hasScreen(): boolean {
    return this.#alternate.screen !== undefined;
  }

  get page(): Page {
    const { columns, rows } = this.system.stdout;
    return { ...this.style, columns: columns || 80, rows: this.redraws ? rows || 24 : Infinity };
  }

  show(screen: Screen): void {
    this.hasUnread = true;
    if (!this.redraws) {
      this.write(this.system.stdout, ["", ...screen(this.page)]);
      return;
    }
    this.guard();
    this.#alternate.enter(screen);
    // A question usually follows at once, and paints the screen with its prompt.
    this.#isPainted = false;
    queueMicrotask(() => this.#isPainted || this.paint());
  }

  /** Results, on the normal screen, where they can be scrolled. */
  print(...lines: string[]): void {
    this.printAll(lines);
  }

  printAll(lines: readonly string[]): void {
    this.hasUnread ||= lines.length > 0;
    this.leaveScreen();
    this.#prompt.release();
    this.write(this.system.stdout, lines);
  }

  /** A command's result: as JSON if that was asked for, and otherwise as `screen` draws it. */
  give<Result>(result: Result, screen: (result: Result, page: Page) => string | readonly string[]): void {
    this.printAll([this.flags.json ? safeJson(result, 2) : screen(result, this.page)].flat());
  }

  /** A message beside the results. On a terminal that redraws it waits, so that a screen cannot wipe it unread. */
  readonly note = (...messages: string[]): void => {
    this.#notes.push(...messages.map(printable));
    if (!this.redraws) this.leaveScreen();
  };

  /** A message that stays under the screen until it is replaced. Where nothing is redrawn, it is said once. */
  announce(news: string | undefined): void {
    if (news && news !== this.#news && !this.redraws) this.note(news);
    this.#news = news;
    this.paint();
  }

  /** A message that must be seen now, while something is being waited for. */
  alert(message: string): void {
    this.note(message);
    if (this.hasScreen) this.paint();
    else this.leaveScreen();
    this.#notes.pop();
  }

  /** A result that is a whole file, with its own line ends. */
  printFile(text: string): void {
    this.printAll([]);
    this.system.stdout.write(text);
  }

  /** One line of a long result. It waits for the reader, so that output cannot pile up in memory. */
  async stream(line: string): Promise<void> {
    this.leaveScreen();
    await new Promise((written) => this.system.stdout.write(`${line}\n`, written));
  }

  /** Shows how far long work has come: in place on a terminal, and elsewhere as a line every second. */
  progress(message: string): void {
    const inPlace = this.system.stderr.isTTY === true && this.system.env.TERM !== "dumb" && !this.style.plain;
    if (!inPlace && Date.now() - this.#progressAt < PROGRESS_PAUSE_MS) return;
    if (!this.#showsProgress || this.#notes.length > 0) this.leaveScreen();
    this.system.stderr.write(inPlace ? `\r${message}${CLEAR_LINE}` : `${message}\n`);
    this.#progressAt = Date.now();
    this.#showsProgress = inPlace;
  }

  /** Runs `tidy` if a signal ends the process. Returns how to take that back. */
  onEnd(tidy: () => void): () => void {
    return this.system.onEnd(tidy);
  }

  /** What to say if Ctrl-C or a signal ends the program. Returns how to take that back. */
  sayIfInterrupted(message: string): () => void {
    this.#parting = message;
    return () => {
      this.#parting = undefined;
    };
  }

  /** Null at the end of input. */
  async ask(question: string, options: AskOptions = {}): Promise<string | null> {
    this.guard();
    if (!this.hasScreen) this.leaveScreen();
    const prompt = `${question} ${this.style.plain ? "" : `${this.style.paint.cyan(this.style.symbols.prompt)} `}`;
    const answer = await (this.canAsk
      ? this.#prompt.fromKeyboard(prompt, options)
      : this.#prompt.fromPipe(prompt, options));
    this.#notes = [];
    this.hasUnread = false;
    return answer;
  }

  /** Call before showing what a second press of Enter must not wipe unread. */
  ignoreStrayEnter(): void {
    if (this.redraws) this.#prompt.ignoreStrayEnter();
  }

  /** Puts the terminal back as it was, leaving the last screen in the scrollback. */
  close(): void {
    const last = this.#alternate.screen?.({ ...this.page, rows: Infinity }) ?? [];
    this.#prompt.abandon();
    this.printAll(last);
    this.#unguard?.();
    this.#unguard = undefined;
  }

  /** Draws the screen again, for when what it shows has changed by itself. */
  paint(): void {
    this.#isPainted = true;
    const { page } = this;
    const messages = this.#news ? [this.#news, ...this.#notes] : this.#notes;
    const notes = messages.flatMap((note) => fold(note, innerWidth(page.columns)).map(this.style.paint.yellow));
    this.#alternate.paint(page, notes, this.#prompt.line);
  }

  /** Plays the screen's flourish. Questions are asked and answered meanwhile. */
  flourish(): void {
    this.#alternate.flourish(() => this.paint());
  }

  /** Ctrl-Z: gives the terminal back until `fg`. */
  suspend(): void {
    const { screen } = this.#alternate;
    this.#prompt.release();
    this.#alternate.leave();
    this.system.suspend();
    if (screen) this.show(screen);
    this.#prompt.resume();
  }

  private leaveScreen(): void {
    if (this.#showsProgress) this.system.stderr.write("\n");
    this.#showsProgress = false;
    this.#alternate.leave();
    if (this.#notes.length > 0) this.write(this.system.stderr, this.#notes.splice(0));
  }

  private guard(): void {
    if (this.#unguard) return;
    const repaint = (): void => this.paint();
    const forgetEnd = this.system.onEnd(() => {
      this.close();
      if (this.#parting && this.canAsk) this.write(this.system.stderr, [this.#parting]);
    });
    this.system.stdout.on("resize", repaint);
    this.#unguard = () => {
      forgetEnd();
      this.system.stdout.off("resize", repaint);
    };
  }

  private write(output: Output, lines: readonly string[]): void {
    if (lines.length > 0) output.write(`${lines.join("\n")}\n`);
  }
}
