// biome-ignore-start lint/suspicious/noControlCharactersInRegex: finding them is this file's job
const COLOUR_CODE = /\x1b\[[0-?]*[ -/]*[@-~]/g;
const LINE_BREAK = /[\t-\r\x85\u2028\u2029]+/g;
// Direction overrides are here because they can make a row read as something else.
const CONTROL = /[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

/** One line of text that a terminal will show and not obey. */
export function printable(text: string): string {
  return text.replace(COLOUR_CODE, "").replace(LINE_BREAK, " ").replace(CONTROL, "");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
