import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { newKey } from "../../shared/base/secrets.ts";
import { hostContest } from "../support/contest.ts";
import { World } from "../support/world.ts";

const DAY = 86_400_000;
const pack = (...words) => ({ words: words.map((word) => ({ word, difficulty: "easy" })) });

async function begin() {
  const world = new World();
  const sam = await world.api.join("Sam");
  await sam.playWin();
  const board = async () => world.advance(2000).then(() => world.api.board());
  return { world, api: world.api, sam, board };
}

/** Gives a player this many more finished picks, without the wait of playing them. */
function addOldPicks({ state }, name, count) {
  state.sql.query(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
     INSERT INTO picks (playerId, id, issuedAt, pack, difficulty, lives, word, guesses, outcome, points, reportedAt)
     SELECT id, 'M' || i, 0, 'food', 'easy', 7, 'fig', '["fig"]', 'won', 0, 9e12 FROM n, players WHERE name = ?`,
    count,
    name,
  );
}

async function exportInSteps(api, betweenSteps) {
  const steps = [];
  for (let query = ""; ; await betweenSteps?.()) {
    const { step, next, ...header } = (await api.admin("GET", `/export${query}`)).json;
    steps.push(step);
    if (next === null) return { header: { ...header, steps: steps.length }, steps };
    query = `?next=${encodeURIComponent(next)}`;
  }
}

async function restored({ header, steps }, world = new World()) {
  await world.api.admin("PUT", "/restores/one", header);
  for (const [index, step] of steps.entries()) {
    expect((await world.api.admin("PUT", `/restores/one/${index}`, step)).json).toEqual({ done: index + 1 });
  }
  return world;
}

describe("a backup in steps", () => {
  it("keeps a daily streak and today's one try on a busy server, in steps of bounded size", async () => {
    const { world, api, sam } = await begin();
    let today;
    for (let day = 0; day < 3; day++) {
      await world.advance(DAY);
      today = await sam.daily();
      await sam.win(today);
    }
    addOldPicks(world, "Sam", 10_500);
    const backup = await exportInSteps(api);
    expect(Math.max(...backup.steps.map((step) => Object.values(step).flat().length))).toBeLessThan(2100);
    const fresh = await restored(backup, new World({ start: new Date(world.time).toISOString() }));
    const again = await fresh.api.join("Sam", { key: sam.key });
    expect(await again.daily()).toMatchObject({ streak: 3, result: { outcome: "won" } });
    expect((await again.win(today)).json.player.wins).toBe(4);
    expect(fresh.state.sql.query("SELECT count(*) AS picks FROM picks")).toEqual([{ picks: 10_504 }]);
  });

  it("holds every player once when they fill several steps", async () => {
    const { api } = new World();
    const names = Array.from({ length: 150 }, (_, at) => `pupil${100 + at}`);
    for (const name of names) await api.join(name);
    const backup = await exportInSteps(api);
    expect(backup.steps.filter(({ players }) => players).length).toBeGreaterThan(1);
    const { sql } = (await restored(backup)).state;
    expect(sql.query("SELECT name FROM players ORDER BY name")).toEqual(names.map((name) => ({ name })));
  });

  it("holds each player as they stood at one instant, though they play on", async () => {
    const { world, api, sam } = await begin();
    const players = [await api.join("Ana"), sam, await api.join("Zed")];
    for (const player of players) addOldPicks(world, player.name, 2500);
    const playOn = async () => {
      for (const player of players) await player.playWin().then(() => player.pick());
    };
    const fresh = await restored(await exportInSteps(api, playOn));
    for (const { name } of players) {
      const [counts] = fresh.state.sql.query(
        `SELECT count(guesses) AS finished, count(*) - count(guesses) AS open FROM picks JOIN players ON players.id = playerId
         WHERE name = ? AND pack = 'english'`,
        name,
      );
      const { wins, bestStreak } = await fresh.api.get(`/v1/players/${name}`);
      expect([counts.finished, bestStreak, counts.open]).toEqual([wins, wins, 1]);
    }
  });

  it("stops an export that an operator's change would split", async () => {
    const { api } = await begin();
    const { next } = (await api.admin("GET", "/export")).json;
    await api.admin("DELETE", "/scores");
    expect((await api.admin("GET", `/export?next=${encodeURIComponent(next)}`)).code).toBe("out_of_step");
  });

  it("lets nobody play until it is whole, and goes on after a restart", async () => {
    const { api, sam } = await begin();
    const { header, steps } = await exportInSteps(api);
    const fresh = new World();
    const put = async (path, body) => await fresh.api.admin("PUT", `/restores/one${path}`, body);
    await put("", header);
    for (const index of [0, 1, 1]) await put(`/${index}`, steps[index]);
    await fresh.restart();
    await fresh.advance(5000);
    expect((await fresh.api.call("POST", "/v1/daily", { key: sam.key })).json.error.message).toContain(
      "being restored",
    );
    expect([fresh.kv.attempts, (await put("/3", {})).code, (await put("", header)).json]).toEqual([
      [],
      "out_of_step",
      { done: 2 },
    ]);
    for (let index = 2; index < steps.length; index++) await put(`/${index}`, steps[index]);
    await fresh.advance(2000);
    expect(await fresh.api.board()).toMatchObject([{ name: "Sam", wins: 1 }]);
  });
});

describe("a restore under way", () => {
  async function backupWithContest() {
    const { api, sam } = await begin();
    const { code } = await hostContest(api, {}, sam);
    return { code, ...(await exportInSteps(api)) };
  }

  it("answers 503 for a contest that it has not reached, and 404 for a wrong code once it is done", async () => {
    const { code, header, steps } = await backupWithContest();
    const fresh = new World();
    const statuses = () =>
      Promise.all([code, "AAAAAA"].map(async (each) => (await fresh.api.call("GET", `/v1/contests/${each}`)).status));
    await fresh.api.admin("PUT", "/restores/one", header);
    expect(await statuses()).toEqual([503, 503]);
    await restored({ header, steps }, fresh);
    expect(await statuses()).toEqual([200, 404]);
  });

  it("leaves nothing of a contest that it was making when it stopped, for a later restore to keep", async () => {
    const { api, sam } = await begin();
    const { asHost, enter } = await hostContest(api, {}, sam);
    const monday = await exportInSteps(api);
    await enter("Ana");
    await asHost("PATCH", "", { title: "Tuesday" });
    const tuesday = await exportInSteps(api);
    const fresh = new World();
    const { getByName } = fresh.env.CONTESTS;
    const losingTheAnswer = (code) => ({
      fetch: (request) =>
        getByName(code)
          .fetch(request)
          .then(() => Promise.reject({ overloaded: true })),
    });
    fresh.env.CONTESTS.getByName = losingTheAnswer;
    await fresh.api.admin("PUT", "/restores/monday", monday.header);
    for (const [index, step] of monday.steps.entries()) await fresh.api.admin("PUT", `/restores/monday/${index}`, step);
    fresh.env.CONTESTS.getByName = getByName;
    await restored({ ...tuesday, header: { ...tuesday.header, replace: true } }, fresh);
    expect((await exportInSteps(fresh.api)).steps).toEqual(tuesday.steps);
  });

  it("gives a contest the key that its host has in the backup, though that was reset during the export", async () => {
    const { api, sam } = await begin();
    const { code } = await hostContest(api, {}, sam);
    let steps = 0;
    const backup = await exportInSteps(
      api,
      () => ++steps === 2 && api.admin("PUT", "/players/Sam/key", { key: newKey() }),
    );
    expect((await (await restored(backup)).api.call("GET", `/v1/contests/${code}/marks`, sam)).status).toBe(200);
  });

  it("ends when another begins, and leaves nothing of its own in that one", async () => {
    const [first, second] = [await backupWithContest(), await backupWithContest()];
    const fresh = new World();
    const put = (path, body) => fresh.api.admin("PUT", `/restores/${path}`, body);
    const at = first.steps.findIndex(({ contests }) => contests);
    await put("first", first.header);
    for (let index = 0; index < at; index++) await put(`first/${index}`, first.steps[index]);
    // The second begins while the first is waiting for a contest's object.
    const { getByName } = fresh.env.CONTESTS;
    fresh.env.CONTESTS.getByName = (code) => ({
      async fetch(request) {
        fresh.env.CONTESTS.getByName = getByName;
        await put("one", { ...second.header, replace: true });
        return getByName(code).fetch(request);
      },
    });
    expect((await put(`first/${at}`, first.steps[at])).code).toBe("out_of_step");
    expect((await put("first/0", first.steps[1])).code).toBe("out_of_step");
    await restored(second, fresh);
    expect((await exportInSteps(fresh.api)).steps).toEqual(second.steps);
    expect((await fresh.api.call("GET", `/v1/contests/${first.code}`)).status).toBe(404);
  });
});

describe("whatever is stored", () => {
  const AWKWARD = [
    "QUİT",
    "İ".repeat(60),
    "z\u0301\u0302\u0303\u0304".repeat(15),
    "ǅ",
    "ẞ",
    " x ",
    "ΟΣ",
    "a\x1b[0m",
    "\ud800a",
  ];
  const text = fc.oneof(
    fc.constantFrom(...AWKWARD, "Ana", "cat", "Dog"),
    fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 }),
  );
  const maybe = (what) => fc.option(what, { nil: undefined });
  const entry = fc.record({
    word: text,
    clue: maybe(text),
    written: maybe(text),
    also: maybe(fc.array(text, { maxLength: 2 })),
    difficulty: fc.constant("easy"),
  });
  const list = fc.record({
    words: fc.array(entry, { minLength: 1, maxLength: 2 }),
    language: fc.constantFrom(undefined, "tr", "de", "EL"),
    title: maybe(text),
  });
  const visit = fc.record({ name: text, list, guesses: fc.array(text, { maxLength: 3 }) });

  it("restores, and exports again the same", async () => {
    let contests = 0;
    const property = fc.asyncProperty(fc.array(visit, { maxLength: 4 }), async (visits) => {
      const { api } = new World();
      for (const [index, { name, list, guesses }] of visits.entries()) {
        const key = newKey();
        const call = async (method, path, body) => (await api.call(method, `/v1${path}`, { key, body })).json;
        const player = `/players/${encodeURIComponent(name.toWellFormed())}`;
        await call("PUT", player);
        await api.admin("PUT", `/packs/week${index}`, list);
        const { code } = await call("POST", "/contests", list);
        contests += Number(!!code);
        await call("PUT", `/contests/${code}${player}`);
        for (const base of ["", `/contests/${code}`]) {
          const { game } = await call("POST", `${base}/games`, { mode: "casual", pack: `week${index}` });
          for (const guess of guesses) await call("POST", `${base}/games/${game?.id}/guesses`, { guess });
        }
      }
      const backup = await exportInSteps(api);
      expect(await exportInSteps((await restored(backup)).api)).toEqual(backup);
    });
    const longName = { name: AWKWARD[2], list: { words: [{ word: "cat" }] }, guesses: [] };
    await fc.assert(property, { seed: 3, numRuns: 60, examples: [[[longName]]] });
    expect(contests).toBeGreaterThan(10);
  });

  it("restores though today's rules would refuse it as new", async () => {
    const { api, sam } = await begin();
    const { code } = await hostContest(api, {}, sam);
    const backup = (await api.admin("GET", "/backup")).json;
    const { archive } = backup.contests[0];
    [archive.setup.terms.title, archive.words[0].word] = ["z".repeat(85), "quit"];
    backup.packs = [{ name: "old", ...pack("i̇".repeat(60)) }];
    const fresh = new World().api;
    expect((await fresh.admin("PUT", "/backup", backup)).status).toBe(200);
    expect((await fresh.get(`/v1/contests/${code}`)).title).toHaveLength(85);
  });

  it("was checked as it is stored, in lower case", async () => {
    const { sam } = await begin();
    const { json } = await sam.post("/v1/contests", { language: "tr", words: [{ word: "QUİT" }] });
    expect(json.error.message).toBe("words.0.word: That word would end the game.");
  });
});

describe("a backup as one document", () => {
  it("restores players, scores, packs, open picks and the signing key", async () => {
    const { api, sam, board } = await begin();
    await api.admin("PUT", "/packs/week", pack("cat"));
    const [open, daily] = [await sam.pick("easy", "week"), await sam.daily()];
    await sam.win(daily);
    const backup = (await api.admin("GET", "/backup")).json;
    expect(JSON.stringify(backup)).not.toContain(sam.key);

    const fresh = new World();
    await fresh.api.call("POST", "/v1/results", { key: sam.key, body: { token: open.token, guesses: [] } });
    expect((await fresh.api.admin("PUT", "/backup", backup)).json).toEqual({ players: 1 });
    expect((await fresh.api.admin("GET", "/backup")).json).toEqual(backup);
    await fresh.advance(2000);
    expect(await fresh.api.board()).toEqual(await board());
    const restored = await fresh.api.join("Sam", { key: sam.key });
    expect((await restored.win(daily)).json.player.wins).toBe(2);
    expect((await restored.win(open)).json.player.wins).toBe(3);
  });

  it("answers pick_gone for a pick made after it", async () => {
    const { api, sam } = await begin();
    const fresh = new World().api;
    await fresh.admin("PUT", "/backup", (await api.admin("GET", "/backup")).json);
    expect(await (await fresh.join("Sam", { key: sam.key })).win(await sam.pick())).toMatchObject({
      status: 410,
      code: "pick_gone",
    });
  });

  it("goes only onto an empty server", async () => {
    const { api } = await begin();
    expect((await api.admin("PUT", "/backup", (await api.admin("GET", "/backup")).json)).code).toBe("not_empty");
  });

  it.each([
    ["a later version", (backup) => ({ ...backup, version: 99 })],
    ["a row twice", (backup) => ({ ...backup, scores: [...backup.scores, backup.scores[0]] })],
    ["a damaged history", (backup) => ({ ...backup, players: [{ ...backup.players[0], history: "{" }] })],
  ])("with %s restores nothing", async (_, damage) => {
    const fresh = new World().api;
    const backup = (await (await begin()).api.admin("GET", "/backup")).json;
    expect((await fresh.admin("PUT", "/backup", damage(backup))).status).toBe(400);
    expect((await fresh.call("GET", "/v1/players/Sam")).status).toBe(404);
  });
});
