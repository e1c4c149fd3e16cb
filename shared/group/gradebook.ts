// The ledger's copy of the marks in a group's contests, so that a member's page and the gradebook ask no contest.

import type { StoredEntry } from "../api/contests.ts";
import type { GroupHome, GroupResults, Mark } from "../api/groups.ts";
import { isoTime, isoTimeOf } from "../base/calendar.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type Cell, type Column, cellOf, hasOpened, type Outline, type StoredMark, stateOf, totalOf } from "./cells.ts";
import { type GroupRow, looksOf, type MemberRow } from "./groups.ts";

/** All that a contest hands to the ledger. It is whole each time, so one that is lost or repeated does no harm. */
export interface Handover {
  code: string;
  hostKeyHash: string;
  group?: string;
  createdAt: number;
  title: string;
  /** Whether its words are to be saved as one of its host's lists. */
  isOwnList: boolean;
  outline: Outline;
  words: StoredEntry[];
  /** Of each member who has started. `lost` has places in `words`. */
  marks: ({ memberId: string; lost: number[] } & Mark)[];
}

type Failed = NonNullable<GroupResults["failed"]>[number];

const MOST_MISSED = 100;
const MOST_FAILED = 20;

export class Gradebook {
  /** `onChange` hears the code of a group whose members' pages would now differ. */
  constructor(
    private readonly ledger: Ledger,
    private readonly onChange: (group: string) => void,
  ) {}

  /** Only the rows that differ are written, since Cloudflare bills each. Call it inside a transaction. */
  take({ code, title, outline, words, marks }: Handover): void {
    const { sql } = this.ledger;
    const [group] = sql.query<GroupRow>(
      "SELECT groups.* FROM contests JOIN groups ON groups.code = groupCode WHERE contests.code = ? AND contests.hostId <> ''",
      code,
    );
    const changedRows = sql.query(
      `UPDATE contests SET title = ?2, outline = ?3, words = ?4
       WHERE code = ?1 AND (title, outline, words) IS NOT (?2, ?3, ?4) RETURNING 1`,
      code,
      title,
      JSON.stringify(outline),
      group ? JSON.stringify(words) : null,
    );
    if (!group) return;
    const marksJson = JSON.stringify(marks.map((mark) => [mark.memberId, mark.done, mark.won, mark.points, mark.lost]));
    const erasedMarks = this.eraseMarks(group.code, code, marksJson);
    const changedMarks = sql.query(
      `INSERT INTO marks SELECT groupCode, members.id, ?, value ->> 1, value ->> 2, value ->> 3, value -> 4
       FROM json_each(?) CROSS JOIN members WHERE groupCode = ? AND members.id = value ->> 0
       ON CONFLICT DO UPDATE SET done = excluded.done, won = excluded.won, points = excluded.points, lost = excluded.lost
       WHERE (done, won, points, lost) <> (excluded.done, excluded.won, excluded.points, excluded.lost) RETURNING 1`,
      code,
      marksJson,
      group.code,
    );
    // In a class, one pupil's marks are on nobody else's page.
    if (changedRows.length + erasedMarks > 0 || (group.openStandings && changedMarks.length > 0))
      this.onChange(group.code);
  }

  forget(group: string, contest: string): void {
    this.eraseMarks(group, contest, "[]");
    this.onChange(group);
  }

  home(group: GroupRow, member: MemberRow): GroupHome {
    const now = this.ledger.now();
    const columns = this.columns(group.code).filter((column) => hasOpened(column, now));
    const cells = this.cellsOf(group.code, member, columns).reverse();
    const missed = new Map<string, GroupHome["missed"][number]>();
    for (const { column, lost, mayBeTold } of cells) {
      const { code, language, spell, say } = column;
      for (const entry of this.wordsAt(code, mayBeTold && missed.size < MOST_MISSED ? lost : [])) {
        if (!missed.has(entry.word)) missed.set(entry.word, { ...entry, language, spell, say });
      }
    }
    return {
      name: member.name,
      ...looksOf(group),
      openStandings: !!group.openStandings,
      ...totalOf(cells),
      contests: cells.map(workOf),
      missed: [...missed.values()].slice(0, MOST_MISSED),
    };
  }

  /** Of the contests that were set or opened since a time. Only the host is told words, or of a contest before it opens. */
  results(group: GroupRow, members: readonly MemberRow[], since: number, isHost: boolean): GroupResults {
    const now = this.ledger.now();
    const columns = this.columns(group.code).filter(
      (column) => column.startsAt >= since && (isHost || hasOpened(column, now)),
    );
    const losses = new Map(columns.map((column) => [column, [] as number[]]));
    const rows = members.map((member) => {
      const cells = this.cellsOf(group.code, member, columns);
      let points = 0;
      for (const { column, mark, marked, lost, exception } of cells) {
        if (marked !== "excused") points += mark?.points ?? 0;
        losses.get(column)?.push(...lost);
        if (exception.cut !== undefined) losses.get(column)?.push(exception.cut);
      }
      const isExtended = isHost && cells.some(({ exception }) => exception.due);
      return {
        name: member.name,
        points,
        ...totalOf(cells),
        marks: cells.map(({ mark }) => mark),
        states: cells.map(({ marked }) => marked),
        dues: isExtended ? cells.map(({ exception }) => isoTimeOf(exception.due) ?? null) : undefined,
      };
    });
    return {
      title: group.title,
      locale: group.locale ?? undefined,
      contests: columns.map((column) => {
        const { code, title, words, live, spell, createdAt, opens, due } = column;
        const dates = { createdAt: isoTime(createdAt), opens: isoTimeOf(opens), due: isoTimeOf(due) };
        return { code, title, words, live, spell, state: stateOf(column, now), ...dates };
      }),
      members: rows,
      ...(isHost && { failed: this.mostFailed(losses) }),
    };
  }

  /**
   * Erases a contest's marks, but for the members in `kept`, which is JSON rows that each begin with a member's id. It goes
   * through the group's members, so that `marks` needs no index by contest. Returns how many it erased.
   */
  private eraseMarks(group: string, contest: string, kept: string): number {
    return this.ledger.sql.query(
      `DELETE FROM marks WHERE groupCode = ?1 AND contest = ?2 AND memberId IN
         (SELECT id FROM members WHERE groupCode = ?1 EXCEPT SELECT value ->> 0 FROM json_each(?3)) RETURNING 1`,
      group,
      contest,
      kept,
    ).length;
  }

  /** `losses` has, for each contest, the place of a word each time that it was lost. */
  private mostFailed(losses: ReadonlyMap<Column, number[]>): Failed[] {
    const failed = new Map<string, Failed>();
    for (const [{ code, language }, places] of losses) {
      for (const entry of this.wordsAt(code, places)) {
        const { word, written = word } = entry;
        failed.set(word, { word: written, lost: 1 + (failed.get(word)?.lost ?? 0), entry, language });
      }
    }
    return [...failed.values()].sort((a, b) => b.lost - a.lost || (a.word < b.word ? -1 : 1)).slice(0, MOST_FAILED);
  }

  /** A group's contests, oldest first. One that has no outline is still being made. */
  private columns(group: string): Column[] {
    return this.ledger.sql
      .query<Omit<Column, keyof Outline> & { outline: string }>(
        `SELECT code, title, createdAt, max(createdAt, coalesce(outline ->> 'opens', 0)) AS startsAt, outline FROM contests
         WHERE groupCode = ? AND outline IS NOT NULL AND hostId <> '' ORDER BY startsAt, createdAt, code`,
        group,
      )
      .map(({ outline, ...row }) => ({ ...row, ...(JSON.parse(outline) as Outline) }));
  }

  private cellsOf(group: string, member: MemberRow, columns: readonly Column[]): Cell[] {
    // One JSON value is several times quicker to read than a row for each mark.
    const [row] = this.ledger.sql.query<{ marks: string }>(
      `SELECT json_group_array(json_array(contest, done, won, points, json(lost))) AS marks FROM marks
       WHERE groupCode = ? AND memberId = ?`,
      group,
      member.id,
    );
    const marks = new Map((JSON.parse(row?.marks ?? "[]") as StoredMark[]).map((mark) => [mark[0], mark]));
    const now = this.ledger.now();
    return columns.map((column) => cellOf(column, member, marks.get(column.code), now));
  }

  private wordsAt(contest: string, places: readonly number[]): StoredEntry[] {
    if (places.length === 0) return [];
    const [row] = this.ledger.sql.query<{ words: string }>("SELECT words FROM contests WHERE code = ?", contest);
    const words = JSON.parse(row?.words ?? "[]") as StoredEntry[];
    return places.flatMap((place) => words[place] ?? []);
  }
}

/** A contest as it is on a member's page. */
function workOf({ column, exception, state, due, marked, mark }: Cell): GroupHome["contests"][number] {
  const { code, title, live, words, spell, watch } = column;
  const { done = 0, won = 0, points = 0 } = mark ?? {};
  const flags = {
    started: !!mark,
    late: exception.late,
    locked: (column.locked && !exception.entered) || undefined,
    cutShort: exception.cut !== undefined || undefined,
  };
  return { code, title, live, words, spell, watch, state, due: isoTimeOf(due), marked, done, won, points, ...flags };
}
