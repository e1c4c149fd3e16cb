import { boardId, placedRatings, placedScores } from "../../shared/api/boards.ts";
import { Refusal } from "../../shared/api/errors.ts";
import { type League, type LeagueQuery, type LeagueScore, leagueOf } from "../../shared/api/league.ts";
import type { BoardQuery } from "../../shared/api/requests.ts";
import type { Board, Ratings } from "../../shared/api/responses.ts";
import { Calendar, calendarIn } from "../../shared/base/calendar.ts";
import { parseSnapshot, SNAPSHOT_KEY, SNAPSHOT_VERSION, type Snapshot } from "../../shared/ledger/snapshot.ts";
import { ledgerCalls } from "../http/calls.ts";
import type { Platform } from "../platform.ts";

const KEEP_MS = 500;
const PATIENCE_MS = 400;

/** Serves boards from the boards' store, and keeps what it has read for half a second. */
export class BoardReader {
  #snapshot: Snapshot | null = null;
  #readAt = Number.NEGATIVE_INFINITY;

  /** When the boards that were last read were made, by the server's clock. */
  get localTime(): string | undefined {
    return this.#snapshot?.localTime;
  }

  async board({ limit, ...choice }: BoardQuery, platform: Platform): Promise<Board> {
    const { updatedAt, endsAt, boards } = await this.snapshot(platform);
    const isOver = platform.now() >= (endsAt[choice.period] ?? Number.POSITIVE_INFINITY);
    const rows = isOver ? [] : (boards[boardId(choice)] ?? []).slice(0, limit);
    return {
      updatedAt,
      entries: placedScores(rows.map(([name, points, wins, losses]) => ({ name, points, wins, losses }))),
    };
  }

  async ratings(limit: number, platform: Platform): Promise<Ratings> {
    const { updatedAt, ratings } = await this.snapshot(platform);
    return {
      updatedAt,
      entries: placedRatings(ratings.slice(0, limit).map(([name, rating, games]) => ({ name, rating, games }))),
    };
  }

  async league(query: LeagueQuery, platform: Platform): Promise<League> {
    const { updatedAt, endsAt, week, leagues } = await this.snapshot(platform);
    if (!week) throw unreadable();
    const now = platform.now();
    // A calendar is slow to start, so it is asked only when nobody has played since the week ended.
    const day = now < (endsAt.week ?? 0) ? week : (calendarIn(platform.settings.timeZone) ?? new Calendar()).dayAt(now);
    const scoresIn = (monday: string): LeagueScore[] =>
      (leagues[monday] ?? []).map(([name, points, days]) => ({ name, points, days }));
    return { updatedAt, ...leagueOf(query, day, scoresIn) };
  }

  private async snapshot(platform: Platform): Promise<Snapshot> {
    if (!this.#snapshot || Math.abs(platform.now() - this.#readAt) >= KEEP_MS) {
      const known = this.#snapshot;
      // If the store hangs, or both it and the ledger fail, the last boards seen are better than none.
      const loading = load(platform).then((loaded) => {
        this.#snapshot = loaded ?? this.#snapshot;
      });
      await (known ? Promise.race([loading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]) : loading);
      this.#readAt = platform.now();
    }
    if (this.#snapshot) return this.#snapshot;
    throw unreadable();
  }
}

function unreadable(): Refusal {
  return new Refusal("unavailable", "The leaderboard cannot be read just now. Try again shortly.");
}

async function load(platform: Platform): Promise<Snapshot | null> {
  const published = await platform.boards.get(SNAPSHOT_KEY).then(parseSnapshot, () => null);
  if (published?.version === SNAPSHOT_VERSION) return published;
  // Asking the ledger also tells it that the store needs mending. An earlier release's value has no league.
  const fresh = ledgerCalls(platform).boards();
  return (await fresh.then(parseSnapshot, () => null)) ?? published;
}
