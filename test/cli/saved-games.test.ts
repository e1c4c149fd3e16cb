import { expect, it, onTestFinished } from "vitest";
import { missedRounds } from "../../cli/play/missed.ts";
import { Home } from "../../cli/storage/home.ts";
import { stillMissed } from "../../cli/storage/saved-games.ts";
import { replay } from "../../shared/game/rules.ts";
import { scratchFolder } from "../support/scratch.ts";

function begin() {
  const home = new Home(scratchFolder());
  onTestFinished(() => home.close());
  const { games } = home;
  let ids = 0;
  const finish = (puzzle, isWon, { player = "ana", origin = {} } = {}) => {
    const game = replay({ lives: 6, ...puzzle }, isWon ? [puzzle.word] : [], true);
    games.begin({ server: "local", id: String(++ids), player, slot: "", origin, game });
  };
  return { games, finish, missed: () => stillMissed(games.finished()).map(({ game }) => game.word) };
}

it("keeps each player's last 200 games, and beyond them only a missed word or an unsent result", () => {
  const { games, finish, missed } = begin();
  finish({ word: "bo" }, true, { player: "bo" });
  finish({ word: "unsent" }, true, { origin: { token: "token" } });
  for (const word of ["jazz", "lynx"]) finish({ word }, false);
  finish({ word: "lynx" }, true);
  for (let played = 0; played < 205; played++) finish({ word: "cat" }, true);
  expect([games.history("Ana").length, games.history(undefined).length, games.finished().length]).toEqual([
    200, 201, 203,
  ]);
  expect([missed(), games.inState("waiting", "local").length]).toEqual([["jazz"], 1]);
  finish({ word: "jazz" }, true);
  expect([missed(), games.finished().length]).toEqual([[], 202]);
});

it("tells one spelling in two languages apart", () => {
  const { finish, missed } = begin();
  finish({ word: "pain", language: "fr" }, false);
  finish({ word: "pain" }, true);
  expect(missed()).toEqual(["pain"]);
});

it("deals a missed word with its written form and its other answers", async () => {
  const { games, finish } = begin();
  const entry = { word: "borrow", written: "(to) borrow", also: ["to borrow"] };
  finish(entry, false);
  await missedRounds(games, () => true)();
  expect(games.openIn("missed")).toMatchObject([{ game: { ...entry, gaveUp: false } }]);
});
