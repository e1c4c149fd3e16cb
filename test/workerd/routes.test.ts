import { env, exports } from "cloudflare:workers";
import { expect, it, vi } from "vitest";
import { newKey } from "../../shared/base/secrets.ts";
import { apiOf } from "../support/api.ts";

const api = apiOf((url, init) => exports.default.fetch(url, init));

it("starts with no set-up, and an empty board", async () => {
  expect(await api.get("/v1/health")).toEqual({
    service: "hangman",
    version: expect.stringMatching(/^\d+\.\d+\.\d+$/),
  });
  expect(await api.get("/v1/leaderboard")).toEqual({ updatedAt: null, entries: [] });
});

it("publishes a result to KV by its alarm", async () => {
  await (await api.join("Ana")).playWin();
  await vi.waitFor(async () => expect(await env.BOARDS.get("boards")).toContain('["Ana",120,1,0]'), {
    timeout: 20_000,
  });
});

it("serves words with an ETag", async () => {
  const { json, headers } = await api.call("GET", "/v1/words");
  const again = { headers: { "if-none-match": headers.get("etag") } };
  expect(json).toMatchObject({ pack: "english", difficulty: "any" });
  expect((await api.call("GET", "/v1/words", again)).status).toBe(304);
  expect((await api.call("GET", "/v1/words?difficulty=hard", again)).status).toBe(200);
});

it("lets nothing personal be cached", async () => {
  const bo = await api.join("Bo");
  for (const answer of [await bo.post("/v1/picks", { difficulty: "any" }), await api.call("GET", "/v1/players/Bo")]) {
    expect(answer.headers.get("cache-control")).toBe("no-store");
  }
});

it.each([
  ["GET", "/nothing", undefined, 404, "not_found"],
  ["GET", "/v1/picks", undefined, 404, "not_found"],
  ["GET", "/v1/leaderboard?limit=101", undefined, 400, "bad_request"],
  ["GET", "/v1/leaderboard?period=year", undefined, 400, "bad_request"],
  ["GET", "/v1/words?difficulty=silly", undefined, 400, "bad_request"],
  ["PUT", "/v1/players/x", undefined, 400, "bad_request"],
  ["PUT", "/v1/players/%ff%fe", undefined, 400, "bad_request"],
  ["POST", "/v1/picks", "{", 400, "bad_request"],
  ["POST", "/v1/picks", {}, 400, "bad_request"],
  ["POST", "/v1/picks", { difficulty: "easy" }, 401, "bad_key"],
  ["POST", "/v1/results", { token: "t", guesses: Array(101).fill("a") }, 413, "too_large"],
  ["POST", "/v1/results", { token: "t".repeat(16 * 1024), guesses: [] }, 413, "too_large"],
])("refuses case %#, %s %s", async (method, path, body, status, code) => {
  expect(await api.call(method, path, { key: newKey(), body })).toMatchObject({
    status,
    json: { error: { code, message: expect.any(String) } },
  });
});

it("refuses an endless body without reading to its end", async () => {
  let sent = 0;
  const body = new ReadableStream({
    pull: (stream) => (++sent < 10_000 ? stream.enqueue(new Uint8Array(4096)) : stream.close()),
  });
  const response = await exports.default.fetch("http://hangman.test/v1/results", { method: "POST", body });
  expect(response.status).toBe(413);
  expect(sent).toBeLessThan(1000);
});

it("counts 25 results at one moment as 25, and one result sent 25 times as one", async () => {
  const players = await Promise.all(Array.from({ length: 25 }, (_, index) => api.join(`crowd${index}`)));
  const picks = await Promise.all(players.map((player) => player.pick()));
  await Promise.all(players.flatMap((player, index) => [player.win(picks[index]), players[0].win(picks[0])]));
  const wins = await Promise.all(players.map(async ({ name }) => (await api.get(`/v1/players/${name}`)).wins));
  expect(wins).toEqual(Array(25).fill(1));
});
