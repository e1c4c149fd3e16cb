import { describe, expect, it } from "vitest";
import { freshAgain } from "../../shared/client/contest.ts";
import { hostContest, WORDS } from "../support/contest.ts";
import { World } from "../support/world.ts";

const [MINUTE, DAY] = [60_000, 86_400_000];
const [ZEBRA, KAYAK, FJORD] = WORDS;
const rows = ({ standings }) => standings.map(({ name, points, done }) => `${name} ${points} ${done}`);

async function begin(terms) {
  const world = new World();
  const contest = await hostContest(world.api, terms);
  const edit = (body) => contest.asHost("PATCH", "", body);
  const inDays = (days) => new Date(world.time + days * DAY).toISOString();
  return { world, api: world.api, edit, inDays, ...contest };
}

const guessOn = ({ call }, { id }, guess) => call("POST", `/games/${id}/guesses`, { guess });

describe("names", () => {
  it("may have spaces and apostrophes, however they are typed", async () => {
    const { api, enter, status } = await begin();
    const mary = await enter(" Mary  Ann O’Neil");
    expect((await enter("mary ann o'neil")).entered.code).toBe("name_taken");
    expect([mary.entered.json.name, rows(await status())]).toEqual(["Mary Ann O’Neil", ["Mary Ann O’Neil 0 0"]]);
    await (await api.join("Mrs Smith")).playWin();
    expect((await api.get("/v1/players/mrs%20%20smith")).name).toBe("Mrs Smith");
  });

  it("can be changed by the host, and the entrant keeps their work and their way in", async () => {
    const { enter, as, asHost, status } = await begin();
    const [ana] = [await enter("Anna"), await enter("Bo")];
    await ana.guess("zebra");
    const rename = (name) => asHost("POST", "/players/anna/rename", { name });
    expect((await rename("BO")).code).toBe("name_taken");
    for (const _ of "12") expect((await rename("Ana B")).json).toEqual({ name: "Ana B" });
    expect((await enter("Anna", ana.key)).entered.json).toEqual({ name: "Ana B" });
    expect([rows(await status()), (await as()("GET", "?name=Anna")).json.renamedTo]).toEqual([
      ["Ana B 22 1", "Bo 0 0"],
      "Ana B",
    ]);
  });

  it("that the operator has blocked cannot enter, or be given", async () => {
    const { api, enter, asHost } = await begin();
    await api.admin("PUT", "/blocked/Very%20Rude");
    await enter("Ana");
    const tries = [
      (await enter("very rude")).entered,
      await asHost("POST", "/players/Ana/rename", { name: "Very Rude" }),
    ];
    expect(tries.map(({ json }) => json.error.message)).toEqual(Array(2).fill(expect.stringContaining("not allowed")));
  });
});

describe("an edit of the words", () => {
  it("keeps games by word, whatever happens to their clue or place", async () => {
    const { world, enter, edit, status } = await begin();
    const [ana, bo] = [await enter("Ana"), await enter("Bo")];
    for (const { word } of WORDS) await ana.guess(word);
    await bo.guess("zebra");
    const { game } = await bo.guess("x");
    const edited = await edit({
      title: "Mended",
      words: [{ word: "Otter" }, FJORD, { word: "KAYAK", clue: "A boat" }],
    });
    expect(edited.json).toMatchObject({ title: "Mended", words: 3, edition: 1, finished: 0 });
    await world.restart();
    expect(rows(await status())).toEqual(["Ana 44 2", "Bo 0 0"]);
    expect((await bo.next()).game).toMatchObject({ id: game.id, misses: ["x"], number: 1 });
    expect((await guessOn(bo, game, "kayak")).json.game).toMatchObject({ clue: "A boat", points: 20 });
    expect((await ana.guess("otter")).standing).toMatchObject({ points: 66, done: 3 });
  });

  it.each([false, true])("lets no guess meant for a dropped word land on another (shuffled: %s)", async (shuffle) => {
    const { enter, edit } = await begin({ shuffle });
    const ana = await enter("Ana");
    const { game } = await ana.next();
    await edit({ words: [{ word: "otter" }, { word: "llama" }, { word: "robin" }] });
    expect((await guessOn(ana, game, "o")).code).toBe("out_of_step");
    expect((await ana.next()).game).toMatchObject({ guesses: [], id: expect.not.stringMatching(game.id) });
  });

  it("gives no second try at a word that is dropped and put back", async () => {
    const { enter, edit } = await begin();
    const ana = await enter("Ana");
    await ana.guess(..."cdfghi");
    await edit({ words: [KAYAK] });
    await edit({ words: [ZEBRA, KAYAK] });
    expect(await ana.next()).toMatchObject({ game: { number: 2, cells: { length: 5 } }, standing: { done: 1 } });
    expect((await ana.guess("kayak")).standing).toMatchObject({ points: 22, done: 2 });
  });

  it("is checked in the contest's language, changes nothing if refused, and shows in the host's list", async () => {
    const { api, host, edit, status } = await begin({ language: "tr" });
    const before = await status();
    expect((await edit({ title: "x", words: [{ word: "KIZ" }, { word: "kız" }] })).json.error.message).toContain(
      "twice",
    );
    expect(await status()).toEqual(before);
    await edit({ title: "Hafta 2" });
    expect((await api.call("GET", "/v1/contests", host)).json.contests[0].title).toBe("Hafta 2");
  });
});

describe("time", () => {
  it("closes at its due date, which can be moved or taken away until then", async () => {
    const { world, edit, inDays, status } = await begin({ due: "2027-03-11T12:00:00Z" });
    expect((await edit({ due: inDays(-1) })).json.error.message).toContain("has passed");
    expect((await edit({ due: null })).json.due).toBeUndefined();
    await edit({ due: inDays(2) });
    await world.advance(2 * DAY - 1);
    expect((await status()).state).toBe("open");
    await world.advance(1);
    expect([(await status()).state, (await edit({ due: inDays(1) })).code]).toEqual(["closed", "no_entry"]);
  });

  it("can be added to a race, and to nothing else", async () => {
    const { world, api, edit, asHost, status } = await begin({ live: true, minutes: 2 });
    await asHost("POST", "/start");
    expect((await edit({ minutes: 5 })).json.clock.endsAt).toBe("2027-03-10T12:05:00.000Z");
    await world.advance(4 * MINUTE);
    expect((await status()).state).toBe("open");
    expect((await (await hostContest(api)).asHost("PATCH", "", { minutes: 5 })).status).toBe(400);
  });

  it.each([DAY, -DAY, -MINUTE])("is not changed for a race by a jump of %d ms that the host knows of", async (jump) => {
    const { world, asHost, status } = await begin({ live: true, minutes: 10 });
    await asHost("POST", "/start");
    await world.advance(4 * MINUTE);
    [world.time, world.jumped] = [world.time + jump, jump];
    const { endsAt, now } = (await status()).clock;
    expect(Date.parse(endsAt) - Date.parse(now)).toBe(6 * MINUTE);
    await world.advance(6 * MINUTE);
    expect((await status()).state).toBe("closed");
  });
});

describe("reopening", () => {
  it("lets an unfinished word go on, unless an earlier release showed its answer", async () => {
    const { world, code, enter, asHost, inDays } = await begin({ due: "2027-03-11T12:00:00Z" });
    const [shown, ill] = [await enter("Shown"), await enter("Ill")];
    const { game } = await shown.guess("z");
    await ill.guess("z");
    await world.advance(2 * DAY);
    world.contestStates.get(code).sql.query("UPDATE games SET told = 1 WHERE entrant = 0");
    await world.restart();
    for (const _ of "12") expect((await asHost("POST", "/reopen", { due: inDays(1) })).json.state).toBe("open");
    expect((await guessOn(shown, game, "zebra")).json).toMatchObject({
      verdict: "over",
      standing: { points: 0, done: 1 },
    });
    expect((await ill.guess("zebra")).game.points).toBe(22);
  });

  it("gives the time asked for to a race that is not quite over, but never past its due date", async () => {
    const { world, asHost } = await begin({ live: true, minutes: 2, due: "2027-03-10T12:30:00Z" });
    await asHost("POST", "/start");
    await world.advance(2 * MINUTE - 1000);
    expect((await asHost("POST", "/reopen", { minutes: 5 })).json.clock.endsAt).toBe("2027-03-10T12:06:59.000Z");
    await world.advance(MINUTE);
    expect((await asHost("POST", "/reopen")).json.clock.endsAt).toBe("2027-03-10T12:06:59.000Z");
    expect((await asHost("PATCH", "", { minutes: 45 })).json.error.message).toContain("past its due date");
  });

  it("gives a race a fresh clock, or with a date, none", async () => {
    const { world, asHost, inDays, status } = await begin({ live: true, minutes: 2 });
    await asHost("POST", "/start");
    await world.advance(10 * MINUTE);
    expect((await asHost("POST", "/reopen", { minutes: 3 })).json.clock.endsAt).toBe("2027-03-10T12:13:00.000Z");
    await world.advance(3 * MINUTE);
    await asHost("POST", "/reopen", { due: inDays(1) });
    await world.advance(DAY / 2);
    expect(await status()).toMatchObject({ state: "open", live: false });
  });
});

describe("answers at the end", () => {
  it("tell no lost word, or its clue, until the contest closes", async () => {
    const { enter, asHost } = await begin({
      answers: "at-end",
      words: [{ ...ZEBRA, written: "(a) zebra" }, KAYAK],
    });
    const ana = await enter("Ana");
    const lost = await ana.guess(..."zcdfghi");
    const { id } = (await ana.next()).game;
    const said = [lost, (await ana.call("POST", `/games/${id}/resign`)).json, await ana.next()];
    expect(lost.game).toMatchObject({ outcome: "lost", livesLeft: 0, lives: 6, cells: ["z", null, null, null, null] });
    expect(JSON.stringify(said)).not.toMatch(/zebra|kayak|grazer|boat/);
    await asHost("POST", "/close");
    expect((await ana.next()).played).toMatchObject([{ word: "zebra", written: "(a) zebra" }, { word: "kayak" }]);
  });
});

it("marks each entrant, and reports a large contest whole", async () => {
  const words = Array.from({ length: 200 }, (_, at) => ({ word: `w${at}` }));
  const { world, enter, asHost, edit } = await begin({ words: [ZEBRA, { ...KAYAK, also: ["Canoe"] }] });
  const [ana, bo] = [await enter("Ana"), await enter("Bo")];
  await ana.guess(..."cdfghi");
  await bo.guess("zebra");
  await world.advance(MINUTE);
  await ana.guess("x", "canoe");
  expect((await asHost("GET", "/marks")).json).toMatchObject({
    words: 2,
    entrants: [
      { name: "Bo", done: 1, won: 1, points: 22, finishedAt: null },
      { name: "Ana", done: 2, won: 1, points: 20, finishedAt: "2027-03-10T12:01:00.000Z" },
    ],
  });
  await edit({ words });
  for (let index = 0; index < 10; index++) await enter(`pupil${index}`);
  expect((await asHost("GET", "/report")).json.entrants.map(({ games }) => games.length)).toEqual(Array(12).fill(200));
});

it("draws fresh words for a contest from a pack, and old ones only when it runs out", async () => {
  const { api, host } = await begin();
  const words = [..."abcde"].map((letter) => ({ word: `${letter}x`, difficulty: "easy" }));
  await api.admin("PUT", "/packs/small", { words });
  const reportOf = async (terms) =>
    (await (await hostContest(api, { words: undefined, ...terms }, host)).asHost("GET", "/report")).json;
  const first = await reportOf({ pack: "small", count: 3 });
  const second = await reportOf(freshAgain(first));
  expect([second.words.length, new Set([...first.words, ...second.words].map(({ word }) => word)).size]).toEqual([
    3, 5,
  ]);
});

it("keeps its edits, dates and dropped words in a backup", async () => {
  const { api, code, host, enter, edit, inDays, asHost } = await begin({ answers: "at-end", shuffle: true });
  const ana = await enter("Ana O'Neil");
  for (const _ of WORDS) await ana.guess(..."cghilmnpqs");
  await edit({ words: [KAYAK, { word: "otter" }], due: inDays(3) });
  const fresh = new World().api;
  await fresh.admin("PUT", "/backup", (await api.admin("GET", "/backup")).json);
  const call = async (method, path, key, body) =>
    (await fresh.call(method, `/v1/contests/${code}${path}`, { key, body })).json;
  expect(await call("GET", "/report", host.key)).toEqual((await asHost("GET", "/report")).json);
  expect(await call("POST", "/games", ana.key)).toEqual(await ana.next());
  expect((await call("PATCH", "", host.key, { words: WORDS })).finished).toBe(1);
});
