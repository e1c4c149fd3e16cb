import { Refusal } from "../../shared/errors.ts";
import { foldName } from "../../shared/names.ts";
import { randomText } from "../../shared/secrets.ts";
import { type History, NO_HISTORY } from "./history.ts";
import { insert, type Sql } from "./sql.ts";

export interface PlayerRow {
  id: string;
  name: string;
  foldedName: string;
  history: History;
}

export class Players {
  constructor(private readonly sql: Sql) {}

  findByKey(keyHash: string): PlayerRow | undefined {
    return this.find("keyHash", keyHash);
  }

  findByName(name: string): PlayerRow | undefined {
    return this.find("foldedName", foldName(name));
  }

  withKey(keyHash: string): PlayerRow {
    const player = this.findByKey(keyHash);
    if (!player) throw new Refusal("bad_key", "This server does not know that key.");
    return player;
  }

  named(name: string): PlayerRow {
    const player = this.findByName(name);
    if (!player) throw new Refusal("not_found", `There is no player called ${name}.`);
    return player;
  }

  add(name: string, keyHash: string): void {
    const history = JSON.stringify(NO_HISTORY);
    insert(this.sql, "players", { id: randomText(12), name, foldedName: foldName(name), keyHash, history });
  }

  setKey(id: string, keyHash: string): void {
    this.sql.query("UPDATE players SET keyHash = ? WHERE id = ?", keyHash, id);
  }

  setHistory(id: string, history: History): void {
    this.sql.query("UPDATE players SET history = ? WHERE id = ?", JSON.stringify(history), id);
  }

  /** Returns how many players there are. */
  clearHistories(): number {
    return this.sql.query("UPDATE players SET history = ? RETURNING 1", JSON.stringify(NO_HISTORY)).length;
  }

  remove(id: string): void {
    this.sql.query("DELETE FROM players WHERE id = ?", id);
  }

  private find(column: "keyHash" | "foldedName", value: string): PlayerRow | undefined {
    const [row] = this.sql.query<Omit<PlayerRow, "history"> & { history: string }>(
      `SELECT id, name, foldedName, history FROM players WHERE ${column} = ?`,
      value,
    );
    return row && { ...row, history: JSON.parse(row.history) as History };
  }
}
