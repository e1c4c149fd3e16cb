// Finds the words in parsed JSON.
import type { Difficulty } from "../game/difficulty.ts";
import { type Fields, parseLooseJson, SHAPES, type Shape } from "./json-syntax.ts";
import { difficultyNamed, isNumber, roleNamed } from "./keywords.ts";
import { visible } from "./splitting.ts";
import { type Grid, lazyRows, MAX_COLUMNS, type Role, type Row, WordListError } from "./types.ts";
import { listOf, quoted } from "./wording.ts";

/** An object with a field for each column. All of a file's are read together as a table. */
type JsonRecord = { fields: Fields; difficulty?: Difficulty };
type ValueAt = (shape: Shape | undefined) => Row | undefined;

const NESTED_LISTS = "This JSON has lists inside lists, so it is not clear which are the words.";
/** The fields of `words check --json` that hold no words. */
const REPORT_FIELDS = ["skipped", "warnings", "columns", "layout"];

function isValue(shape: Shape | undefined): shape is number {
  return typeof shape === "number";
}

/** A record has a column for each key, whatever its capitals. */
function tableOf(records: readonly JsonRecord[], valueAt: ValueAt): Pick<Grid, "rows" | "names"> {
  const names: string[] = [];
  const columns = new Map<string, number>();
  for (const { fields } of records) {
    for (const key in fields) {
      if (columns.has(key) || names.length === MAX_COLUMNS) continue;
      const at = names.findIndex((name) => name.toLowerCase() === key.toLowerCase());
      columns.set(key, at >= 0 ? at : names.push(key) - 1);
    }
  }
  // One object may say "clue" and the next "hint", so a role's first column is filled from its others.
  const roles = names.map(roleNamed);
  const firstOfRole = roles.map((role, at) => (role ? roles.indexOf(role) : at));
  const rows = lazyRows(records, ({ fields, difficulty }) => {
    const cells: string[] = [];
    let first: Row | undefined;
    for (const key in fields) {
      const at = columns.get(key);
      // A report has each word both as it is played and as it was written.
      const value = valueAt(key === "word" ? (fields.written ?? fields.word) : fields[key]);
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
  const { shape: root, values, comments, variables } = await parseLooseJson(text);
  const valueAt: ValueAt = (shape) => (isValue(shape) ? values[shape] : undefined);
  const loose: Row[] = comments.map((comment) => ({ ...comment, skip: "a comment or code fence" }));
  /** The key of each loose value that has one. */
  const keysOfLoose: string[] = [];
  const records: JsonRecord[] = [];
  const ignored = new Set<string>();

  function addLoose(value: Row, difficulty?: Difficulty, key?: string): void {
    // {"cat": "a pet"} has a word and its clue, but in {"7": "cat"} the number is neither.
    if (key !== undefined && !isNumber(key)) keysOfLoose[loose.length] = visible(key);
    loose.push(difficulty ? { ...value, difficulty } : value);
  }

  function field(fields: Fields, role: Role): Row | undefined {
    const key = Object.keys(fields).find((key) => valueAt(fields[key]) && roleNamed(key) === role);
    return key === undefined ? undefined : valueAt(fields[key]);
  }

  function readItem(item: Shape, difficulty?: Difficulty): void {
    if (Array.isArray(item)) throw new WordListError(`${NESTED_LISTS} ${SHAPES}`);
    const isRecord = typeof item === "object" && (Object.values(item).every(isValue) || field(item, "word"));
    if (isRecord) records.push({ fields: item, difficulty });
    else read(item, difficulty);
  }

  function readObject(fields: Fields, difficulty?: Difficulty, name?: string): void {
    const keys = Object.keys(fields);
    const shapes = keys.map((key) => fields[key] ?? []);
    const isFlat = shapes.every(isValue);
    // In a long map of words to clues, "word" and "hint" are just two of the words.
    const named = (role: Role): Row | undefined => (keys.length <= 10 ? field(fields, role) : undefined);
    const [word, clue] = [named("word"), named("clue")];
    const level = difficultyNamed(named("difficulty")?.text ?? "") ?? difficulty;
    if (word && (clue || !isFlat)) records.push({ fields, difficulty });
    else if (clue && name && isFlat && keys.every(roleNamed)) addLoose(clue, level, name);
    else {
      shapes.forEach((shape, at) => {
        const key = keys[at] ?? "";
        if (isFlat) read(shape, difficulty, key);
        else if (isValue(shape) || REPORT_FIELDS.includes(key)) ignored.add(key);
        else read(shape, difficultyNamed(key) ?? level, key);
      });
    }
  }

  /** `name` is the key that holds the shape. */
  function read(shape: Shape, difficulty?: Difficulty, name?: string): void {
    const value = valueAt(shape);
    if (value) addLoose(value, difficulty, name);
    else if (Array.isArray(shape)) for (const item of shape) readItem(item, difficulty);
    else if (!isValue(shape)) readObject(shape, difficulty, name);
  }

  read(root);
  const rows = lazyRows(loose, (value, at) => {
    const key = keysOfLoose[at];
    return key === undefined ? value : { ...value, text: key, cells: [key, value.text] };
  });
  const isReport = typeof root === "object" && !Array.isArray(root) && Array.isArray(root.words);
  const languages = Array(MAX_COLUMNS).fill(isReport ? valueAt(root.language)?.text : undefined);
  const unread = ignored.size > 0 ? ` (ignored: ${listOf([...ignored].map(quoted))})` : "";
  const format = (variables.length > 0 ? "a list in a program" : "JSON") + unread;
  const areSeveral = variables.length > 1 && !variables.every(difficultyNamed);
  const several = `Several lists were read as one: ${listOf(variables)}.`;
  const doubts = areSeveral ? [{ text: several, advice: "Remove any that are not words." }] : [];
  return [
    { format, languages, rows, isSettled: true, doubts },
    { format, languages, ...tableOf(records, valueAt) },
  ];
}
