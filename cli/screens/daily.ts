import type { Daily } from "../../shared/api/responses.ts";
import { CLUE_GUESS, type Game, missesOf, outcomeOf } from "../../shared/game/rules.ts";
import { counted } from "../../shared/game/text.ts";
import type { Style } from "./style.ts";

/** Tells how the game went and nothing of its letters. */
export function shareLine(day: string, game: Game, { symbols, plain }: Style): string {
  const misses = missesOf(game);
  const marks = game.guesses.map((guess) => {
    if (guess === CLUE_GUESS) return symbols.shareClue;
    return misses.includes(guess) ? symbols.shareMiss : symbols.shareHit;
  });
  const result = `hangman daily ${day}: ${outcomeOf(game)}, ${counted(misses.length, "miss", "misses")}`;
  return plain ? result : `${result} ${marks.join("")}`;
}

export function streakLine({ streak, nextAt, result }: Daily, now: number): string {
  const minutes = Math.max(1, Math.ceil((Date.parse(nextAt) - now) / 60_000));
  const wait = `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `Streak: ${counted(streak, "day")}. ${result ? `Next word in ${wait}.` : "Today's word is waiting: hangman daily"}`;
}
