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

/** The first few of many names, and how many more there are. */
export function someOf(names: readonly string[], most = 8): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return [shown.slice(0, -1).join(", "), ...shown.slice(-1)].filter(Boolean).join(" and ");
}

/**
 * A name as one argument of a command that we print. Double quotes are the only ones that hold an apostrophe in POSIX
 * shells, PowerShell and cmd alike. A name has none of the characters that are special inside them.
 */
export function shellQuoted(name: string): string {
  // PowerShell reads a bare 007 or 1kb as a number.
  return /^\p{L}[\p{L}\p{M}\p{Nd}_.-]*$/u.test(name) ? name : `"${name}"`;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function waitText(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** JSON with the same meaning, in which every character that a terminal might obey is escaped. */
export function safeJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, unicodeEscape);
}

/** One UTF-16 unit as JSON and JavaScript escape it, such as \u00e9. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
