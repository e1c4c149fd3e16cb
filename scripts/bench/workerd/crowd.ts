import { WEEKS, weekFrom } from "../../../shared/api/league.ts";
import type { Sql } from "../../../shared/base/sql.ts";
import { NO_HISTORY } from "../../../shared/ledger/history.ts";
import { boardColumns } from "../../../shared/ledger/scores.ts";
import { BOARDS } from "../../../shared/ledger/snapshot.ts";

/** Fills a ledger with made-up players, each on every board and with one finished pick. Many share their points. */
export function addCrowd(sql: Sql, players: number, today: string): void {
  sql.query(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
     INSERT INTO players SELECT 'id' || i, 'crowd' || i, 'crowd' || i, 'hash' || i, ? FROM n`,
    players,
    JSON.stringify(NO_HISTORY),
  );
  sql.query(
    `INSERT INTO picks (playerId, id, issuedAt, pack, difficulty, lives, word, guesses, outcome, points, reportedAt)
     SELECT id, id, 0, 'english', 'easy', 7, 'tree', '["tree"]', 'won', 24, 0 FROM players WHERE keyHash LIKE 'hash%'`,
  );
  for (const board of BOARDS) {
    sql.query(
      `INSERT INTO scores SELECT id, ?, ?, name, foldedName, 500 + substr(id, 3) % 997, 20, 10
       FROM players WHERE keyHash LIKE 'hash%'`,
      ...boardColumns(board, today),
    );
  }
  for (const week of WEEKS) {
    sql.query(
      `INSERT INTO league SELECT id, ?, name, foldedName, 100 + substr(id, 3) % 97, '[20,20,null,20,20,20,12]'
       FROM players WHERE keyHash LIKE 'hash%'`,
      weekFrom(today, week),
    );
  }
}
