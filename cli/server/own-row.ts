import { boardOrder } from "../../shared/api/boards.ts";
import type { Board, Player } from "../../shared/api/responses.ts";

/** KV lags, so the player's row on a published board is replaced by their fresh one from the ledger. */
export function withOwnRow(entries: Board["entries"], you: Player | null, limit: number): Board["entries"] {
  if (!you) return entries;
  const { name, points, wins, losses } = you;
  const others = entries.filter((entry) => entry.name !== name);
  const rows = wins + losses > 0 ? [...others, { rank: 0, name, points, wins, losses }].sort(boardOrder) : others;
  return rows.slice(0, limit).map((row, index) => ({ ...row, rank: index + 1 }));
}
