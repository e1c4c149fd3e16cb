// Nothing goes unless a person asks, and the ledger and its contests find their way back into step.

import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { hostContest } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";
import { World } from "../support/world.ts";

const [HOUR, DAY] = [3_600_000, 86_400_000];

beforeEach(() => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
});

/** A class whose first member has won the first word of their homework, and its gradebook has that. */
async function begin(terms) {
  const world = new World();
  const { api } = world;
  const group = await hostGroup(api);
  const contest = await group.set(terms);
  const member = await group.signIn(0);
  const ana = contest.playing(member);
  await ana.guess("zebra");
  await world.advance(10_000);
  return {
    world,
    api,
    group,
    contest,
    member,
    ana,
    state: world.contestStates.get(contest.code),
    won: async () => (await group.results()).members[0].marks[0]?.won,
    problems: async () => (await api.get("/v1/health")).problems,
    listed: async () => (await api.admin("GET", "/contests")).json.contests,
  };
}

it("keeps a contest that nobody has touched for years", async () => {
  const world = new World();
  const { enter, status } = await hostContest(world.api);
  await (await enter("Ana")).guess("zebra");
  await world.advance(1000 * DAY);
  expect((await status()).standings).toMatchObject([{ name: "Ana", points: 22 }]);
});

it.each([
  ["hostId", 2000, "A host can keep 2000 contests. Delete old ones"],
  ["'another'", 10_000, "This server holds 10000 contests. Delete old ones"],
])("refuses a contest past the limit for %s, and says what to delete", async (host, most, message) => {
  const world = new World();
  const first = await hostContest(world.api);
  world.state.sql.query(
    `WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
     INSERT INTO contests (code, hostId, title, createdAt) SELECT i, ${host}, '', 0 FROM n, (SELECT hostId FROM contests LIMIT 1)`,
    most,
  );
  await expect(hostContest(world.api, {}, first.host)).rejects.toThrow(message);
  await first.asHost("DELETE");
  await hostContest(world.api, {}, first.host);
});

describe.each([
  ["damaged", (state) => state.sql.query("UPDATE parts SET value = '{'")],
  ["damaged", (state) => state.sql.query("UPDATE games SET guesses = 'x'")],
  ["missing", (state) => state.erase()],
])("a contest that is %s, case %#,", (fault, harm) => {
  it("is skipped and named by a backup, which restores, and is a problem until it is deleted", async () => {
    const { world, api, group, contest, state, problems, listed } = await begin({ title: "Week 1" });
    const other = await group.set();
    await harm(state);
    await world.restart();
    const backup = (await api.admin("GET", "/backup")).json;
    expect([backup.skipped, backup.contests.length]).toEqual([[{ code: contest.code, title: "Week 1" }], 1]);
    expect(await problems()).toEqual([`${fault}_contest`]);
    expect(await listed()).toContainEqual(expect.objectContaining({ code: contest.code, fault }));

    const fresh = new World().api;
    await fresh.admin("PUT", "/backup", backup);
    expect((await fresh.call("GET", `/v1/contests/${other.code}`)).status).toBe(200);

    expect((await contest.asHost("DELETE")).status).toBe(200);
    expect([await problems(), (await listed()).length]).toEqual([[], 1]);
  });
});

it("briefs a contest that was mended of what it missed meanwhile", async () => {
  const { world, group, contest, state, problems } = await begin();
  const [{ value }] = state.sql.query("SELECT value FROM parts WHERE name = 'setup'");
  state.sql.query("UPDATE parts SET value = '{' WHERE name = 'setup'");
  await world.restart();
  await group.asHost("DELETE", "/members/Ana%20Silva");
  expect([await problems(), (await contest.as()("GET")).code]).toEqual([["damaged_contest"], "damaged_contest"]);
  state.sql.query("UPDATE parts SET value = ? WHERE name = 'setup'", value);
  await world.ledger.reconcile();
  await world.advance(1000);
  expect([await problems(), state.sql.query("SELECT * FROM entrants")]).toEqual([[], []]);
});

it("does not say that a contest is deleted until it is, and goes on trying", async () => {
  const { world, contest, state } = await begin();
  state.erase = () => Promise.reject(new Error("EBUSY"));
  for (const _ of "12") expect((await contest.asHost("DELETE")).status).toBe(500);
  delete state.erase;
  await world.advance(10_000);
  expect(state.tables()).toEqual([]);
});

it("is not healthy while half restored", async () => {
  const { api } = await begin();
  await api.admin("PUT", "/restores/one", { ...(await api.admin("GET", "/backup")).json, steps: 2, replace: true });
  expect(await api.call("GET", "/v1/health")).toMatchObject({ status: 503, json: { problems: ["restoring"] } });
});

describe("a gradebook whose handover and alarm both failed", () => {
  async function behind() {
    const begun = await begin();
    const { world, state, ana } = begun;
    [world.ledgerFault, state.alarmFault] = ["down", "Exceeded allowed rows written in Durable Objects free tier."];
    await ana.guess("kayak");
    return {
      ...begun,
      mend: () => Object.assign(world, { ledgerFault: undefined }) && Object.assign(state, { alarmFault: undefined }),
    };
  }

  it("heals at the contest's next request", async () => {
    const { world, contest, mend, won } = await behind();
    mend();
    await contest.status();
    await world.advance(0);
    expect(await won()).toBe(2);
  });

  it("heals when it is read an hour later, though the contest has forgotten", async () => {
    const { world, mend, won } = await behind();
    mend();
    await world.restart();
    expect(await won()).toBe(1);
    await world.advance(HOUR);
    expect(await won()).toBe(2);
  });

  it("heals when the host opens the contest", async () => {
    const { world, contest, mend, won } = await behind();
    mend();
    await world.restart();
    await contest.asHost("GET", "/marks");
    expect(await won()).toBe(2);
  });

  it("has the host try a change again", async () => {
    const { contest } = await behind();
    expect((await contest.asHost("POST", "/close")).code).toBe("unavailable");
  });
});

describe("a ledger that is behind its contests", () => {
  const forget = (world, code) => {
    world.state.sql.query("DELETE FROM contests WHERE code = ?", code);
    world.state.sql.query("DELETE FROM marks");
  };

  it("gets their marks at the start, also of one that is closed", async () => {
    const { world, contest, won } = await begin();
    await contest.asHost("POST", "/close");
    world.state.sql.query("DELETE FROM marks");
    await world.ledger.reconcile();
    expect(await won()).toBe(1);
  });

  it("lists again one that it had forgotten, under its host and group", async () => {
    const { world, group, contest, won, listed, problems } = await begin();
    forget(world, contest.code);
    world.ledger.parts.platform.storedContests = () => [contest.code];
    await world.ledger.reconcile();
    expect([await won(), await listed(), await problems()]).toMatchObject([
      1,
      [{ host: group.host.name, group: group.code }],
      [],
    ]);
  });

  it("lets the host delete one that it had forgotten, and nobody else", async () => {
    const { world, api, contest, state } = await begin();
    forget(world, contest.code);
    expect((await contest.as((await api.join("Eve")).key)("DELETE")).code).toBe("not_host");
    await contest.asHost("DELETE");
    expect(state.tables()).toEqual([]);
  });

  it("shows the operator one whose group it does not know, to delete", async () => {
    const { world, api, group, contest, ana, state, listed, problems } = await begin();
    forget(world, contest.code);
    await group.asHost("DELETE");
    await ana.guess("kayak");
    await world.advance(10_000);
    expect([await problems(), await listed()]).toMatchObject([["stray_contest"], [{ fault: "stray" }]]);
    const fresh = new World().api;
    await fresh.admin("PUT", "/backup", (await api.admin("GET", "/backup")).json);
    expect((await fresh.admin("GET", "/contests")).json.contests).toMatchObject([{ fault: "stray", entrants: 1 }]);
    await api.admin("DELETE", `/contests/${contest.code}`);
    expect([await problems(), state.tables()]).toEqual([[], []]);
  });

  it("restores over one that it had forgotten, which then admits its members", async () => {
    const { world, api, group, contest, ana, won } = await begin();
    const backup = (await api.admin("GET", "/backup")).json;
    await group.asHost("POST", "/members/Cyrus/rename", { name: "Cy" });
    await ana.guess("kayak");
    forget(world, contest.code);
    await api.admin("PUT", "/restores/one", { ...backup, steps: 1, replace: true });
    await api.admin("PUT", "/restores/one/0", backup);
    expect([
      (await contest.playing(await group.signIn(1)).next()).game.number,
      (await ana.next()).game.number,
      await won(),
    ]).toEqual([1, 2, 1]);
  });
});

it("opens homework again when a clock that was ahead is put right", async () => {
  const { world, contest, member, ana } = await begin({ due: "2027-03-12T12:00:00Z", answers: "at-end" });
  await ana.guess(..."cghilm");
  const seen = async () => {
    const { contests, missed } = await member.home();
    return [contests[0].state, missed.length, (await contest.status()).state];
  };
  const { time } = world;
  await world.advance(365 * DAY);
  expect(await seen()).toEqual(["closed", 1, "closed"]);
  world.time = time;
  expect([await seen(), (await ana.guess("fjord")).game.points]).toEqual([["open", 0, "open"], 22]);
  await world.advance(2 * DAY);
  expect(await seen()).toEqual(["closed", 1, "closed"]);
});
