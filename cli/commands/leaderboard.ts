import { type Command, Option } from "commander";
import type { Period } from "../../shared/api/boards.ts";
import { BOARD_SIZE, boardOrder, DAILY, DEFAULT_BOARD_LIMIT, GAME_PERIODS } from "../../shared/api/boards.ts";
import type { Board, Player } from "../../shared/api/responses.ts";
import type { DifficultyChoice } from "../../shared/game/difficulty.ts";
import { ifAnswered } from "../errors.ts";
import { boardScreen } from "../screens/board.ts";
import { rethrowWithAdvice } from "../server/backend.ts";
import { flushOutbox } from "../server/outbox.ts";
import { difficultyOption, jsonOption, wholeNumber } from "./arguments.ts";
import type { Action, Session } from "./session.ts";

export interface LeaderboardOptions {
  difficulty?: DifficultyChoice;
  period?: Period;
  daily?: boolean;
  limit?: number;
  json?: boolean;
}

const OWN_ROW_MS = 3000;

export function addLeaderboard(program: Command, action: Action): void {
  program
    .command("leaderboard")
    .description("show who is ahead")
    .addOption(difficultyOption())
    .addOption(new Option("--period <period>", "which games count").choices(GAME_PERIODS))
    .addOption(new Option("--daily", "the board of today's word").conflicts(["period", "difficulty"]))
    .option("--limit <n>", `how many rows (default ${DEFAULT_BOARD_LIMIT})`, wholeNumber(1, BOARD_SIZE))
    .addOption(jsonOption())
    .action(action(leaderboard));
}

export async function leaderboard(
  { terminal, home, backends, flags }: Session,
  options: LeaderboardOptions,
): Promise<void> {
  const { difficulty = "any", period = "all", limit = DEFAULT_BOARD_LIMIT } = options;
  const choice = options.daily ? DAILY : { difficulty, period };
  const backend = backends.open();
  const name = flags.name ?? backend.usualName;
  terminal.note(...(await flushOutbox(home.games, backend)));
  const [board, you = null] = await Promise.all([
    backend.service.leaderboard({ ...choice, limit }).catch(rethrowWithAdvice),
    // The board is worth showing without it: the player may be new, or the ledger down.
    name === undefined ? undefined : ifAnswered(backend.within(OWN_ROW_MS).service.player(name, choice)),
  ]);
  const entries = withOwnRow(board.entries, you, limit);
  if (options.json) return terminal.printJson({ updatedAt: board.updatedAt, entries, you });
  const mayHavePlayed = options.daily && you && entries.length === 0;
  const isSpent = mayHavePlayed && (await ifAnswered(backend.service.stats(you.name)))?.daily?.done;
  terminal.printAll(
    boardScreen(
      { ...choice, label: backend.label, entries, you, isSpent: !!isSpent },
      terminal.size.columns,
      terminal.style,
    ),
  );
}

/** KV lags, so the player's row on a published board is replaced by their fresh one from the ledger. */
function withOwnRow(entries: Board["entries"], you: Player | null, limit: number): Board["entries"] {
  if (!you) return entries;
  const { name, points, wins, losses } = you;
  const others = entries.filter((entry) => entry.name !== name);
  const rows = wins + losses > 0 ? [...others, { rank: 0, name, points, wins, losses }].sort(boardOrder) : others;
  return rows.slice(0, limit).map((row, index) => ({ ...row, rank: index + 1 }));
}
