import { type ErrorCode, isRefusal, Refusal } from "../../shared/api/errors.ts";
import type { Receipt } from "../../shared/api/responses.ts";
import { counted, shellQuoted } from "../../shared/base/text.ts";
import { Unreachable } from "../errors.ts";
import type { SavedGame, SavedGames } from "../storage/saved-games.ts";
import { type Backend, forgottenAdvice } from "./backend.ts";

/**
 * Sending again would change none of these. `bad_key` is not among them: the result counts after all once the player
 * has a new key, or the server is restored from a backup.
 */
export const FINAL_REFUSALS: ErrorCode[] = ["bad_request", "already_reported", "pick_gone", "too_large", "bad_game"];

/** The pick is from before the server was wiped or the player joined anew. It counts again if a backup is restored. */
const UNTIL_RESTORED: ErrorCode[] = ["bad_token", "not_your_pick"];

const FLUSH_MS = 3000;

export type Delivery = { saved: SavedGame } & (
  | { receipt: Receipt }
  | { refused: string }
  | { waiting: Unreachable | Refusal }
);

/** Sends a backend's waiting results, oldest first. */
export async function sendWaiting(games: SavedGames, backend: Backend): Promise<Delivery[]> {
  const deliveries: Delivery[] = [];
  let down: Unreachable | undefined;
  for (const saved of games.inState("waiting", backend.id)) {
    const delivery: Delivery = down ? { saved, waiting: down } : await deliver(games, backend, saved);
    deliveries.push(delivery);
    // One player's trouble must not hold up the others, but a server that is down is not worth asking again.
    if ("waiting" in delivery && delivery.waiting instanceof Unreachable) down = delivery.waiting;
  }
  return deliveries;
}

/** Sends the waiting results, and tries the held ones again. A held one is reported only once it counts. */
export async function sendAll(games: SavedGames, backend: Backend): Promise<Delivery[]> {
  const held = games.inState("held", backend.id);
  const deliveries = await sendWaiting(games, backend);
  for (const saved of held) {
    const delivery = await deliver(games, backend, saved);
    if ("receipt" in delivery) deliveries.push(delivery);
  }
  return deliveries;
}

export async function deliver(games: SavedGames, backend: Backend, saved: SavedGame): Promise<Delivery> {
  const { game, origin, player } = saved;
  try {
    const key = await backend.keyOf(player);
    if (!key) throw new Refusal("bad_key", `This machine has no key for ${player}.`);
    const result = { token: origin.token ?? "", guesses: [...game.guesses], gaveUp: game.gaveUp };
    const receipt = await backend.service.report(key, result);
    games.mark(saved, "done");
    return { saved, receipt };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
    const isHeld = isRefusal(error, ...UNTIL_RESTORED);
    if (!isHeld && !isRefusal(error, ...FINAL_REFUSALS)) return { saved, waiting: error };
    games.mark(saved, isHeld ? "held" : "refused");
    return {
      saved,
      refused: error.message + (isHeld ? " It is kept, to count if a backup that has this game is restored." : ""),
    };
  }
}

/** What to tell the player of results from earlier games. */
export function deliveryNotes(deliveries: readonly Delivery[]): string[] {
  return deliveries.flatMap((delivery) => {
    const earlier = `An earlier game of ${delivery.saved.player}`;
    if ("refused" in delivery) return `${earlier} was not counted. ${delivery.refused}`;
    return "receipt" in delivery
      ? `${earlier} has now been counted: ${counted(delivery.receipt.points, "point")}.`
      : [];
  });
}

/** Call before showing a board or stats, which would otherwise seem to have lost a game. Returns what to say. */
export async function flushOutbox(games: SavedGames, backend: Backend): Promise<string[]> {
  const deliveries = await sendAll(games, backend.within(FLUSH_MS));
  const waiting = deliveries.filter((delivery) => "waiting" in delivery);
  const forgotten = waiting.filter((delivery) => isRefusal(delivery.waiting, "bad_key"));
  const forgottenNames = [...new Set(forgotten.map(({ saved }) => saved.player))];
  return [
    ...deliveryNotes(deliveries),
    ...(waiting.length > 0 ? [`Still waiting to be sent: ${counted(waiting.length, "result")}.`] : []),
    ...forgottenNames.map(
      (name) =>
        `${forgottenAdvice({ backend, name })}. To give the result up instead: hangman player delete --name ${shellQuoted(name)}`,
    ),
  ];
}
