import type { Deal } from "../api/token.ts";
import { addDays } from "../base/calendar.ts";
import { randomText } from "../base/secrets.ts";
import { insert, type Sql, type SqlValue, update } from "../base/sql.ts";
import { LIVES } from "../game/difficulty.ts";
import { LATEST_RULES, type RulesVersion } from "../game/letters.ts";
import type { RatingChange } from "../game/rating.ts";
import type { Outcome } from "../game/rules.ts";
import type { DealtWord } from "./dealer.ts";

export interface Result {
  outcome: Outcome;
  points: number;
  guesses: string[];
  /** Set on a daily game whose points went in a reset of the scores. */
  erased?: true;
}

export interface PickRow extends Deal {
  day: string | null;
  /** For a finished daily pick: the days played in a row, up to and with this one; 0 once scores are reset. */
  dayStreak: number | null;
  /** How it is refereed. Null for a pick with a token, and for a daily pick, which can be played either way. */
  mode: "rated" | "casual" | null;
  /** The guesses that the referee has counted so far. */
  progress: string[];
  /** The letter rules that the referee judges by. A token carries its own. */
  rules: RulesVersion;
  /** The terminals that a daily pick's token is out with, whose guesses the server does not see until the end. */
  holders: string[];
  /** Whether a daily game ended too late for the league. */
  late: boolean;
  rating?: RatingChange;
  result: Result | null;
}

export type Counted = PickRow & { result: Result };

type StoredPick = Omit<
  PickRow,
  "clue" | "language" | "progress" | "rules" | "holders" | "late" | "rating" | "result"
> & {
  rules: RulesVersion | null;
  inTerminal: number | null;
  holders: string | null;
  late: number | null;
  language: string | null;
  progress: string | null;
  ratingBefore: number | null;
  ratingAfter: number;
  clue: string | null;
  guesses: string | null;
  outcome: Outcome;
  points: number;
};

/** The only letter rules that were refereed before a pick recorded its own. */
const UNRECORDED_RULES = 2;

export function dailySlot(day: string): string {
  return `daily ${day}`;
}

export class Picks {
  constructor(
    private readonly sql: Sql,
    private readonly now: () => number,
  ) {}

  inSlot(playerId: string, slot: string): PickRow | undefined {
    // Left to itself, SQLite walks all of the player's past picks.
    return this.find("INDEXED BY slots WHERE playerId = ? AND slot = ?", playerId, slot);
  }

  withId(playerId: string, id: string): PickRow | undefined {
    return this.find("WHERE playerId = ? AND id = ?", playerId, id);
  }

  /** A daily game that was begun with the referee on an earlier day, and not finished. */
  unfinishedDaily(playerId: string, today: string): PickRow | undefined {
    const latest = "INDEXED BY slots WHERE playerId = ? AND slot > ? AND slot < ? ORDER BY slot DESC LIMIT 1";
    const pick = this.find(latest, playerId, dailySlot(""), dailySlot(today));
    return pick && !pick.result && pick.progress.length > 0 ? pick : undefined;
  }

  open(
    playerId: string,
    slot: string,
    dealt: DealtWord,
    { day = null, mode = null }: Partial<Pick<PickRow, "day" | "mode">> = {},
  ): PickRow {
    const issuedAt = Math.floor(this.now() / 1000);
    const pick = { ...dealt, playerId, id: randomText(16), issuedAt, day, mode, lives: LIVES[dealt.difficulty] };
    insert(this.sql, "picks", { ...pick, slot, language: dealt.language ?? null, rules: LATEST_RULES });
    const unplayed = { holders: [], late: false, dayStreak: null, progress: [], result: null };
    return { ...pick, ...unplayed, clue: dealt.clue ?? undefined, rules: LATEST_RULES };
  }

  setProgress(pick: PickRow, guesses: readonly string[]): void {
    this.set(pick, { progress: JSON.stringify(guesses) });
  }

  setHolders(pick: PickRow, holders: readonly string[]): void {
    this.set(pick, { inTerminal: holders.length > 0 ? 1 : null, holders: JSON.stringify(holders) });
  }

  /** The pick is kept, so that the same result sent again gets the same answer. */
  close(pick: Counted, revision: number): void {
    const { playerId, day, result, rating, late } = pick;
    this.set(pick, {
      slot: day && dailySlot(day),
      guesses: JSON.stringify(result.guesses),
      progress: null,
      outcome: result.outcome,
      points: result.points,
      ratingBefore: rating?.before ?? null,
      ratingAfter: rating?.after ?? null,
      late: late ? 1 : null,
      reportedAt: this.now(),
      revision,
    });
    if (day) this.extendDayStreak(playerId, day);
  }

  /** A streak is still alive on a day that has not been played yet. */
  dayStreak(playerId: string, day: string): number {
    const on = (when: string): number | null | undefined => this.inSlot(playerId, dailySlot(when))?.dayStreak;
    return on(day) ?? on(addDays(day, -1)) ?? 0;
  }

  /** Goes on into later days, since a result sent late can close a gap. */
  private extendDayStreak(playerId: string, from: string): void {
    let streak = this.dayStreak(playerId, from);
    for (let day = from; ; day = addDays(day, 1)) {
      const pick = this.inSlot(playerId, dailySlot(day));
      if (!pick?.result || pick.result.erased) return;
      streak += 1;
      this.set(pick, { dayStreak: streak });
    }
  }

  private set({ playerId, id }: PickRow, columns: Record<string, SqlValue>): void {
    update(this.sql, "picks", { playerId, id }, columns);
  }

  private find(where: string, ...values: string[]): PickRow | undefined {
    const [row] = this.sql.query<StoredPick>(`SELECT * FROM picks ${where}`, ...values);
    if (!row) return undefined;
    const { clue, language, progress, ratingBefore, ratingAfter, guesses, outcome, points, ...pick } = row;
    const result = guesses === null ? null : { outcome, points, guesses: JSON.parse(guesses) as string[] };
    const isErased = result && pick.dayStreak === 0;
    return {
      ...pick,
      clue: clue ?? undefined,
      language: language ?? undefined,
      progress: JSON.parse(progress ?? "[]") as string[],
      rules: pick.rules ?? UNRECORDED_RULES,
      holders: pick.inTerminal ? (JSON.parse(pick.holders ?? '[""]') as string[]) : [],
      late: pick.late === 1,
      rating: ratingBefore === null ? undefined : { before: ratingBefore, after: ratingAfter },
      result: isErased ? { ...result, points: 0, erased: true } : result,
    };
  }
}
