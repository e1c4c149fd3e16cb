import { type BoardChoice, OVERALL } from "../api/boards.ts";
import { CODE_CHARACTERS, CODE_LENGTH } from "../api/codes.ts";
import type { Player } from "../api/responses.ts";
import { addDays, type Calendar } from "../base/calendar.ts";
import { randomOf } from "../base/random.ts";
import { randomText } from "../base/secrets.ts";
import { migrate, type Sql } from "../base/sql.ts";
import type { BuiltInPacks } from "../words/pack.ts";
import { Dealer } from "./dealer.ts";
import { LeagueTable } from "./league.ts";
import { LEDGER_MIGRATIONS } from "./migrations.ts";
import { Packs } from "./packs.ts";
import { dailySlot, type PickRow, Picks } from "./picks.ts";
import { type PlayerRow, Players } from "./players.ts";
import { RatingTable } from "./ratings.ts";
import { Scores } from "./scores.ts";
import { Setting } from "./settings.ts";

export interface LedgerOptions {
  sql: Sql;
  now: () => number;
  calendar: Calendar;
  builtInPacks: BuiltInPacks;
  /** Whether the daily word follows from the date, as it does with no server, so that every machine has the same. */
  dailyByDate?: boolean;
}

/** In SQL, the contests that have not said that they are over. */
export const NOT_OVER = "(outline ->> 'state' = 'closed' OR outline ->> 'overdue') IS NOT TRUE";

/** Everything that one server stores, over one SQLite database. */
export class Ledger {
  readonly sql: Sql;
  readonly now: () => number;
  readonly calendar: Calendar;
  readonly players: Players;
  readonly picks: Picks;
  readonly scores: Scores;
  readonly ratings: RatingTable;
  readonly league: LeagueTable;
  readonly packs: Packs;
  readonly dealer: Dealer;
  readonly #edits: Setting<number>;
  readonly #secret: Setting<string>;
  #knownSecret: string | undefined;

  constructor({ sql, now, calendar, builtInPacks, dailyByDate = false }: LedgerOptions) {
    migrate(sql, LEDGER_MIGRATIONS);
    this.sql = sql;
    this.now = now;
    this.calendar = calendar;
    this.players = new Players(sql);
    this.picks = new Picks(sql, now);
    this.scores = new Scores(sql, now);
    this.ratings = new RatingTable(sql);
    this.league = new LeagueTable(sql);
    this.packs = new Packs(sql, builtInPacks);
    this.dealer = new Dealer(sql, this.packs, dailyByDate);
    this.#edits = new Setting(sql, "edits");
    this.#secret = new Setting(sql, "signingKey");
  }

  today(): string {
    return this.calendar.dayAt(this.now());
  }

  /** When the next daily word comes. */
  nextMidnight(): number {
    return this.calendar.startOf(addDays(this.today(), 1));
  }

  /** Today's daily pick, which is dealt at the first asking. Call it inside a transaction. */
  dailyPick(playerId: string): PickRow {
    const day = this.today();
    const slot = dailySlot(day);
    return this.picks.inSlot(playerId, slot) ?? this.picks.open(playerId, slot, this.dealer.dailyWord(day), { day });
  }

  standing(player: PlayerRow, board: BoardChoice = OVERALL): Player {
    const today = this.today();
    const totals = this.scores.totals(player, board, today);
    const { streak, bestStreak } = player.history;
    const position = this.scores.position(player, totals, board, today);
    return { name: player.name, ...totals, streak, bestStreak, ...position, ...this.ratings.summary(player.id) };
  }

  /** Made on first use, so that there is no secret to set and none in the repository. */
  signingSecret(): string {
    const secret = this.#secret;
    this.#knownSecret ??= secret.get() ?? this.sql.transaction(() => secret.get() ?? secret.set(randomText(32)));
    return this.#knownSecret;
  }

  replaceSigningSecret(secret: string): void {
    this.#secret.set(secret);
    this.#knownSecret = undefined;
  }

  /** Counts the operator's changes that reach across players, which an export must not straddle. */
  edits(): number {
    return this.#edits.get() ?? 0;
  }

  markEdited(): void {
    this.#edits.set(this.edits() + 1);
  }

  /** A code that no contest or group has. */
  freeCode(): string {
    for (;;) {
      const code = Array.from({ length: CODE_LENGTH }, () => randomOf([...CODE_CHARACTERS])).join("");
      const taken = "SELECT 1 FROM contests WHERE code = ? UNION ALL SELECT 1 FROM groups WHERE code = ?";
      if (this.sql.query(taken, code, code).length === 0) return code;
    }
  }

  /** Notes that these contests have an old copy of their host's key or their group. That is an errand to brief them. */
  markBehind(where: string, value: string): void {
    this.sql.query(`UPDATE contests SET behind = coalesce(behind, 0) + 1 WHERE ${where}`, value);
  }

  /** Their groups and lists go with them. */
  removePlayer(id: string): void {
    const { sql } = this;
    if (sql.query("DELETE FROM scores WHERE playerId = ? RETURNING 1", id).length > 0) this.scores.markChanged();
    for (const table of ["ratings", "league", "picks", "decks"]) {
      sql.query(`DELETE FROM ${table} WHERE playerId = ?`, id);
    }
    // Erasing a contest means waiting on its object, so that is left as an errand.
    sql.query("UPDATE contests SET hostId = '' WHERE hostId = ?", id);
    sql.query("DELETE FROM players WHERE id = ?", id);
  }
}
