import { foldName } from "../../shared/api/names.ts";
import { type Sql, upsert } from "../../shared/base/sql.ts";
import type { Outcome } from "../../shared/game/rules.ts";
import type { Entry } from "../../shared/words/pack.ts";
import type { Origin } from "./saved-games.ts";

export interface PlayedWord {
  word: string;
  written?: string;
  outcome: Outcome;
  misses: number;
}

/** The word being played is an ordinary saved game. It joins `played` once it is over. */
export interface Run {
  id: string;
  /** The title, server and origin of the list that the words came from. */
  title: string;
  server: string;
  origin: Origin;
  language?: string;
  /** All its words, drawn at the start so that it resumes without its server. */
  ladder: Entry[];
  played: PlayedWord[];
  /** The pool at the start of the next word. */
  lives: number;
}

/** Each player's open run and best score, for each list. */
export class SavedRuns {
  constructor(private readonly sql: Sql) {}

  /** A player's open runs, by list. */
  open(name: string): Map<string, Run> {
    const rows = this.sql.query<{ list: string; run: string }>(
      "SELECT list, run FROM runs WHERE player = ? AND run IS NOT NULL",
      foldName(name),
    );
    return new Map(rows.map(({ list, run }) => [list, JSON.parse(run) as Run]));
  }

  /** A player's best score on one list, or on any. */
  best(name: string, list: string | null = null): number {
    const best = "SELECT max(best) AS best FROM runs WHERE player = ? AND list = coalesce(?, list)";
    return this.sql.query<{ best: number | null }>(best, foldName(name), list)[0]?.best ?? 0;
  }

  save(name: string, list: string, run: Run): void {
    this.write(name, list, JSON.stringify(run), 0);
  }

  end(name: string, list: string, score: number): void {
    this.write(name, list, null, score);
  }

  private write(name: string, list: string, run: string | null, score: number): void {
    this.sql.transaction(() => {
      upsert(this.sql, "runs", { player: foldName(name), list }, { run, best: Math.max(score, this.best(name, list)) });
    });
  }
}
