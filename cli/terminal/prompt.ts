import { printable } from "../../shared/base/text.ts";
import { MAX_GUESS_LENGTH } from "../../shared/game/rules.ts";
import { widthOf } from "../screens/layout.ts";
import type { PromptLine } from "./alternate-screen.ts";
import { Keyboard, type KeyboardOwner } from "./keyboard.ts";
import { isEnter, isEscape, pastedText } from "./keystrokes.ts";
import { LineEditor } from "./line-editor.ts";
import type { Output, System } from "./system.ts";

const CTRL_D = "\x04";
const NO_LINE: PromptLine = { question: "", typed: "", tail: "" };

export interface AskOptions {
  /** With `--instant`, the first character typed is the answer. */
  oneKeystroke?: boolean;
  secret?: boolean;
  /** Ends the question, which then throws the signal's reason. */
  signal?: AbortSignal;
  /** Sees each keystroke first while nothing is typed, and may give the answer. */
  onKeystroke?(keystroke: string): string | undefined;
  onEdit?(typed: string): void;
}

/** What a prompt needs of its terminal. */
export interface PromptOwner extends KeyboardOwner {
  /** While a screen is up it draws the prompt, which otherwise echoes itself. */
  readonly hasScreen: boolean;
  paint(): void;
  note(message: string): void;
}

/** Asks a question and reads its answer, from the keyboard or a pipe. An answer is null at the end of input. */
export class Prompt {
  line = NO_LINE;
  #keyboard: Keyboard | undefined;
  #pipedLines: AsyncIterator<string, undefined> | undefined;

  constructor(
    private readonly system: System,
    private readonly owner: PromptOwner,
  ) {}

  async fromPipe(question: string, { secret, signal }: AskOptions): Promise<string | null> {
    // Awaited, so that output cannot pile up in memory when its reader is slow.
    if (!secret) await new Promise((written) => this.system.stdout.write(question, written));
    this.#pipedLines ??= (await import("node:readline"))
      .createInterface({ input: this.system.stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY })
      [Symbol.asyncIterator]();
    const line = (await unlessAborted(this.#pipedLines.next(), signal)).value ?? null;
    if (!secret) this.system.stdout.write(`${printable(line ?? "")}\n`);
    return line;
  }

  async fromKeyboard(question: string, options: AskOptions): Promise<string | null> {
    const { secret, signal, onKeystroke, onEdit } = options;
    const oneKeystroke = options.oneKeystroke && this.owner.instant;
    this.#keyboard ??= new Keyboard(this.system, this.owner);
    this.#keyboard.hold();
    const editor = new LineEditor();
    for (;;) {
      onEdit?.(editor.text);
      this.draw(secret ? { ...NO_LINE, question } : { question, typed: editor.text, tail: editor.tail });
      const keystroke = await unlessAborted(this.#keyboard.next(), signal);
      if (keystroke === null || (keystroke === CTRL_D && editor.text === "")) return this.finish(null);
      const answer =
        (editor.text === "" ? onKeystroke?.(keystroke) : undefined) ??
        (this.owner.instant && isEscape(keystroke) ? "quit" : undefined) ??
        (oneKeystroke ? this.characterOf(keystroke) : await edit(editor, keystroke));
      if (answer !== undefined) return this.finish(answer, oneKeystroke ? answer : "");
    }
  }

  ignoreStrayEnter(): void {
    this.#keyboard?.ignoreStrayEnter();
  }

  /** Gives the keyboard back to the shell. */
  release(): void {
    this.#keyboard?.release();
  }

  /** Takes the keyboard again after a suspension. */
  resume(): void {
    this.#keyboard?.hold();
    if (!this.owner.hasScreen) this.echo.write(this.line.question + this.line.typed);
  }

  /** Ends a question that is still open. */
  abandon(): void {
    if (this.line.question) this.finish(null);
  }

  private characterOf(keystroke: string): string | undefined {
    const pasted = pastedText(keystroke)?.trim();
    if (pasted === undefined) return keystroke === printable(keystroke) ? keystroke : undefined;
    // Pasting is one way to enter a letter that the keyboard lacks.
    if (pasted.length <= MAX_GUESS_LENGTH && [...printable(pasted).normalize()].length === 1) return printable(pasted);
    if (!this.owner.hasScreen) this.finish(null);
    this.owner.note("Pasted text is ignored. Press one key.");
    return undefined;
  }

  private finish(answer: string | null, echoed = ""): string | null {
    if (!this.owner.hasScreen) this.echo.write(`${echoed}\n`);
    this.line = NO_LINE;
    return answer;
  }

  private draw(line: PromptLine): void {
    const shown = this.line;
    this.line = line;
    const change = retyped(shown.question + shown.typed, line.question + line.typed);
    if (this.owner.hasScreen) this.owner.paint();
    else this.echo.write(shown.tail + change + "\b".repeat(widthOf(line.tail)));
  }

  private get echo(): Output {
    return this.system.stdout.isTTY ? this.system.stdout : this.system.stderr;
  }
}

/** Returns the line once it is entered. A paste of several lines becomes one, so it can answer only one question. */
async function edit(editor: LineEditor, keystroke: string): Promise<string | undefined> {
  const pasted = pastedText(keystroke);
  await (pasted === undefined ? editor.press(keystroke) : editor.paste(pasted));
  return isEnter(pasted?.at(-1) ?? keystroke) ? editor.text : undefined;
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
