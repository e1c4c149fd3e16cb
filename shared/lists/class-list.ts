// Reads the names of a class or a team: bytes → grid → the columns that hold names → names. docs/groups.md has the rules.
import { MAX_MEMBERS } from "../api/groups.ts";
import { foldName, isName, MAX_NAME_LENGTH } from "../api/names.ts";
import { hasLetter } from "../game/letters.ts";
import * as guess from "./class-layout.ts";
import { cellsAt, everyColumn } from "./columns.ts";
import { readGrids } from "./grid.ts";
import { type BodyRow, isComment } from "./layout.ts";
import { trimEdges } from "./splitting.ts";
import type { Doubt, Reading, ReadOptions, Row, Skipped, WordList } from "./types.ts";
import { checkCount, MAX_COLUMNS } from "./types.ts";
import { columnsText, ignoredText, listOf, quoted, shown, tidied, warningOf } from "./wording.ts";

export interface ClassList extends Pick<WordList, "skipped" | "readAs" | "layoutText" | "sheets"> {
  /** Everyone, in the list's order. No group can be made while one has a `fault`, which is a sentence. */
  people: { line: number; name: string; fault?: string }[];
  /** `message` names the flags, for a command line. A page shows `text`, and each of `others` as a button. */
  warnings: { message: string; text: string; others: Reading[] }[];
  /** Each column that has something in it, by its number from 1, and those that make a name. */
  columns: [number: number, label: string][];
  nameColumns: number[];
}

/** Enough for a whole school's export to be told that it has too many names. */
const MAX_LINES = 10_000;
/** A row about the columns, such as a total or what each test was out of. */
const TOTAL =
  /^\W*((total|count|summe|gesamt|anzahl)\D{0,20}\d|points possible|class average|(date|points|average)[\t,;|]{2})/i;

/** Reads a class list as it was saved or typed. Throws a WordListError if it is no list at all. */
export async function readClassList(content: Uint8Array | string, options: ReadOptions = {}): Promise<ClassList> {
  const [grid = { format: "text", rows: [] }] = await readGrids(content, options);
  const lines = [...grid.rows];
  checkCount(lines.length, "lines", MAX_LINES);
  const skipped: Skipped[] = [];
  function without<T extends Row>(rows: T[], why: (row: T, at: number) => string | false | undefined): T[] {
    return rows.filter((row, at) => {
      const reason = why(row, at);
      if (reason) skipped.push({ line: row.line, text: shown(trimEdges(row.text)), reason });
      return !reason;
    });
  }

  // A row of a table may start with "#" or end in a colon.
  const isNote = (row: Row): boolean => isComment(row) && !/^#[^# ]|[,;|]\S.*:$/.test(row.text.slice(0, 2000));
  const typed = without(lines, (row) => row.skip ?? (isNote(row) && "a heading or comment"));
  const split = guess.splitRows(typed, grid.separator);
  const header = guess.headerIn(split, options);
  const firstLine = header?.line ?? (options.header === false ? 0 : guess.firstLineOf(split));
  const rows = without(split, ({ line, text, cells }) => {
    if (text === header?.text) return "the header";
    return line < firstLine ? "a title" : TOTAL.test(text) ? "not a person" : !cells.some(hasLetter) && "no name";
  });

  const places = everyColumn(rows, [], rows.length > 1 ? MAX_COLUMNS : 10 * MAX_COLUMNS);
  const filled = places.filter((at) => rows.some(({ cells }) => cells[at]));
  // A header of one cell does not describe rows of several, such as "Smith, John".
  const labels = grid.names ?? (header && (header.cells.length > 1 || places.length === 1) ? header.cells : []);
  const [columns = [], ...others] = guess.nameColumns(rows, labels, filled, options.nameColumn);
  const ignored = filled.filter((at) => columns.length > 0 && !columns.includes(at));
  function namesIn({ cells }: BodyRow): string[] {
    const apart = cells.flatMap((cell) => (guess.isNameLike(cell.replace(/\d/g, "")) ? [[cell]] : []));
    const people = columns.length > 0 ? [columns.map((at) => cells[at] ?? "")] : apart;
    return people.flatMap((parts) => tidied(guess.nameOf(parts)).replace(/[`´ʼ]/g, "'") || []);
  }
  const named = without(rows, (row) => namesIn(row).length === 0 && "no name");
  const reasons = options.everyone ? [] : guess.strangers(named, columns, ignored);
  const pupils = without(named, (_, at) => reasons[at]);
  const people = pupils.flatMap((row) => namesIn(row).map((name) => ({ line: row.line, name: shown(name) })));
  checkCount(people.length, "names in a group", MAX_MEMBERS);

  const left = named.flatMap((row, at) => (reasons[at] ? `${quoted(namesIn(row)[0])} (${reasons[at]})` : []));
  const doubts: Doubt[] = [...(grid.doubts ?? [])];
  const guessed = `No header says which columns make a name. The first person was read as ${quoted(people[0]?.name)}.`;
  const readings = others.map((other): Reading => {
    const name = guess.nameOf(other.map((at) => pupils[0]?.cells[at] ?? ""));
    const label = other.length > 0 ? `read it as ${quoted(name)}` : "read each cell as a person";
    return { label, options: { nameColumn: other.map((at) => at + 1).join() || "all" } };
  });
  if (readings[0]) doubts.push({ text: guessed, others: readings });
  const strange = `These do not seem to be pupils, and were left out: ${listOf(left)}.`;
  if (left[0]) doubts.push({ text: strange, others: [{ label: "keep them", options: { everyone: true } }] });
  const faults = nameFaults(pupils.flatMap(namesIn));
  const source = filled.length > 1 ? `Names are from ${columnsText(columns, labels)}` : "Each line is a name";
  const layout = [columns.length > 0 ? source : "Every cell is a name", header && `line ${header.line} is a header`];
  return {
    people: people.map((person, at) => ({ ...person, fault: faults[at] })),
    skipped: skipped.sort((a, b) => a.line - b.line),
    warnings: doubts.map((doubt) => ({ ...warningOf(doubt, doubt.others), others: doubt.others ?? [] })),
    sheets: grid.sheets ?? [],
    columns: filled.map((at) => [at + 1, shown(labels[at] || (cellsAt(rows, at)[0] ?? ""))]),
    nameColumns: columns.map((at) => at + 1),
    readAs: grid.format,
    layoutText: `${[...layout, ignoredText(ignored, labels)].filter(Boolean).join("; ")}.`,
  };
}

/** Why each name cannot be a member's, if it cannot. Two who share a name are both pointed out, and never merged. */
export function nameFaults(names: readonly string[]): (string | undefined)[] {
  const folded = names.map(tidied).map(foldName);
  return names.map((name, at) => {
    const fold = folded[at] ?? "";
    if ([...name].length > MAX_NAME_LENGTH) return `${quoted(name)} is over ${MAX_NAME_LENGTH} characters. Shorten it.`;
    if (!isName(name)) return `${quoted(name)} is not a name. Use letters, numbers, spaces and these marks: ' - . _`;
    return folded.indexOf(fold) < folded.lastIndexOf(fold)
      ? `${quoted(name)} is here more than once. Tell them apart, such as with an initial.`
      : undefined;
  });
}
