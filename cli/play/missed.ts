import { randomText } from "../../shared/base/secrets.ts";
import { counted } from "../../shared/base/text.ts";
import { LIVES } from "../../shared/game/difficulty.ts";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import { newGame } from "../../shared/game/rules.ts";
import { earnsMark, movesIn } from "../../shared/game/view.ts";
import { isSpelling, type SavedGame, type SavedGames, SLOTS, stillMissed } from "../storage/saved-games.ts";
import { type Rounds, savedMatch } from "./loop.ts";

/** Practice on the words that a player lost or misspelt. One that is missed again goes to the back. */
export function missedRounds(
  games: SavedGames,
  isOwn: (saved: SavedGame) => boolean,
  { lives, spell }: { lives?: number; spell?: boolean } = {},
): Rounds {
  // The longest ago comes first.
  const missed = (): SavedGame[] => stillMissed(games.finished().filter(isOwn)).reverse();

  function deal(): SavedGame | undefined {
    const [lost] = missed();
    if (!lost) return undefined;
    // Without its token, the game is never posted.
    const { pack, wordsPath, reading, difficulty } = lost.origin;
    const terms = { rules: LATEST_RULES, clues: "on-request", lives: lives ?? LIVES[difficulty ?? "medium"] } as const;
    const game = newGame({ ...lost.game, ...terms, spell: isSpelling(lost.game) || (spell && !!lost.game.clue) });
    const origin = { pack, wordsPath, reading, difficulty };
    return games.begin({ ...lost, id: randomText(16), slot: SLOTS.missed, origin, game });
  }

  return async () => {
    const open = games.openIn(SLOTS.missed).find(isOwn);
    // One that has no guess is dealt anew, since its word may have been won in the meantime.
    const begun = open && movesIn(open.game) > 0 ? open : undefined;
    if (open && !begun) games.discard(open);
    const saved = begun ?? deal();
    if (!saved) return undefined;
    const match = savedMatch(games, saved);
    return {
      match,
      heading: ["practice", counted(missed().length, "missed word")],
      async settle() {
        const { length } = missed();
        const fate = earnsMark(match.view) ? "It is off your list." : "It stays on your list.";
        return [`${fate} ${length > 0 ? `${counted(length, "missed word")} to go.` : "That was the last one!"}`];
      },
    };
  };
}
