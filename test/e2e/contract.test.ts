import { afterAll, describe, expect, it } from "vitest";
import { Backends } from "../../cli/backend/backends.ts";
import { Home } from "../../cli/storage/home.ts";
import { OVERALL } from "../../shared/api/boards.ts";
import { openToken } from "../../shared/api/token.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { builtInPacks } from "../../shared/packs/bundled.ts";
import { absentFrom, lettersOf } from "../support/api.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startServer, startWorkerd } from "../support/server.ts";

const [node, workerd] = await Promise.all([startServer(), startWorkerd({ LIVE_BOARDS: "true" })]);
afterAll(() => Promise.all([node.stop(), workerd.stop()]));

describe.each([
  ["the embedded backend", "local"],
  ["hangman serve", node.url],
  ["workerd", workerd.url],
])("%s", (_, server) => {
  const { service } = new Backends({ env: {}, flags: {} }, new Home(scratchFolder()), builtInPacks).open(server);
  const refused = (call, code) => expect(call).rejects.toMatchObject({ code });

  async function join(name) {
    const key = newKey();
    await service.claim(key, name);
    const pick = async (difficulty = "hard", pack = "english") => {
      const { token } = await service.pick(key, { difficulty, pack });
      return { token, ...openToken(token) };
    };
    const report = ({ token }, guesses, gaveUp) => service.report(key, { token, guesses, gaveUp });
    return { key, pick, report, win: (deal) => report(deal, lettersOf(deal.word)) };
  }

  it("lists packs and their words", async () => {
    const { packs } = await service.packs();
    const { words } = await service.words({ pack: "animals", difficulty: "hard" });
    expect(packs.map(({ name }) => name)).toEqual(["english", "animals", "food", "french", "german", "spanish"]);
    expect(words).toEqual(builtInPacks.get("animals").hard.map(({ word }) => word));
    expect(packs[1].counts.hard).toBe(words.length);
    await refused(service.words({ pack: "nope", difficulty: "any" }), "not_found");
  });

  it("gives a name to one key, and a key to one name", async () => {
    const key = newKey();
    expect(await service.claim(key, "Søren")).toEqual({ name: "Søren", created: true });
    expect(await service.claim(key, "SØREN")).toEqual({ name: "Søren", created: false });
    await refused(service.claim(newKey(), "søren"), "name_taken");
    await refused(service.claim(key, "Other"), "key_in_use");
    await refused(service.player("Other", OVERALL), "not_found");
  });

  it("deals the same pick until it is played", async () => {
    const player = await join("reroll");
    const first = await player.pick("any");
    expect((await player.pick("any")).token).toBe(first.token);
    expect(builtInPacks.get("english")[first.difficulty]).toContainEqual({ word: first.word, clue: first.clue });
    expect(first.lives).toBe({ easy: 7, medium: 6, hard: 5 }[first.difficulty]);
    await player.win(first);
    expect((await player.pick("any")).word).not.toBe(first.word);
  });

  it("deals no word twice", async () => {
    const player = await join("reader");
    const words = new Set();
    for (let game = 0; game < 40; game++) {
      const deal = await player.pick("easy", "food");
      words.add(deal.word);
      await player.report(deal, [], true);
    }
    expect(words.size).toBe(40);
  });

  it("scores a game itself, once", async () => {
    const player = await join("once");
    const deal = await player.pick();
    const guesses = [...absentFrom(deal.word, 2), deal.word];
    const receipt = await player.report(deal, guesses);
    expect(receipt).toMatchObject({
      outcome: "won",
      points: 96,
      player: { name: "once", points: 96, wins: 1, losses: 0, streak: 1 },
    });
    expect(await player.report(deal, guesses, true)).toEqual(receipt);
  });

  it("does not let a loss be replaced by a perfect game", async () => {
    const player = await join("loser");
    const deal = await player.pick();
    expect(await player.report(deal, absentFrom(deal.word, 5))).toMatchObject({ outcome: "lost", points: 0 });
    await refused(player.win(deal), "already_reported");
  });

  it("refuses what is not a whole game of one's own, and keeps the pick open", async () => {
    const [player, other] = [await join("honest"), await join("thief")];
    const deal = await player.pick();
    await refused(player.report(deal, [deal.word[0]]), "bad_game");
    await refused(player.report(deal, [...absentFrom(deal.word, 5), deal.word]), "bad_game");
    await refused(player.win({ ...deal, token: `${deal.token}x` }), "bad_token");
    await refused(other.win(deal), "not_your_pick");
    await refused(service.report(newKey(), { token: deal.token, guesses: [deal.word] }), "bad_key");
    expect((await player.win(deal)).points).toBe(120);
  });

  it("keeps stats, with the last ten games", async () => {
    const player = await join("steady");
    for (const misses of [0, 2, 2, 5, 0, 0, 5, 5, 5, 5, 1]) {
      const deal = await player.pick();
      await player.report(deal, [...absentFrom(deal.word, misses), ...(misses < 5 ? [deal.word] : [])]);
    }
    const stats = await service.stats("steady");
    expect(stats).toMatchObject({
      streak: 1,
      bestStreak: 3,
      missesPerWin: [3, 1, 2],
      byDifficulty: { hard: { wins: 6, losses: 5 }, easy: { wins: 0 } },
    });
    expect(stats.recent.map(({ misses }) => misses)).toEqual([1, 5, 5, 5, 5, 0, 0, 5, 2, 2]);
  });

  it("orders a board by points, then fewer games, then name", async () => {
    for (const [name, games] of Object.entries({ aa: "WL", Cy: "W", bo: "W", zed: "WW" })) {
      const player = await join(name);
      for (const game of games) {
        const deal = await player.pick("medium");
        await player.report(deal, game === "W" ? [deal.word] : [], true);
      }
    }
    const board = { difficulty: "medium", period: "all" };
    const order = ["zed", "bo", "Cy", "aa"];
    const listed = async () =>
      (await service.leaderboard({ ...board, limit: 100 })).entries.filter(({ name }) => order.includes(name));
    await expect
      .poll(async () => (await listed()).map(({ name, points }) => `${name} ${points}`), { timeout: 20_000 })
      .toEqual(["zed 88", "bo 44", "Cy 44", "aa 44"]);
    for (const { name, rank } of await listed()) expect((await service.player(name, board)).rank).toBe(rank);
  });

  it("shares a place between equal records", async () => {
    const places = await Promise.all(
      ["zed", "bo", "Cy", "aa"].map((name) => service.player(name, { difficulty: "medium", period: "all" })),
    );
    const [zed, bo, cy, aa] = places;
    expect([zed.place < bo.place, cy.place, cy.rank, aa.place > cy.rank]).toEqual([true, bo.place, bo.rank + 1, true]);
  });

  it.each(["rated", "casual", "daily"])(
    "referees a %s game, which waits for its player and counts once",
    async (mode) => {
      const { key } = await join(mode);
      const { game } = await service.game(key, { mode });
      expect([game.cells.some(Boolean), game.word, game.clue]).toEqual([false, undefined, undefined]);
      const first = await service.guess(key, game.id, "Q");
      expect([first.guess, first.verdict]).toEqual(["q", first.game.cells.includes("q") ? "hit" : "miss"]);
      expect(await service.guess(key, game.id, "q")).toEqual({ ...first, verdict: "repeat" });
      expect(await service.game(key, { mode })).toEqual({ game: first.game });
      const end = await service.resign(key, game.id);
      expect(end).toMatchObject({
        game: { outcome: "lost", word: expect.toSatisfy((word) => word.length === game.cells.length) },
        player: { losses: 1, ratedGames: Number(mode === "rated") },
      });
      expect(await service.guess(key, game.id, end.game.word)).toEqual({ ...end, verdict: "over", guess: "" });
      await refused(service.guess(newKey(), game.id, "a"), "bad_key");
    },
  );

  it("lists a rating", async () => {
    const { rating } = await service.player("rated", OVERALL);
    await expect
      .poll(async () => (await service.ratings(10)).entries, { timeout: 20_000 })
      .toEqual([{ rank: 1, place: 1, name: "rated", rating, games: 1, provisional: true }]);
  });

  it("lets a player delete themselves, and nobody else", async () => {
    const [player, other] = [await join("leaver"), await join("stayer")];
    await refused(service.deleteSelf(other.key, "leaver"), "bad_key");
    await service.deleteSelf(player.key, "leaver");
    await refused(service.stats("leaver"), "not_found");
    expect((await service.stats("stayer")).name).toBe("stayer");
  });
});
