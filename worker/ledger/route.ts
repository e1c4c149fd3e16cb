import type { Restore } from "../../shared/backup/restore.ts";
import type { ContestDirectory } from "../../shared/contest/directory.ts";
import type { Errands } from "../../shared/contest/errands.ts";
import type { Gradebook } from "../../shared/group/gradebook.ts";
import type { Groups } from "../../shared/group/groups.ts";
import type { SignIns } from "../../shared/group/sign-ins.ts";
import type { AdminService } from "../../shared/ledger/admin-service.ts";
import type { GameService } from "../../shared/ledger/game-service.ts";
import type { Ledger } from "../../shared/ledger/ledger.ts";
import { routesUnder } from "../http/routes.ts";
import type { WrongTries } from "../http/wrong-tries.ts";
import type { Platform } from "../platform.ts";

/** What the ledger's routes work with. */
export interface LedgerParts {
  platform: Platform;
  ledger: Ledger;
  service: GameService;
  admin: AdminService;
  contests: ContestDirectory;
  errands: Errands;
  groups: Groups;
  signIns: SignIns;
  gradebook: Gradebook;
  restore: Restore;
  wrongPasscodes: WrongTries;
  /** A wait after which several requests' writes share one commit. */
  nextCommit(): Promise<void>;
}

export interface LedgerNeeds {
  /**
   * When the boards are published afterwards. `paced` spends KV's writes sparingly, `if-scored` is the same when the
   * request ended a game, and `at-once` is for the operator.
   */
  publishes?: "paced" | "if-scored" | "at-once";
  /** It may leave contests to be erased, or to be told of a new key or a change in their group. */
  hasErrands?: true;
  /** It answers during a restore, when all else is refused. */
  restores?: true;
  /** It answers with a new code, which the front then knows to be in use. */
  makesCode?: "contest" | "group";
  /** Its path holds a code, so the front counts wrong ones against the address. */
  takesCode?: "group";
}

export const route = routesUnder<LedgerParts, LedgerNeeds>("/v1");
