import { BACKUP_FORMAT } from "../api/admin.ts";
import { Refusal } from "../api/errors.ts";
import { causeOf } from "../game/text.ts";
import { BACKUP_TABLES, BACKUP_VERSION, type Backup } from "./backup-format.ts";
import type { Ledger } from "./ledger.ts";
import { insert } from "./sql.ts";

/** Finished picks only serve to answer a repeated result and to carry day streaks, so old ones can be left out. */
const FINISHED_PICKS_KEPT = 10_000;

export function exportBackup(ledger: Ledger): Backup {
  const { sql, packs } = ledger;
  return {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    signingKey: ledger.signingSecret(),
    packs: sql
      .query<{ name: string }>("SELECT name FROM packs")
      .map(({ name }) => ({ name, words: packs.addedWords(name) })),
    players: sql.query("SELECT * FROM players"),
    scores: sql.query("SELECT * FROM scores"),
    picks: [
      ...sql.query("SELECT * FROM picks WHERE guesses IS NULL"),
      ...sql.query(
        "SELECT * FROM picks WHERE guesses IS NOT NULL ORDER BY reportedAt DESC LIMIT ?",
        FINISHED_PICKS_KEPT,
      ),
    ],
    decks: sql.query("SELECT * FROM decks"),
    dailyWords: sql.query("SELECT * FROM dailyWords"),
  };
}

/** Restores all of a backup or none of it. */
export function importBackup(ledger: Ledger, backup: Backup): { players: number } {
  const { sql } = ledger;
  return sql.transaction(() => {
    if (sql.query("SELECT 1 FROM players UNION ALL SELECT 1 FROM packs LIMIT 1").length > 0) {
      throw new Refusal(
        "not_empty",
        "This server already has players or packs. Remove them first: a backup goes only onto an empty one.",
      );
    }
    try {
      for (const table of BACKUP_TABLES) {
        sql.query(`DELETE FROM ${table}`);
        for (const row of backup[table]) insert(sql, table, row);
      }
    } catch (error) {
      if (!causeOf(error).includes("constraint failed")) throw error;
      throw new Refusal("bad_request", "The backup is damaged: it lists a row twice.");
    }
    for (const { name, words } of backup.packs) ledger.packs.put(name, words);
    ledger.replaceSigningSecret(backup.signingKey);
    if (backup.scores.length > 0) ledger.scores.markChanged();
    return { players: backup.players.length };
  });
}
