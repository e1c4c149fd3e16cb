// The steps that ranked and daily games share.
import { isRefusal } from "../../shared/api/errors.ts";
import { foldName } from "../../shared/api/names.ts";
import { type Deal, openToken } from "../../shared/api/token.ts";
import { type Game, newGame } from "../../shared/game/rules.ts";
import { receiptText } from "../../shared/game/wording.ts";
import type { Session } from "../commands/session.ts";
import { Unreachable } from "../errors.ts";
import { type Delivery, deliver, sendOutbox } from "../server/outbox.ts";
import { forgottenAdvice, type Seat } from "../server/seat.ts";
import type { SavedGame } from "../storage/saved-games.ts";

const REPORT_MS = 5000;

/** Returns the player's key once none of their results is waiting: until then the server would deal the same word. */
export async function readyToPick(session: Session, { backend, name }: Seat): Promise<string> {
  const key = await backend.signIn(name);
  const deliveries = await sendOutbox(session, backend);
  for (const { id, player } of session.home.games.waiting(backend.id)) {
    const delivery = deliveries.get(id);
    if (player === foldName(name) && delivery && "waiting" in delivery) throw delivery.waiting;
  }
  return key;
}

export function dealOf({ backend }: Seat, token: string): Deal {
  const deal = openToken(token);
  if (!deal)
    throw new Unreachable(`${backend.label} sent a pick that this hangman cannot read. It may need an upgrade.`);
  return deal;
}

export function savePick({ home }: Session, seat: Seat, slot: string, token: string, day?: string): SavedGame {
  const deal = dealOf(seat, token);
  const origin = { token, pack: deal.pack, difficulty: deal.difficulty, day };
  return home.games.begin({
    server: seat.backend.id,
    id: deal.id,
    player: seat.name,
    slot,
    origin,
    game: newGame(deal),
  });
}

export async function report(session: Session, seat: Seat, saved: SavedGame, game: Game): Promise<Delivery> {
  const backend = seat.backend.within(REPORT_MS);
  const deliveries = await sendOutbox(session, backend, saved.id);
  // Another terminal may have sent it already. Sending it again counts nothing and fetches the receipt.
  return deliveries.get(saved.id) ?? deliver(session, backend, { ...saved, game });
}

export function deliveryLines(delivery: Delivery, seat: Seat): string[] {
  if ("receipt" in delivery) return [receiptText(delivery.receipt)];
  if ("refused" in delivery) return [`This game was not counted. ${delivery.refused}`];
  const cause = isRefusal(delivery.waiting, "bad_key") ? forgottenAdvice(seat) : delivery.waiting.message;
  return ["The result is saved and will be sent later.", cause];
}
