import type { Restore } from "../../shared/backup/restore.ts";
import type { ContestDirectory } from "../../shared/contest/directory.ts";
import type { AdminService } from "../../shared/ledger/admin-service.ts";
import type { GameService } from "../../shared/ledger/game-service.ts";
import type { Ledger } from "../../shared/ledger/ledger.ts";
import { routesUnder } from "../http/routes.ts";
import type { Platform } from "../platform.ts";

/** What the ledger's routes work with. */
export interface LedgerParts {
  platform: Platform;
  ledger: Ledger;
  service: GameService;
  admin: AdminService;
  contests: ContestDirectory;
  restore: Restore;
  /** A wait after which several requests' writes share one commit. */
  nextCommit(): Promise<void>;
}

export interface LedgerNeeds {
  /**
   * When the boards are published afterwards. `paced` spends KV's writes sparingly, `if-scored` is the same when the
   * request ended a game, and `at-once` is for the operator.
   */
  publishes?: "paced" | "if-scored" | "at-once";
  /** It may remove a host, whose contests are then erased. */
  removesHosts?: true;
  /** It answers during a restore, when all else is refused. */
  restores?: true;
  /** It answers with a new code. */
  makesCode?: true;
}

export const route = routesUnder<LedgerParts, LedgerNeeds>("/v1");
