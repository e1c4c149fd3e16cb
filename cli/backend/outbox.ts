import type { Receipt } from "../../shared/answers.ts";
import { type ErrorCode, isRefusal, Refusal } from "../../shared/errors.ts";
import { counted } from "../../shared/text.ts";
import { Unreachable } from "../errors.ts";
import type { SavedGame } from "../files/saved-games.ts";
import type { Session } from "../session.ts";
import type { Backend } from "./backend.ts";

/**
 * Sending again would change none of these. `bad_key` is not among them: the result counts after all once the player
 * has a new key, or the server is restored from a backup.
 */
export const FINAL_REFUSALS: ErrorCode[] = [
  "bad_request",
  "bad_token",
  "not_your_pick",
  "already_reported",
  "pick_gone",
  "too_large",
  "bad_game",
];

export type Delivery = { receipt: Receipt } | { refused: string } | { waiting: Unreachable | Refusal };

/** Sends a backend's waiting results, oldest first, and tells the player of each but `quietly`. Returns them by id. */
export async function sendOutbox(session: Session, backend: Backend, quietly?: string): Promise<Map<string, Delivery>> {
  const deliveries = new Map<string, Delivery>();
  let down: Delivery | undefined;
  for (const saved of session.home.games.waiting(backend.id)) {
    const delivery = down ?? (await deliver(session, backend, saved));
    deliveries.set(saved.id, delivery);
    // One player's trouble must not hold up the others, but a server that is down is not worth asking again.
    if ("waiting" in delivery && delivery.waiting instanceof Unreachable) down = delivery;
    if (saved.id === quietly) continue;
    const earlier = `An earlier game of ${saved.player}`;
    if ("refused" in delivery) session.terminal.note(`${earlier} was not counted. ${delivery.refused}`);
    if ("receipt" in delivery)
      session.terminal.note(`${earlier} has now been counted: ${counted(delivery.receipt.points, "point")}.`);
  }
  return deliveries;
}

/** Before a board or stats, which would otherwise seem to have lost a game. */
export async function sendOutboxAndTell(session: Session, backend: Backend): Promise<void> {
  const deliveries = [...(await sendOutbox(session, backend.within(3000))).values()];
  const waiting = deliveries.flatMap((delivery) => ("waiting" in delivery ? [delivery.waiting] : []));
  const [first] = waiting;
  if (!first) return;
  const advice = isRefusal(first, "bad_key") ? ` ${first.message} Join again: hangman join ${backend.id}` : "";
  session.terminal.note(`Still waiting to be sent: ${counted(waiting.length, "result")}.${advice}`);
}

export async function deliver({ home }: Session, backend: Backend, saved: SavedGame): Promise<Delivery> {
  const { game, origin, player } = saved;
  try {
    const key = backend.keyOf(player);
    if (!key) throw new Refusal("bad_key", `This machine has no key for ${player}.`);
    const receipt = await backend.service.report(key, {
      token: origin.token ?? "",
      guesses: [...game.guesses],
      gaveUp: game.gaveUp,
    });
    home.games.mark(saved, "done");
    return { receipt };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
    if (!(error instanceof Refusal && FINAL_REFUSALS.includes(error.code))) return { waiting: error };
    home.games.mark(saved, "refused");
    return { refused: error.message };
  }
}
