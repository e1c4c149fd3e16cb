import type { Problem } from "../../shared/api/responses.ts";
import type { Restore } from "../../shared/backup/restore.ts";
import type { ContestDirectory } from "../../shared/contest/directory.ts";
import type { Errands } from "../../shared/contest/errands.ts";
import type { Gradebook } from "../../shared/group/gradebook.ts";
import type { GroupRow, Groups } from "../../shared/group/groups.ts";
import type { HostLists } from "../../shared/group/host-lists.ts";
import type { SignIns } from "../../shared/group/sign-ins.ts";
import type { AdminService } from "../../shared/ledger/admin-service.ts";
import type { GameService } from "../../shared/ledger/game-service.ts";
import type { Ledger } from "../../shared/ledger/ledger.ts";
import type { WrongTries } from "../http/limits.ts";
import type { Platform, Sockets } from "../platform.ts";
import type { Chat } from "./chat.ts";

/** What the ledger's handlers work with. */
export interface LedgerParts {
  platform: Platform;
  sockets: Sockets;
  ledger: Ledger;
  service: GameService;
  admin: AdminService;
  contests: ContestDirectory;
  errands: Errands;
  groups: Groups;
  lists: HostLists;
  signIns: SignIns;
  gradebook: Gradebook;
  restore: Restore;
  chat: Chat;
  wrongPasscodes: WrongTries;
  wrongGroups: WrongTries;
  /** What results are waiting on, so that they share a commit. */
  nextCommit: Promise<void> | undefined;
  /** Call before reading a group's marks, in case a handover was lost. It does not throw. */
  checkMarks(group: GroupRow): Promise<void>;
}

export function problemsOf({ restore, contests, chat }: LedgerParts): Problem[] {
  return restore.isUnderWay ? ["restoring"] : [...contests.problems(), ...chat.problems()];
}
