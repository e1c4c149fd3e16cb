export const ESCAPE = "\x1b";

// Node's own keypress reader lets the tail of a sequence that it does not know through as letters.
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are the patterns of escape sequences
const SEQUENCE =
  /^\x1b+(?:\[M[\s\S]{3}|\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O\d*[@-~]|[\]P_^][^\x07\x1b]*(?:\x07|\x1b\\)|[\s\S])/;
const UNFINISHED = /^\x1b+(?:\[M[\s\S]{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_^][^\x07\x1b]*\x1b?)?$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

/** Splits input into keystrokes: a character, or a whole escape sequence. `rest` is a sequence that may yet go on. */
export function splitKeystrokes(input: string): { keystrokes: string[]; rest: string } {
  const keystrokes: string[] = [];
  let rest = input;
  while (rest !== "" && !UNFINISHED.test(rest)) {
    const keystroke =
      SEQUENCE.exec(rest)?.[0] ?? (rest.startsWith("\r\n") ? "\r\n" : String.fromCodePoint(rest.codePointAt(0) ?? 0));
    keystrokes.push(keystroke);
    rest = rest.slice(keystroke.length);
  }
  return { keystrokes, rest };
}
