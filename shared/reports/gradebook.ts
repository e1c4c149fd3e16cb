// A group's gradebook, as the page, the terminal and the workbook all show it.

import { placed } from "../api/boards.ts";
import type { GroupResults } from "../api/groups.ts";
import { byName, type NameOrder } from "../api/names.ts";
import { localDay, localTime } from "../base/calendar.ts";
import type { Cell } from "../base/csv.ts";
import { percent, type Sheet, type Table } from "./marks.ts";

type Contest = GroupResults["contests"][number];

export interface GradeCell {
  contest: Contest;
  /** Only `final` and `late` are in the total. */
  kind: "to do" | "final" | "late" | "excused";
  /** Null if they have not started. */
  mark: GroupResults["members"][number]["marks"][number];
  /** Their extension. */
  due: string | undefined;
}

export interface GradeRow {
  name: string;
  won: number;
  outOf: number;
  /** Null until something is counted. */
  percent: number | null;
  points: number;
  cells: GradeCell[];
}

/** A row for each member, in the order of a register. */
export function gradeRows({ contests, members, locale }: GroupResults, order?: NameOrder): GradeRow[] {
  return [...members].sort(byName(order, locale)).map(({ name, won, outOf, points, marks, states, dues }) => {
    const cells = contests.map((contest, at): GradeCell => {
      const mark = marks[at] ?? null;
      const kinds = { "to-do": "to do", excused: "excused", counted: mark?.late ? "late" : "final" } as const;
      return { contest, mark, kind: kinds[states[at] ?? "to-do"], due: dues?.[at] ?? undefined };
    });
    return { name, won, outOf, percent: outOf > 0 ? percent(won, outOf) : null, points, cells };
  });
}

/** A team's members in order of points. `played` counts the contests that each has started. */
export function teamTable(
  results: GroupResults,
): { place: number; name: string; points: number; won: number; played: number }[] {
  const rows = gradeRows(results).map(({ name, points, won, cells }) => {
    return { name, points, won, played: cells.filter(({ mark }) => mark).length };
  });
  rows.sort((a, b) => b.points - a.points);
  return placed(rows, (a, b) => a.points === b.points);
}

/** Members against contests, in words won. Only a cell that counts is a number, so a row adds up to its total. */
export function gradebookTable(results: GroupResults, order?: NameOrder): Table {
  const titles = results.contests.map((contest) => `${columnTitle(contest)}, out of ${contest.words}`);
  const rows = gradeRows(results, order).map(({ name, won, outOf, percent, points, cells }) => {
    return [name, won, outOf, percent, points, ...cells.map(wordsWon)];
  });
  return [["Name", "Won", "Out of", "Percent", "Points", ...titles], ...rows];
}

/** `since` is the date filter, if there is one. */
export function gradebookSheets(results: GroupResults, since?: string, order?: NameOrder): Sheet[] {
  const { title, contests, failed } = results;
  const heading = [title, `${since ? `Work since ${since}` : "All work"}, as of ${localTime(Date.now())}`];
  const points = gradeRows(results, order).map(({ name, points, cells }) => {
    return [name, points, ...cells.map(({ kind, mark }) => (kind === "excused" ? kind : (mark?.points ?? null)))];
  });
  const lost = failed?.map(({ word, lost }) => [word, lost]);
  return [
    { name: "Gradebook", heading, rows: gradebookTable(results, order) },
    { name: "Points", heading, rows: [["Name", "Total", ...contests.map(columnTitle)], ...points] },
    ...(lost ? [{ name: "Most failed", heading, rows: [["Word", "Times lost"], ...lost] }] : []),
  ];
}

function wordsWon({ kind, mark }: GradeCell): Cell {
  const value = mark?.won ?? 0;
  return kind === "final" ? value : kind === "late" ? { value, note: kind } : kind;
}

function columnTitle({ title, createdAt, opens = createdAt, spell }: Contest): string {
  return `${title} (${spell ? "spelling, " : ""}${localDay(opens)})`;
}
