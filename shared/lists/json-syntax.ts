// Parses JSON as people write it, which includes the lists in a Python or JavaScript file.
import { countOf, lineCounter, visible } from "./splitting.ts";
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

const MAX_LOOSE_LENGTH = 8_000_000;
const COMMENT = /(?:\/\/|#|```).*|\/\*[\s\S]*?(?:\*\/|$)/.source;
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"?|'[^'\\\n]*(?:\\.[^'\\\n]*){0,9999}'?/.source;
const BARE = /[^\s"'[\]{}(),;:#/]+/.source;
const TOKEN = `(${COMMENT})|(${STRING}|${BARE})(\\s*:)?|([[{(])|([\\]})])`;
const CONSTANT = /^(null|true|false|None|True|False)$/;
// An "[Easy]" heading or a "[ ]" tick box also opens with a bracket, so the bracket alone is not enough.
const OPENING = /^[[{] *($|["'[{]|\/[/*]|[\]}] *$)|^\[[^\]]*,|^\{ *\w+ *:/;
const VARIABLE = /(?:export +)?(?:default +|(?:(?:const|let|var) +)?([\w$.]{1,80})(?::[^=\n]{1,80})? ?= *)/.source;
const LITERAL = /[[{]\s*["'{#/]|\{\s*\w+:|\(\s*["'].{0,80}["'],/.source;
const ASSIGNMENT = new RegExp(`^${VARIABLE}(?=${LITERAL})`, "gm");

function opensWithLiteral(text: string): boolean {
  const leading = new RegExp(`\\s+|${COMMENT}`, "y");
  let end = 0;
  while (leading.test(text)) end = leading.lastIndex;
  return OPENING.test(text.slice(end).split(/[\r\n]/, 1)[0] ?? "");
}

export function isJson(start: string, fileName: string): boolean {
  return /\.(py|[cm]?[jt]s)$/i.test(fileName) || opensWithLiteral(start);
}

/** A program is never run. Only the lists that it assigns at its top level are read. */
export async function parseLooseJson(text: string): Promise<Parsed> {
  const { default: json5 } = await import("json5");
  const code = text.split(/\r\n?/).join("\n");
  const values: Row[] = [];
  const comments: Row[] = [];
  let keysAndBrackets = 0;

  function parse<T>(json: string, firstLine: number): T {
    try {
      return JSON.parse(json);
    } catch {
      // Only what is not strict JSON needs json5, which is ten times slower.
      checkCount(json.length, "characters of keys and punctuation in loose JSON", MAX_LOOSE_LENGTH);
    }
    try {
      return json5.parse<T>(json);
    } catch (error) {
      if (!(error instanceof SyntaxError && "lineNumber" in error)) throw error;
      const line = firstLine + Number(error.lineNumber) - 1;
      throw new WordListError(`Line ${line} is not valid JSON. Check its quotes, commas and brackets. ${SHAPES}`);
    }
  }

  function textOf(value: string, line: number): string {
    if (/^"[^\\]*"$|^'[^\\]*'$/.test(value)) return value.slice(1, -1);
    return CONSTANT.test(value) ? "" : String(parse(value, line));
  }

  /** json5 keeps no line numbers and has no limits, so each value is first counted and swapped for its index. */
  function read(start: number, isProgram: boolean): Shape {
    const lineAt = lineCounter(code);
    const firstLine = lineAt(start);
    const tokens = new RegExp(TOKEN, "g");
    const parts: string[] = [];
    let [depth, end] = [0, start];
    tokens.lastIndex = start;
    for (let found = tokens.exec(code); found; found = tokens.exec(code)) {
      const { 0: token, 1: comment, 2: value, 3: colon, 4: open, 5: close, index } = found;
      const line = lineAt(index);
      let replacement: string | undefined;
      if (comment) {
        checkCount(comments.push({ line, text: comment }), "comments");
        replacement = "\n".repeat(countOf("\n", comment));
      } else if (value && !colon) replacement = `${values.push({ line, text: visible(textOf(value, line)) }) - 1} `;
      else if (token === "(" || token === ")") replacement = open ? "[" : "]";
      if (open || colon) keysAndBrackets++;
      depth += open ? 1 : close ? -1 : 0;
      checkDepth(depth);
      if (depth < 0) break;
      if (replacement !== undefined) {
        parts.push(code.slice(end, index) + replacement);
        end = tokens.lastIndex;
      }
      checkCount(values.length + keysAndBrackets, "values, keys and brackets");
      if (isProgram && depth === 0) return parse(parts.join("") + code.slice(end, tokens.lastIndex), firstLine);
    }
    return parse(parts.join("") + code.slice(end).trimEnd().replace(/;$/, ""), firstLine);
  }

  if (opensWithLiteral(code)) return { shape: read(0, false), values, comments, variables: [] };
  const lists: [name: string, shape: Shape][] = [];
  for (const { 0: assignment, 1: name = "default", index } of code.matchAll(ASSIGNMENT)) {
    checkCount(lists.push([name, read(index + assignment.length, true)]), "lists", MAX_COLUMNS);
  }
  if (lists.length === 0) throw new WordListError(`This program has no list of words at its top level. ${SHAPES}`);
  return { shape: Object.fromEntries(lists), values, comments, variables: lists.map(([name]) => name) };
}
