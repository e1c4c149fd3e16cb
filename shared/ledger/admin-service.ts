import type { PackRequest } from "../api/admin.ts";
import { Refusal } from "../api/errors.ts";
import type { PackSummary } from "../api/responses.ts";
import type { Ledger } from "./ledger.ts";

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

  removePlayer(name: string): { name: string } {
    return this.ledger.sql.transaction(() => {
      const player = this.ledger.players.named(name);
      this.ledger.removePlayer(player.id);
      return { name: player.name };
    });
  }

  /** Removes the name's player, if it has one. */
  block(name: string): { name: string } {
    const { players, sql } = this.ledger;
    return sql.transaction(() => {
      const player = players.findByName(name);
      if (player) this.ledger.removePlayer(player.id);
      players.block(name);
      return { name: player?.name ?? name };
    });
  }

  unblock(name: string): { name: string } {
    if (!this.ledger.players.isBlocked(name)) throw new Refusal("not_found", `The name ${name} is not blocked.`);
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
      return { name: player.name };
    });
  }

  /** Finished picks stay finished, so an old result sent again does not score again. */
  resetScores(): { players: number } {
    const { players, picks, scores } = this.ledger;
    return this.edit(() => {
      scores.clear();
      this.ledger.ratings.clear();
      picks.clearDayStreaks();
      return { players: players.clearHistories() };
    });
  }

  private edit<T>(work: () => T): T {
    return this.ledger.sql.transaction(() => {
      this.ledger.markEdited();
      return work();
    });
  }
}
