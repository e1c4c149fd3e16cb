import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import { builtInPacks } from "../../shared/packs/bundled.ts";
import { absentFrom, lettersOf } from "../support/api.ts";
import { World } from "../support/world.ts";

const DAY = 86_400_000;

async function begin(options) {
  const world = new World(options);
  return { world, api: world.api, sam: await joinReferee(world, "Sam") };
}

/** A player of refereed games. `word` and `clue` are looked up behind the referee's back. */
async function joinReferee(world, name) {
  const player = await world.api.join(name);
  const open = async (request = { mode: "rated" }) => {
    const answer = await player.post("/v1/games", request);
    const { game } = answer.json;
    const [secret] = world.state.sql.query("SELECT word, clue FROM picks WHERE id = ?", game.id);
    const guess = (guess) => player.post(`/v1/games/${game.id}/guesses`, { guess });
    return { ...secret, game, answer, guess, resign: () => player.post(`/v1/games/${game.id}/resign`) };
  };
  const winRated = async () => open().then(({ guess, word }) => guess(word));
  return { ...player, open, winRated };
}

it("tells no hidden letter, word or clue by any route before the end of a rated game", async () => {
  const { world, api, sam } = await begin();
  // A number stands for one of the word's own letters, so that games get as far as their last letter.
  const input = fc.oneof(
    { weight: 3, arbitrary: fc.nat() },
    { weight: 4, arbitrary: fc.constantFrom(..."etaoinshrdluz?5") },
    fc.string({ maxLength: 8 }),
  );
  const reached = new Set();
  const property = fc.asyncProperty(fc.array(input, { minLength: 1, maxLength: 30, size: "max" }), async (inputs) => {
    const { word, clue, game, guess, resign } = await sam.open();
    for (const given of inputs) {
      const turn = await guess(typeof given === "number" ? word[given % word.length] : given);
      const { outcome, guesses, livesLeft } = turn.json.game;
      if (outcome) return;
      const hidden = lettersOf(word).filter((letter) => !guesses.includes(letter));
      if (hidden.length === 1) reached.add("the last letter");
      if (livesLeft === 1) reached.add("the last life");
      await world.advance(1500);
      const others = [
        await sam.post("/v1/games", { mode: "rated" }),
        await sam.post(`/v1/games/${game.id}/guesses`, { guess: 5 }),
        await sam.post("/v1/results", { token: game.id, guesses: [] }),
        await api.call("GET", "/v1/players/Sam/stats"),
        await api.call("GET", "/v1/ratings"),
      ];
      for (const { json, headers, text } of [turn, ...others]) {
        // Only values can tell anything. These four tell no word, though "miss" and "hard" are in the pack.
        const values = [];
        JSON.parse(text, (field, value) =>
          ["alphabet", "id", "verdict", "difficulty"].includes(field) || typeof value !== "string"
            ? value
            : values.push(value),
        );
        expect(values.filter((value) => value === word || value.includes(clue) || hidden.includes(value))).toEqual([]);
        expect(
          [...headers.keys()].filter((name) => !["cache-control", "content-type", "x-robots-tag"].includes(name)),
        ).toEqual([]);
        expect(json.token).toBeUndefined();
      }
      expect(turn.json.game).toMatchObject({ alphabet: "abcdefghijklmnopqrstuvwxyz", hasClue: false });
    }
    for (const difficulty of ["any", game.difficulty]) expect((await sam.pick(difficulty)).id).not.toBe(game.id);
    expect((await resign()).json.game).toMatchObject({ word, clue, outcome: "lost", gaveUp: true, points: 0 });
  });
  await fc.assert(property, { seed: 13, numRuns: 60 });
  expect([...reached].sort()).toEqual(["the last letter", "the last life"]);
});

describe("a refereed game", () => {
  it("costs one life for a guess sent twice or by two clients at once, and counts once", async () => {
    const { api, sam } = await begin();
    const { word, game, guess, resign } = await sam.open();
    const [miss] = absentFrom(word, 1);
    const twice = await Promise.all([guess(miss), guess(miss)]);
    expect(twice.map(({ json }) => [json.verdict, json.game.livesLeft]).sort()).toEqual([
      ["miss", game.lives - 1],
      ["repeat", game.lives - 1],
    ]);
    const ends = [...(await Promise.all([guess(word), guess(word)])), await guess("z"), await resign()];
    expect(new Set(ends.map(({ json }) => JSON.stringify([json.game, json.rating, json.player]))).size).toBe(1);
    expect(await api.get("/v1/players/Sam")).toMatchObject({ wins: 1, losses: 0, ratedGames: 1 });
  });

  it("waits for its player through a year, a restart and a restore", async () => {
    const { world, api, sam } = await begin();
    await sam.winRated();
    const { word, guess } = await sam.open();
    const { game } = (await guess(absentFrom(word, 1)[0])).json;
    await world.advance(400 * DAY);
    await world.restart();
    expect((await sam.open()).game).toEqual(game);
    const fresh = new World();
    await fresh.api.admin("PUT", "/backup", (await api.admin("GET", "/backup")).json);
    expect((await fresh.api.call("POST", "/v1/games", { key: sam.key, body: { mode: "rated" } })).json.game).toEqual(
      game,
    );
    expect(await fresh.api.get("/v1/players/Sam/stats")).toMatchObject({
      ratedGames: 1,
      ratingCourse: [expect.any(Number)],
    });
  });

  it("is nobody else's to play, and a token's pick is not one", async () => {
    const { world, sam } = await begin();
    const other = await joinReferee(world, "Other");
    for (const id of [(await sam.open()).game.id, (await other.pick()).id]) {
      expect((await other.post(`/v1/games/${id}/resign`)).status).toBe(404);
    }
  });

  it("is casual on any pack, in its language, with a clue on request and no rating", async () => {
    const { api, sam } = await begin();
    await api.admin("PUT", "/packs/week", {
      words: [{ word: "AÑO", clue: "Doce meses", difficulty: "easy" }],
      language: "ES",
    });
    const { game, guess } = await sam.open({ mode: "casual", pack: "week" });
    expect(game).toMatchObject({
      cells: [null, null, null],
      hasClue: true,
      language: "es",
      alphabet: expect.stringContaining("nño"),
    });
    expect([game.clue, (await guess("n")).json.verdict, (await guess("?")).json.game.clue]).toEqual([
      undefined,
      "miss",
      "Doce meses",
    ]);
    const { json } = await guess("año");
    expect([json.game.points, json.rating, json.player.rating]).toEqual([5 + 6, undefined, null]);
  });

  it("is judged by the letter rules that it was dealt under, which are 2 if none were recorded", async () => {
    const { world, api, sam } = await begin();
    await api.admin("PUT", "/packs/week", { words: [{ word: "año", difficulty: "easy" }], language: "es" });
    const { game, guess } = await sam.open({ mode: "casual", pack: "week" });
    expect(world.state.sql.query("SELECT rules FROM picks")).toEqual([{ rules: LATEST_RULES }]);
    expect(game.rules).toBe(LATEST_RULES);
    world.state.sql.query("UPDATE picks SET rules = NULL");
    expect((await guess("n")).json.game).toMatchObject({ rules: 2, misses: ["n"] });
    world.state.sql.query("UPDATE picks SET rules = 1");
    expect((await guess("a")).json.game).toMatchObject({ rules: 1, misses: [], cells: ["a", "ñ", null] });
  });

  it("gives one try at the daily word, whichever way it is finished first", async () => {
    const { world, sam } = await begin();
    const other = await joinReferee(world, "Other");
    const token = await sam.daily();
    await (await sam.open({ mode: "daily" })).resign();
    expect((await sam.win(token)).code).toBe("already_reported");
    const begun = await other.open({ mode: "daily" });
    await other.win(await other.daily());
    expect((await begun.resign()).json).toMatchObject({
      game: { outcome: "won", points: 44 },
      player: { wins: 1, losses: 0 },
      daily: { streak: 1 },
    });
  });

  it("keeps a daily game that was begun before midnight", async () => {
    const { world, sam } = await begin();
    const { word, guess, game } = await sam.open({ mode: "daily" });
    await guess(absentFrom(word, 1)[0]);
    await world.advance(DAY);
    expect((await sam.open({ mode: "daily" })).game.id).toBe(game.id);
    await guess(word);
    expect((await sam.open({ mode: "daily" })).game.day).toBe("2027-03-11");
  });
});

describe("ratings", () => {
  it("come from words of every difficulty that the server chooses, none twice", async () => {
    const { sam } = await begin();
    const games = [];
    for (let played = 0; played < 150; played++) games.push((await sam.winRated()).json.game);
    expect(new Set(games.map(({ difficulty }) => difficulty)).size).toBe(3);
    expect(new Set(games.map(({ word }) => word)).size).toBe(150);
    for (const { word, difficulty } of games)
      expect(builtInPacks.get("english")[difficulty].map((entry) => entry.word)).toContain(word);
    expect((await sam.post("/v1/games", { mode: "rated", difficulty: "easy" })).status).toBe(400);
  });

  it("follow the formula through every game, from its difficulty, its misses and the games before it", async () => {
    const { api, sam } = await begin();
    const lists = { easy: [1220, 890, 7], medium: [1730, 920, 6], hard: [2270, 1030, 5] };
    const course = [];
    let exact = 1500;
    // More games than the course keeps, and than it takes for a game's weight to reach its least.
    for (let played = 0; played < 90; played++) {
      const { word, game, guess, resign } = await sam.open();
      const [centre, width, lives] = lists[game.difficulty];
      const [misses, isWon] = [played % 5, played % 7 !== 3];
      for (const miss of absentFrom(word, misses)) await guess(miss);
      const { json } = await (isWon ? guess(word) : resign());

      const before = Math.round(exact);
      const score = isWon ? (lives - misses + 2) / (lives + 2) : 0;
      const change = Math.max(30, 2400 / (played + 4)) * (score - 1 / (1 + 10 ** ((centre - exact) / width)));
      exact += isWon ? Math.max(1, change) : change;
      const after = Math.round(exact);
      course.push(after);
      expect(json.rating).toEqual({ before, after });
      expect(json.player).toMatchObject({ rating: after, ratedGames: played + 1, provisional: played + 1 < 20 });
    }
    expect((await api.get("/v1/players/Sam/stats")).ratingCourse).toEqual(course.slice(-60));
  });

  it("are not moved by a casual game, the daily word or a token's game", async () => {
    const { api, sam } = await begin();
    for (const mode of ["casual", "daily"]) await (await sam.open({ mode })).resign();
    await sam.playWin();
    expect(await api.get("/v1/players/Sam")).toMatchObject({ wins: 1, losses: 2, rating: null, ratedGames: 0 });
  });

  it("list the provisional after the settled, and follow removal and a reset", async () => {
    const { world, api, sam } = await begin();
    const star = await joinReferee(world, "Star");
    const { rating } = (await star.winRated()).json;
    for (let played = 0; played < 20; played++) await (await sam.open()).resign();
    const board = async () => world.advance(10_000).then(async () => (await api.get("/v1/ratings")).entries);
    expect(await board()).toEqual([
      {
        rank: 1,
        place: 1,
        name: "Sam",
        rating: expect.toSatisfy((value) => value < 1500),
        games: 20,
        provisional: false,
      },
      { rank: 2, place: 2, name: "Star", rating: rating.after, games: 1, provisional: true },
    ]);
    await api.admin("DELETE", "/players/Star");
    expect(await board()).toHaveLength(1);
    await api.admin("DELETE", "/scores");
    expect([await board(), (await api.get("/v1/players/Sam")).rating]).toEqual([[], null]);
  });
});

describe("a token's letter rules", () => {
  it("are the first for a client that names none, and its result is replayed by them", async () => {
    const { api, sam } = await begin();
    await api.admin("PUT", "/packs/week", { words: [{ word: "año", difficulty: "easy" }], language: "es" });
    const outcomes = [];
    for (const rules of [undefined, 2, 99]) {
      const { token } = (await sam.post("/v1/picks", { difficulty: "easy", pack: "week", rules })).json;
      const { v, language } = JSON.parse(Buffer.from(token.split(".")[1], "base64url"));
      outcomes.push([
        v,
        language,
        (await sam.post("/v1/results", { token, guesses: ["ano"], gaveUp: true })).json.outcome,
      ]);
    }
    expect(outcomes).toEqual([
      [1, undefined, "won"],
      [2, "es", "lost"],
      [LATEST_RULES, "es", "lost"],
    ]);
  });
});

it("lets an operator's pack keep a name that a built-in one has since taken", async () => {
  const { api, sam } = await begin();
  await api.admin("PUT", "/packs/spanish", { words: [{ word: "propio", difficulty: "easy" }] });
  expect((await sam.pick("any", "spanish")).word).toBe("propio");
  await api.admin("DELETE", "/packs/spanish");
  expect(await api.get("/v1/words?pack=spanish")).toMatchObject({ language: "es", words: { length: 510 } });
});
