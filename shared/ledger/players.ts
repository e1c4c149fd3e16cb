import { Refusal } from "../api/errors.ts";
import { foldName } from "../api/names.ts";
import { fingerprint, randomText } from "../base/secrets.ts";
import { insert, type Sql } from "../base/sql.ts";
import { type History, NO_HISTORY } from "./history.ts";

export interface PlayerRow {
  id: string;
  name: string;
  foldedName: string;
  history: History;
}

/** Only the hash of a key is stored. */
export class Players {
  constructor(private readonly sql: Sql) {}

  findByKey(key: string): PlayerRow | undefined {
    return this.findByKeyHash(fingerprint(key));
  }

  findByKeyHash(keyHash: string): PlayerRow | undefined {
    return this.find("keyHash", keyHash);
  }

  findByName(name: string): PlayerRow | undefined {
    return this.find("foldedName", foldName(name));
  }

  withKey(key: string): PlayerRow {
    const player = this.findByKey(key);
    if (!player) throw new Refusal("bad_key", "This server does not know that key.").because("signed-out");
    return player;
  }

  named(name: string): PlayerRow {
    const player = this.findByName(name);
    if (!player) throw new Refusal("not_found", `There is no player called ${name}.`).because("no-player", name);
    return player;
  }

  add(name: string, key: string): void {
    const history = JSON.stringify(NO_HISTORY);
    const keyHash = fingerprint(key);
    insert(this.sql, "players", { id: randomText(12), name, foldedName: foldName(name), keyHash, history });
  }

  /** As they are folded. */
  blockedNames(): string[] {
    return this.sql.query<{ foldedName: string }>("SELECT foldedName FROM blockedNames").map((row) => row.foldedName);
  }

  isBlocked(name: string): boolean {
    return this.sql.query("SELECT 1 FROM blockedNames WHERE foldedName = ?", foldName(name)).length > 0;
  }

  refuseIfBlocked(name: string): void {
    if (this.isBlocked(name))
      throw new Refusal("name_taken", `The name ${name} is not allowed here.`).because("name-blocked", name);
  }

  block(name: string): void {
    insert(this.sql, "blockedNames", { foldedName: foldName(name) }, "ON CONFLICT DO NOTHING");
  }

  unblock(name: string): void {
    this.sql.query("DELETE FROM blockedNames WHERE foldedName = ?", foldName(name));
  }

  setKey(id: string, key: string): void {
    this.sql.query("UPDATE players SET keyHash = ? WHERE id = ?", fingerprint(key), id);
  }

  setHistory(player: PlayerRow, history: History): void {
    this.sql.query("UPDATE players SET history = ? WHERE id = ?", JSON.stringify(history), player.id);
    player.history = history;
  }

  private find(column: "keyHash" | "foldedName", value: string): PlayerRow | undefined {
    const [row] = this.sql.query<Omit<PlayerRow, "history"> & { history: string }>(
      `SELECT id, name, foldedName, history FROM players WHERE ${column} = ?`,
      value,
    );
    return row && { ...row, history: JSON.parse(row.history) as History };
  }
}
