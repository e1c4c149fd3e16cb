import type { Group, GroupHome, GroupList, GroupResults, Member } from "../../shared/api/groups.ts";
import { localDay } from "../../shared/base/calendar.ts";
import { counted } from "../../shared/base/text.ts";
import { timeText } from "../../shared/messages/contest.ts";
import { stillToDo } from "../../shared/messages/group.ts";
import { gradeRows, teamTable } from "../../shared/reports/gradebook.ts";
import { standingsScreen } from "./board.ts";
import { fullWidth, indent, innerWidth, section, wrap } from "./layout.ts";
import type { Style } from "./style.ts";
import { foldedTable, labelled, table, wideTable } from "./tables.ts";

type Assignment = GroupHome["contests"][number];

const FAILED_SHOWN = 10;

export function groupScreen(
  {
    title,
    code,
    link,
    openStandings,
    members,
  }: Pick<Group, "title" | "openStandings"> & { code: string; link: string; members: Member[] },
  columns: number,
  style: Style,
): string[] {
  const { paint, symbols } = style;
  const about = [paint.bold(title), counted(members.length, "member"), ...(openStandings ? ["open standings"] : [])];
  const rows: [string, string][] = [
    ["Code", paint.bold(code)],
    ["Link", link],
    ["In a terminal", `hangman group join ${link}`],
    members.length > 0
      ? ["Print cards", `hangman group cards ${code}`]
      : ["Add members", `hangman group add ${code} NAME`],
    ["Set a contest", `hangman contest create --group ${code} --words FILE`],
  ];
  return [
    "",
    ...wrap(about.join(` ${symbols.dot} `), columns),
    ...(members.length > 0 ? ["", ...passcodeLines(members, columns, style)] : []),
    "",
    ...labelled(rows, paint.dim),
    "",
  ];
}

export function passcodeLines(members: readonly Member[], columns: number, { paint }: Style): string[] {
  const rows = [["Member", "Passcode"].map(paint.dim), ...members.map(({ name, passcode }) => [name, passcode])];
  return indent(foldedTable(rows, "ll", innerWidth(columns), 0).flat());
}

export function groupListScreen({ groups }: GroupList, withHost: boolean, { paint }: Style): string[] {
  const advice = withHost ? "" : ' Make one: hangman group create "Class 7b" --members names.txt';
  if (groups.length === 0) return [`There are no groups.${advice}`];
  const head = ["Code", "Members", "Contests", "Made", withHost ? "Title (host)" : "Title"].map(paint.dim);
  const rows = groups.map(({ code, members, contests, createdAt, title, host }) =>
    [code, members, contests, localDay(createdAt), withHost ? `${title} (${host})` : title].map(String),
  );
  return table([head, ...rows], "lrrll");
}

/** Members against contests, which are numbered so that many fit across. */
export function gradebookScreen(
  results: GroupResults,
  since: string | undefined,
  columns: number,
  style: Style,
): string[] {
  const { paint, symbols, plain } = style;
  const { title, contests, failed = [] } = results;
  const heading = `${paint.bold(title)} ${symbols.dot} ${counted(contests.length, "contest")}${since ? ` since ${since}` : ""}`;
  if (contests.length === 0) return ["", ...wrap(heading, columns), ""];
  const rows = gradeRows(results).map(({ name, points, ...total }) => {
    const cells = total.cells.map(({ mark }, at) => {
      if (!mark) return plain ? "not started" : paint.dim(symbols.dot);
      return `${mark.done < (contests[at]?.words ?? 0) ? "~" : ""}${mark.won}`;
    });
    return [
      name,
      `${total.won}/${total.outOf}`,
      total.percent === null ? "" : `${total.percent}%`,
      String(points),
      ...cells,
    ];
  });
  const titles = ["Member", "Won", "%", "Points", ...contests.map((_, at) => `#${at + 1}`)].map(paint.dim);
  const key = contests.map(({ code, title, words, createdAt }, at) => [
    `#${at + 1}`,
    code,
    `${title} (${counted(words, "word")}, ${localDay(createdAt)})`,
  ]);
  const lost = failed.slice(0, FAILED_SHOWN).map(({ word, lost }) => [word, `lost ${counted(lost, "time")}`]);
  const width = innerWidth(columns);
  return [
    "",
    ...wrap(heading, columns),
    "",
    ...wideTable([titles, ...rows], `lrrr${"r".repeat(contests.length)}`, columns, { name: 0, repeated: 1 }),
    ...wrap(
      paint.dim(`Words won in each contest; ~ is unfinished${plain ? "" : `, and ${symbols.dot} not started`}.`),
      columns,
    ),
    ...section("Contests", indent(foldedTable(key, "rll", width, 2).flat()), paint.bold),
    ...section("Most often failed", indent(foldedTable(lost, "ll", width, 0).flat()), paint.bold),
    "",
  ];
}

export function teamScreen(
  results: GroupResults,
  { since, you }: { since?: string; you?: string },
  columns: number,
  style: Style,
): string[] {
  const rows = teamTable(results).map(({ place, name, points, won, played }) => ({
    place,
    name,
    isYou: name === you,
    figures: [points, won, played].map(String),
    spoken: `${counted(points, "point")}, ${counted(won, "word")} won in ${counted(played, "contest")}`,
  }));
  const heading = `${style.paint.bold(results.title)}: ${since ? `since ${since}` : "all time"}`;
  return standingsScreen(
    { heading, columns: ["Points", "Words", "Contests"], rows, empty: "It has no members." },
    columns,
    style,
  );
}

export function assignmentText({ live, state, due, done, words }: Assignment): string {
  const race = state === "lobby" ? "a race, about to start" : "a race, under way";
  const progress = done > 0 ? `${done} of ${words} done` : counted(words, "word");
  return [live && race, progress, due && `due ${timeText(due)}`].filter(Boolean).join(", ");
}

/** A member's own page: what is to do, then what is done. */
export function homeScreen(home: GroupHome, columns: number, { paint, symbols }: Style): string[] {
  const toDo = stillToDo(home.contests);
  const markText = ({ done, won, words, points }: Assignment): string =>
    done === 0 ? "closed before you played" : `won ${won} of ${words}, ${counted(points, "point")}`;
  const lines = (assignments: readonly Assignment[], about: (assignment: Assignment) => string): string[] => {
    const rows = assignments.map((assignment) => [assignment.code, `${assignment.title}: ${about(assignment)}`]);
    return indent(foldedTable(rows, "ll", fullWidth(columns), 1).flat());
  };
  const done = home.contests.filter((assignment) => !toDo.includes(assignment));
  return [
    "",
    ...wrap(`${paint.bold(home.name)} ${symbols.dot} ${home.title}`, columns),
    ...section("To do", toDo.length > 0 ? lines(toDo, assignmentText) : indent(["Nothing for now."]), paint.bold),
    ...section("Done", lines(done, markText), paint.bold),
    ...(toDo.length > 0 ? ["", ...indent(["To play: hangman contest play"])] : []),
    "",
  ];
}
