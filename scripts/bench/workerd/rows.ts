import { OVERALL } from "../../../shared/api/boards.ts";
import { openToken } from "../../../shared/api/token.ts";
import { Calendar } from "../../../shared/base/calendar.ts";
import { newKey } from "../../../shared/base/secrets.ts";
import { GameService } from "../../../shared/ledger/game-service.ts";
import { Ledger } from "../../../shared/ledger/ledger.ts";
import { builtInPacks } from "../../../shared/packs/bundled.ts";
import { type DurableSql, sqlOf } from "../../../worker/cloudflare/storage.ts";
import { Publisher } from "../../../worker/ledger/publisher.ts";
import { addCrowd } from "./crowd.ts";

export interface Rows {
  read: number;
  written: number;
}

/** The rows that Cloudflare would bill for each request by a newcomer of many games, among this many players. */
export async function rowsPerRequest(storage: DurableSql, players: number): Promise<Record<string, Rows>> {
  const rows = { read: 0, written: 0 };
  const now = (): number => Date.UTC(2027, 0, 1);
  const sql = sqlOf(storage, ({ rowsRead, rowsWritten }) => {
    rows.read += rowsRead;
    rows.written += rowsWritten;
  });
  const ledger = new Ledger({ sql, now, calendar: new Calendar(), builtInPacks });
  const service = new GameService(ledger);
  // Setting an alarm is billed as one row written.
  const alarm = { get: async () => null, set: async () => void rows.written++ };
  const publisher = new Publisher(ledger, { put: async () => undefined }, alarm);
  const key = newKey();
  const costs: Record<string, Rows> = {};

  async function cost<T>(name: string, work: () => Promise<T>): Promise<T> {
    Object.assign(rows, { read: 0, written: 0 });
    const result = await work();
    costs[name] = { ...rows };
    return result;
  }
  const pick = (): Promise<{ token: string }> => service.pick(key, { pack: "english", difficulty: "hard" });
  const lose = ({ token }: { token: string }): Promise<unknown> =>
    service.report(key, { token, guesses: [], gaveUp: true });
  const win = async ({ token }: { token: string }): Promise<unknown> =>
    service.report(key, { token, guesses: [openToken(token)?.word ?? ""] });

  addCrowd(ledger.sql, players, ledger.today());
  await cost("claim", () => service.claim(key, "newcomer"));
  // Their own past grows with the crowd, and must cost nothing either.
  for (let game = 0; game < players / 100; game++) await lose(await pick());
  const picked = await cost("pick", pick);
  await cost("result", () => win(picked));
  const daily = await cost("daily", () => service.daily(key));
  await cost("dailyResult", () => win({ token: daily.token ?? "" }));
  await cost("ratedGame", async () => {
    const { id } = (await service.game(key, { mode: "rated" })).game;
    // A word with enough letters to last ten guesses. Putting it there is no part of the game's cost.
    storage.sql.exec("UPDATE picks SET word = 'blacksmith' WHERE id = ?", id).toArray();
    for (const letter of "blacksmith") await service.guess(key, id, letter);
  });
  await cost("player", () => service.player("newcomer", OVERALL));
  await cost("leaguePlayer", () => service.leaguePlayer("newcomer", "this"));
  await cost("stats", () => service.stats("newcomer"));
  await cost("repeatedStats", () => service.stats("newcomer"));
  await cost("publish", () => publisher.schedule().then(() => publisher.publish()));
  return costs;
}
