import { BOARD_SIZE, type BoardChoice, boardId, DAILY, GAME_PERIODS, type Period } from "../api/boards.ts";
import { WEEKS, weekFrom } from "../api/league.ts";
import { parseJson } from "../api/schema.ts";
import { addDays, timeIn } from "../base/calendar.ts";
import { DIFFICULTY_CHOICES } from "../game/difficulty.ts";
import type { Ledger } from "./ledger.ts";
import { periodStart } from "./scores.ts";

export const SNAPSHOT_KEY = "boards";
export const SNAPSHOT_VERSION = 3;

export const BOARDS: BoardChoice[] = [
  ...GAME_PERIODS.flatMap((period) => DIFFICULTY_CHOICES.map((difficulty) => ({ difficulty, period }))),
  DAILY,
];

type Row = [name: string, points: number, wins: number, losses: number];
type RatingRow = [name: string, rating: number, games: number];
type LeagueRow = [name: string, points: number, days: (number | null)[]];

/** Every board in one KV value, because KV allows few writes a day. */
export interface Snapshot {
  version: number;
  updatedAt: string | null;
  /** The same by the server's clock, which a cold request has no time to work out. */
  localTime?: string;
  /** When each period ends, so that a reader can empty a board that nobody has played on since. */
  endsAt: Record<Period, number | null>;
  boards: Record<string, Row[]>;
  ratings: RatingRow[];
  /** The week that it was made in, and the league of that week and the one before. A week is named by its Monday. */
  week: string;
  leagues: Record<string, LeagueRow[]>;
}

export function snapshotOf({ scores, ratings, league, calendar, now }: Ledger): string {
  const today = calendar.dayAt(now());
  const midnight = calendar.startOf(addDays(today, 1));
  const nextWeek = calendar.startOf(addDays(periodStart("week", today), 7));
  const rowsOf = (board: BoardChoice): Row[] =>
    scores.top(board, today, BOARD_SIZE).map(({ name, points, wins, losses }) => [name, points, wins, losses]);
  const leagueOf = (week: string): LeagueRow[] =>
    league.top(week).map(({ name, points, days }) => [name, points, days]);
  const { updatedAt } = scores.revision();
  const snapshot: Snapshot = {
    version: SNAPSHOT_VERSION,
    updatedAt,
    localTime: updatedAt ? timeIn(calendar.timeZone, updatedAt) : undefined,
    endsAt: { all: null, week: nextWeek, today: midnight, daily: midnight },
    boards: Object.fromEntries(BOARDS.map((board) => [boardId(board), rowsOf(board)])),
    ratings: ratings.top(BOARD_SIZE).map(({ name, rating, games }) => [name, rating, games]),
    week: weekFrom(today, "this"),
    leagues: Object.fromEntries(WEEKS.map((which) => weekFrom(today, which)).map((week) => [week, leagueOf(week)])),
  };
  return JSON.stringify(snapshot);
}

/** Null for a missing or damaged value. Only the first row of each board is checked: a cold request has no time for 1,600. */
export function parseSnapshot(text: string | null): Snapshot | null {
  const value = parseJson(text ?? "") as Partial<Snapshot> | null | undefined;
  if (value?.version === 1) value.ratings = [];
  if (value?.version === 1 || value?.version === 2) Object.assign(value, { week: "", leagues: {} });
  const isWhole =
    (value?.version === 1 || value?.version === 2 || value?.version === SNAPSHOT_VERSION) &&
    typeof value.week === "string" &&
    !!value.leagues &&
    Object.values(value.leagues).every((rows) => areRows(rows, 1, 1)) &&
    areRows(value.ratings, 2) &&
    (value.updatedAt === null || (typeof value.updatedAt === "string" && !Number.isNaN(Date.parse(value.updatedAt)))) &&
    BOARDS.every((board) => {
      const rows = value.boards?.[boardId(board)];
      const endsAt = value.endsAt?.[board.period];
      return (endsAt === null || typeof endsAt === "number") && areRows(rows, 3);
    });
  return isWhole ? (value as Snapshot) : null;
}

/** Whether the first row is a name, then this many whole numbers, and then this many lists. */
function areRows(rows: unknown, numbers: number, lists = 0): boolean {
  const isCell = (cell: unknown, at: number): boolean =>
    at === 0 ? typeof cell === "string" : at > numbers ? Array.isArray(cell) : Number.isInteger(cell);
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length === 1 + numbers + lists && row.every(isCell);
  return Array.isArray(rows) && rows.slice(0, 1).every(isRow);
}
