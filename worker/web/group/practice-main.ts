// The rules, which a member's page loads only for practice.
import type { GroupHome } from "../../../shared/api/groups.ts";
import { LIVES } from "../../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../../shared/game/letters.ts";
import { type Match, passingMatch } from "../../../shared/game/match.ts";
import { newGame } from "../../../shared/game/rules.ts";

/** A word that was missed in a spelling is practised as one. */
export function practiceMatch(entry: GroupHome["missed"][number]): Match {
  return passingMatch(newGame({ ...entry, lives: LIVES.easy, clues: "shown", rules: LATEST_RULES }));
}
