// Finds the words in parsed JSON.
import type { Difficulty } from "../game/difficulty.ts";
import { type Fields, parseJson, SHAPES, type Shape } from "./json-syntax.ts";
import { difficultyNamed, isNumber, roleNamed } from "./keywords.ts";
import { visible } from "./splitting.ts";
import { type Grid, lazyRows, MAX_COLUMNS, type Role, type Row, WordListError } from "./types.ts";
import { listOf, quoted } from "./wording.ts";

/** An object with a field for each column. All of a file's are read together as a table. */
interface JsonRecord {
  fields: Fields;
  difficulty?: Difficulty;
}

/** The fields of `words check --json` that hold no words. */
const REPORT_FIELDS = ["skipped", "warnings", "columns", "layout"];

function isFlat(fields: Fields, keys = Object.keys(fields)): boolean {
  return keys.every((key) => typeof fields[key] === "number");
}

function valueAt(shape: Shape | undefined, values: readonly Row[]): Row | undefined {
  return typeof shape === "number" ? values[shape] : undefined;
}

function tableOf(records: readonly JsonRecord[], values: readonly Row[]): Pick<Grid, "rows" | "names"> {
  const keys = new Map<string, string>();
  for (const { fields } of records) {
    for (const key of Object.keys(fields)) if (keys.size < MAX_COLUMNS) keys.set(key.toLowerCase(), key);
  }
  const names = [...keys.values()];
  const columns = new Map(names.map((name, at) => [name.toLowerCase(), at]));
  // One object may say "clue" and the next "hint", so a role's first column is filled from its others.
  const roles = names.map(roleNamed);
  const firstOfRole = roles.map((role, at) => (role ? roles.indexOf(role) : at));
  const rows = lazyRows(records, ({ fields, difficulty }) => {
    const cells: string[] = [];
    let first: Row | undefined;
    for (const key of Object.keys(fields)) {
      const at = columns.get(key.toLowerCase());
      // A report has each word both as it is played and as it was written.
      const value = valueAt(key === "word" ? (fields.written ?? fields.word) : fields[key], values);
      first ??= value;
      if (at === undefined || !value || key === "written") continue;
      cells[at] = value.text;
      cells[firstOfRole[at] ?? at] ??= value.text;
    }
    return { line: first?.line ?? 1, text: first?.text ?? "{}", difficulty, cells };
  });
  return { rows, names };
}

export async function jsonGrids(text: string): Promise<Grid[]> {
  const { shape: root, values, comments, variables } = await parseJson(text);
  const loose: Row[] = comments.map((comment) => ({ ...comment, skip: "a comment or code fence" }));
  /** The key of each loose value that has one. */
  const keysOfLoose: string[] = [];
  const records: JsonRecord[] = [];
  const ignored = new Set<string>();

  function field(fields: Fields, role: Role): Row | undefined {
    const key = Object.keys(fields).find((key) => typeof fields[key] === "number" && roleNamed(key) === role);
    return key === undefined ? undefined : valueAt(fields[key], values);
  }

  function readPair(key: string, value: Row, difficulty?: Difficulty): void {
    keysOfLoose[loose.push(difficulty ? { ...value, difficulty } : value) - 1] = key;
  }

  function readObject(fields: Fields, difficulty?: Difficulty, name?: string): void {
    const keys = Object.keys(fields);
    const flat = isFlat(fields, keys);
    // In a long map of words to clues, "word" and "hint" are just two of the words.
    const named = (role: Role): Row | undefined => (keys.length <= 10 ? field(fields, role) : undefined);
    const [word, clue, level] = [named("word"), named("clue"), difficultyNamed(named("difficulty")?.text ?? "")];
    if (word && (clue || !flat)) records.push({ fields, difficulty });
    else if (clue && name && keys.every(roleNamed) && flat) readPair(name, clue, level ?? difficulty);
    else {
      for (const key of keys) {
        const value = valueAt(fields[key], values);
        if (value && flat) readPair(key, value, difficulty);
        else if (value || REPORT_FIELDS.includes(key)) ignored.add(key);
        else read(fields[key] ?? [], difficultyNamed(key) ?? level ?? difficulty, key);
      }
    }
  }

  function readItem(item: Shape, difficulty?: Difficulty): void {
    if (Array.isArray(item)) {
      throw new WordListError(`This JSON has lists inside lists, so it is not clear which are the words. ${SHAPES}`);
    }
    if (typeof item !== "number" && (isFlat(item) || field(item, "word"))) records.push({ fields: item, difficulty });
    else read(item, difficulty);
  }

  function read(shape: Shape, difficulty?: Difficulty, name?: string): void {
    const value = valueAt(shape, values);
    if (value) loose.push(difficulty ? { ...value, difficulty } : value);
    else if (Array.isArray(shape)) for (const item of shape) readItem(item, difficulty);
    else if (typeof shape !== "number") readObject(shape, difficulty, name);
  }

  read(root);
  // {"cat": "a pet"} has a word and its clue, but in {"7": "cat"} the number is neither.
  const rows = lazyRows(loose, (value, at) => {
    const key = keysOfLoose[at];
    if (key === undefined || isNumber(key)) return value;
    return { line: value.line, text: key, difficulty: value.difficulty, cells: [visible(key), value.text] };
  });
  const isReport = typeof root === "object" && !Array.isArray(root) && Array.isArray(root.words);
  const languages = Array(MAX_COLUMNS).fill(isReport ? valueAt(root.language, values)?.text : undefined);
  const unread = ignored.size > 0 ? ` (ignored: ${listOf([...ignored].map(quoted))})` : "";
  const format = (variables.length > 0 ? "a list in a program" : "JSON") + unread;
  const areSeveral = variables.length > 1 && !variables.every(difficultyNamed);
  const doubt = {
    text: `Several lists were read as one: ${listOf(variables)}.`,
    advice: "Remove any that are not words.",
  };
  return [
    { format, languages, rows, isSettled: true, doubts: areSeveral ? [doubt] : [] },
    { format, languages, ...tableOf(records, values) },
  ];
}
