import { randomOf } from "../base/random.ts";
import { PASSCODE_WORDS } from "./passcode-words.ts";

export function newPasscode(): string {
  return Array.from({ length: 3 }, () => randomOf(PASSCODE_WORDS)).join("-");
}

/** What makes two passcodes the same: their letters, in any case, whatever is typed between them. */
export function foldPasscode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
