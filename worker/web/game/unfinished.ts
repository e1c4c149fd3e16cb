// The classic games that players have begun here and not finished. The server keeps them; this remembers the way back.
import * as v from "valibot";
import type { GameRequest } from "../../../shared/api/requests.ts";
import type { View } from "../../../shared/game/view.ts";
import { storedRecords } from "../ui/storage.ts";
import { Words } from "./game-choice.tsx";

const MOST_KEPT = 50;
const unfinished = storedRecords("unfinished", v.object({ name: v.string(), ...Words.entries }));

/** The newest first, without the player's game of this request. */
function others(name: string, { pack, difficulty }: GameRequest): ReturnType<typeof unfinished.get> {
  return unfinished.get().filter((game) => game.name !== name || game.pack !== pack || game.difficulty !== difficulty);
}

export function noteProgress(name: string, request: GameRequest, { guesses, outcome }: View): void {
  const words = v.safeParse(Words, request);
  if (!words.success) return;
  const begun = guesses.length > 0 && !outcome ? [{ name, ...words.output }] : [];
  unfinished.set([...begun, ...others(name, request)].slice(0, MOST_KEPT));
}

/** The game that the player last left for another. */
export function leftBehind(name: string, request: GameRequest): GameRequest | undefined {
  const game = others(name, request).find((other) => other.name === name);
  return game && { mode: "casual", difficulty: game.difficulty, pack: game.pack };
}
