import { describe, expect, it } from "vitest";
import { csvOf } from "../../shared/base/csv.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { reportRows } from "../../shared/reports/marks.ts";
import { hostContest, WORDS } from "../support/contest.ts";
import { World } from "../support/world.ts";

const DAY = 86_400_000;
const rows = ({ standings }) => standings.map(({ place, name, points, done }) => `${place} ${name} ${points} ${done}`);

async function begin(terms, options) {
  const world = new World(options);
  return { world, api: world.api, ...(await hostContest(world.api, terms)) };
}

describe("playing", () => {
  it("goes word by word, scores at × 1, shares places, and ends with the answers", async () => {
    const { enter, status } = await begin();
    const [ana, bo, cy] = [await enter("Ana"), await enter("Bo"), await enter("Cy")];
    for (const entrant of [bo, ana]) await entrant.guess("x", "zebra");
    expect(await cy.guess("?", "zebra")).toMatchObject({ game: { points: 11, number: 1 }, standing: { place: 3 } });
    expect(rows(await status())).toEqual(["1 Ana 20 1", "1 Bo 20 1", "3 Cy 11 1"]);
    await ana.guess(..."bcdefg");
    await ana.guess("fjord");
    const { game, played } = await ana.next();
    expect([game, played.map(({ word, outcome }) => `${word} ${outcome}`)]).toEqual([
      null,
      ["zebra won", "kayak lost", "fjord won"],
    ]);
  });

  it.each([
    ["shown", "A striped grazer", "clue-again", 22],
    ["none", undefined, "clues-off", 22],
  ])("with clues %s charges nothing for asking", async (clues, clue, verdict, points) => {
    const ana = await (await begin({ clues })).enter("Ana");
    const asked = await ana.guess("?");
    expect([asked.game.clue, asked.verdict, (await ana.guess("zebra")).game.points]).toEqual([clue, verdict, points]);
  });

  it("shuffles for each entrant, who still gets every word", async () => {
    const { enter } = await begin({ shuffle: true });
    const orders = new Set();
    for (let index = 0; index < 12; index++) {
      const entrant = await enter(`pupil${index}`);
      for (const _ of WORDS) await entrant.call("POST", `/games/${(await entrant.next()).game.id}/resign`);
      const words = (await entrant.next()).played.map(({ word }) => word);
      expect(words.toSorted()).toEqual(["fjord", "kayak", "zebra"]);
      orders.add(words.join());
    }
    expect(orders.size).toBeGreaterThan(1);
  });

  it("draws from a pack, with its clues and language", async () => {
    const { asHost } = await begin({ words: undefined, pack: "spanish", difficulty: "easy", count: 7 });
    const { words, terms } = (await asHost("GET", "/report")).json;
    expect([new Set(words.map(({ word }) => word)).size, words.every(({ clue }) => clue), terms.language]).toEqual([
      7,
      true,
      "es",
    ]);
  });

  it("changes nothing for any request that is sent twice", async () => {
    const { host, code, enter, asHost, status } = await begin({ live: true, id: "once" });
    expect((await host.post("/v1/contests", { words: WORDS, id: "once" })).json.code).toBe(code);
    const ana = await enter("Ana");
    expect([ana.entered.status, (await enter("ANA", ana.key)).entered]).toMatchObject([
      201,
      { status: 200, json: { name: "Ana" } },
    ]);
    for (const _ of "12") expect((await asHost("POST", "/start")).json.state).toBe("open");
    await ana.guess("x", "x", "zebra", "zebra");
    const { id } = (await ana.next()).game;
    for (const _ of "12") await ana.call("POST", `/games/${id}/resign`);
    expect(rows(await status())).toEqual(["1 Ana 20 2"]);
  });

  it("tells no unplayed word or its clue, and lets nobody skip ahead", async () => {
    const { enter, as, asHost } = await begin({ clues: "shown" });
    const [ana, bo] = [await enter("Ana"), await enter("Bo")];
    for (const { word } of WORDS) await bo.guess(word);
    const { id } = (await ana.guess("zebra")).game;
    const answers = [await as()("GET"), await ana.call("POST", "/games"), await ana.call("GET", "/report")];
    for (const other of [id.replace(/1$/, "3"), id.replace("-0-1", "-1-2")]) {
      answers.push(await ana.call("POST", `/games/${other}/resign`));
      expect(answers.at(-1).status).toBe(404);
    }
    await asHost("POST", "/close");
    answers.push(
      await ana.call("POST", `/games/${id.replace(/1$/, "2")}/resign`),
      await ana.call("POST", "/games"),
      await as()("GET"),
    );
    expect(answers.map(({ text }) => text).join()).not.toMatch(/kayak|fjord|inlet/);
  });

  it("sends the ledger nothing once its entrants are in, even after a restart", async () => {
    const { world, enter, asHost, status } = await begin({ live: true });
    const ana = await enter("Ana");
    world.ledgerRequests = 0;
    await asHost("POST", "/start");
    await ana.guess("x");
    await world.restart();
    expect((await ana.next()).game.misses).toEqual(["x"]);
    await ana.guess("zebra");
    await Promise.all([status(), asHost("GET", "/report"), asHost("POST", "/lock")]);
    expect(world.ledgerRequests).toBe(0);
  });
});

describe("a live contest", () => {
  it("waits in its lobby, puts the first to a score ahead, and scores nothing once time is up", async () => {
    const { world, enter, asHost, status } = await begin({ live: true, minutes: 2 });
    const [ana, bo] = [await enter("Ana"), await enter("Bo")];
    expect([(await status()).state, (await ana.call("POST", "/games")).code]).toEqual(["lobby", "not_started"]);
    expect((await asHost("POST", "/start")).json.clock.endsAt).toBe("2027-03-10T12:02:00.000Z");
    await bo.guess("zebra");
    await ana.guess("zebra");
    await (await enter("Late")).guess("x");
    const { id } = (await ana.guess("k", "a")).game;
    // The alarm has not rung, and the clock alone must decide.
    world.time += 120_000;
    expect((await ana.call("POST", `/games/${id}/guesses`, { guess: "y" })).json.error.reason).toBe("over");
    expect([(await status()).state, rows(await status())]).toEqual([
      "closed",
      ["1 Bo 22 1", "2 Ana 22 1", "3 Late 0 0"],
    ]);
    expect((await enter("Later")).entered.code).toBe("no_entry");
  });

  it("is not stretched by a start under a wrong clock", async () => {
    const { world, asHost, status } = await begin({ live: true, minutes: 2 });
    world.time += DAY;
    await asHost("POST", "/start");
    world.time -= DAY;
    await status();
    await world.advance(120_000);
    expect((await status()).state).toBe("closed");
  });
});

it("outlives a clock that is wrong for a moment, whichever way", async () => {
  const { world, asHost, status } = await begin({ live: true, minutes: 30 });
  const homework = await hostContest(world.api);
  await asHost("POST", "/start");
  for (const [error, look] of [
    [-DAY, status],
    [365 * DAY, homework.status],
  ]) {
    world.time += error;
    await look();
    world.time -= error;
    expect((await look()).state).toBe("open");
  }
});

describe("hosting", () => {
  it.each([
    "POST /start",
    "POST /lock",
    "POST /unlock",
    "POST /close",
    "DELETE /players/Bo",
    "POST /players/Bo/readmit",
    "GET /report",
    "GET /marks",
    "PATCH ",
    "POST /reopen",
    "POST /players/Bo/rename",
    "DELETE ",
  ])("refuses `%s` to an entrant and to another player", async (route) => {
    const { api, enter, as, asHost } = await begin({ live: true });
    const [ana] = [await enter("Ana"), await enter("Bo")];
    const before = (await asHost("GET", "/report")).json;
    for (const { key } of [ana, await api.join("Stranger")])
      expect((await as(key)(...route.split(" "))).code).toBe("not_host");
    expect((await asHost("GET", "/report")).json).toEqual(before);
  });

  it("locks out newcomers, keeps the removed out, and readmits a lost device with its progress", async () => {
    const { enter, asHost, status } = await begin();
    const [ana, rude] = [await enter("Ana"), await enter("Rude")];
    await ana.guess("zebra");
    await ana.guess("x");
    await asHost("DELETE", "/players/rude");
    const tries = [
      await rude.call("POST", "/games"),
      (await enter("Rude")).entered,
      (await enter("Polite", rude.key)).entered,
    ];
    expect([tries.map(({ code }) => code), rows(await status())]).toEqual([Array(3).fill("removed"), ["1 Ana 22 1"]]);
    await asHost("POST", "/lock");
    expect([(await enter("New")).entered.code, (await enter("Ana")).entered.code]).toEqual(["no_entry", "name_taken"]);
    await asHost("POST", "/players/Ana/readmit");
    expect((await (await enter("Ana")).next()).game).toMatchObject({ number: 2, misses: ["x"] });
    expect([(await ana.call("POST", "/games")).code, (await enter("Ana")).entered.code]).toEqual([
      "bad_key",
      "name_taken",
    ]);
  });

  it("does not leave a readmitted name for the taking once its own device plays on", async () => {
    const { enter, asHost } = await begin();
    const ana = await enter("Ana");
    await asHost("POST", "/players/Ana/readmit");
    const readmission = async () => (await asHost("GET", "/report")).json.entrants[0].readmission;
    expect(await readmission()).toBe("waiting");
    await ana.guess("x");
    expect([(await enter("Ana")).entered.code, await readmission()]).toEqual(["name_taken", "lapsed"]);
  });

  it("reports each entrant against each word, in a CSV where nothing is a formula", async () => {
    const words = [
      { word: "=sum", clue: '@cmd, "x"' },
      { word: "καλός", clue: "-1+1" },
    ];
    const { enter, asHost } = await begin({ words, title: "+Week 3" });
    const [zoe] = [await enter("Zoë"), await enter("007")];
    await zoe.guess("x", "?", "sum");
    await zoe.guess(..."βγδεζη");
    const report = (await asHost("GET", "/report")).json;
    expect(report.words).toMatchObject([
      { won: 1, lost: 0 },
      { won: 0, lost: 1 },
    ]);
    expect((await csvOf(reportRows(report))).split("\r\n").slice(0, 4)).toEqual([
      "\ufeffcontest,place,name,total points,finished,word,clue,result,misses,used clue,points,guesses",
      `"'+Week 3",1,Zoë,10,yes,"'=sum","'@cmd, ""x""",won,1,yes,10,x ? sum`,
      `"'+Week 3",1,Zoë,10,yes,καλός,"'-1+1",lost,6,no,0,β γ δ ε ζ η`,
      `"'+Week 3",2,"'007",0,no,"'=sum","'@cmd, ""x""",not begun,,,0,`,
    ]);
  });

  it("follows the host to a new key, and goes when they or the operator remove it", async () => {
    const { api, host, code, as, asHost } = await begin();
    const [second, third] = [await hostContest(api, {}, host), await hostContest(api, {}, host)];
    const key = newKey();
    const listed = async () =>
      (await api.call("GET", "/v1/contests", { key })).json.contests.map((contest) => contest.code).sort();
    await api.admin("PUT", `/players/${host.name}/key`, { key });
    expect([(await asHost("POST", "/lock")).code, await listed()]).toEqual([
      "not_host",
      [code, second.code, third.code].sort(),
    ]);
    await as(key)("DELETE");
    await api.admin("DELETE", `/contests/${second.code.toLowerCase()}`);
    expect([await listed(), (await second.as()("GET")).status]).toEqual([[third.code], 404]);
    await api.admin("DELETE", `/players/${host.name}`);
    expect([(await third.as()("GET")).status, (await api.admin("GET", "/contests")).json.contests]).toEqual([404, []]);
  });

  it("is in the backup, and a restore that replaces a server erases the contests that it had", async () => {
    const { api, code, host, enter, status } = await begin();
    const ana = await enter("Ana");
    await ana.guess("zebra");
    await ana.guess("x");
    const backup = (await api.admin("GET", "/backup")).json;
    const fresh = new World().api;
    const other = await hostContest(fresh);
    await fresh.admin("PUT", "/restores/one", { ...backup, steps: 1, replace: true });
    await fresh.admin("PUT", "/restores/one/0", backup);
    expect([await fresh.get(`/v1/contests/${code}`), (await other.as()("GET")).status]).toEqual([await status(), 404]);
    expect((await fresh.call("POST", `/v1/contests/${code}/games`, { key: ana.key })).json.game.misses).toEqual(["x"]);
    expect((await fresh.call("GET", "/v1/contests", { key: host.key })).json.contests).toMatchObject([
      { code, entrants: 1 },
    ]);
  });
});

describe("limits", () => {
  const numbered = (count) => Array.from({ length: count }, (_, index) => ({ word: `w${index}` }));

  it.each([
    [{ words: numbered(201) }, "at most 200 words"],
    [{ words: [] }, "at least one word"],
    [{ words: [{ word: "Cat" }, { word: "cat" }] }, "twice"],
    [{ words: undefined }, "words or a pack"],
    [{ minutes: 0 }, "from 1 to 180"],
    [{ language: "spanish" }, "such as es"],
  ])("refuse case %#", async (terms, cause) => {
    await expect(hostContest(new World().api, terms)).rejects.toThrow(cause);
  });

  it("are 500 entrants, and 200 contests a day however many are deleted", async () => {
    const { world, api, host, enter, as } = await begin({ words: numbered(200) });
    for (let index = 0; index < 500; index++) await enter(`pupil${index}`);
    expect((await enter("extra")).entered.json.error.message).toContain("holds 500");
    expect((await as()("GET", "?name=pupil400")).json).toMatchObject({ entrants: 500, standings: { length: 31 } });
    for (let made = 1; made < 200; made++) await (await hostContest(api, {}, host)).asHost("DELETE");
    await expect(hostContest(api, {}, host)).rejects.toThrow("200 contests a day");
    await world.advance(DAY);
    await hostContest(api, {}, host);
  });
});
