import { type BoardChoice, DAILY, DEFAULT_BOARD_LIMIT, type Period } from "../../shared/api/boards.ts";
import { Refusal } from "../../shared/api/errors.ts";
import type { Player } from "../../shared/api/responses.ts";
import type { DifficultyChoice } from "../../shared/game/difficulty.ts";
import { Unreachable } from "../errors.ts";
import { boardScreen } from "../screens/board.ts";
import type { Backend } from "../server/backend.ts";
import { openBackend } from "../server/choice.ts";
import { sendOutboxAndTell } from "../server/outbox.ts";
import { withOwnRow } from "../server/own-row.ts";
import { advised } from "../server/seat.ts";
import type { Session } from "./session.ts";

export interface LeaderboardOptions {
  difficulty?: DifficultyChoice;
  period?: Period;
  daily?: boolean;
  limit?: number;
  json?: boolean;
}

const OWN_ROW_MS = 3000;

export async function leaderboardCommand(session: Session, options: LeaderboardOptions): Promise<void> {
  const { terminal } = session;
  const { difficulty = "any", period = "all", limit = DEFAULT_BOARD_LIMIT } = options;
  const choice = options.daily ? DAILY : { difficulty, period };
  const backend = await openBackend(session);
  await sendOutboxAndTell(session, backend);
  const [board, you] = await Promise.all([
    backend.service.leaderboard({ ...choice, limit }),
    ownRow(backend, session.flags.name ?? backend.usualName, choice),
  ]).catch(advised);
  const entries = withOwnRow(board.entries, you, limit);
  if (options.json) terminal.printJson({ updatedAt: board.updatedAt, entries, you });
  else
    terminal.printAll(
      boardScreen({ ...choice, label: backend.label, entries, you }, terminal.size.columns, terminal.style),
    );
}

/** The board is worth showing without it: the player may be new, or the ledger down. */
async function ownRow(backend: Backend, name: string | undefined, choice: BoardChoice): Promise<Player | null> {
  try {
    return name ? await backend.within(OWN_ROW_MS).service.player(name, choice) : null;
  } catch (error) {
    if (error instanceof Refusal || error instanceof Unreachable) return null;
    throw error;
  }
}
