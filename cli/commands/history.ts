import { basename } from "node:path";
import type { Command } from "commander";
import { printable } from "../../shared/base/text.ts";
import { missesOf, outcomeOf } from "../../shared/game/rules.ts";
import { historyScreen, type PastGame } from "../screens/history.ts";
import { type SavedGame, SLOTS } from "../storage/saved-games.ts";
import { jsonOption, wholeNumber } from "./arguments.ts";
import type { Action, Session } from "./session.ts";

export function declareHistory(command: Command, action: Action): void {
  command
    .option("--limit <n>", "only the newest", wholeNumber(1, 1_000_000))
    .addOption(jsonOption())
    .action(action(history));
}

function history(session: Session, { json, limit }: { json?: boolean; limit?: number }): void {
  const { terminal } = session;
  const games = pastGames(session, limit);
  if (json) terminal.printJson({ games });
  else terminal.printAll(historyScreen(games, terminal.size.columns, terminal.style));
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
