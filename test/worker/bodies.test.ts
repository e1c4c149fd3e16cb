import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { newKey } from "../../shared/base/secrets.ts";
import { ADMIN_TOKEN } from "../support/api.ts";
import { WORDS } from "../support/contest.ts";
import { World } from "../support/world.ts";

let world;
beforeEach(() => {
  world = new World();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
});
afterEach(async () => {
  await vi.advanceTimersByTimeAsync(60_000);
  vi.useRealTimers();
});

/** A request whose body the test sends bit by bit. `code` is set once it is answered. */
function begin(route, { key = newKey(), address = "stranger" } = {}) {
  const [method, path] = route.split(" ");
  const { readable: body, writable } = new TransformStream();
  const writer = writable.getWriter();
  const headers = { authorization: `Bearer ${key}`, "cf-connecting-ip": address };
  const sending = {
    send: (text) => void writer.write(Buffer.from(text)),
    end(json) {
      sending.send(JSON.stringify(json));
      void writer.close();
      return answered;
    },
  };
  const answered = world
    .fetch(`http://hangman.test${path}`, { method, headers, body, duplex: "half" })
    .then(async (response) => (sending.code = (await response.json()).error?.code ?? "ok"));
  return sending;
}

it.each([
  ["stops", "POST /v1/contests", 0, "unavailable"],
  ["trickles", "POST /v1/contests", 10, "unavailable"],
  ["trickles, and is refused anyway", "PUT /v1/admin/backup", 10, "bad_admin_token"],
])("gives up on a body that %s", async (_, route, bytesASecond, code) => {
  const sending = begin(route, await world.api.join("Sam"));
  sending.send(" ".repeat(400_000));
  for (let second = 0; second < 19; second++) {
    if (bytesASecond) sending.send(" ".repeat(bytesASecond));
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(sending.code).toBeUndefined();
  await vi.advanceTimersByTimeAsync(2000);
  expect(sending.code).toBe(code);
});

it("holds 16 MB of unfinished bodies, and makes room at the cost of the address that holds most", async () => {
  const [teacher, stranger] = [await world.api.join("Teacher"), await world.api.join("Eve", { address: "stranger" })];
  const early = begin("POST /v1/contests", teacher);
  early.send(" ".repeat(510_000));
  const flood = Array.from({ length: 100 }, () => begin("POST /v1/contests", stranger));
  for (const sending of flood) sending.send(" ".repeat(500_000));
  await vi.advanceTimersByTimeAsync(100);
  expect(flood.map(({ code }) => code)).toEqual([...Array(68).fill("overloaded"), ...Array(32).fill(undefined)]);
  const neighbour = begin("POST /v1/contests", { ...teacher, address: "stranger" });
  neighbour.send(" ".repeat(500_000));
  expect([await neighbour.end({ words: WORDS }), await early.end({ words: WORDS })]).toEqual(["ok", "ok"]);
});

it("takes an operator's large upload over half an hour", async () => {
  const backup = (await world.api.admin("GET", "/backup")).json;
  const sending = begin("PUT /v1/admin/backup", { key: ADMIN_TOKEN });
  for (let sent = 0; sent < 180; sent++) {
    sending.send(" ".repeat(100_000));
    await vi.advanceTimersByTimeAsync(10_000);
  }
  expect(await sending.end(backup)).toBe("ok");
});
