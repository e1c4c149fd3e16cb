import { localDay } from "../../shared/base/calendar.ts";
import { counted } from "../../shared/base/text.ts";
import type { Difficulty } from "../../shared/game/difficulty.ts";
import type { Outcome } from "../../shared/game/rules.ts";
import { indent, innerWidth, paragraphs } from "./layout.ts";
import type { Page } from "./style.ts";
import { tableWithin } from "./tables.ts";

export interface PastGame {
  number: number;
  /** Null for a game from a release that did not record it. */
  at: string | null;
  player: string;
  kind: "casual" | "rated" | "daily" | "contest" | "practice" | "missed" | "run";
  list: string | null;
  difficulty: Difficulty | null;
  word: string;
  written?: string;
  outcome: Outcome;
  misses: number;
  /** For a game that began with a spelling: what was typed, and whether it was right. */
  spelling?: string;
  spelled?: boolean;
}

export function historyScreen({ games }: { games: readonly PastGame[] }, { columns, paint, plain }: Page): string[] {
  if (games.length === 0) return paragraphs(columns, "No games yet. Start one: hangman play");
  const isShared = games.some(({ player }) => player !== games[0]?.player);
  const rows = games.map(({ number, outcome, word, written = word, misses, kind, at, player, list, spelled }) => [
    String(number),
    spelled === false ? paint.yellow("misspelt") : outcome === "won" ? paint.green("won") : paint.red("lost"),
    written,
    counted(misses, "miss", "misses"),
    kind,
    ...(isShared ? [player] : []),
    paint.dim(at ? localDay(at) : ""),
    paint.dim(list ?? ""),
  ]);
  const lines = plain
    ? rows.map(([number, ...cells]) => `${number}: ${cells.filter(Boolean).join(", ")}.`)
    : indent(tableWithin(rows, "rlllllll", innerWidth(columns), 3));
  const hint = "To review one, give its number: hangman review 1";
  return paragraphs(columns, paint.bold("Last games, newest first"), lines, paint.dim(hint));
}
