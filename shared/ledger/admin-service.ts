import type { PackRequest, PlayerList, PlayersQuery } from "../api/admin.ts";
import { Refusal } from "../api/errors.ts";
import { foldName } from "../api/names.ts";
import type { PackSummary } from "../api/responses.ts";
import { NO_HISTORY } from "./history.ts";
import { type Ledger, NOT_OVER } from "./ledger.ts";

const PLAYERS_A_PAGE = 50;

/** What an operator can do to a ledger. Picks that are out keep their own word, so they outlive any pack. */
export class AdminService {
  constructor(private readonly ledger: Ledger) {}

  putPack(name: string, pack: PackRequest): PackSummary {
    return this.edit(() => {
      this.ledger.dealer.reshuffle(name);
      return this.ledger.packs.put(name, pack);
    });
  }

  removePack(name: string): { name: string } {
    this.edit(() => this.ledger.packs.remove(name));
    return { name };
  }

  /** Those whose name holds `search`, a page at a time. */
  players({ search, after }: PlayersQuery): PlayerList {
    const rows = this.ledger.sql.query<PlayerList["players"][number] & { foldedName: string }>(
      `SELECT players.name, players.foldedName, coalesce(points, 0) AS points, coalesce(wins + losses, 0) AS games,
         (SELECT count(*) FROM contests WHERE hostId = id) AS contests,
         (SELECT count(*) FROM groups WHERE hostId = id) AS "groups"
       FROM players LEFT JOIN scores ON playerId = id AND board = 'any/all'
       WHERE players.foldedName > ? AND instr(players.foldedName, ?) ORDER BY players.foldedName LIMIT ?`,
      after,
      foldName(search),
      PLAYERS_A_PAGE + 1,
    );
    const page = rows.slice(0, PLAYERS_A_PAGE);
    const next = rows.length > page.length ? (page.at(-1)?.foldedName ?? null) : null;
    return { players: page.map(({ foldedName: _, ...player }) => player), next };
  }

  blocked(): { names: string[] } {
    return { names: this.ledger.players.blockedNames() };
  }

  removePlayer(name: string): { name: string } {
    return this.ledger.sql.transaction(() => {
      const player = this.ledger.players.named(name);
      this.ledger.removePlayer(player.id);
      return { name: player.name };
    });
  }

  /** Removes the name's player, if it has one, and has each open contest that anyone can enter remove its entrant. */
  block(name: string): { name: string } {
    const { players, sql } = this.ledger;
    return sql.transaction(() => {
      const player = players.findByName(name);
      if (player) this.ledger.removePlayer(player.id);
      players.block(name);
      this.ledger.markBehind(`hostId <> ? AND groupCode IS NULL AND ${NOT_OVER}`, "");
      return { name: player?.name ?? name };
    });
  }

  unblock(name: string): { name: string } {
    if (!this.ledger.players.isBlocked(name)) throw new Refusal("not_found", "That name is not blocked.");
    this.ledger.players.unblock(name);
    return { name };
  }

  /** The old key stops working as the new one starts, so the name is never free for someone else to take. */
  resetKey(name: string, key: string): { name: string } {
    const { players, sql } = this.ledger;
    return sql.transaction(() => {
      const player = players.named(name);
      const holder = players.findByKey(key) ?? player;
      if (holder.id !== player.id) throw new Refusal("key_in_use", `That key belongs to ${holder.name}.`);
      players.setKey(player.id, key);
      this.ledger.markBehind("hostId = ?", player.id);
      return { name: player.name };
    });
  }

  /** Finished picks stay finished, so an old result sent again does not score again. */
  resetScores(): { players: number } {
    const { sql, scores } = this.ledger;
    return this.edit(() => {
      for (const table of ["scores", "ratings", "league"]) sql.query(`DELETE FROM ${table}`);
      sql.query("UPDATE picks SET dayStreak = 0 WHERE dayStreak > 0");
      scores.markChanged();
      return { players: sql.query("UPDATE players SET history = ? RETURNING 1", JSON.stringify(NO_HISTORY)).length };
    });
  }

  private edit<T>(work: () => T): T {
    return this.ledger.sql.transaction(() => {
      this.ledger.markEdited();
      return work();
    });
  }
}
