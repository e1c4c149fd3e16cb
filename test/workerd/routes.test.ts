import { env, exports } from "cloudflare:workers";
import { expect, it, vi } from "vitest";
import { apiOf } from "../support/api.ts";

const api = apiOf((url, init) => exports.default.fetch(url, init));

it("starts with no set-up, and an empty board", async () => {
  expect(await api.get("/v1/health")).toEqual({
    service: "hangman",
    problems: [],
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

it("refuses an endless body without reading to its end", async () => {
  let sent = 0;
  const body = new ReadableStream({
    pull: (stream) => (++sent < 10_000 ? stream.enqueue(new Uint8Array(4096)) : stream.close()),
  });
  const response = await exports.default.fetch("http://hangman.test/v1/results", {
    method: "POST",
    body,
    headers: { authorization: `Bearer ${"k".repeat(43)}` },
  });
  expect(response.status).toBe(413);
  expect(sent).toBeLessThan(1000);
});
