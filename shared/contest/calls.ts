// All that the ledger and a contest ask of each other. Every call is safe to repeat, and may throw a Refusal.

import type { ContestSummary, EditedWords } from "../api/contests.ts";
import type { Problem } from "../api/responses.ts";
import type { Handover } from "../group/gradebook.ts";
import type { Admitted, Briefing } from "../group/sign-ins.ts";
import type { StoredArchive } from "./archive.ts";

/** Each answers null, or false, if there is no contest at that code. */
export interface ContestCalls {
  /** If there is a contest at that code, it only gains the games that it lacks. Returns whether it is new. */
  create(archive: StoredArchive): Promise<boolean>;
  archive(): Promise<StoredArchive | null>;
  summary(): Promise<ContestSummary | null>;
  /** Has the contest hand over its marks now. */
  check(): Promise<boolean>;
  /** Has it do that, and also take its host's key and its group's members as the ledger has them. */
  brief(): Promise<boolean>;
  erase(): Promise<void>;
}

/** The first two are for the front. */
export interface LedgerCalls {
  boards(): Promise<string>;
  problems(): Promise<Problem[]>;
  refuseIfRestoring(): Promise<void>;
  refuseIfBlocked(name: string): Promise<void>;
  /** Whose a key is, if it is a member's. The contest may remember that until it is next briefed. */
  memberOf(group: string, keyHash: string, contest: string): Promise<Admitted | null>;
  handOver(handover: Handover): Promise<void>;
  /** A handover that is answered with what the ledger knows of the contest's host and group. */
  checkIn(handover: Handover): Promise<Briefing>;
  /** Corrects the saved list that has the contest's words. */
  respell(contest: string, words: EditedWords): Promise<void>;
}
