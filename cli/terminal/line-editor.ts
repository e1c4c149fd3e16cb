import type { Interface } from "node:readline/promises";
import { PassThrough } from "node:stream";
import { printable } from "../../shared/base/text.ts";

const LONGEST_LINE = 500;
// Readline would type the tail of a sequence that it does not know, so it is given only those that edit a line.
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are keystrokes
const EDITING =
  /^(?:[\x01\x02\x05\x06\b\x0b\x15\x17\x19\x7f]|\x1b(?:[bdf\x7f]|O[CDFH]|\[(?:1;[35])?[CDFH]|\[[13478]~))$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

/** A line being typed. Readline edits it and draws nothing, so that one module still owns the screen. */
export class LineEditor {
  readonly #input = new PassThrough();
  #readline: Interface | undefined;

  get text(): string {
    return this.#readline?.line ?? "";
  }

  /** The part of the text that is after the cursor. */
  get tail(): string {
    return this.text.slice(this.#readline?.cursor);
  }

  async paste(text: string): Promise<void> {
    for (const character of printable(text).trim().slice(0, LONGEST_LINE)) await this.press(character);
  }

  async press(keystroke: string): Promise<void> {
    const isText = keystroke === printable(keystroke);
    if (isText ? this.text.length >= LONGEST_LINE : !EDITING.test(keystroke)) return;
    this.#readline ??= (await import("node:readline/promises")).createInterface({ input: this.#input, terminal: true });
    this.#input.emit("data", keystroke);
  }
}
