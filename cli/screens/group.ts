import type { Group, GroupHome, GroupList, GroupResults, Member } from "../../shared/api/groups.ts";
import type { NameOrder } from "../../shared/api/names.ts";
import { localDay } from "../../shared/base/calendar.ts";
import { counted, shellQuoted } from "../../shared/base/text.ts";
import { dueText, opensAt, timeText } from "../../shared/messages/contest.ts";
import { passcodeText, stillToDo } from "../../shared/messages/group.ts";
import { type GradeCell, gradeRows, teamTable } from "../../shared/reports/gradebook.ts";
import { standingsScreen } from "./board.ts";
import { capitalised, fullWidth, indent, innerWidth, paragraphs, section, wrap } from "./layout.ts";
import type { Page, Style } from "./style.ts";
import { indentedTable, labelled, listing, wideTable } from "./tables.ts";

type Assignment = GroupHome["contests"][number];

const FAILED_SHOWN = 10;

/** What those who play are called: a class has pupils, a team has members, and any other contest has entrants. */
export function playerNoun(group: Pick<Group, "openStandings"> | undefined): string {
  return !group ? "entrant" : group.openStandings ? "member" : "pupil";
}

export function groupScreen(
  group: Pick<Group, "title" | "openStandings"> & { code: string; link: string; members: Member[] },
  page: Page,
): string[] {
  const { title, code, link, openStandings, members } = group;
  const { columns, paint, symbols } = page;
  const who = playerNoun({ openStandings });
  const about = [paint.bold(title), counted(members.length, who), ...(openStandings ? ["open standings"] : [])];
  const rows: [string, string][] = [
    ["Code", paint.bold(code)],
    ["Link", link],
    ["In a terminal", `hangman group join ${link}`],
    members.length > 0
      ? ["Print cards", `hangman group cards ${code}`]
      : [`Add ${who}s`, `hangman group add ${code} NAME`],
    [openStandings ? "Set a contest" : "Set homework", `hangman contest create --group ${code} --words FILE`],
  ];
  const passcodes = members.length > 0 && passcodeLines(members, page);
  return paragraphs(columns, about.join(` ${symbols.dot} `), passcodes, labelled(rows, paint.dim));
}

export function newPasscodesScreen(news: string, code: string, members: readonly Member[], page: Page): string[] {
  const names = members.map(({ name }) => shellQuoted(name)).join(" ");
  return [news, "", ...passcodeLines(members, page), "", `To print: hangman group cards ${code} ${names}`];
}

export function passcodeLines(members: readonly Member[], { columns, paint }: Page): string[] {
  const rows = members.map(({ name, passcode }) => [name, passcodeText(passcode)]);
  return indentedTable([["Name", "Passcode"].map(paint.dim), ...rows], "ll", innerWidth(columns), 0);
}

export function groupListScreen({ groups }: GroupList, style: Style, withHost = false): string[] {
  const advice = withHost ? "" : ' Make one: hangman group create "Class 7b" --members names.txt';
  if (groups.length === 0) return [`There are no groups.${advice}`];
  const rows = groups.map(({ code, members, contests, createdAt, title, host }) => {
    return [code, members, contests, localDay(createdAt), withHost ? `${title} (${host})` : title];
  });
  return listing(["Code", "Members", "Contests", "Made", withHost ? "Title (host)" : "Title"], rows, "lrrll", style);
}

/** Members against contests, which are numbered so that many fit across. */
export function gradebookScreen(
  results: GroupResults,
  { since, sort, isTeam }: { since?: string; sort?: NameOrder; isTeam?: boolean },
  { columns, paint, symbols }: Page,
): string[] {
  const { title, contests, failed = [] } = results;
  const set = isTeam
    ? counted(contests.length, "contest")
    : counted(contests.length, "piece of homework", "pieces of homework");
  const heading = `${paint.bold(title)} ${symbols.dot} ${set}${since ? ` since ${since}` : ""}`;
  if (contests.length === 0) return paragraphs(columns, heading);
  const cellText = ({ kind, mark }: GradeCell): string => {
    if (kind === "final") return mark ? String(mark.won) : "0 (none)";
    return kind === "late" ? `${mark?.won ?? 0} (late)` : paint.dim(kind === "to do" && mark ? "to do (begun)" : kind);
  };
  const grades = gradeRows(results, sort);
  const rows = grades.map(({ name, won, outOf, percent, points, cells }) => {
    return [name, `${won}/${outOf}`, percent === null ? "" : `${percent}%`, String(points), ...cells.map(cellText)];
  });
  const numbers = contests.map(({ spell }, at) => `#${at + 1}${spell ? " spelling" : ""}`);
  const titles = [capitalised(playerNoun({ openStandings: isTeam })), "Won", "%", "Points", ...numbers].map(paint.dim);
  const key = contests.map(({ code, title, words, state, createdAt, opens = createdAt, due }, at) => {
    const end = state === "closed" ? "closed" : due && `due ${localDay(due)}`;
    const about = [counted(words, "word"), `${opensAt({ state, opens }) ? "opens" : "set"} ${localDay(opens)}`, end];
    return [`#${at + 1}`, code, `${title} (${about.filter(Boolean).join(", ")})`];
  });
  const extended = grades.flatMap(({ name, cells }) =>
    cells.flatMap(({ kind, due }, at) =>
      due && kind === "to do" ? wrap(`${name}: #${at + 1} until ${timeText(due)}`, columns) : [],
    ),
  );
  const lost = failed.slice(0, FAILED_SHOWN).map(({ word, lost }) => [word, `missed ${counted(lost, "time")}`]);
  const legend =
    "A mark is the words won, or in a spelling the words spelled right; (none) means that none was played. Work that is to do or excused is in no total.";
  const width = innerWidth(columns);
  return paragraphs(
    columns,
    heading,
    wideTable([titles, ...rows], `lrrr${"l".repeat(contests.length)}`, columns, { name: 0, repeated: 1 }),
    wrap(legend, columns).map(paint.dim),
    section(paint.bold(isTeam ? "Contests" : "Homework"), indentedTable(key, "rll", width, 2)),
    section(paint.bold("More time"), extended),
    section(paint.bold("Most often missed"), indentedTable(lost, "ll", width, 0)),
  );
}

export function teamScreen(
  results: GroupResults,
  { since, you }: { since?: string; you?: string },
  page: Page,
): string[] {
  const rows = teamTable(results).map(({ place, name, points, won, played }) => ({
    place,
    name,
    figures: [points, won, played].map(String),
    spoken: `${counted(points, "point")}, ${counted(won, "word")} won in ${counted(played, "contest")}`,
  }));
  const heading = `${page.paint.bold(results.title)}: ${since ? `since ${since}` : "all time"}`;
  const columns = ["Points", "Words", "Contests"];
  return standingsScreen({ heading, columns, rows, you, empty: "It has no members." }, page);
}

export function assignmentText({ live, state, due, started, done, words, spell, locked }: Assignment): string {
  const race = state === "lobby" ? "a race, about to start" : "a race, under way";
  const progress = started ? `go on, ${done} of ${words} done` : counted(words, "word") + (spell ? " to spell" : "");
  return [live && race, progress, due && `due ${timeText(due)}`, locked && "locked"].filter(Boolean).join(", ");
}

function markText({ marked, started, won, words, points, spell, late, cutShort, due }: Assignment): string {
  if (marked === "excused") return "excused, so it does not count";
  if (!started) return `closed before you played.${due ? ` ${dueText(due)}` : ""}`;
  const mark = spell ? `spelled ${won} of ${words} right` : `won ${won} of ${words}`;
  return [mark, counted(points, "point"), late && "late", cutShort && "one word cut short"].filter(Boolean).join(", ");
}

/** A member's own page: what is to do, then what is done. */
export function homeScreen(home: GroupHome, { columns, paint, symbols }: Page): string[] {
  const toDo = stillToDo(home.contests);
  const lines = (assignments: readonly Assignment[], about: (assignment: Assignment) => string): string[] => {
    const rows = assignments.map((assignment) => [assignment.code, `${assignment.title}: ${about(assignment)}`]);
    return indentedTable(rows, "ll", fullWidth(columns), 1);
  };
  const done = home.contests.filter((assignment) => !toDo.includes(assignment));
  const total = home.outOf > 0 ? [`${home.won} of ${counted(home.outOf, "word")} so far`] : [];
  const next = [
    toDo.length > 0 ? "To play: hangman contest play" : [],
    home.missed.length > 0 ? `To practise ${counted(home.missed.length, "missed word")}: hangman group practise` : [],
  ];
  return paragraphs(
    columns,
    [paint.bold(home.name), home.title, ...total].join(` ${symbols.dot} `),
    section(paint.bold("To do"), toDo.length > 0 ? lines(toDo, assignmentText) : indent(["Nothing for now."])),
    section(paint.bold("Done"), lines(done, markText)),
    indent(next.flat()),
  );
}
