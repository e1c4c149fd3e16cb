// Splits text into rows, and rows into cells.
import Papa from "papaparse";
import { printable } from "../base/text.ts";
import { checkCount, MAX_ENTRIES, type Row, SAMPLED_ROWS, WordListError } from "./types.ts";

// The limit keeps a typed quote that was never closed from swallowing the list.
const MAX_LINES_IN_CELL = 20;
const EDGES = " \t,;|";
const MAX_LINES = 2_000_000;
const HIDDEN = /[^\t -~\xa1-\xac\xae-\u1fff\u3000-\ud7ff]/;
const INVISIBLE = /[\xad\u200b\u200e\u200f\u2060\ufeff]/g;

const MARKUP = /\*\*|`|<\/?(?:b|i|u|em|strong|li|p|br) ?\/?>/gi;

/** Colour codes go before anything is split, because they can hold semicolons. */
export function visible(line: string): string {
  if (!HIDDEN.test(line)) return line;
  checkOnLine("\t", line, "cells");
  return line
    .replace(INVISIBLE, "")
    .replaceAll("\xa0", " ")
    .replace(/[^\t]+/g, printable);
}

/** The lines that are not blank. */
export function linesOf(text: string): Row[] {
  const all = text.split(/\r\n?|[\n\v\x85\u2028\u2029]/, MAX_LINES + 1);
  checkCount(all.length, "lines", MAX_LINES);
  const lines: Row[] = [];
  for (const [at, line] of all.entries()) if (line.trim()) lines.push({ line: at + 1, text: visible(line) });
  return lines;
}

export function countOf(part: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++;
  return count;
}

/** A function from a place in the text to its line. Ask it about places in order. */
export function lineCounter(text: string): (place: number) => number {
  let [line, next] = [1, text.indexOf("\n")];
  return (place) => {
    for (; next >= 0 && next < place; next = text.indexOf("\n", next + 1)) line++;
    return line;
  };
}

function checkOnLine(part: string, line: string, things: string): void {
  if (line.length > MAX_ENTRIES) checkCount(countOf(part, line), `${things} on a line`);
}

function hasOddQuotes(text: string): boolean {
  return countOf('"', text) % 2 === 1;
}

/** The last line of the row that starts at `first`. */
function endOfRow(lines: readonly Row[], first: number, quoting: Quoting): number {
  const text = lines[first]?.text ?? "";
  if (!hasOddQuotes(text) || !/(^|[\t,;|])"/.test(text)) return first;
  let last = first + 1;
  while (last < lines.length && !hasOddQuotes(lines[last]?.text ?? "")) last++;
  const closing = lines[last]?.text;
  if (closing === undefined) return first;
  const closesCell = last - first < MAX_LINES_IN_CELL && /^([^"]|""){0,2000}"([\t,;|]|$)/.test(closing);
  return quoting === "exported" || closesCell ? last : first;
}

/** A program closes every quote that it opens. A person may not. */
type Quoting = "exported" | "typed";

/** Joins the lines of a quoted cell. A spreadsheet's empty rows, which are only separators, count as blank. */
export function rowsOf(lines: readonly Row[], quoting: Quoting): Row[] {
  let last = -1;
  return lines.filter((row, first) => {
    if (first <= last) return false;
    last = endOfRow(lines, first, quoting);
    for (let at = first + 1; at <= last; at++) row.text += `\n${lines[at]?.text}`;
    return /[^\s,;|"]/.test(row.text);
  });
}

/** Typed text as rows, without the formatting that came along from a web page or a chat. */
export function typedRows(text: string): Row[] {
  const rows = rowsOf(linesOf(text), "typed");
  for (const row of rows) {
    if (!/[*`<&]/.test(row.text) || /^("|```)/.test(row.text)) continue;
    row.text = row.text.replace(MARKUP, "").replaceAll("&nbsp;", " ").replaceAll("&amp;", "&");
  }
  return rows;
}

/** The share of the items that pass a test, from 0 to 1. */
export function share<T>(items: readonly T[], test: (item: T) => unknown): number {
  const sample = items.slice(0, SAMPLED_ROWS);
  return sample.length === 0 ? 0 : sample.filter(test).length / sample.length;
}

// Three separators are not the same text on every line, and go by a name.
export const GAP = "spaces";
/** Splits once, at the dash, colon or bracket that people type before a clue. */
export const MARK = "dash";
/** Splits once, before the number that ends the line. */
export const COUNT = "number";

const NOT_LATIN = "[\u0370-\u1dff\u1f00-\u1fff\u3001-\ud7ff）]";
// A dictionary has its gloss after the sound, and a list in two scripts may have only a space between them.
const WORD_END = `\\S[\\]/](?= [a-z]{1,4}\\.\\s?\\S)|[a-z\\]/](?=\\s${NOT_LATIN})|${NOT_LATIN}(?=\\s[a-zà-ǜ]{2})`;
// A bracket such as "(f.)" or "(adj)" is notation, and no clue.
const CLUE_BRACKET = / \((?![a-z]{1,5}\.\)|(?:n?[mf]|[nv]|m\/f|pl|ad[jv])\))(?=[^()]*\)$)/.source;
const CLUE_MARK = new RegExp(` [-=]-? | (?:[-=]>|→) (?![^()]{0,9}\\))|[:=–] |：|—|${CLUE_BRACKET}|(${WORD_END})\\s`);
const FIRST_SEPARATOR = new RegExp(`([,;|，、،])|(${CLUE_MARK.source})|\\S {2,}(?=[^-–—=:,;|( ])`);
const PLURAL = /, [-–¨][^\s,]*(, \S\S?(?= |$))?/;
const COUNTED_WORD = /^(.{0,80}?[\p{L}\p{M}.!?])(?: +|[:=])(\d[\d.,% ]{0,40})$/u;

/** The separator that the text of --separator stands for. */
export function separatorNamed(name: string | undefined): string | undefined {
  if (name === "" || name?.includes('"'))
    throw new WordListError('--separator cannot be empty or a quote. Give the text between cells, "tab" or "none".');
  if (name === "none") return undefined;
  if (name === "space") return " ";
  return name === "tab" ? "\t" : name?.replaceAll("\\t", "\t");
}

/** A loop, because a pattern that ends in `$` takes quadratic time on a long run of separators. */
export function trimEdges(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && EDGES.includes(text.charAt(start))) start++;
  while (start < end && EDGES.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** A tab, or else whichever comes first: clues are full of punctuation, but words seldom have any. */
export function separatorIn(line: string): string | undefined {
  if (/^[a-z]*$/i.test(line)) return undefined;
  const text = trimEdges(line);
  if (text.includes("\t")) return "\t";
  const found = FIRST_SEPARATOR.exec(text.replace(/^"[^"]*"/, "q").replace(PLURAL, ""));
  if (!found) return undefined;
  if (found[1]) return found[1];
  if (found[2]) return MARK;
  return text.includes(" | ") ? "|" : GAP;
}

/** The separator that most rows use. */
export function separatorOf(rows: readonly Row[]): string | undefined {
  const votes = new Map<string, number>();
  for (const row of rows) {
    const separator = separatorIn(row.text);
    if (separator) votes.set(separator, (votes.get(separator) ?? 0) + 1);
  }
  // A double space in only a few lines is a typing mistake.
  if ((votes.get(GAP) ?? 0) <= rows.length / 2) votes.delete(GAP);
  const usual = [...votes].sort(([, a], [, b]) => b - a)[0]?.[0];
  // In "quizás, tal vez = perhaps" the comma comes first, but only parts two words.
  return usual === "," && rows.length > 1 && rows.every(({ text }) => /^[^,]*(, .{0,200})? [-–=] /.test(text))
    ? MARK
    : usual;
}

/** How many digits the number that ends a line has. In "river:7" it is surely a count, so that gives Infinity. */
export function countDigits({ text }: Row): number {
  const [, word, count = ""] = COUNTED_WORD.exec(text) ?? [];
  if (!word || separatorIn(word)) return 0;
  return text[word.length] === " " ? count.replace(/\D/g, "").length : Infinity;
}

function splitAtMark(line: string): string[] {
  const text = trimEdges(line);
  const quoted = text.startsWith('"') ? text.indexOf('"', 1) + 1 : 0;
  const mark = CLUE_MARK.exec(text.slice(quoted));
  if (!mark) return splitCells(text, "\t");
  const at = quoted + mark.index;
  const clue = text.slice(at + mark[0].length, mark[0] === " (" ? -1 : undefined);
  return [at > 0 && at === quoted ? text.slice(1, at - 1) : text.slice(0, at) + (mark[1] ?? ""), clue];
}

export function splitCells(text: string, separator: string | undefined): string[] {
  if (separator === undefined) return [text.includes('"') ? splitCells(trimEdges(text), "\t").join(" ") : text];
  if (separator === MARK) return splitAtMark(text);
  if (separator === COUNT) return COUNTED_WORD.exec(text)?.slice(1) ?? [text];
  if (separator === "newline") return text.split("\t");
  checkOnLine(separator === GAP ? "  " : separator, text, "cells");
  if (separator === GAP) return text.trim().split(/ {2,}/);
  if (separator === "|" && text.includes("\\|")) {
    // Markdown escapes a bar inside a cell. No row has a null character left in it.
    return splitCells(text.replaceAll("\\|", "\0"), "|").map((cell) => cell.replaceAll("\0", "|"));
  }
  if (!text.includes('"')) return text.split(separator);
  checkOnLine('"', text, "quotes");
  // Typed CSV has a space after each separator, which would hide an opening quote from the parser.
  const space = text.charAt(text.indexOf(separator) + 1) === " " && text.includes(`${separator} "`) ? " " : "";
  const line = space ? trimEdges(text) : text.replace(/^ +/, "").trimEnd();
  const parser = new Papa.Parser({ delimiter: separator + space, newline: "\r" });
  const { data, errors }: Papa.ParseResult<string[]> = parser.parse(line, 0, false);
  // Quotes that are not valid CSV are part of the text, as in: "Puss" in boots.
  if (errors.length > 0) return text.split(separator);
  return (data[0] ?? []).map((cell) => space + cell);
}
