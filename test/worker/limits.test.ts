import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { newKey } from "../../shared/base/secrets.ts";
import { networkOf } from "../../worker/http/limits.ts";
import { LIMITS } from "../../worker/platform.ts";
import { ADMIN_TOKEN } from "../support/api.ts";
import { hostContest, WORDS } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";
import { World } from "../support/world.ts";

/** A class with a race, all at the address "school", on a server whose limiters count. */
async function school(limits = {}) {
  const counting = (most, counts = {}) => ({
    limit: async ({ key }) => {
      counts[key] = (counts[key] ?? 0) + 1;
      return { success: counts[key] <= most };
    },
  });
  const env = Object.fromEntries(
    Object.entries({ ...LIMITS, ...limits }).map(([name, most]) => [name, counting(most)]),
  );
  const world = new World({ env });
  const group = await hostGroup(world.api);
  const race = await group.set({ live: true });
  const ana = await group.signIn(0);
  const status = async (method, path, key, body, address = "school") =>
    (await world.api.call(method, `/v1${path}`, { key, body, address })).status;
  return { world, group, race, ana, status, G: `/groups/${group.code}`, C: `/contests/${race.code}` };
}

it("has in wrangler.toml the limits that the code has", () => {
  const written = readFileSync("wrangler.toml", "utf8").matchAll(/name = "(\w+)"\nnamespace_id.*\n.*limit = (\d+)/g);
  expect(Object.fromEntries([...written].map(([, name, limit]) => [name, Number(limit)]))).toEqual(LIMITS);
});

describe("an address", () => {
  it("whose strangers have spent their allowance stops no member, host or player", async () => {
    const { group, ana, status, G, C } = await school({ STRANGERS: 5, ARRIVALS: 5 });
    const calls = (member, host) => [
      ["GET", `${G}/home`, member],
      ["GET", C, member],
      ["POST", `${C}/start`, host],
      ["POST", `${C}/games`, member],
      ["GET", "/packs", host],
    ];
    for (const call of calls(newKey(), newKey())) {
      for (let sent = 0; sent < 5; sent++) await status(...call);
      expect(await status(...call)).toBe(429);
    }
    for (const call of calls(ana.key, group.host.key)) expect(await status(...call)).toBe(200);
  });

  it("lets a known key spend only its own allowance", async () => {
    const { group, ana, status, G } = await school({ KEY_REQUESTS: 3, STRANGERS: 1 });
    const reads = [];
    for (const key of [...Array(4).fill(ana.key), (await group.signIn(1)).key, newKey()]) {
      reads.push(await status("GET", `${G}/home`, key));
    }
    expect(reads).toEqual([200, 200, 200, 429, 200, 401]);
  });

  it("has one ceiling over everything, pages too", async () => {
    const { world, ana, status, G } = await school({ ADDRESS: 10 });
    for (let sent = 0; sent < 10; sent++) await world.api.call("GET", "/play", { address: "school" });
    const home = (address) => status("GET", `${G}/home`, ana.key, undefined, address);
    expect([await home("school"), await home("home")]).toEqual([429, 200]);
  });

  it.each([
    ["2001:db8:1:2::1", "2001:DB8:1:2:ffff:0:0:9", true],
    ["2001:db8::1", "2001:0db8:0:0:1::", true],
    ["2001:db8:1:2::1", "2001:db8:1:3::1", false],
    ["fe80::1%eth0", "fe80::2%eth0", true],
    ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
    ["192.0.2.1", "192.0.2.2", false],
  ])("%s counts with %s: %s", async (one, other, isSame) => {
    const { status } = await school({ STRANGERS: 1 });
    await status("GET", "/packs", undefined, undefined, one);
    const second = await status("GET", "/packs", undefined, undefined, other);
    expect([networkOf(one) === networkOf(other), second]).toEqual([isSame, isSame ? 429 : 200]);
  });

  it("enters 120 names a minute in one contest, and nobody else is held up", async () => {
    const { world, status } = await school();
    const [{ code }, other] = [await hostContest(world.api), await hostContest(world.api)];
    const enter = (contest, name, address) =>
      status("PUT", `/contests/${contest}/players/${name}`, newKey(), {}, address);
    for (let index = 0; index < 120; index++) expect(await enter(code, `p${index}`)).toBe(201);
    expect([await enter(code, "x"), await enter(code, "x", "home"), await enter(other.code, "x")]).toEqual([
      429, 201, 201,
    ]);
  });
});

describe("guessing", () => {
  it("at codes ends in one answer for every code, but for a key that is known there", async () => {
    const { world, group, race, ana, status, G, C } = await school({ NEW_NAMES: 3 });
    const open = await hostContest(world.api);
    const { watch } = (await race.asHost("GET", "/report")).json;
    const wrong = [];
    for (const code of ["AAAAAA", "AAAAAA", "AAAAAC", "AAAAAD", "AAAAAE"])
      wrong.push(await status("GET", `/contests/${code}`));
    expect([wrong, world.contestStates.get("AAAAAA").tables()]).toEqual([[404, 404, 404, 404, 429], []]);

    const outsider = (await world.api.join("Eve")).key;
    const answers = new Set();
    for (const [method, path] of [
      ...[C, `/contests/${open.code}`, "/contests/AAAAAF", G, "/groups/AAAAAF", "/groups/0"].map((at) => ["GET", at]),
      ["GET", `${C}?watch=wrong`],
      ["DELETE", C],
      ["DELETE", "/contests/AAAAAF"],
      ["PUT", `/contests/${open.code}/players/Eve`],
      ["PUT", `${G}/session`],
    ]) {
      for (const key of [newKey(), outsider])
        answers.add((await world.api.call(method, `/v1${path}`, { key, address: "school" })).text);
    }
    expect([...answers]).toEqual([expect.stringContaining("Too many wrong codes")]);
    expect((await open.status()).entrants).toBe(0);

    for (const [path, key] of [
      [C, ana.key],
      [C, group.host.key],
      [`${C}?watch=${watch}`],
      [`${G}/home`, ana.key],
      [G, group.host.key],
    ]) {
      expect(await status("GET", path, key)).toBe(200);
    }
    await world.advance(60_000);
    expect(await status("GET", `/contests/${open.code}`)).toBe(200);
  });

  it.each([
    [
      "codes",
      ({ status }, n) => status("GET", `/contests/AAA${[...n].map((digit) => "ACDEFHJKMN"[digit]).join("")}`),
      ({ status, C }) => status("GET", C),
    ],
    [
      "passcodes",
      ({ status, G }, n) => status("PUT", `${G}/session`, newKey(), { passcode: n }),
      ({ status, G, group }) => status("PUT", `${G}/session`, newKey(), group.members[1]),
    ],
    [
      "admin tokens",
      ({ status }, n) => status("GET", "/admin/blocked", n),
      ({ status }) => status("GET", "/admin/blocked", ADMIN_TOKEN),
    ],
  ])("at many %s at once gets no further", async (_, wrong, right) => {
    const begun = await school();
    // A limiter on Cloudflare takes a moment to answer.
    const { limit } = begun.world.env.NEW_NAMES;
    begun.world.env.NEW_NAMES.limit = (key) => new Promise((resolve) => setTimeout(() => resolve(limit(key)), 5));
    const tries = Array.from({ length: 300 }, (_, at) => wrong(begun, String(100 + at)));
    expect((await Promise.all([...tries, right(begun)])).at(-1)).toBe(429);
  });

  it("is not what a school does when it asks for many right codes at once", async () => {
    const { group, status } = await school();
    const codes = [];
    while (codes.length < 70) codes.push((await group.set()).code);
    for (const code of codes) await status("GET", `/contests/${code}`);
    const statuses = await Promise.all(codes.map((code) => status("GET", `/contests/${code}`)));
    expect(new Set(statuses)).toEqual(new Set([200]));
  });

  it("at groups by setting them work ends in one answer, but for one's own", async () => {
    const { world, group, status } = await school({ NEW_NAMES: 3 });
    const other = await hostGroup(world.api);
    const statuses = [];
    for (const code of ["AAAAAA", other.code, "AAAAAC", "AAAAAD", other.code, group.code]) {
      statuses.push(await status("POST", "/contests", group.host.key, { words: WORDS, group: code }));
    }
    expect(statuses).toEqual([404, 403, 404, 429, 429, 200]);
  });

  it("at one group's passcodes shuts no other group at that address", async () => {
    const { world, group, status } = await school({ NEW_NAMES: 3 });
    const other = await hostGroup(world.api);
    const signIn = ({ code }, passcode) => status("PUT", `/groups/${code}/session`, newKey(), { passcode });
    for (const passcode of "abcd") await signIn(group, passcode);
    expect([await signIn(group, group.members[1].passcode), await signIn(other, other.members[1].passcode)]).toEqual([
      429, 200,
    ]);
  });

  it("at the admin token ends in one answer for every token", async () => {
    const { status } = await school({ NEW_NAMES: 3 });
    const statuses = [];
    for (const token of ["a", "b", "c", ADMIN_TOKEN, "d", ADMIN_TOKEN])
      statuses.push(await status("GET", "/admin/blocked", token));
    expect(statuses).toEqual([401, 401, 401, 200, 429, 429]);
  });
});

it("normalises no text before it has checked its length", async () => {
  const { world, group, race, G } = await school();
  const long = `a${"\u0301\u0316".repeat(60_000)}`;
  const { normalize } = String.prototype;
  let longest = 0;
  String.prototype.normalize = function (form) {
    longest = Math.max(longest, this.length);
    return normalize.call(this, form);
  };
  const { key } = group.host;
  const answers = await Promise.all([
    world.api.call("POST", "/v1/contests", { key, body: { words: [{ word: long }] } }),
    world.api.call("POST", "/v1/contests", { key, body: { words: [{ word: "a", also: [long] }] } }),
    race.asHost("PATCH", "", { words: [{ word: long }] }),
    world.api.call("POST", `/v1${G}/members`, { key, body: { members: [long] } }),
    world.api.call("POST", "/v1/contests", { key, body: { words: WORDS, group: long } }),
    world.api.call("GET", `/v1/players/${long.slice(0, 2000)}`),
    world.api.admin("PUT", "/packs/long", { words: [{ word: long, difficulty: "easy" }] }),
  ]).finally(() => {
    String.prototype.normalize = normalize;
  });
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 400, 404, 400, 400]);
  expect(longest).toBeLessThan(1000);
});
