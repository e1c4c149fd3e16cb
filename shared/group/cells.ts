// What one contest comes to for one member: whether it is open for them, and whether it counts.

import type { ContestStatus } from "../api/contests.ts";
import type { Mark, MarkState } from "../api/groups.ts";
import type { MemberRow } from "./groups.ts";

/** How a contest differs for one member. */
export interface Exception {
  /** Their extension, and whether the contest has seen it end. */
  due?: number;
  isOver?: boolean;
  excused?: boolean;
  removed?: boolean;
  /** A lock does not keep them out. */
  entered?: boolean;
  late?: boolean;
  /** The place of the word that the close cut short. */
  cut?: number;
}

/** What the ledger needs to know of a contest. */
export interface Outline {
  state: ContestStatus["state"];
  /** It opens and closes by itself at these times, even if it cannot say so. */
  opens?: number;
  closesAt?: number;
  due?: number;
  /** What the contest has seen of its dates. A change is news for members' pages. */
  early?: boolean;
  overdue?: boolean;
  /** It closed before anyone could play it. */
  neverBegan?: boolean;
  locked?: boolean;
  live: boolean;
  /** Its watch key, if members may see its standings. */
  watch?: string;
  /** Whether a lost word is kept back until the contest closes. */
  tellsAtEnd: boolean;
  language?: string;
  spell?: boolean;
  say?: boolean;
  words: number;
  /** By member's id. */
  exceptions?: Record<string, Exception>;
}

export type Ending = Pick<Outline, "closesAt" | "neverBegan">;
/** `startsAt` is when it was set, or when it opens if that is later. */
export type Column = Outline & { code: string; title: string; createdAt: number; startsAt: number };
export type StoredMark = [contest: string, done: number, won: number, points: number, lost: number[]];

export interface Cell {
  column: Column;
  exception: Exception;
  /** The contest's state and due date for this member. */
  state: ContestStatus["state"];
  due: number | undefined;
  marked: MarkState;
  /** Null if they have not started. */
  mark: (Mark & { late?: boolean }) | null;
  /** The places of the words that they missed, and whether they may be told them yet. */
  lost: number[];
  mayBeTold: boolean;
}

const NEVER = Number.POSITIVE_INFINITY;
const NO_EXCEPTION: Exception = {};

export function hasOpened({ opens = 0 }: Column, now: number): boolean {
  return now >= opens;
}

export function stateOf({ state, opens = 0, closesAt = NEVER }: Column, now: number): ContestStatus["state"] {
  return state === "closed" || now >= closesAt ? "closed" : now < opens ? "lobby" : state;
}

/** Whether a contest that is over closed before a member could play it. */
export function closedBefore({ joinedAt }: { joinedAt: number }, { neverBegan, closesAt = NEVER }: Ending): boolean {
  return neverBegan || joinedAt > closesAt;
}

export function cellOf(column: Column, member: MemberRow, stored: StoredMark | undefined, now: number): Cell {
  const exception = column.exceptions?.[member.id] ?? NO_EXCEPTION;
  const { due: extension = 0, excused, removed, late } = exception;
  const { words, closesAt = NEVER, tellsAtEnd, overdue } = column;
  const others = stateOf(column, now);
  const state = removed ? "closed" : others === "closed" && now < extension ? "open" : others;
  const mark = stored ? { done: stored[1], won: stored[2], points: stored[3], late } : null;
  const hadNoChance = others === "closed" && !mark && !extension && closedBefore(member, column);
  const isFinal = hasOpened(column, now) && (state === "closed" || mark?.done === words);
  // Only the contest can say that it is over: by this clock alone, a race might still be running.
  const isKnownOver = (column.state === "closed" || !!overdue) && state === "closed";
  return {
    column,
    exception,
    state,
    due: extension > closesAt ? extension : column.due,
    marked: excused || removed || hadNoChance ? "excused" : isFinal ? "counted" : "to-do",
    mark,
    lost: stored?.[4] ?? [],
    mayBeTold: !tellsAtEnd || isKnownOver,
  };
}

/** A member's total, which every page and workbook shows. */
export function totalOf(cells: readonly Cell[]): { won: number; outOf: number } {
  const total = { won: 0, outOf: 0 };
  for (const { column, mark, marked } of cells) {
    if (marked !== "counted") continue;
    total.won += mark?.won ?? 0;
    total.outOf += column.words;
  }
  return total;
}
