import Papa from "papaparse";
import type { Row } from "./types.ts";

export const SEPARATOR_NAMES = {
  "\t": "tabs",
  ",": "commas",
  ";": "semicolons",
  "|": "pipes",
  "，": "commas",
  "、": "commas",
  gap: "runs of spaces",
  mark: "dashes, colons or brackets",
} as const;
export type Separator = keyof typeof SEPARATOR_NAMES;

const CLUE_MARK = / [-=]-? |[:=–] |：|—| \((?=[^()]*\)$)/;
const FIRST_SEPARATOR = new RegExp(`([,;|，、])|(${CLUE_MARK.source})|(?<! ) {2,}(?=[^-–—=:,;|( ])`);

function isEdge(character: string): boolean {
  return character === " " || character === "\t" || character === "," || character === ";" || character === "|";
}

/** A loop, because a pattern that ends in `$` takes quadratic time on a long run of separators. */
export function trimEdges(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && isEdge(text.charAt(start))) start++;
  while (start < end && isEdge(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** A tab, or else whichever comes first: clues are full of punctuation, but words seldom have any. */
export function separatorIn(line: string): Separator | undefined {
  if (/^[a-z]*$/i.test(line)) return undefined;
  const text = trimEdges(line);
  if (text.includes("\t")) return "\t";
  const found = FIRST_SEPARATOR.exec(text.replace(/^"[^"]*"/, ""));
  if (!found) return undefined;
  if (found[1]) return found[1] as Separator;
  if (found[2]) return "mark";
  return text.includes(" | ") ? "|" : "gap";
}

/** The separator that most rows use. */
export function separatorOf(rows: readonly Row[]): Separator | undefined {
  const votes = new Map<Separator, number>();
  for (const row of rows) {
    const separator = separatorIn(row.text);
    if (separator) votes.set(separator, (votes.get(separator) ?? 0) + 1);
  }
  // A double space in a few lines is a slip of the thumb.
  if ((votes.get("gap") ?? 0) <= rows.length / 2) votes.delete("gap");
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function splitAtMark(line: string): string[] {
  const text = trimEdges(line);
  const quoted = /^"[^"]*"/.exec(text)?.[0].length ?? 0;
  const mark = CLUE_MARK.exec(text.slice(quoted));
  if (!mark) return splitCells(text, "\t");
  const at = quoted + mark.index;
  const clue = text.slice(at + mark[0].length, mark[0] === " (" ? -1 : undefined);
  return [text.slice(0, at).replace(/^"([^"]*)"$/, "$1"), clue];
}

export function splitCells(text: string, separator: Separator): string[] {
  if (separator === "mark") return splitAtMark(text);
  if (separator === "gap") return text.trim().split(/ {2,}/);
  if (!text.includes('"')) return text.split(separator);
  // Typed CSV has a space after each separator, which would hide an opening quote from the parser.
  const space = text.charAt(text.indexOf(separator) + 1) === " " && text.includes(`${separator} "`) ? " " : "";
  const parser = new Papa.Parser({ delimiter: separator + space, newline: "\r" });
  const { data, errors }: Papa.ParseResult<string[]> = parser.parse(text.replace(/^ +/, "").trimEnd(), 0, false);
  // Quotes that are not valid CSV are part of the text, as in: "Puss" in boots.
  if (errors.length > 0) return text.split(separator);
  return (data[0] ?? []).map((cell) => space + cell);
}
