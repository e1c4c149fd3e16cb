import fc from "fast-check";
import { expect, it } from "vitest";
import { ERROR_STATUS } from "../../shared/api/errors.ts";
import { openToken } from "../../shared/api/token.ts";
import { ADMIN_TOKEN, absentFrom } from "../support/api.ts";
import { hostContest } from "../support/contest.ts";
import { API_ROUTES, World } from "../support/world.ts";

const text = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("easy", "any", "english", "all", "__proto__", "constructor", "\0", "' OR 1=1--", "1e2", "-1"),
);
const value = fc.oneof(text, fc.jsonValue({ maxDepth: 2 }), fc.array(text));
const fields = (names, of) =>
  fc.record(Object.fromEntries(names.split(" ").map((name) => [name, of])), { requiredKeys: [] });
const words = fc.record({ words: fc.array(fc.record({ word: text, clue: text, difficulty: fc.constant("easy") })) });
const body = fc.oneof(
  text,
  value.map((json) => JSON.stringify(json)),
  fields(
    "difficulty pack token guesses gaveUp guess mode title language lives code key words format version name members passcode due minutes group",
    value,
  ),
  words,
);
const name = fc.oneof(
  text.map(encodeURIComponent),
  fc.constantFrom("%", "%ff", "%00", "%2e%2e", "week", "constructor"),
);

it.each(API_ROUTES)("%s answers nonsense with a named error and no 500", async (route) => {
  const [method, path] = route.split(" ");
  const { api } = new World();
  const sam = await api.join("Sam");
  const { code } = path.includes("groups")
    ? (await sam.post("/v1/groups", { title: "7b", members: ["week"] })).json
    : await hostContest(api, {}, sam);
  await api.call("PUT", `/v1/contests/${code}/players/Sam`, sam);
  const id = path.includes("contests") ? `${code}-0-1` : (await sam.post("/v1/games", { mode: "rated" })).json.game.id;
  const key = fc.constantFrom(sam.key, ADMIN_TOKEN, "x", undefined);
  const property = fc.asyncProperty(
    name,
    fields("difficulty period limit pack since search", text),
    key,
    body,
    async (name, query, key, body) => {
      const url = `${path.replace(":name", name).replace(":code", code).replace(":id", id).replace(":step", name)}?${new URLSearchParams(query)}`;
      const { status, code: refusal } = await api.call(method, url, {
        key,
        body: method === "GET" ? undefined : body,
      });
      expect(status).toBeLessThan(500);
      if (status >= 400) expect(ERROR_STATUS[refusal]).toBe(status);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 50 });
});

/** A valid body with one field dropped or replaced, or with one added. */
const mutated = (valid) =>
  fc
    .tuple(fc.constantFrom(...Object.keys(valid), "points", "outcome", "lives"), fc.option(value, { nil: undefined }))
    .map(([field, replacement]) => ({ ...valid, [field]: replacement }));

it("deals only a fair pick for a request that is nearly valid", async () => {
  const sam = await new World().api.join("Sam");
  const statuses = new Set();
  for (const body of fc.sample(mutated({ difficulty: "hard", pack: "english" }), { seed: 8, numRuns: 200 })) {
    const { status, json } = await sam.post("/v1/picks", body);
    statuses.add(status);
    if (status !== 200) continue;
    const { difficulty, lives } = openToken(json.token);
    expect(lives).toBe({ easy: 7, medium: 6, hard: 5 }[difficulty]);
  }
  expect([...statuses].sort()).toEqual([200, 400, 404]);
});

it("gives never a point for a loss that is nearly valid", async () => {
  const { api } = new World();
  const sam = await api.join("Sam");
  const statuses = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const { token, word } = await sam.pick();
    const [body] = fc.sample(mutated({ token, guesses: absentFrom(word, 2), gaveUp: true }), { seed, numRuns: 1 });
    statuses.add((await sam.post("/v1/results", body)).status);
  }
  expect([...statuses].sort()).toEqual([200, 400, 401, 422]);
  expect(await api.get("/v1/players/Sam")).toMatchObject({
    points: 0,
    wins: 0,
    losses: expect.toSatisfy((n) => n > 100),
  });
});

it("gives no point for a token altered anywhere, and never repeats it in an error", async () => {
  const sam = await new World().api.join("Sam");
  const pick = await sam.pick();
  const { token } = pick;
  const property = fc.asyncProperty(
    fc.nat(token.length),
    fc.nat(2),
    fc.string({ maxLength: 2 }),
    async (at, cut, put) => {
      const altered = token.slice(0, at) + put + token.slice(at + cut);
      fc.pre(altered !== token);
      const { code, text } = await sam.win({ ...pick, token: altered });
      expect(code).toBe("bad_token");
      expect(text).not.toContain("eyJ");
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 400 });
  expect((await sam.win(pick)).json.player.points).toBe(120);
});

it("gives no point for nonsense guesses on a good token", async () => {
  const sam = await new World().api.join("Sam");
  const property = fc.asyncProperty(fc.array(text, { maxLength: 3 }), fc.boolean(), async (guesses, gaveUp) => {
    const { status, json } = await sam.post("/v1/results", { token: (await sam.pick()).token, guesses, gaveUp });
    expect([status, json.points]).toEqual(gaveUp ? [200, 0] : [422, undefined]);
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});
