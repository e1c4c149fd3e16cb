import type { Difficulty } from "../../game/difficulty.ts";
import { causeOf } from "../../game/text.ts";
import { type Collector, shown } from "./collector.ts";
import { difficultyNamed, type Role, roleNamed } from "./names.ts";
import { listOfNames } from "./table.ts";
import { type Row, WordListError } from "./types.ts";

/** JSON in which every key and value is a string that starts with its line number. */
type Numbered = string | Numbered[] | { [key: string]: Numbered };

const MAX_DEPTH = 8;
const WRAPPING = /^\s*(```|\/\/)/;
const SHAPES = 'Use a list such as ["cat", "dog"] or [{"word": "cat", "clue": "a pet"}].';

/** A "[Easy]" heading or a "[ ]" tick box also opens with a bracket. */
export function isJson(lines: readonly string[]): boolean {
  const first = lines.find((line) => line.trim() && !WRAPPING.test(line)) ?? "";
  return /^[[{]\s*($|["'[{]|[\]}]$)|^\[[^\]]*,/.test(first.trim());
}

/** JSON.parse keeps no positions, so each token takes its line number through it. */
function parseNumbered(json: string): Numbered {
  try {
    JSON.parse(json);
  } catch (error) {
    throw new WordListError(`This is not valid JSON (${shown(causeOf(error))}). ${SHAPES}`);
  }
  let line = 1;
  let inString = false;
  const numbered = json.replace(/\\.|["\n]|(?<=[\s:,[])(?:null|true|false|-?\d[\d.e+-]*)/gi, (token) => {
    if (token === "\n") line++;
    if (token === '"') inString = !inString;
    if (inString) return token === '"' ? `"${line}:` : token;
    if (token === '"' || token === "\n") return token;
    return `"${line}:${/\d/.test(token) ? token : ""}"`;
  });
  return JSON.parse(numbered);
}

function rowOf(numbered: string, difficulty?: Difficulty): Row {
  return { line: Number.parseInt(numbered, 10), text: numbered.slice(numbered.indexOf(":") + 1), difficulty };
}

/** Returns how the JSON was read. */
export function readJson(lines: readonly string[], list: Collector): string {
  const ignored = new Set<string>();

  function readObject(object: Record<string, Numbered>, depth: number, inList: boolean, level?: Difficulty): void {
    const fields = Object.entries(object).map(([key, value]) => ({ key: rowOf(key, level), value }));
    const known: Partial<Record<Role, Row>> = {};
    const others = fields.filter(({ key, value }) => {
      const role = roleNamed(key.text);
      if (!role || known[role] || typeof value !== "string") return true;
      known[role] = rowOf(value, level);
      return false;
    });
    const flat = fields.every(({ value }) => typeof value === "string");
    if (flat && !inList && !(known.word && known.clue)) {
      for (const { key, value } of fields) list.add(key, key.text, rowOf(String(value)).text);
    } else if (known.word) {
      list.add(known.word, known.word.text, known.clue?.text, known.difficulty?.text);
      for (const { key } of others) ignored.add(key.text);
    } else if (flat) {
      if (fields[0]) list.skip(fields[0].key, 'an object with no "word" field');
    } else {
      const shared = difficultyNamed(known.difficulty?.text ?? "") ?? level;
      for (const { key, value } of fields) {
        // What `words check --json` lists as skipped must not come back as words.
        if (typeof value === "string" || key.text === "skipped") ignored.add(key.text);
        else read(value, depth + 1, false, difficultyNamed(key.text) ?? shared);
      }
    }
  }

  function read(value: Numbered, depth: number, inList: boolean, level?: Difficulty): void {
    if (depth > MAX_DEPTH || (inList && Array.isArray(value))) {
      throw new WordListError(`This JSON has lists inside lists, so it is not clear which are the words. ${SHAPES}`);
    }
    if (typeof value === "string") {
      const row = rowOf(value, level);
      list.add(row, row.text);
    } else if (Array.isArray(value)) for (const item of value) read(item, depth + 1, true, level);
    else readObject(value, depth, inList, level);
  }

  const json = lines.map((text, at) => {
    if (!WRAPPING.test(text)) return text;
    list.skip({ line: at + 1, text }, "a comment or code fence");
    return "";
  });
  read(parseNumbered(json.join("\n")), 0, false);
  return ignored.size > 0 ? `JSON; ignored: ${listOfNames([...ignored].map((key) => `"${shown(key)}"`))}` : "JSON";
}
