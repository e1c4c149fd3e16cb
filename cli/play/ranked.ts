import type { PickRequest } from "../../shared/api/requests.ts";
import { outcomeOf } from "../../shared/game/rules.ts";
import { isBuiltIn } from "../../shared/words/pack.ts";
import type { Session } from "../commands/session.ts";
import { Unreachable } from "../errors.ts";
import { LOCAL } from "../server/backend.ts";
import { chosenServer, openBackend } from "../server/choice.ts";
import { type Seat, takeSeat, withAdvice } from "../server/seat.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import type { Round } from "./loop.ts";
import { deliveryLines, readyToPick, report, savePick } from "./picks.ts";

/** With start-up, a player hears within three seconds that the server is away. */
const PATIENCE_MS = 2200;

/** Returns a function that deals game after game for the leaderboard. */
export async function rankedRounds(session: Session, request: PickRequest): Promise<() => Promise<Round>> {
  const seat = await takeSeat(session, await openBackend(session));
  const mayFallBack = !chosenServer(session).explicit && isBuiltIn(request.pack);
  return async () => {
    try {
      return await roundAt(session, seat, request, mayFallBack ? PATIENCE_MS : undefined);
    } catch (error) {
      if (!(mayFallBack && error instanceof Unreachable)) throw withAdvice(error, seat);
      session.terminal.note(`${error.message} Playing on this machine's board instead.`);
      return roundAt(session, await takeSeat(session, await openBackend(session, LOCAL)), request);
    }
  };
}

async function roundAt(session: Session, seat: Seat, request: PickRequest, patience?: number): Promise<Round> {
  const slot = `${request.pack}/${request.difficulty}`;
  const open = session.home.games.open(seat.backend.id, seat.name, slot);
  const hurried = patience ? { ...seat, backend: seat.backend.within(patience) } : seat;
  const saved = open ?? (await pickUnplayed(session, hurried, slot, request));
  return {
    saved,
    resumed: open !== undefined,
    heading: [saved.origin.difficulty ?? request.difficulty, request.pack, `${seat.name} on ${seat.backend.label}`],
    settle: async (game) => deliveryLines(await report(session, seat, saved, game), seat),
  };
}

async function pickUnplayed(session: Session, seat: Seat, slot: string, request: PickRequest): Promise<SavedGame> {
  const pick = async (): Promise<SavedGame> => {
    const { token } = await seat.backend.service.pick(await readyToPick(session, seat), request);
    return savePick(session, seat, slot, token);
  };
  const saved = await pick();
  if (!outcomeOf(saved.game)) return saved;
  // A server restored from a backup deals a game that was played since. Its result is still here to send again.
  session.home.games.mark(saved, "waiting");
  return pick();
}
