import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Refusal } from "../../shared/api/errors.ts";
import * as api from "../../shared/api/routes.ts";
import { follow, followGroup } from "../../shared/client/follow.ts";
import { callOf, decode, jittered } from "../../shared/client/send.ts";

const refusing = (code) => JSON.stringify({ error: { code, message: "Because of secret." } });

it.each([
  [503, refusing("unavailable"), undefined, "unavailable", true],
  [503, refusing("unavailable"), "2", "unavailable", false],
  [503, refusing("overloaded"), "2", "overloaded", false],
  [503, refusing("disk_full"), undefined, "disk_full", false],
  [503, refusing("not_yet_known"), undefined, "internal", false],
  [500, refusing("internal"), undefined, "internal", true],
  [404, refusing("not_found"), undefined, "not_found", false],
  [200, refusing("bad_key"), undefined, "internal", false],
  [502, "<h1>Bad gateway</h1>", undefined, undefined, true],
  [200, "<h1>Sign in</h1>", undefined, undefined, false],
])("decodes %i %s with Retry-After %s as %s, to retry at once: %s", (status, text, wait, code, mayRetry) => {
  const call = { method: "GET", path: "/", bearer: "secret" };
  const { refusal, mayRetryAtOnce } = decode(api.packs, call, { status, text, headers: { "retry-after": wait } });
  expect([refusal?.code, mayRetryAtOnce]).toEqual([code, mayRetry]);
  expect([refusal?.message, refusal?.retryAfterSeconds]).toEqual([
    code && "Because of [hidden].",
    wait && Number(wait),
  ]);
});

it("spreads pauses, and never shortens one", () => {
  const pauses = Array.from({ length: 200 }, () => jittered(1000));
  expect(Math.min(...pauses)).toBeGreaterThanOrEqual(1000);
  expect(Math.max(...pauses) - Math.min(...pauses)).toBeGreaterThan(250);
});

describe("following a contest without a socket", () => {
  function following() {
    vi.useFakeTimers();
    const room = { state: "open", isHidden: false, refusal: undefined, seen: undefined };
    let requests = 0;
    const stop = follow({
      async poll() {
        requests += 1;
        if (room.refusal) throw room.refusal;
        return { state: room.state };
      },
      async openSocket() {
        requests += 1;
        throw new Error("No sockets here.");
      },
      onStatus: ({ state }) => Object.assign(room, { seen: state }),
      onFault() {},
      isHidden: () => room.isHidden,
    });
    onTestFinished(() => {
      stop();
      vi.useRealTimers();
    });
    async function requestsIn(seconds) {
      requests = 0;
      await vi.advanceTimersByTimeAsync(seconds * 1000);
      return requests;
    }
    return { room, requestsIn };
  }

  it("asks at most twice a minute once it is closed, and sees it reopen", async () => {
    const { room, requestsIn } = following();
    expect(await requestsIn(60)).toBeGreaterThanOrEqual(30);
    room.state = "closed";
    await requestsIn(2);
    for (let minute = 0; minute < 10; minute++) expect(await requestsIn(60)).toBeLessThanOrEqual(2);
    room.state = "open";
    await requestsIn(32);
    expect(room.seen).toBe("open");
    expect(await requestsIn(60)).toBeGreaterThanOrEqual(30);
  });

  it("asks nothing while hidden, and catches up in view", async () => {
    const { room, requestsIn } = following();
    Object.assign(room, { isHidden: true, state: "closed" });
    expect(await requestsIn(600)).toBe(0);
    room.isHidden = false;
    await requestsIn(2);
    expect(room.seen).toBe("closed");
  });

  it("waits as long as Retry-After says", async () => {
    const { room, requestsIn } = following();
    room.refusal = new Refusal("overloaded", "Busy.", 20);
    await requestsIn(2);
    expect(await requestsIn(18)).toBe(0);
    expect(await requestsIn(14)).toBeGreaterThan(0);
  });
});

it("keeps a name and a query as text in a call", () => {
  const call = callOf(api.player, { name: "a/b?c", key: "k", query: { period: "x&y", difficulty: undefined } });
  expect(call).toEqual({ method: "GET", path: "/v1/players/a%2Fb%3Fc?period=x%26y", bearer: "k" });
});

it("reads a group when its socket says so, again if that is during a read, and polls only without one", async () => {
  vi.useFakeTimers();
  const socket = Object.assign(new EventTarget(), { send: () => say("pong"), close() {} });
  const say = (data) => socket.dispatchEvent(Object.assign(new Event("message"), { data }));
  let reads = 0;
  const poll = () => new Promise((resolve) => setTimeout(resolve, 100, ++reads));
  const stop = followGroup({ poll, openSocket: () => socket, onStatus() {}, onFault() {} });
  onTestFinished(() => {
    stop();
    vi.useRealTimers();
  });
  await vi.advanceTimersByTimeAsync(0);
  for (const _ of "123") say("changed");
  await vi.advanceTimersByTimeAsync(600_000);
  expect(reads).toBe(2);
  socket.dispatchEvent(new Event("close"));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(reads).toBe(4);
});
