import type { Difficulty } from "../../game/difficulty.ts";
import { separatorIn, trimEdges } from "./cells.ts";
import type { Collector } from "./collector.ts";
import { difficultyNamed, namesLesson, namesList } from "./names.ts";
import { mostRows } from "./rows.ts";
import type { Row } from "./types.ts";

const MAX_TITLES = 3;
// "#" before a separator is the name of a number column.
const NOTE = /^(#(?! *[\t,;|])|\/\/|```|~~~|sep=.?$|\[[^\]]+\]$)|^[^\t]*:$/;

/** Skips the headings, and gives the rows below "Easy", "Medium" or "Hard" that difficulty. */
function belowHeadings(rows: Row[], list: Collector, isHeading: (text: string) => boolean): Row[] {
  let difficulty: Difficulty | undefined;
  return rows.filter((row) => {
    const text = trimEdges(row.text);
    if (!isHeading(text)) {
      row.difficulty = difficulty ?? row.difficulty;
      return true;
    }
    const named = difficultyNamed(text);
    list.skip(row, named ? `a heading: the words below it are ${named}` : "a title, heading or comment");
    difficulty = named ?? difficulty;
    return false;
  });
}

/** Lines whose punctuation says that they are not words. */
export function withoutNotes(rows: Row[], list: Collector): Row[] {
  return belowHeadings(rows, list, (text) => NOTE.test(text));
}

function isTitle(rows: readonly Row[], at: number): boolean {
  const [row, next, ...later] = rows.slice(at, at + MAX_TITLES + 2);
  if (!row || !next || separatorIn(row.text) || difficultyNamed(row.text)) return false;
  const text = trimEdges(row.text);
  if (namesList(text) && (at === 0 || text.includes(" "))) return true;
  const standsOut = text.includes(" ") || (/^[A-Z]/.test(text) && !/^[A-Z]/.test(next.text));
  const doubleSpaced = later.every(({ line }, index) => line > (later[index - 1] ?? next).line + 1);
  return standsOut && next.line > row.line + 1 && (!doubleSpaced || separatorIn(next.text) !== undefined);
}

/** A dictionary has "easy" and "hard" too, so as headings they must open the list and stand out in it. */
function hasBareHeadings(rows: readonly Row[]): boolean {
  if (!difficultyNamed(rows[0]?.text ?? "") || difficultyNamed(rows[1]?.text ?? "")) return false;
  const standingOut = rows.filter(
    (row, at) => difficultyNamed(row.text) && (/^[^a-z]/.test(row.text) || row.line - 1 !== (rows[at - 1]?.line ?? -1)),
  );
  return new Set(standingOut.map((row) => difficultyNamed(row.text))).size >= 2;
}

/** Splits "Easy: cat, dog" into a heading and its words, when most lines are like that. */
function splitLabels(rows: Row[]): Row[] {
  const labelOf = ({ text }: Row): string | undefined => {
    const label = /^([^:\t,;]{1,40}):/.exec(text)?.[1];
    return label && (difficultyNamed(label) || (label.includes(" ") && namesList(label))) ? `${label}:` : undefined;
  };
  if (!mostRows(rows, labelOf)) return rows;
  return rows.flatMap((row) => {
    const label = labelOf(row);
    if (!label) return row;
    const words = row.text
      .slice(label.length)
      .split(/[,;\t]/)
      .filter((word) => word.trim());
    return [label, ...words].map((text) => ({ ...row, text }));
  });
}

/** Titles and headings that only their place or their wording gives away. */
export function withoutTitles(rows: Row[], list: Collector): Row[] {
  let titles = 0;
  while (titles < MAX_TITLES && isTitle(rows, titles)) titles++;
  for (const row of rows.slice(0, titles)) list.skip(row, "a title or header");
  const rest = splitLabels(rows.slice(titles));
  const bare = hasBareHeadings(rest);
  return belowHeadings(
    rest,
    list,
    (text) =>
      (text.endsWith(":") && !text.includes("\t")) ||
      namesLesson(text) ||
      (bare && difficultyNamed(text) !== undefined),
  );
}
