// Parses JSON as people write it, which includes the lists in a Python or JavaScript file.
import { countOf, visible } from "./splitting.ts";
import { checkCount, checkDepth, MAX_COLUMNS, type Row, WordListError } from "./types.ts";

/** Parsed JSON in which each string, number and constant is an index into `Parsed.values`. */
export type Shape = number | Shape[] | Fields;
export type Fields = { [key: string]: Shape };

export interface Parsed {
  shape: Shape;
  values: Row[];
  comments: Row[];
  /** For a program, the variables that hold its lists. They are the fields of `shape`. */
  variables: string[];
}

export const SHAPES = 'Use a list such as ["cat", "dog"] or [{"word": "cat", "clue": "a pet"}].';

const MAX_TOKEN_LENGTH = 100_000;
const MAX_LOOSE_LENGTH = 8_000_000;
const COMMENT = /(?:\/\/|#|```).*|\/\*[\s\S]*?(?:\*\/|$)/.source;
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"?|'[^'\\\n]*(?:\\.[^'\\\n]*){0,9999}'?/.source;
const BARE = /[^\s"'[\]{}(),;:#/]+/.source;
const TOKEN = new RegExp(`(${COMMENT})|(${STRING}|${BARE})(\\s*:)?|([[{(])|([\\]})])|[\\n;]`, "g");
const CONSTANT = /^(null|true|false|None|True|False)$/;
// An "[Easy]" heading or a "[ ]" tick box also opens with a bracket, so the bracket alone is not enough.
const OPENING = /^[[{] *($|["'[{]|\/[/*]|[\]}] *$)|^\[[^\]]*,|^\{ *\w+ *:/;
const VARIABLE = /(?:export +)?(?:default +|(?:(?:const|let|var) +)?([\w$.]{1,80})(?::[^=\n]{1,80})? ?= *)/.source;
const LITERAL = /[[{]\s*["'{#/]|\{\s*\w+:|\(\s*["'].{0,80}["'],/.source;
const ASSIGNMENT = new RegExp(`^${VARIABLE}(?=${LITERAL})`, "gm");

function afterComments(text: string): string {
  const leading = new RegExp(`\\s+|${COMMENT}`, "y");
  let end = 0;
  while (leading.test(text)) end = leading.lastIndex;
  return text.slice(end);
}

function opensWithLiteral(text: string): boolean {
  return OPENING.test(afterComments(text).split(/[\r\n]/, 1)[0] ?? "");
}

export function isJson(start: string, fileName: string): boolean {
  return (
    /\.(py|[cm]?[jt]s)$/i.test(fileName) || opensWithLiteral(start) || afterComments(start).search(ASSIGNMENT) === 0
  );
}

function invalid(line: number): WordListError {
  return new WordListError(`Line ${line} is not valid JSON. Check its quotes, commas and brackets. ${SHAPES}`);
}

/**
 * json5 keeps no line numbers, has no limits, and needs 32 bytes for each character of a string. So one pass first
 * checks the limits and swaps each value for its index, and json5 parses what is left.
 */
class Parser {
  readonly values: Row[] = [];
  readonly comments: Row[] = [];
  private brackets = 0;
  private readonly json5: { parse<T>(text: string): T };

  constructor(json5: Parser["json5"]) {
    this.json5 = json5;
  }

  private parse<T>(json: string, firstLine: number): T {
    try {
      return JSON.parse(json);
    } catch {
      // Only what is not strict JSON needs json5, which is ten times slower.
      checkCount(json.length, "characters of keys and punctuation in loose JSON", MAX_LOOSE_LENGTH);
    }
    try {
      return this.json5.parse<T>(json);
    } catch (error) {
      throw error instanceof SyntaxError && "lineNumber" in error
        ? invalid(firstLine + Number(error.lineNumber) - 1)
        : error;
    }
  }

  private textOf(value: string, line: number): string {
    if (/^"[^\\]*"$|^'[^\\]*'$/.test(value)) return value.slice(1, -1);
    if (CONSTANT.test(value)) return "";
    return String(this.parse<string | number>(value, line));
  }

  /** Reads all of `code`, or in a program only the literal that it opens with. */
  read(code: string, firstLine: number, isProgram: boolean): Shape {
    let json = "";
    let [line, depth, end] = [firstLine, 0, 0];
    for (const { 0: token, 1: comment, 2: value, 3: colon, 4: open, 5: close, index } of code.matchAll(TOKEN)) {
      checkCount(token.length, "characters in one value", MAX_TOKEN_LENGTH);
      let replacement: string | undefined;
      if (comment) {
        checkCount(this.comments.push({ line, text: comment }), "comments");
        replacement = "\n".repeat(countOf("\n", comment));
      } else if (value && !colon) {
        replacement = `${this.values.push({ line, text: visible(this.textOf(value, line)) }) - 1} `;
      } else if (token === "(" || token === ")") replacement = open ? "[" : "]";
      else if (token === ";" && depth === 0) replacement = "";

      if (open) checkCount(++this.brackets, "lists and objects");
      checkCount(this.values.length, "values");
      depth += open ? 1 : close ? -1 : 0;
      checkDepth(depth);
      line += countOf("\n", token);
      if (replacement !== undefined) {
        json += code.slice(end, index) + replacement;
        end = index + token.length;
      }
      if (isProgram && depth === 0) return this.parse(json + code.slice(end, index + 1), firstLine);
    }
    return this.parse(json + code.slice(end), firstLine);
  }
}

/** A program is never run. Only the lists that it assigns at its top level are read. */
export async function parseJson(text: string): Promise<Parsed> {
  const parser = new Parser((await import("json5")).default);
  const { values, comments } = parser;
  const code = text.split(/\r\n?/).join("\n");
  if (opensWithLiteral(code)) return { shape: parser.read(code, 1, false), values, comments, variables: [] };

  const lists: [name: string, shape: Shape][] = [];
  let [line, counted] = [1, 0];
  for (const { 0: assignment, 1: name = "default", index } of code.matchAll(ASSIGNMENT)) {
    line += countOf("\n", code.slice(counted, index));
    counted = index;
    checkCount(
      lists.push([name, parser.read(code.slice(index + assignment.length), line, true)]),
      "lists",
      MAX_COLUMNS,
    );
  }
  if (lists.length === 0) throw new WordListError(`This program has no list of words at its top level. ${SHAPES}`);
  return { shape: Object.fromEntries(lists), values, comments, variables: lists.map(([name]) => name) };
}
