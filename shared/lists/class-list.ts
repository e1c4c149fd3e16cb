// Reads the names of a class or a team: bytes → grid → the columns that hold names → names. docs/groups.md has the rules.
import { MAX_MEMBERS } from "../api/groups.ts";
import { foldName, isName, MAX_NAME_LENGTH } from "../api/names.ts";
import { type NameLayout, nameLayout, type OrderOptions, type Person } from "./class-layout.ts";
import { readGrids } from "./grid.ts";
import { checkCount, type Skipped } from "./types.ts";
import { listOf, quoted, shown, tidied } from "./wording.ts";

export interface ClassListOptions extends OrderOptions {
  fileName?: string;
  encoding?: string;
  /** Who is in the group already. */
  members?: readonly string[];
}

/** A guess that may be wrong. A page offers each of `others` as a button. */
export interface ClassWarning {
  text: string;
  /** How to settle it in the file itself. */
  advice?: string;
  others: { label: string; options: ClassListOptions }[];
}

export interface ClassList {
  /** Everyone, in the list's order. No group can be made while one has a `fault`, which is a sentence. */
  people: (Person & { fault?: string })[];
  skipped: Skipped[];
  warnings: ClassWarning[];
  /** The format, such as "UTF-8 text". */
  readAs: string;
  /** The layout in a sentence. */
  layoutText: string;
}

/** Enough for a whole school's export to be told that it has too many names. */
const MAX_LINES = 10_000;

/** Reads a class list as it was saved or typed. Throws a WordListError if it is no list at all. */
export async function readClassList(content: Uint8Array | string, options: ClassListOptions = {}): Promise<ClassList> {
  const { fileName, encoding, members } = options;
  const [grid = { format: "text", rows: [] }] = await readGrids(content, { fileName, encoding });
  const rows = [...grid.rows];
  checkCount(rows.length, "lines", MAX_LINES);
  const layout = nameLayout({ ...grid, rows }, options);
  checkCount(layout.people.length, "names in a group", MAX_MEMBERS);
  const names = layout.people.map(({ name }) => tidied(name).replace(/[`´ʼ]/g, "'"));
  const faults = nameFaults(names, members);
  return {
    people: layout.people.map(({ line }, at) => ({ line, name: names[at] ?? "", fault: faults[at] })),
    skipped: layout.skipped.map((row) => ({ ...row, text: shown(row.text) })),
    warnings: [
      ...(grid.doubts ?? []).map(({ text, others }) => ({
        text,
        advice: others && "If letters look wrong, save it as UTF-8.",
        others: (others ?? []).map(({ label, options }) => ({ label, options: { encoding: options.encoding } })),
      })),
      ...orderWarnings(layout, names[0]),
    ],
    readAs: grid.format,
    layoutText: layoutText(layout),
  };
}

/** Why each name cannot be a member's, if it cannot. Two who share a name are both pointed out, and never merged. */
export function nameFaults(names: readonly string[], members: readonly string[] = []): (string | undefined)[] {
  const [folded, taken] = [names.map(tidied).map(foldName), members.map(foldName)];
  const advice = "Tell them apart, such as with an initial.";
  return names.map((name, at) => {
    const fold = folded[at] ?? "";
    if ([...name].length > MAX_NAME_LENGTH) return `${quoted(name)} is over ${MAX_NAME_LENGTH} characters. Shorten it.`;
    if (!isName(name)) return `${quoted(name)} is not a name. Use letters, numbers, spaces and these marks: ' - . _`;
    if (taken.includes(fold)) return `The group already has ${quoted(name)}. ${advice}`;
    return folded.indexOf(fold) < folded.lastIndexOf(fold)
      ? `${quoted(name)} is here more than once. ${advice}`
      : undefined;
  });
}

function orderWarnings({ order, isGuess }: NameLayout, example = ""): ClassWarning[] {
  if (!isGuess) return [];
  const labels = {
    "first-last": "join the parts as written",
    "last-first": "put the second part first",
    apart: "read each part as a person",
  };
  return [
    {
      text: `No header says what each part of a line is. The first person was read as ${quoted(example)}.`,
      advice: 'If that is wrong, put one whole name on each line, or add a header such as "Last name, First name".',
      others: (["first-last", "last-first", "apart"] as const)
        .filter((other) => other !== order)
        .map((other) => ({ label: labels[other], options: { order: other } })),
    },
  ];
}

function layoutText({ order, columns, ignored, header }: NameLayout): string {
  const named = (places: number[]): string =>
    `column${places.length > 1 ? "s" : ""} ${listOf(places.map((at) => `${at + 1}${header?.cells[at] ? ` (${quoted(header.cells[at])})` : ""}`))}`;
  const isPlain = columns.length + ignored.length <= 1;
  const parts = [
    order === "apart" ? "Every cell is a name" : isPlain ? "Each line is a name" : `Names are from ${named(columns)}`,
    header && `line ${header.line} is a header`,
    ignored.length > 0 && `${named(ignored)} ${ignored.length > 1 ? "are" : "is"} ignored`,
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}
