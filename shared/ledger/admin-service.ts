import type { PackWords } from "../api/admin.ts";
import { Refusal } from "../api/errors.ts";
import type { PackSummary } from "../api/responses.ts";
import type { Ledger } from "./ledger.ts";

/** What an operator can do to a ledger. Picks that are out keep their own word, so they outlive any pack. */
export class AdminService {
  constructor(private readonly ledger: Ledger) {}

  putPack(name: string, words: PackWords): PackSummary {
    return this.ledger.sql.transaction(() => this.ledger.packs.put(name, words));
  }

  removePack(name: string): { name: string } {
    this.ledger.sql.transaction(() => this.ledger.packs.remove(name));
    return { name };
  }

  removePlayer(name: string): { name: string } {
    return this.ledger.sql.transaction(() => {
      const player = this.ledger.players.named(name);
      this.ledger.removePlayer(player.id);
      return { name: player.name };
    });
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
    const { players, picks, scores, sql } = this.ledger;
    return sql.transaction(() => {
      scores.clear();
      picks.clearDayStreaks();
      return { players: players.clearHistories() };
    });
  }
}
