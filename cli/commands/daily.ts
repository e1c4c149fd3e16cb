import { Refusal } from "../../shared/api/errors.ts";
import type { Daily } from "../../shared/api/responses.ts";
import { type Game, giveUp, newGame, replay } from "../../shared/game/rules.ts";
import { counted } from "../../shared/game/text.ts";
import { endMessage } from "../../shared/game/wording.ts";
import { Unreachable } from "../errors.ts";
import { showReview } from "../play/after-game.ts";
import { playRound, screenOf } from "../play/loop.ts";
import { dealOf, deliveryLines, readyToPick, report, savePick } from "../play/picks.ts";
import { shareLine, streakLine } from "../screens/daily.ts";
import { openBackend } from "../server/choice.ts";
import { type Seat, takeSeat, withAdvice } from "../server/seat.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { agrees } from "../terminal/questions.ts";
import type { Session } from "./session.ts";

const SLOT = "daily";

/** It never falls back to this machine's board, whose word is not the one that everyone else has. */
export async function dailyCommand(session: Session): Promise<void> {
  const { games } = session.home;
  const seat = await takeSeat(session, await openBackend(session));
  const open = games.open(seat.backend.id, seat.name, SLOT);
  if (open && open.game.guesses.length > 0) return playDaily(session, seat, open, true);

  // A game that was only looked at may be yesterday's, so the server has the say.
  const daily = await today(session, seat).catch((error: unknown) => {
    if (!(open && error instanceof Unreachable)) throw withAdvice(error, seat);
  });
  if (!daily) return open && playDaily(session, seat, open, true);
  if (open && open.origin.token !== daily.token) games.discard(open);
  if (daily.result) return showResult(session, seat, daily, daily.result);
  return playDaily(session, seat, savePick(session, seat, SLOT, daily.token, daily.day), false);
}

async function today(session: Session, seat: Seat): Promise<Daily> {
  return seat.backend.service.daily(await readyToPick(session, seat));
}

async function playDaily(session: Session, seat: Seat, saved: SavedGame, resumed: boolean): Promise<void> {
  const { terminal } = session;
  const day = saved.origin.day ?? "";
  const settle = async (game: Game): Promise<string[]> => {
    const delivery = await report(session, seat, saved, game);
    const streak = "receipt" in delivery ? await streakIfKnown(session, seat) : [];
    return [...deliveryLines(delivery, seat), ...streak, "", shareLine(day, game, terminal.style)];
  };
  const game = await playRound(session, { saved, resumed, heading: headingOf(seat, day), settle });
  if (!terminal.interactive || !(await agrees(terminal, "Review your game?"))) return;
  terminal.close();
  await showReview(session, { ...saved, game });
}

async function streakIfKnown(session: Session, seat: Seat): Promise<string[]> {
  try {
    return [streakLine(await today(session, seat), Date.now())];
  } catch (error) {
    if (error instanceof Unreachable || error instanceof Refusal) return [];
    throw error;
  }
}

function showResult(session: Session, seat: Seat, daily: Daily, result: NonNullable<Daily["result"]>): void {
  const deal = dealOf(seat, daily.token);
  const game = giveUp(replay(deal, result.guesses) ?? newGame(deal));
  screenOf(session, headingOf(seat, daily.day))(game, endMessage(game), [
    `You have already played today's word, for ${counted(result.points, "point")}.`,
    streakLine(daily, Date.now()),
    "",
    shareLine(daily.day, game, session.terminal.style),
  ]);
}

function headingOf({ name, backend }: Seat, day: string): string[] {
  return [`daily ${day}`, `${name} on ${backend.label}`];
}
