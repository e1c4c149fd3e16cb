import { basename } from "node:path";
import { printable } from "../../shared/base/text.ts";
import { missesOf, outcomeOf } from "../../shared/game/rules.ts";
import { historyScreen, type PastGame } from "../screens/history.ts";
import { type SavedGame, SLOTS } from "../storage/saved-games.ts";
import { wholeNumber } from "./arguments.ts";
import type { Command } from "./command.ts";
import type { Session } from "./session.ts";

export function declareHistory(command: Command): void {
  command.option("--limit <n>", "only the newest", wholeNumber(1, 1_000_000)).json().runs(history);
}

function history(session: Session, { limit }: { limit?: number }): void {
  session.terminal.give({ games: pastGames(session, limit) }, historyScreen);
}

/** Numbered from the newest, as `review` takes them. */
export function pastGames({ home, flags }: Session, limit?: number): PastGame[] {
  return home.games.history(flags.name, limit).map((saved, at) => {
    const { game, origin, player, endedAt } = saved;
    return {
      number: at + 1,
      at: endedAt ? new Date(endedAt).toISOString() : null,
      player,
      kind: kindOf(saved),
      list: origin.wordsPath ? printable(basename(origin.wordsPath)) : (origin.pack ?? null),
      difficulty: origin.difficulty ?? null,
      word: game.word,
      written: game.written,
      outcome: outcomeOf(game) ?? "lost",
      misses: missesOf(game).length,
      spelling: game.spelling,
      spelled: game.spelled,
    };
  });
}

function kindOf({ slot, origin }: SavedGame): PastGame["kind"] {
  if (origin.day) return "daily";
  if (slot === SLOTS.run || slot === SLOTS.missed) return slot;
  if (slot === SLOTS.refereed) return origin.pack ? "rated" : "contest";
  return origin.token ? "casual" : "practice";
}
