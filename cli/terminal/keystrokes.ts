const ESCAPE = "\x1b";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";

// Node's own keypress reader lets the tail of a sequence that it does not know through as letters.
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are the patterns of escape sequences
const SEQUENCE =
  /^\x1b+(?:\[M[\s\S]{3}|\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O\d*[@-~]|[\]P_^][^\x07\x1b]*(?:\x07|\x1b\\)|[\s\S])/;
const UNFINISHED = /^\x1b+(?:\[M[\s\S]{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_^][^\x07\x1b]*\x1b?)?$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

/** Splits input into keystrokes: a character, a whole escape sequence or a whole paste. `rest` may yet go on. */
export function splitKeystrokes(input: string): { keystrokes: string[]; rest: string } {
  const keystrokes: string[] = [];
  let rest = input;
  while (rest !== "" && !UNFINISHED.test(rest)) {
    let keystroke =
      SEQUENCE.exec(rest)?.[0] ?? (rest.startsWith("\r\n") ? "\r\n" : String.fromCodePoint(rest.codePointAt(0) ?? 0));
    if (keystroke.endsWith(PASTE_START)) {
      const end = rest.indexOf(PASTE_END);
      if (end < 0) break;
      keystroke = rest.slice(0, end + PASTE_END.length);
    }
    keystrokes.push(keystroke);
    rest = rest.slice(keystroke.length);
  }
  return { keystrokes, rest };
}

/** The text of a paste, finished or not. Undefined for any other keystroke. */
export function pastedText(keystroke: string): string | undefined {
  const start = keystroke.indexOf(PASTE_START);
  return start < 0 ? undefined : keystroke.slice(start + PASTE_START.length).replace(PASTE_END, "");
}

/** For a terminal that does not mark its pastes: nobody types several words in the time of one read. */
export function markedIfPasted(input: string): string {
  return /\S +\S/.test(input) && !input.includes(ESCAPE) ? PASTE_START + input + PASTE_END : input;
}

export function isEscape(keystroke: string): boolean {
  return [...keystroke].every((byte) => byte === ESCAPE);
}

export function isEnter(keystroke: string): boolean {
  return /^[\r\n]/.test(keystroke);
}

/** How far a keystroke moves down a list: 1 for the down arrow, -1 for up, and otherwise 0. */
export function stepOf(keystroke: string): number {
  if (["\x1b[B", "\x1bOB"].includes(keystroke)) return 1;
  return ["\x1b[A", "\x1bOA"].includes(keystroke) ? -1 : 0;
}
