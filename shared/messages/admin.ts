// What the terminal and the page both tell an operator.

import type { Skipped } from "../api/backup.ts";
import type { PackSummary } from "../api/responses.ts";
import { counted } from "../base/text.ts";
import { DIFFICULTIES } from "../game/difficulty.ts";

export function packSizesText({ counts }: PackSummary): string {
  return DIFFICULTIES.map((list) => `${counts[list]} ${list}`).join(", ");
}

export function packRemovedText(name: string): string {
  return `Removed the pack ${name}. Games already begun still count.`;
}

export function playerRemovedText(name: string, isBlocked: boolean): string {
  return `Removed ${name}.${isBlocked ? " Nobody can claim that name again." : ""}`;
}

export function backupSavedText(players: number, file: string): string {
  return `Saved ${counted(players, "player")} to ${file}. It holds the signing key and any groups' passcodes, so keep it private.`;
}

/** Names every contest that a backup lacks. Empty if it lacks none. */
export function skippedText(skipped: Skipped): string {
  if (skipped.length === 0) return "";
  const names = skipped.map(({ code, title }) => (title ? `${title} (${code})` : code)).join(", ");
  return `This backup lacks ${counted(skipped.length, "contest")} that the server could not read: ${names}.`;
}
