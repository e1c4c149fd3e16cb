import { describe, expect, it, onTestFinished, vi } from "vitest";
import { newKey } from "../../shared/base/secrets.ts";
import { apiAt } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { HOSTS, startWorkerd } from "../support/server.ts";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const totalWins = async (api) => (await api.board("?limit=100")).reduce((sum, { wins }) => sum + wins, 0);

describe.each(HOSTS)("%s", (_, start) => {
  async function freshWorker(folder) {
    const worker = await start({}, folder);
    onTestFinished(worker.stop);
    return worker;
  }

  it("counts 500 results at concurrency 50, each sent twice, exactly 500 times", async () => {
    const { api } = await freshWorker();
    const wins = await times(50, async (index) => {
      const player = await api.join(`player${index}`);
      for (let game = 0; game < 10; game++) {
        const pick = await player.pick();
        const answers = await times(2, () => player.win(pick));
        expect(answers.map(({ status, json }) => [status, json.points])).toEqual(Array(2).fill([200, 120]));
      }
      return (await api.get(`/v1/players/${player.name}`)).wins;
    });
    expect(wins).toEqual(Array(50).fill(10));
    await expect.poll(() => totalWins(api), { timeout: 30_000, interval: 500 }).toBe(500);
  });

  it("lets forty players behind one address join, post a game and make a minute's guesses, at one a second each", async () => {
    const { api } = await freshWorker();
    const statuses = await times(40, async (index) => {
      const player = await api.join(`pupil${index}`, { address: "school" });
      const { id } = (await player.post("/v1/games", { mode: "rated" })).json.game;
      const own = [(await player.playWin()).status];
      while (own.length <= 60) own.push((await player.post(`/v1/games/${id}/guesses`, { guess: "e" })).status);
      return own;
    });
    expect(new Set(statuses.flat())).toEqual(new Set([200]));
  });

  it.each([
    ["a player to 120 writes", 120, ({ key }, index) => ["POST", "/v1/daily", { key, address: `roaming${index}` }]],
    [
      "an address to 60 new names",
      60,
      (_, index) => ["PUT", `/v1/players/name${index}`, { key: newKey(), address: "one" }],
    ],
    ["an address to 1,200 reads", 1200, () => ["GET", "/v1/players/nobody", { address: "one" }]],
  ])("holds %s a minute", async (_, limit, request) => {
    const { api } = await freshWorker();
    const player = await api.join("Sam");
    // Cloudflare's count starts again on the minute, so all the requests must fall within one.
    if (start === startWorkerd)
      await vi.waitFor(() => expect(new Date().getSeconds()).toBeLessThan(limit > 1000 ? 40 : 55), { timeout: 30_000 });
    const answers = [];
    for (let sent = 0; sent < limit; sent += 20)
      answers.push(...(await times(20, (n) => api.call(...request(player, sent + n)))));
    expect(answers.filter(({ status }) => status === 429)).toEqual([]);
    const answer = await api.call(...request(player, limit));
    expect([answer.code, answer.headers.get("retry-after")]).toEqual(["rate_limited", "60"]);
    expect((await (await api.join("bystander")).playWin()).status).toBe(200);
  });

  it("loses nothing and counts nothing twice when it is killed under load", async () => {
    const data = scratchFolder();
    let server = await freshWorker(data);
    const api = apiAt(() => server.url);
    let acknowledged = 0;
    let killed;
    const logs = await times(20, async (index) => {
      const log = { player: await api.join(`player${index}`), picks: [], acknowledged: 0 };
      try {
        while (log.picks.length < 50) {
          log.picks.push(await log.player.pick());
          if ((await log.player.win(log.picks.at(-1))).status === 200) log.acknowledged += 1;
          if (++acknowledged === 150) killed = server.kill();
        }
      } catch (error) {
        if (!killed) throw error;
      }
      return log;
    });
    await killed;
    server = await freshWorker(data);

    for (const { player, picks, acknowledged } of logs) {
      const wins = async () => (await api.get(`/v1/players/${player.name}`)).wins;
      expect(await wins()).toBeGreaterThanOrEqual(acknowledged);
      for (const pick of picks) expect((await player.win(pick)).status).toBe(200);
      expect(await wins()).toBe(picks.length);
    }
    await expect.poll(() => totalWins(api), { timeout: 30_000 }).toBe(logs.flatMap(({ picks }) => picks).length);
  });
});
