// The ledger's copy of the marks in a group's contests, so that a member's page and the gradebook ask no contest.

import type { ContestStatus, StoredEntry } from "../api/contests.ts";
import type { GroupHome, GroupResults, Mark } from "../api/groups.ts";
import { isoTime } from "../base/calendar.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { GroupRow, MemberRow } from "./groups.ts";

/** What a group's pages need to know of one of its contests. */
interface Outline {
  state: ContestStatus["state"];
  /** It closes by itself at this time, even if it cannot say so. */
  closesAt?: number;
  due?: number;
  /** The contest has seen its due date pass. */
  overdue?: boolean;
  live: boolean;
  /** Its watch key, if members may see its standings. */
  watch?: string;
  /** Whether a lost word is kept back until the contest closes. */
  tellsAtEnd: boolean;
  language?: string;
  words: number;
}

/** All that a contest hands to the ledger. It is whole each time, so one that is lost or repeated does no harm. */
export interface Handover {
  code: string;
  hostKeyHash: string;
  group?: string;
  createdAt: number;
  title: string;
  outline: Outline;
  words: StoredEntry[];
  /** Of each member who has started. `lost` has places in `words`. */
  marks: ({ memberId: string; lost: number[] } & Mark)[];
}

type ContestRow = { code: string; title: string; createdAt: number; outline: string };
type StoredMark = [contest: string, done: number, won: number, points: number, lost: number[]];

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
      ...[outline, words].map((part) => (group ? JSON.stringify(part) : null)),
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

  home({ code, title, openStandings }: GroupRow, { id, name }: MemberRow): GroupHome {
    const marks = new Map(this.marksOf(code, id).map((mark) => [mark[0], mark]));
    const missed = new Map<string, GroupHome["missed"][number]>();
    const contests = this.contests(code)
      .reverse()
      .map((contest) => {
        const outline = JSON.parse(contest.outline) as Outline;
        const { due, live, words, language, watch } = outline;
        const state = this.ledger.now() >= (outline.closesAt ?? Number.POSITIVE_INFINITY) ? "closed" : outline.state;
        const [, done = 0, won = 0, points = 0, lost = []] = marks.get(contest.code) ?? [];
        // Only the contest can say that it is over: by this clock alone, a race might still be running.
        if (
          missed.size < MOST_MISSED &&
          (!outline.tellsAtEnd || outline.state === "closed" || (outline.overdue && state === "closed"))
        ) {
          for (const entry of this.wordsAt(contest.code, lost)) {
            if (!missed.has(entry.word)) missed.set(entry.word, { ...entry, language });
          }
        }
        const dueAt = due === undefined ? undefined : isoTime(due);
        return { code: contest.code, title: contest.title, state, due: dueAt, live, words, done, won, points, watch };
      });
    return {
      name,
      title,
      openStandings: !!openStandings,
      contests,
      missed: [...missed.values()].slice(0, MOST_MISSED),
    };
  }

  /** Of the contests that were set since a time. Only the host may be told words. */
  results(group: GroupRow, members: readonly MemberRow[], since: number, tellsWords: boolean): GroupResults {
    const contests = this.contests(group.code, since);
    const columns = new Map(contests.map(({ code }, at) => [code, at]));
    const losses = new Map(contests.map(({ code }) => [code, [] as number[]]));
    const rows = members.map(({ id, name }) => {
      const row = { name, points: 0, marks: contests.map((): Mark | null => null) };
      for (const [contest, done, won, points, lost] of this.marksOf(group.code, id)) {
        const column = columns.get(contest);
        if (column === undefined) continue;
        row.marks[column] = { done, won, points };
        row.points += points;
        losses.get(contest)?.push(...lost);
      }
      return row;
    });
    return {
      title: group.title,
      contests: contests.map(({ code, title, createdAt, outline }) => ({
        code,
        title,
        words: (JSON.parse(outline) as Outline).words,
        createdAt: isoTime(createdAt),
      })),
      members: rows,
      ...(tellsWords && { failed: this.mostFailed(losses) }),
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
  private mostFailed(losses: ReadonlyMap<string, number[]>): NonNullable<GroupResults["failed"]> {
    const failed = new Map<string, { word: string; lost: number }>();
    for (const [contest, places] of losses) {
      for (const { word, written = word } of this.wordsAt(contest, places)) {
        failed.set(word, { word: written, lost: 1 + (failed.get(word)?.lost ?? 0) });
      }
    }
    return [...failed.values()].sort((a, b) => b.lost - a.lost || (a.word < b.word ? -1 : 1)).slice(0, MOST_FAILED);
  }

  /** Oldest first. One that has no outline is still being made. */
  private contests(group: string, since = 0): ContestRow[] {
    return this.ledger.sql.query(
      `SELECT code, title, createdAt, outline FROM contests
       WHERE groupCode = ? AND createdAt >= ? AND outline IS NOT NULL AND hostId <> '' ORDER BY createdAt, code`,
      group,
      since,
    );
  }

  /** As one JSON value, which is several times quicker to read than a row for each mark. */
  private marksOf(group: string, memberId: string): StoredMark[] {
    const [row] = this.ledger.sql.query<{ marks: string }>(
      `SELECT json_group_array(json_array(contest, done, won, points, json(lost))) AS marks FROM marks
       WHERE groupCode = ? AND memberId = ?`,
      group,
      memberId,
    );
    return JSON.parse(row?.marks ?? "[]") as StoredMark[];
  }

  private wordsAt(contest: string, places: readonly number[]): StoredEntry[] {
    if (places.length === 0) return [];
    const [row] = this.ledger.sql.query<{ words: string }>("SELECT words FROM contests WHERE code = ?", contest);
    const words = JSON.parse(row?.words ?? "[]") as StoredEntry[];
    return places.flatMap((place) => words[place] ?? []);
  }
}
