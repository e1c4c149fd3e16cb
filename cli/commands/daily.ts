import type { Command } from "commander";
import type { Daily } from "../../shared/api/responses.ts";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import { giveUp, newGame } from "../../shared/game/rules.ts";
import type { View } from "../../shared/game/view.ts";
import { viewOf } from "../../shared/game/view.ts";
import { endMessage, shareLine } from "../../shared/messages/game.ts";
import { alreadyPlayedText, dayStreakText } from "../../shared/messages/player.ts";
import type { Seat } from "../backend/backend.ts";
import { rethrowWithAdvice } from "../backend/backend.ts";
import { ifAnswered, Unreachable } from "../errors.ts";
import { playRound, savedMatch, screenOf } from "../play/loop.ts";
import { PickedGames } from "../play/picks.ts";
import type { Style } from "../screens/style.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { agrees } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { reviewAfterGame } from "./review.ts";
import type { Action, Session } from "./session.ts";
import { takeSeat } from "./session.ts";

export const DAILY_SLOT = "daily";

export function declareDaily(command: Command, action: Action): void {
  command.action(action(daily));
}

/** It never falls back to this machine's board, whose word is not the one that everyone else has. */
export async function daily(session: Session): Promise<void> {
  const { terminal } = session;
  const { games } = session.home;
  const seat = await takeSeat(session);
  const picks = new PickedGames(seat, games, terminal.note);
  const open = games.open(seat.backend.id, seat.name, DAILY_SLOT);
  if (open && open.game.guesses.length > 0) return playDaily(session, picks, open);

  // A saved game with no guess may be yesterday's, so the server is asked which word is today's.
  const today = await fetchToday(picks).catch((error: unknown) => {
    if (!(open && error instanceof Unreachable)) rethrowWithAdvice(error, seat);
  });
  if (!today) return open && playDaily(session, picks, open);
  if (open && open.id !== picks.dealOf(today.token ?? "").id) games.discard(open);
  if (today.result) return showResult(terminal, picks, today, today.result);
  return playDaily(session, picks, picks.save(DAILY_SLOT, today.token ?? "", today.day));
}

async function fetchToday(picks: PickedGames): Promise<Daily> {
  return picks.seat.backend.service.daily(await picks.readyToPick(), { rules: LATEST_RULES });
}

async function playDaily(session: Session, picks: PickedGames, saved: SavedGame): Promise<void> {
  const { terminal } = session;
  const day = saved.origin.day ?? "";
  const match = savedMatch(session.home.games, saved);
  const settle = async (): Promise<string[]> => {
    const delivery = await picks.report(saved);
    const today = "receipt" in delivery ? await ifAnswered(fetchToday(picks)) : undefined;
    return [
      ...picks.linesOn(delivery),
      ...(today ? [dayStreakLine(today)] : []),
      "",
      share(day, match.view, terminal.style),
    ];
  };
  await playRound(terminal, {
    match,
    resumed: saved.game.guesses.length > 0,
    heading: headingOf(picks.seat, day),
    settle,
  });
  if (!terminal.interactive || !(await agrees(terminal, "Review your game?", true))) return;
  terminal.close();
  await reviewAfterGame(session, saved.id);
}

function showResult(terminal: Terminal, picks: PickedGames, today: Daily, result: NonNullable<Daily["result"]>): void {
  const deal = picks.dealOf(today.token ?? "");
  const view = viewOf(deal.id, giveUp({ ...newGame(deal), guesses: result.guesses }));
  screenOf(terminal, headingOf(picks.seat, today.day))(view, endMessage(view), [
    alreadyPlayedText(result.erased ? undefined : result.points),
    dayStreakLine(today),
    "",
    share(today.day, view, terminal.style),
  ]);
}

function dayStreakLine(today: Daily): string {
  return dayStreakText(today, Date.now(), today.result ? undefined : "Today's word is waiting: hangman daily");
}

function share(day: string, view: View, { plain, symbols }: Style): string {
  return shareLine(day, view, plain ? undefined : symbols.share);
}

function headingOf({ name, backend }: Seat, day: string): string[] {
  return [`daily ${day}`, `${name} on ${backend.label}`];
}
