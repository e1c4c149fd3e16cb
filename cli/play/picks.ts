import { isRefusal } from "../../shared/api/errors.ts";
import { foldName } from "../../shared/api/names.ts";
import type { PickRequest } from "../../shared/api/requests.ts";
import { type Deal, openToken } from "../../shared/api/token.ts";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import { newGame, outcomeOf } from "../../shared/game/rules.ts";
import { receiptText } from "../../shared/messages/player.ts";
import { forgottenAdvice, type Seat } from "../backend/backend.ts";
import { type Delivery, deliver, deliveryNotes, sendAll, sendWaiting } from "../backend/outbox.ts";
import { Unreachable } from "../errors.ts";
import type { Origin, SavedGame, SavedGames } from "../storage/saved-games.ts";
import { type Round, savedMatch } from "./loop.ts";

const REPORT_MS = 5000;

/** The request that resumes a saved game. */
export function requestBehind({ slot }: SavedGame): Pick<PickRequest, "pack" | "difficulty"> {
  const [pack = "", difficulty] = slot.split("/");
  return { pack, difficulty: difficulty as PickRequest["difficulty"] };
}

/** One player's games against pick tokens: asking for them, saving them and reporting them. */
export class PickedGames {
  constructor(
    readonly seat: Seat,
    private readonly games: SavedGames,
    private readonly note: (...messages: string[]) => void,
  ) {}

  /** The open game for this request, or a new one. `patience` is how many milliseconds the backend has to deal it. */
  async round(request: PickRequest, patience?: number): Promise<Round> {
    const { backend, name } = this.seat;
    const slot = `${request.pack}/${request.difficulty}`;
    const open = this.games.open(backend.id, name, slot);
    const saved = open ?? (await this.pickUnplayed(slot, request, patience ? backend.within(patience) : backend));
    return {
      match: savedMatch(this.games, saved),
      heading: [saved.origin.difficulty ?? request.difficulty, request.pack, `${name} on ${backend.label}`],
      settle: async () => this.linesOn(await this.report(saved)),
    };
  }

  /** Returns the player's key once none of their results is waiting: until then the server would deal the same word. */
  async readyToPick(backend = this.seat.backend): Promise<string> {
    const key = await backend.signIn(this.seat.name);
    const deliveries = await sendWaiting(this.games, backend);
    this.note(...deliveryNotes(deliveries));
    for (const delivery of deliveries) {
      if ("waiting" in delivery && delivery.saved.player === foldName(this.seat.name)) throw delivery.waiting;
    }
    return key;
  }

  dealOf(token: string): Deal {
    const deal = openToken(token);
    if (deal) return deal;
    throw new Unreachable(
      `${this.seat.backend.label} sent a pick that this hangman cannot read. It may need an upgrade.`,
    );
  }

  save(slot: string, token: string, daily?: Pick<Origin, "day" | "holder">): SavedGame {
    const { backend, name } = this.seat;
    const deal = this.dealOf(token);
    const origin = { token, pack: deal.pack, difficulty: deal.difficulty, ...daily };
    return this.games.begin({ server: backend.id, id: deal.id, player: name, slot, origin, game: newGame(deal) });
  }

  async report(saved: SavedGame): Promise<Delivery> {
    const backend = this.seat.backend.within(REPORT_MS);
    const deliveries = await sendAll(this.games, backend);
    const own = deliveries.find((delivery) => delivery.saved.id === saved.id);
    this.note(...deliveryNotes(deliveries.filter((delivery) => delivery !== own)));
    // Another terminal may have sent it already. Sending it again counts nothing and fetches the receipt.
    return own ?? deliver(this.games, backend, this.games.withId(saved.id) ?? saved);
  }

  linesOn(delivery: Delivery): string[] {
    if ("receipt" in delivery) return [receiptText(delivery.receipt)];
    if ("refused" in delivery) return [`This game was not counted. ${delivery.refused}`];
    const cause = isRefusal(delivery.waiting, "bad_key") ? forgottenAdvice(this.seat) : delivery.waiting.message;
    return ["The result is saved and will be sent later.", cause];
  }

  private async pickUnplayed(slot: string, request: PickRequest, backend: Seat["backend"]): Promise<SavedGame> {
    const pick = async (): Promise<SavedGame> => {
      const key = await this.readyToPick(backend);
      const { token } = await backend.service.pick(key, { ...request, rules: LATEST_RULES });
      return this.save(slot, token);
    };
    const saved = await pick();
    if (!outcomeOf(saved.game)) return saved;
    // A server restored from a backup deals a game that was played since. Its result is still here to send again.
    this.games.mark(saved, "waiting");
    return pick();
  }
}
