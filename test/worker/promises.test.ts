// Promises in the docs whose breaking no everyday use would show.
import { setTimeout as pause } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { fingerprint, newKey } from "../../shared/base/secrets.ts";
import { hostContest } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";
import { World } from "../support/world.ts";

const HOUR = 3_600_000;

async function begin(request) {
  const world = new World();
  return { world, api: world.api, ...(await hostGroup(world.api, request)) };
}

it("lets only a team's host and members read its results", async () => {
  const { api, host, as, signIn } = await begin({ openStandings: true });
  const [ana, gone, other] = [await signIn(0), await signIn(1), await hostGroup(api, { openStandings: true })];
  await gone.call("DELETE", "/session");
  const statuses = [];
  for (const { key } of [host, ana, gone, { key: newKey() }, other.host, await other.signIn(0)]) {
    statuses.push((await as(key)("GET", "/results")).status);
  }
  expect(statuses).toEqual([200, 200, 403, 403, 403, 403]);
});

it("erases a removed member's guesses, and nobody else's", async () => {
  const { world, asHost, signIn, set } = await begin();
  const contest = await set();
  await contest.playing(await signIn(0)).guess("quoll");
  await contest.playing(await signIn(1)).guess("tapir");
  await asHost("DELETE", "/members/Ana%20Silva");
  await world.advance(10_000);
  const rowsOf = (storage) => storage.tables().map(({ name }) => storage.sql.query(`SELECT * FROM ${name}`));
  const stored = JSON.stringify([world.state, ...world.contestStates.values()].map(rowsOf));
  expect(stored.match(/quoll|tapir/g)).toEqual(["tapir"]);
});

describe("a backup", () => {
  it("keeps a name blocked", async () => {
    const [{ api }, restored] = [new World(), new World()];
    await api.admin("PUT", "/blocked/Rude");
    await restored.api.admin("PUT", "/backup", (await api.admin("GET", "/backup")).json);
    await expect(restored.api.join("rude")).rejects.toThrow("not allowed");
  });

  // A contest is saved after its group, so a key inside it could outlive a sign-out that came between the two.
  it("has a member's key in the group, and not inside its contests", async () => {
    const { api, signIn, set } = await begin();
    const ana = await signIn(0);
    await (await set()).playing(ana).guess("z");
    const { groups, contests } = (await api.admin("GET", "/backup")).json;
    const holdsKey = (part) => JSON.stringify(part).includes(fingerprint(ana.key));
    expect([groups.map(holdsKey), contests.map(holdsKey)]).toEqual([[true], [false]]);
  });
});

describe("homework that is past its due date", () => {
  async function withHomework() {
    const group = await begin();
    const due = new Date(group.world.time + HOUR).toISOString();
    return { ...group, ana: await group.signIn(0), homework: await group.set({ due }) };
  }

  it("has no due date once it is reopened, and can be played", async () => {
    const { world, ana, homework } = await withHomework();
    await world.advance(2 * HOUR);
    await homework.asHost("POST", "/reopen", {});
    await world.advance(HOUR);
    for (const { state, due } of [await homework.status(), ...(await ana.home()).contests]) {
      expect([state, due]).toEqual(["open", undefined]);
    }
    expect((await homework.playing(ana).guess("z")).verdict).toBe("hit");
  });

  it("is closed on a member's page, though its alarm has not rung", async () => {
    const { world, ana } = await withHomework();
    await world.advance(HOUR - 1);
    expect((await ana.home()).contests).toMatchObject([{ state: "open" }]);
    world.time += 1;
    expect((await ana.home()).contests).toMatchObject([{ state: "closed" }]);
  });
});

it("keeps a contest's later handover when the one before it is slow", async () => {
  const { world, set, results } = await begin();
  const contest = await set();
  const { ledger } = world;
  const { fetch } = ledger;
  let second;
  ledger.fetch = async (request) => {
    if (!second && (await request.clone().text()).includes("First")) {
      second = contest.asHost("PATCH", "", { title: "Second" });
      // Nothing in a World waits on a timer, so by the end of this a second handover has overtaken, if it can.
      await pause(20);
    }
    return fetch.call(ledger, request);
  };
  await contest.asHost("PATCH", "", { title: "First" });
  expect((await second).status).toBe(200);
  expect((await results()).contests).toMatchObject([{ title: "Second" }]);
});

describe("there is a limit", () => {
  it("of 50 groups for a host, until they delete one", async () => {
    const { api, host, asHost } = await begin();
    for (let made = 1; made < 50; made++) await hostGroup(api, {}, host);
    await expect(hostGroup(api, {}, host)).rejects.toThrow("50 groups");
    await asHost("DELETE");
    expect((await hostGroup(api, {}, host)).members).toHaveLength(3);
  });

  const wordsFrom = (first, length) => Array.from({ length }, (_, at) => ({ word: `route ${first + at}` }));

  it("of 200 words in a contest, and of 1,000 through all its edits", async () => {
    const { api } = new World();
    await expect(hostContest(api, { words: wordsFrom(0, 201) })).rejects.toThrow("200 words");
    const { asHost } = await hostContest(api, { words: wordsFrom(0, 200) });
    const edit = async (...range) => {
      const { json } = await asHost("PATCH", "", { words: wordsFrom(...range) });
      return json.error?.message ?? json.words;
    };
    expect(await edit(0, 201)).toContain("200 words");
    for (const first of [200, 400, 600, 800]) expect(await edit(first, 200)).toBe(200);
    expect(await edit(1000, 1)).toContain("1000 different words");
    expect(await edit(0, 3)).toBe(3);
  });

  it.each([
    ["contests", 1200],
    ["groups", 600],
  ])("on the sockets of each of the %s, of %i", async (kind, most) => {
    const { api, code, set } = await begin();
    const path = `/v1/${kind}/${kind === "groups" ? code : (await set()).code}/live`;
    const open = () => api.call("GET", path, { headers: { upgrade: "websocket" } });
    for (let count = 0; count < most; count++) expect((await open()).status).toBe(200);
    expect((await open()).code).toBe("unavailable");
  });
});
