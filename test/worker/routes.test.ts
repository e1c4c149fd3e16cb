// What every route in the table promises.

import * as v from "valibot";
import { expect, it } from "vitest";
import * as routes from "../../shared/api/routes.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { callOf } from "../../shared/client/send.ts";
import { ADMIN_TOKEN } from "../support/api.ts";
import { hostContest } from "../support/contest.ts";
import { World } from "../support/world.ts";

/** A call to the route that succeeds, by Sam, who is a player, a host, an entrant and a member. */
async function goodCall(route) {
  const { line, guard } = route;
  let { api } = new World();
  const sam = await api.join("Sam");
  const words = [{ word: "cat", difficulty: "easy" }];
  await api.admin("PUT", "/packs/week", { words });
  const { token, word } = await sam.pick();
  const contest = await hostContest(api, {}, sam);
  const entrant = await contest.enter("Sam", sam.key);
  const group = (await sam.post("/v1/groups", { title: "7b", members: ["Sam"] })).json;
  const { passcode } = group.members[0];
  await api.call("PUT", `/v1/groups/${group.code}/session`, { key: sam.key, body: { passcode } });
  const { game } = line.includes("contests")
    ? await entrant.next()
    : (await sam.post("/v1/games", { mode: "rated" })).json;
  let body = { words, token, guesses: [word], guess: "e", mode: "casual", difficulty: "easy", key: newKey() };
  Object.assign(body, { id: "once", title: "7c", name: "Sammy", members: ["Bo"], passcode, excused: true });
  if (route === routes.extend) body.due = "2027-04-01T12:00:00Z";
  await api.call("PUT", `/v1/lists/${game.id}`, { key: sam.key, body });
  if (route === routes.unblock) await api.admin("PUT", "/blocked/Sam");
  if (/PUT .*(backup|restores)/.test(line)) {
    [body, api] = [{ ...(await api.admin("GET", "/backup")).json, steps: 2 }, new World().api];
  }
  if (route === routes.restoreStep) await api.admin("PUT", `/restores/${game.id}`, body);
  const { method, path } = callOf(route, {
    name: line.includes("packs") ? "week" : "Sam",
    id: game.id,
    code: (line.includes("groups") ? group : contest).code,
    step: 0,
  });
  const call = (key, sent = body) => api.call(method, path, { key, body: method === "GET" ? undefined : sent });
  return { call, key: guard.who === "operator" ? ADMIN_TOKEN : sam.key };
}

const ANSWERED = Object.values(routes).filter(({ answer }) => answer);

it.each(ANSWERED)("$line answers only whom it declares, with just what its schema has", async (route) => {
  const { call, key } = await goodCall(route);
  const { who } = route.guard;
  if (who !== "anyone") expect((await call()).status).toBe(401);
  // The key is checked before the body, however bad that is.
  if (who !== "anyone" && who !== "key") expect([401, 403]).toContain((await call(newKey(), "{")).status);
  const { status, json } = await call(key);
  expect([status, v.parse(route.answer, json)]).toEqual([200, json]);
});

/** What may differ in the second answer. A whole backup goes only onto an empty server, so that call is not repeated. */
const SECOND_DIFFERS = { verdict: "repeat", passcode: expect.any(String), members: [], already: ["Bo"] };

it.each(ANSWERED.filter((route) => route !== routes.putBackup))("$line is safe to repeat", async (route) => {
  const { call, key } = await goodCall(route);
  const [first, second] = [await call(key), await call(key)];
  const differs = [routes.guess, routes.contestGuess, routes.resetMember, routes.addMembers].includes(route);
  const changed = Object.entries(differs ? SECOND_DIFFERS : {}).filter(([field]) => field in first.json);
  expect([second.status, second.json]).toEqual([200, { ...first.json, ...Object.fromEntries(changed) }]);
});

it("takes a deletion for a repeat only from the same key, and not for long", async () => {
  const world = new World();
  const { as, asHost } = await hostContest(world.api);
  await asHost("DELETE");
  expect((await as(newKey())("DELETE")).status).toBe(404);
  await world.advance(6 * 60_000);
  expect((await asHost("DELETE")).status).toBe(404);
});
