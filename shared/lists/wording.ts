// Puts a layout, a doubt and text from the file into words.
import { printable } from "../base/text.ts";
import { MAX_CLUE_LENGTH } from "../words/pack.ts";
import type { Layout } from "./layout.ts";
import { COUNT, GAP, MARK } from "./splitting.ts";
import { type Doubt, MAX_COLUMNS, type Reading, type Role, type Warning } from "./types.ts";

const MAX_SHOWN_LENGTH = 80;
const MAX_NAMED = 8;
const SEPARATORS = new Map([
  ...Object.entries({ "\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars", " ": "spaces" }),
  ...Object.entries({ [GAP]: "runs of spaces", [MARK]: "a dash, colon or bracket", [COUNT]: "the closing number" }),
  ["newline", "every second line"],
]);

export const SAVE_AS_TEXT = "Save it as CSV or plain text (UTF-8) and try again.";

function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ").trim();
}

/** One line in NFC. Text far past every limit is cut first, because normalising a long run of accents takes quadratic time. */
export function tidied(cell: string): string {
  const text = cell.trim().slice(0, MAX_CLUE_LENGTH * 4);
  return /[^ -~]| {2}/.test(text) ? oneLine(text).normalize("NFC") : text;
}

export function isLongerThan(limit: number, text: string): boolean {
  return text.length > limit && (text.length > limit * 2 || [...text].length > limit);
}

/** Text from the file, made safe and short enough for a message. */
export function shown(text: string): string {
  const line = oneLine(text.trim().slice(0, MAX_SHOWN_LENGTH * 4));
  return isLongerThan(MAX_SHOWN_LENGTH, line) ? `${[...line].slice(0, MAX_SHOWN_LENGTH - 1).join("")}…` : line;
}

export function quoted(text = ""): string {
  return `"${shown(text)}"`;
}

export function listOf(names: readonly string[]): string {
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  return names.slice(0, MAX_NAMED).join(", ") + more;
}

function separatorName(separator: string): string {
  return SEPARATORS.get(separator) ?? quoted(separator);
}

export function splitAt(separator: string): Reading {
  return { label: `split each line at ${separatorName(separator)}`, options: { separator } };
}

function some(noun: string, numbers: string[]): string {
  return `${noun}${numbers.length > 1 ? "s" : ""} ${listOf(numbers)}`;
}

export function columnsText(columns: readonly number[], names: readonly string[]): string {
  const name = (at: number): string => (names[at]?.trim() ? ` (${quoted(names[at])})` : "");
  const labels = columns.map((at) => `${at + 1}${at === MAX_COLUMNS ? " onwards" : name(at)}`);
  return some("column", labels);
}

export function ignoredText(ignored: readonly number[], names: readonly string[]): string | false {
  return ignored.length > 0 && `${columnsText(ignored, names)} ${ignored.length > 1 ? "are" : "is"} ignored`;
}

/** `ignored` are the columns that had something in them and were not used. */
export function layoutText(layout: Layout, ignored: readonly number[]): string {
  const { separator, header, titles = [], roles, names = [], everyCell } = layout;
  const having = (role: Role): string[] => roles.flatMap((its, at) => (its === role ? String(at + 1) : []));
  const others = (["choice", "clue", "difficulty"] as const)
    .filter((role) => roles.includes(role))
    .map((role) => ` and ${some("column", having(role))} the ${role === "choice" ? "choices" : role}`);
  const words = `${some("column", having("word"))} ${having("word").length > 1 ? "are words" : "is the word"}`;
  const parts = [
    separator && `split at ${separatorName(separator)}`,
    everyCell ? "every cell is a word" : roles.length > 1 ? words + others.join("") : "each entry is a word or phrase",
    header && `line ${header.line} is a header`,
    titles.length > 0 && `${some("line", titles.map(String))} ${titles.length > 1 ? "are titles" : "is a title"}`,
    ignoredText(ignored, names),
  ];
  const text = parts.filter(Boolean).join("; ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Whether one of the doubts would be settled by this option. */
export function offers(doubts: readonly Doubt[], option: keyof Reading["options"]): boolean {
  return doubts.some(({ others }) => others?.[0]?.options[option]);
}

function flagsOf({ options }: Reading): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${value === false ? "no-" : ""}${name.replace(/[A-Z]/, "-$&").toLowerCase()}`;
    return typeof value === "string" ? [flag, /^\w[\w,-]*$/.test(value) ? value : `"${value}"`] : flag;
  });
}

export function warningOf({ text: doubt, advice }: Doubt, others: Reading[] = []): Warning {
  const text = advice ? `${doubt} ${advice}` : doubt;
  const message = [text, ...others.map((other) => `To ${other.label}, use ${flagsOf(other).join(" ")}.`)].join(" ");
  return { message, flag: others.flatMap(flagsOf)[0] ?? "", text, other: others[0] };
}
