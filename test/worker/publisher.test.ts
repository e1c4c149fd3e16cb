import { beforeEach, describe, expect, it, vi } from "vitest";
import { SNAPSHOT_KEY } from "../../shared/ledger/snapshot.ts";
import { World } from "../support/world.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

beforeEach(() => vi.spyOn(console, "error").mockImplementation(() => {}).mockRestore);

async function begin(options) {
  const world = new World(options);
  const sam = await world.api.join("Sam");
  const winsIn = (write) => JSON.parse(write.value).boards["any/all"][0][2];
  return { world, sam, kv: world.kv, winsIn, published: () => winsIn(world.kv.writes.at(-1)) };
}

describe("pacing", () => {
  it("writes each result within 2 s while the burst lasts", async () => {
    const { world, sam, kv, published } = await begin();
    for (let wins = 1; wins <= 20; wins++) {
      await sam.playWin();
      await world.advance(wins % 2 ? 2000 : 1100);
      expect(published()).toBe(wins);
    }
    expect(kv.refused).toBe(0);
  });

  it("keeps within KV's limits and 160 s through a day of constant play and restarts", async () => {
    const { world, sam, kv, winsIn } = await begin({ start: "2027-03-10T00:00:00Z" });
    const playedAt = [];
    for (let step = 0; step < 1200; step++) {
      await sam.playWin();
      playedAt.push(world.time);
      if (step % 7 === 0) await world.restart();
      await world.advance(step < 100 ? 300 : 79_000);
    }
    await world.advance(3 * MINUTE);

    const busiestDay = kv.attempts.filter(({ at }) => at < Date.parse("2027-03-11")).length;
    expect(kv.refused).toBe(0);
    expect(busiestDay).toSatisfy((writes) => writes > 950 && writes < 1000);
    const writes = kv.writes.map((write) => ({ at: write.at, wins: winsIn(write) }));
    const waits = playedAt.map((at, game) => writes.find(({ wins }) => wins > game).at - at);
    expect(Math.max(...waits)).toBeLessThanOrEqual(161_000);
  });

  it.each([
    ["10 s through an hour on the free plan", {}, 720, 5000, 10_000],
    ["2 s always with LIVE_BOARDS", { LIVE_BOARDS: "true" }, 150, 300, 1500],
  ])("writes constant play within %s", async (_, env, games, gap, longest) => {
    const { world, sam, kv, winsIn } = await begin({ start: "2027-03-10T00:00:00Z", env });
    const playedAt = [];
    for (let game = 0; game < games; game++) {
      await sam.playWin();
      playedAt.push(world.time);
      await world.advance(gap);
    }
    await world.advance(longest);
    const writes = kv.writes.map((write) => ({ at: write.at, wins: winsIn(write) }));
    const waits = playedAt.map((at, game) => writes.find(({ wins }) => wins > game).at - at);
    expect([Math.max(...waits) <= longest, kv.refused]).toEqual([true, 0]);
  });

  it("writes an operator's change at once, when play has to wait", async () => {
    const { world, sam, kv } = await begin();
    await (await world.api.join("Rude")).playWin();
    for (let game = 0; game < 26; game++) await sam.playWin().then(() => world.advance(1100));
    expect(world.state.alarmAt - world.time).toBeGreaterThan(1100);
    await world.api.admin("DELETE", "/players/Rude");
    await world.advance(1100);
    expect(kv.writes.at(-1).value).not.toContain("Rude");
  });

  it("writes nothing for claims, picks, reads or a repeated result", async () => {
    const { world, sam, kv } = await begin();
    const pick = await sam.pick();
    await world.api.board();
    await world.advance(HOUR);
    expect(kv.attempts).toEqual([]);
    for (let time = 0; time < 2; time++) {
      await sam.win(pick);
      await world.advance(HOUR);
    }
    expect(kv.attempts).toHaveLength(1);
  });

  it("publishes a result that arrives during a write", async () => {
    const { world, sam, kv, published } = await begin();
    kv.whileWriting = async () => {
      kv.whileWriting = undefined;
      await sam.playWin();
    };
    await sam.playWin();
    await world.advance(2000);
    expect([published(), kv.refused]).toEqual([2, 0]);
  });

  it("publishes after a crash that lost the alarm", async () => {
    const { world, sam, published } = await begin();
    await sam.playWin();
    world.state.alarmAt = null;
    await world.restart();
    await world.advance(1000);
    expect(published()).toBe(1);
  });
});

describe("faults", () => {
  it("counts results and serves the board while KV fails for an hour, then heals", async () => {
    const { world, sam, kv, published } = await begin();
    kv.failing = true;
    for (let wins = 1; wins <= 6; wins++) {
      expect((await sam.playWin()).json.player.wins).toBe(wins);
      await world.advance(10 * MINUTE);
    }
    expect((await world.api.board())[0].wins).toBe(6);
    expect(kv.attempts.length).toBeLessThanOrEqual(30 + 36);
    kv.failing = false;
    await world.advance(3 * MINUTE);
    expect(published()).toBe(6);
  });

  it.each([
    ["missing", () => null],
    ["cut short", (value) => value.slice(0, 40)],
    ["of another shape", () => '{"version":1,"boards":[]}'],
    ["wrong in one row", (value) => value.replace('"Sam",120', '"Sam","120"')],
  ])("serves and mends a value that is %s, with one write however many read it", async (_, damage) => {
    const { world, sam, kv, published } = await begin({ lagMs: MINUTE });
    await sam.playWin();
    await world.advance(5 * MINUTE);
    kv.corrupt(SNAPSHOT_KEY, damage(kv.writes[0].value));
    for (let second = 0; second < 90; second++) {
      expect(await world.api.board()).toEqual([{ rank: 1, place: 1, name: "Sam", points: 120, wins: 1, losses: 0 }]);
      await world.advance(1000);
    }
    expect([published(), kv.attempts.length]).toEqual([1, 2]);
  });

  it("serves the board and the page while the ledger is down", async () => {
    const { world, sam } = await begin();
    await sam.playWin();
    await world.advance(2000);
    world.ledgerFault = "Durable Object is overloaded";
    expect((await world.api.board())[0].name).toBe("Sam");
    expect((await world.api.call("GET", "/")).text).toContain("Sam");
    expect(await sam.post("/v1/picks", { difficulty: "easy" })).toMatchObject({ status: 503, code: "unavailable" });
  });

  it("says 503, and not an empty board, when both are down", async () => {
    const { world, kv } = await begin();
    kv.failing = true;
    world.ledgerFault = "Durable Object is overloaded";
    expect((await world.api.call("GET", "/v1/leaderboard")).code).toBe("unavailable");
  });
});

describe("periods", () => {
  it.each([
    ["UTC", "2027-03-13T12:00:00Z", "2027-03-14T00:00:00Z", "2027-03-15T00:00:00Z"],
    ["America/Los_Angeles", "2027-03-13T20:00:00Z", "2027-03-14T08:00:00Z", "2027-03-15T07:00:00Z"],
  ])("empty at midnight in %s with nobody playing, and then count afresh", async (timeZone, start, sunday, monday) => {
    const { world, sam, kv } = await begin({ timeZone, start });
    const wins = () =>
      Promise.all(
        ["today", "week", "all"].map(async (period) => (await world.api.board(`?period=${period}`))[0]?.wins),
      );
    await sam.playWin();
    await world.advance(Date.parse(sunday) - world.time - 1);
    expect(await wins()).toEqual([1, 1, 1]);
    await world.advance(1);
    expect(await wins()).toEqual([undefined, 1, 1]);
    await world.advanceTo(monday);
    expect(await wins()).toEqual([undefined, undefined, 1]);
    expect(kv.attempts).toHaveLength(1);
    expect(await world.api.get("/v1/players/Sam?period=week")).toMatchObject({ points: 0, rank: null });
    await sam.playWin();
    await world.advance(2000);
    expect(await wins()).toEqual([1, 1, 2]);
  });
});

describe("a wrong clock", () => {
  it.each([
    ["2 h", 2 * HOUR, false],
    ["2 h, through a restart", 2 * HOUR, true],
    ["48 h", 48 * HOUR, true],
  ])("that was %s ahead holds up no board, and takes no game off one", async (_, error, restarts) => {
    const { world, sam } = await begin();
    await sam.playWin();
    await world.advance(error);
    await sam.win(await sam.daily());
    await world.advance(100);
    await sam.playWin();
    await world.api.board();
    world.time -= error;
    // KV's own clock was right all along.
    for (const write of [...world.kv.attempts, ...world.kv.writes]) write.at = world.time - 1000;
    if (restarts) await world.restart();
    await sam.win(await sam.daily());
    await sam.playWin();
    await world.advance(2000);
    const wins = async (period) => (await world.api.board(`?period=${period}`))[0]?.wins;
    expect([await wins("today"), await wins("daily")]).toEqual([error > 12 * HOUR ? 3 : 4, 1]);
  });

  it("or a zone moved west just after Monday's midnight erases no week", async () => {
    const { world, sam } = await begin({ start: "2027-03-14T23:00:00Z" });
    await sam.playWin();
    await world.advanceTo("2027-03-15T00:05:00Z");
    await sam.playWin();
    world.env.TIME_ZONE = "America/New_York";
    await world.restart();
    await sam.playWin();
    const week = async () => (await world.api.get("/v1/players/Sam?period=week")).wins;
    expect(await week()).toBe(2);
    await world.advance(6 * HOUR);
    expect(await week()).toBe(1);
  });

  it("that was behind leaves no board empty", async () => {
    const { world, sam } = await begin();
    await sam.playWin();
    for (const error of [-8 * 24 * HOUR, 8 * 24 * HOUR]) {
      await world.advance(2000);
      world.time += error;
      world.kv.attempts = [];
      await world.restart();
    }
    await world.advance(2000);
    expect(await world.api.board("?period=today")).toHaveLength(1);
  });

  it("sets an alarm again that never rang", async () => {
    const { world, sam } = await begin();
    await sam.playWin();
    world.time += 61_000;
    await sam.pick();
    expect(world.state.alarmAt).toBe(world.time);
  });
});

it("says that a day's allowance is spent, and when it is back", async () => {
  const { world, sam } = await begin();
  world.ledgerFault = "Exceeded allowed volume of requests in Durable Objects free tier.";
  const { code, json, headers } = await sam.post("/v1/daily");
  expect([code, json.error.message]).toEqual([
    "allowance_spent",
    expect.stringMatching(/allowance.*00:00 UTC, in \d+ h/),
  ]);
  expect(Number(headers.get("retry-after"))).toBeGreaterThan(0);
});

it("tells a client to wait, and not to retry, when the ledger is overloaded", async () => {
  const world = new World();
  world.ledgerFault = Object.assign(new Error("Durable Object is overloaded."), { overloaded: true });
  const { status, code, headers } = await world.api.call("GET", "/v1/packs");
  expect([status, code, headers.get("retry-after")]).toEqual([503, "overloaded", "5"]);
});
