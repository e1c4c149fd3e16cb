import type { Command } from "commander";
import type { DailyRequest } from "../../shared/api/requests.ts";
import type { Daily } from "../../shared/api/responses.ts";
import type { Deal } from "../../shared/api/token.ts";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import { giveUp, newGame } from "../../shared/game/rules.ts";
import type { View } from "../../shared/game/view.ts";
import { viewOf } from "../../shared/game/view.ts";
import { endMessage, shareLine } from "../../shared/messages/game.ts";
import { alreadyPlayedText, dayStreakText, endingLines } from "../../shared/messages/player.ts";
import type { Seat } from "../backend/backend.ts";
import { rethrowWithAdvice } from "../backend/backend.ts";
import { ifAnswered, Unreachable } from "../errors.ts";
import { playRound, type Round, savedMatch, screenOf } from "../play/loop.ts";
import { PickedGames } from "../play/picks.ts";
import { keepForReview, matchAt } from "../play/refereed.ts";
import type { Style } from "../screens/style.ts";
import { type SavedGame, SLOTS } from "../storage/saved-games.ts";
import { agrees } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { reviewAfterGame } from "./review.ts";
import type { Action, Session } from "./session.ts";
import { takeSeat } from "./session.ts";

const RETURN_MS = 1500;

export function declareDaily(command: Command, action: Action): void {
  command.action(action(daily));
}

/** It never falls back to this machine's board, whose word is not the one that everyone else has. */
export async function daily(session: Session): Promise<void> {
  const { terminal } = session;
  const { games } = session.home;
  const seat = await takeSeat(session);
  const picks = new PickedGames(seat, games, terminal.note);
  const open = games.open(seat.backend.id, seat.name, SLOTS.daily);
  if (open && open.game.guesses.length > 0) return playSaved(session, picks, open);

  // A saved game with no guess may be yesterday's, so the server is asked which word is today's.
  const today = await fetchToday(picks, "play").catch((error: unknown) => {
    if (!(open && error instanceof Unreachable)) rethrowWithAdvice(error, seat);
  });
  if (!today) return open && playSaved(session, picks, open);
  const deal = today.token === undefined ? undefined : picks.dealOf(today.token);
  if (open && (today.result || open.id !== deal?.id)) games.discard(open);
  if (!today.token || !deal) return playRefereed(session, seat);
  if (today.result) return showResult(terminal, seat, today, deal, today.result);
  return playSaved(session, picks, picks.save(SLOTS.daily, today.token, today.day));
}

async function fetchToday(
  picks: PickedGames,
  intent: DailyRequest["intent"],
  backend = picks.seat.backend,
): Promise<Daily> {
  return backend.service.daily(await picks.readyToPick(backend), { rules: LATEST_RULES, intent });
}

async function playSaved(session: Session, picks: PickedGames, saved: SavedGame): Promise<void> {
  const { terminal } = session;
  const { games } = session.home;
  const day = saved.origin.day ?? "";
  const match = savedMatch(games, saved);
  const settle = async (): Promise<string[]> => {
    const delivery = await picks.report(saved);
    const today = "receipt" in delivery ? await ifAnswered(fetchToday(picks, "look")) : undefined;
    return [
      ...picks.linesOn(delivery),
      ...(today ? [dayStreakLine(today)] : []),
      "",
      share(day, match.view, terminal.style),
    ];
  };
  try {
    await playAndReview(session, {
      match,
      heading: headingOf(picks.seat, day),
      settle,
    });
  } finally {
    // Someone who only looked at the word may play it in a browser after all.
    const isUntouched = games.withId(saved.id)?.game.guesses.length === 0;
    if (isUntouched && (await ifAnswered(fetchToday(picks, "return", picks.seat.backend.within(RETURN_MS)))))
      games.discard(saved);
  }
}

/** Goes on with a game that was begun in a browser, on the lives that it has left. */
async function playRefereed(session: Session, seat: Seat): Promise<void> {
  const { terminal, home } = session;
  const { backend, name } = seat;
  const key = await backend.signIn(name);
  const start = await backend.service.game(key, { mode: "daily" }).catch((error) => rethrowWithAdvice(error, seat));
  const match = matchAt(terminal, seat, key, start, "hangman daily");
  const { pack, difficulty, day = "" } = start.game;
  const settle = async (): Promise<string[]> => {
    keepForReview(home.games, match.answer.game, {
      server: backend.id,
      player: name,
      origin: { pack, difficulty, day },
    });
    return [...endingLines(match.answer, Date.now()), "", share(day, match.view, terminal.style)];
  };
  await playAndReview(session, { match, heading: headingOf(seat, day), settle });
}

async function playAndReview(session: Session, round: Round): Promise<void> {
  const { terminal } = session;
  await playRound(terminal, round);
  if (!terminal.interactive || !(await agrees(terminal, "Review your game?", true))) return;
  terminal.close();
  await reviewAfterGame(session, round.match.view.id);
}

function showResult(
  terminal: Terminal,
  seat: Seat,
  today: Daily,
  deal: Deal,
  result: NonNullable<Daily["result"]>,
): void {
  const view = viewOf(deal.id, giveUp({ ...newGame(deal), guesses: result.guesses }));
  screenOf(terminal, { heading: headingOf(seat, today.day) })(view, endMessage(view), [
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
