// What the terminal and the page both tell an operator.

import type { Skipped } from "../api/backup.ts";
import type { PackSummary } from "../api/responses.ts";
import { counted, someOf } from "../base/text.ts";
import { DIFFICULTIES } from "../game/difficulty.ts";

export function packSizesText({ counts }: PackSummary): string {
  return DIFFICULTIES.map((list) => `${counts[list]} ${list}`).join(", ");
}

export function packRemovedText(name: string): string {
  return `Removed the pack ${name}. Games already begun still count.`;
}

export function playerRemovedText(name: string, isBlocked: boolean): string {
  if (!isBlocked) return `Removed ${name}.`;
  return `Blocked ${name}. Nobody can claim that name again, and it is taken off the leaderboard and out of open contests. It stays in closed contests, and in any group whose host gave it.`;
}

/** Counts what a backup holds, as its steps go by. */
export class BackupCount {
  #players = 0;
  #groups = 0;
  #members = 0;

  add({ players = [], groups = [] }: { players?: unknown[]; groups?: { members: unknown[] }[] }): void {
    this.#players += players.length;
    this.#groups += groups.length;
    for (const { members } of groups) this.#members += members.length;
  }

  /** Such as "3 players, 2 groups and 58 members". */
  get text(): string {
    const groups = this.#groups > 0 ? [counted(this.#groups, "group"), counted(this.#members, "member")] : [];
    return someOf([counted(this.#players, "player"), ...groups]);
  }
}

export function backupSavedText({ text }: BackupCount, file: string): string {
  return `Saved ${text} to ${file}. It holds the signing key and any groups' passcodes, so keep it private.`;
}

/** Names every contest that a backup lacks. Empty if it lacks none. */
export function skippedText(skipped: Skipped): string {
  if (skipped.length === 0) return "";
  const names = skipped.map(({ code, title }) => (title ? `${title} (${code})` : code)).join(", ");
  return `This backup lacks ${counted(skipped.length, "contest")} that the server could not read: ${names}.`;
}
