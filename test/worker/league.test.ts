import { expect, it } from "vitest";
import { SNAPSHOT_KEY } from "../../shared/ledger/snapshot.ts";
import { endingLines } from "../../shared/messages/player.ts";
import { absentFrom } from "../support/api.ts";
import { World } from "../support/world.ts";

const DAY = 86_400_000;
const MONDAY = "2027-03-08T12:00:00Z";

async function winDaily(player, misses = 0) {
  const { token, word } = await player.daily();
  return (await player.post("/v1/results", { token, guesses: [...absentFrom(word, misses), word] })).json.points;
}

async function league(world, week = "this") {
  await world.advance(60_000);
  return world.api.get(`/v1/league?week=${week}`);
}

it("adds up the best five daily words, and no other game", async () => {
  const world = new World({ start: MONDAY });
  const [ana, bo] = [await world.api.join("Ana"), await world.api.join("Bo")];
  const [anas, bos] = [[], []];
  for (const [day, misses] of [5, 0, 1, 4, 0, 2, 3].entries()) {
    if (day > 0) await world.advance(DAY);
    anas.push(await winDaily(ana, misses));
    bos.push(day < 5 ? await winDaily(bo) : null);
    await ana.playWin();
  }
  expect(await league(world)).toMatchObject({
    week: "2027-03-08",
    entries: [
      { rank: 1, place: 1, name: "Bo", points: 220, days: bos },
      { rank: 2, place: 2, name: "Ana", points: anas[1] + anas[2] + anas[4] + anas[5] + anas[6], days: anas },
    ],
  });
  expect((await world.api.call("GET", "/?board=league")).text).toContain(`>(${anas[0]})<`);
});

it("turns at the server's Monday and names the winners, from KV and with no write", async () => {
  const world = new World({ start: "2027-03-14T14:50:00Z", timeZone: "Asia/Tokyo" });
  const [ana, bo, cy] = await Promise.all(["Ana", "Bo", "Cy"].map((name) => world.api.join(name)));
  await Promise.all([winDaily(ana), winDaily(bo), cy.lose(await cy.daily())]);
  const { entries, lastWinners } = await league(world);
  expect([entries.map(({ place, days }) => [place, days[6]]), lastWinners]).toEqual([
    [
      [1, 44],
      [1, 44],
      [3, 0],
    ],
    [],
  ]);
  const before = [world.kv.attempts.length, world.ledgerRequests];
  await world.advanceTo("2027-03-14T15:00:00Z");
  expect(await league(world)).toMatchObject({
    week: "2027-03-15",
    entries: [],
    lastWinners: [{ name: "Ana" }, { name: "Bo" }],
  });
  expect(await league(world, "last")).toMatchObject({ week: "2027-03-08", entries });
  expect((await world.api.call("GET", "/?board=league")).text).toContain(
    "Ana and Bo shared last week's league with 44 points each.",
  );
  await world.advance(7 * DAY);
  expect(await league(world, "last")).toMatchObject({ week: "2027-03-15", entries: [], lastWinners: [] });
  expect([world.kv.attempts.length, world.ledgerRequests]).toEqual(before);
  expect(new Set(world.kv.writes.map(({ key }) => key))).toEqual(new Set([SNAPSHOT_KEY]));
});

it("ends a daily word with the player's place, in the week that the word was dealt", async () => {
  const world = new World({ start: "2027-03-14T23:50:00Z" });
  const [ana, bo] = [await world.api.join("Ana"), await world.api.join("Bo")];
  const ending = async (player, { id }) =>
    endingLines((await player.post(`/v1/games/${id}/guesses`, { guess: "" })).json, world.time);
  const [anas, bos] = [await ana.daily(), await bo.daily()];
  await ana.win(anas);
  expect((await ending(ana, anas)).slice(0, 2)).toEqual(["+44 points. Ana has 44.", "This week's league: 44 points."]);
  await world.advanceTo("2027-03-15T00:05:00Z");
  await bo.lose(bos);
  expect(await ending(bo, bos)).toContain("Last week's league: 0 points, rank 2.");
});

it("follows a removed player, a reset and a backup", async () => {
  const world = new World({ start: MONDAY });
  const [ana, bo] = [await world.api.join("Ana"), await world.api.join("Bo")];
  await winDaily(ana);
  await world.api.admin("DELETE", "/scores");
  expect((await league(world)).entries).toEqual([]);
  await world.advance(DAY);
  await Promise.all([winDaily(ana), winDaily(bo)]);
  await world.api.admin("DELETE", "/players/Bo");
  const { entries } = await league(world);
  expect(entries).toEqual([
    { rank: 1, place: 1, name: "Ana", points: 44, days: [null, 44, null, null, null, null, null] },
  ]);

  const other = new World({ start: MONDAY });
  await other.advance(8 * DAY);
  await other.api.admin("PUT", "/backup", (await world.api.admin("GET", "/backup")).json);
  expect((await league(other, "last")).entries).toEqual(entries);
});

it("is asked of the ledger while KV holds an earlier release's boards", async () => {
  const world = new World();
  await winDaily(await world.api.join("Ana"));
  await world.advance(60_000);
  const { week: _, leagues: __, ...boards } = JSON.parse(world.kv.writes.at(-1).value);
  world.kv.corrupt(SNAPSHOT_KEY, JSON.stringify({ ...boards, version: 2 }));
  expect((await league(world)).entries).toHaveLength(1);
  await world.advance(60_000);
  expect(JSON.parse(world.kv.writes.at(-1).value).version).toBe(3);
});
