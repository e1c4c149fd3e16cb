import { type ErrorCode, isRefusal, Refusal } from "../../shared/api/errors.ts";
import type { Receipt } from "../../shared/api/responses.ts";
import { counted } from "../../shared/game/text.ts";
import type { Session } from "../commands/session.ts";
import { Unreachable } from "../errors.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { type Backend, LOCAL } from "./backend.ts";
import { forgottenAdvice } from "./seat.ts";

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
  const deliveries = await sendOutbox(session, backend.within(3000));
  const waiting = session.home.games.waiting(backend.id);
  if (waiting.length === 0) return;
  session.terminal.note(`Still waiting to be sent: ${counted(waiting.length, "result")}.`);
  const forgotten = waiting.filter(({ id }) => {
    const delivery = deliveries.get(id);
    return delivery && "waiting" in delivery && isRefusal(delivery.waiting, "bad_key");
  });
  for (const name of new Set(forgotten.map(({ player }) => player))) {
    const giveUp = `To give the result up instead: hangman player delete --name ${name}`;
    session.terminal.note(`${forgottenAdvice({ backend, name })}. ${giveUp}`);
  }
}

export async function deliver({ home }: Session, backend: Backend, saved: SavedGame): Promise<Delivery> {
  const { game, origin, player } = saved;
  try {
    // On this machine's board no other key can come, so a player who is gone is made anew, and the result settled.
    const key = backend.id === LOCAL ? await backend.signIn(player) : backend.keyOf(player);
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
