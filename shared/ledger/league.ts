import { BOARD_SIZE } from "../api/boards.ts";
import { bestDays, type LeaguePlayer, type LeagueScore } from "../api/league.ts";
import { DAY_MS, mondayOf } from "../base/calendar.ts";
import type { Sql } from "../base/sql.ts";
import type { PlayerRow } from "./players.ts";
import { Setting } from "./settings.ts";

/** One row for each player and week, which is named by its Monday. */
export class LeagueTable {
  /** The last day whose word was posted to the chat. */
  readonly told: Setting<string>;

  constructor(private readonly sql: Sql) {
    this.told = new Setting(sql, "told");
  }

  /** Whether a day's word can no longer count, as everyone has been told it. A wrong clock never closes today. */
  isClosed(day: string, today: string): boolean {
    return day < today && day <= (this.told.get() ?? "");
  }

  add(playerId: string, day: string, points: number): void {
    const week = mondayOf(day);
    const { days } = this.scoreOf(playerId, week);
    days[(Date.parse(day) - Date.parse(week)) / DAY_MS] = points;
    this.sql.query(
      `INSERT INTO league SELECT id, ?, name, foldedName, ?, ? FROM players WHERE id = ?
       ON CONFLICT DO UPDATE SET points = excluded.points, days = excluded.days`,
      week,
      bestDays(days).reduce((sum, at) => sum + (days[at] ?? 0), 0),
      JSON.stringify(days),
      playerId,
    );
  }

  top(week: string, limit = BOARD_SIZE): LeagueScore[] {
    return this.select("week = ? ORDER BY points DESC, foldedName LIMIT ?", week, limit);
  }

  standing({ id, name }: PlayerRow, week: string): LeaguePlayer {
    const { points, days } = this.scoreOf(id, week);
    if (days.every((day) => day === null)) return { name, points, days, place: null };
    const better = `SELECT 1 FROM league WHERE week = ? AND points > ? LIMIT ${BOARD_SIZE}`;
    const ahead = this.sql.query(better, week, points).length;
    const isAlone = ahead === 0 && this.top(week, 2).length === 1;
    return { name, points, days, place: ahead < BOARD_SIZE ? ahead + 1 : null, ...(isAlone && { alone: true }) };
  }

  private scoreOf(playerId: string, week: string): Omit<LeagueScore, "name"> {
    return this.select("playerId = ? AND week = ?", playerId, week)[0] ?? { points: 0, days: Array(7).fill(null) };
  }

  private select(where: string, ...values: (string | number)[]): LeagueScore[] {
    type Row = Omit<LeagueScore, "days"> & { days: string };
    const rows = this.sql.query<Row>(`SELECT name, points, days FROM league WHERE ${where}`, ...values);
    return rows.map((row) => ({ ...row, days: JSON.parse(row.days) as LeagueScore["days"] }));
  }
}
