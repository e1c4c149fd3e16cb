import { randomOf } from "../base/random.ts";
import { PASSCODE_WORDS } from "./passcode-words.ts";

function newPasscode(): string {
  return Array.from({ length: 3 }, () => randomOf(PASSCODE_WORDS)).join("-");
}

/** What makes two passcodes the same: their letters, in any case, whatever is typed between them. */
export function foldPasscode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A passcode that none of these members has. */
export function unusedPasscode(members: readonly { passcode: string }[]): string {
  for (;;) {
    const passcode = newPasscode();
    if (!members.some((member) => foldPasscode(member.passcode) === foldPasscode(passcode))) return passcode;
  }
}
