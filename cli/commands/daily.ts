import type { DailyRequest } from "../../shared/api/requests.ts";
import type { Daily, Refereed } from "../../shared/api/responses.ts";
import { randomText } from "../../shared/base/secrets.ts";
import { LATEST_RULES } from "../../shared/game/letters.ts";
import type { View } from "../../shared/game/view.ts";
import { endMessage, shareLine } from "../../shared/messages/game.ts";
import { alreadyPlayedText, dailyLines, endingLines } from "../../shared/messages/player.ts";
import { LOCAL } from "../backend/address.ts";
import { rethrowWithAdvice, type Seat } from "../backend/backend.ts";
import { ifAnswered, Unreachable } from "../errors.ts";
import { playRound, type Round, savedMatch, screenOf } from "../play/loop.ts";
import { PickedGames } from "../play/picks.ts";
import { keepForReview, matchAt } from "../play/refereed.ts";
import type { Style } from "../screens/style.ts";
import { type SavedGame, SLOTS } from "../storage/saved-games.ts";
import { agrees } from "../terminal/questions.ts";
import type { Command } from "./command.ts";
import { reviewAfterGame } from "./review.ts";
import { type Session, takeSeat } from "./session.ts";

const BRIEF_MS = 1500;

export function declareDaily(command: Command): void {
  command.runs(daily);
}

/** It never falls back to this machine's board, whose word is not the one that everyone else has. */
export async function daily(session: Session): Promise<void> {
  const { terminal } = session;
  const { games } = session.home;
  const seat = await takeSeat(session);
  const picks = new PickedGames(seat, games, terminal.note);
  const open = games.open(seat.backend.id, seat.name, SLOTS.daily);
  const isBegun = !!open?.game.guesses.length;
  if (open && isBegun && !(await ifAnswered(endOf(seat, open.id, BRIEF_MS)))?.game.outcome)
    return playSaved(session, picks, open);
  // It was given up or finished somewhere else meanwhile.
  if (open && isBegun) games.discard(open);

  // A saved game with no guess may be yesterday's, so the server is asked which word is today's.
  const holder = open?.origin.holder ?? randomText(12);
  const today = await fetchToday(picks, { intent: "play", holder }).catch((error: unknown) => {
    if (!(open && !isBegun && error instanceof Unreachable)) rethrowWithAdvice(error, seat);
  });
  if (!today) return open && playSaved(session, picks, open);
  const deal = today.token === undefined ? undefined : picks.dealOf(today.token);
  if (open && (today.result || open.id !== deal?.id)) games.discard(open);
  if (!today.token || !deal) return playRefereed(session, seat);
  if (!today.result) return playSaved(session, picks, picks.save(SLOTS.daily, today.token, { day: today.day, holder }));
  const end = await endOf(seat, deal.id).catch((error) => rethrowWithAdvice(error, seat));
  screenOf(terminal, { heading: headingOf(seat, today.day) })(end.game, endMessage(end.game), [
    alreadyPlayedText(end),
    ...dailyLines(end, Date.now()),
    ...share(seat, end.game, terminal.style),
  ]);
}

async function fetchToday(picks: PickedGames, request: DailyRequest, backend = picks.seat.backend): Promise<Daily> {
  return backend.service.daily(await picks.readyToPick(backend), { rules: LATEST_RULES, ...request });
}

/** A daily game as it counted, wherever it was finished. An empty guess changes nothing, and is answered with that. */
async function endOf({ backend, name }: Seat, id: string, patience?: number): Promise<Refereed> {
  const { service, signIn } = patience ? backend.within(patience) : backend;
  return service.guess(await signIn(name), id, "");
}

async function playSaved(session: Session, picks: PickedGames, saved: SavedGame): Promise<void> {
  const { terminal } = session;
  const { games } = session.home;
  const { seat } = picks;
  const { day = "", holder } = saved.origin;
  const match = savedMatch(games, saved);
  const settle = async (): Promise<string[]> => {
    const delivery = await picks.report(saved);
    const end = "waiting" in delivery ? undefined : await ifAnswered(endOf(seat, saved.id));
    // What is shared is the game that counted, which may be another than this.
    const shared = end?.game.outcome ? end.game : !("refused" in delivery) && { ...match.view, day };
    return [
      ...picks.linesOn(delivery),
      ...(end ? dailyLines(end, Date.now()) : []),
      ...(shared ? share(seat, shared, terminal.style) : []),
    ];
  };
  try {
    await playAndReview(session, { match, heading: headingOf(seat, day), settle });
  } finally {
    // Someone who only looked at the word may play it in a browser after all.
    const isUntouched = games.withId(saved.id)?.game.guesses.length === 0;
    const giveBack = (): Promise<Daily> =>
      fetchToday(picks, { intent: "return", holder }, seat.backend.within(BRIEF_MS));
    if (isUntouched && (await ifAnswered(giveBack()))) games.discard(saved);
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
    return [...endingLines(match.answer, Date.now()), ...share(seat, match.answer.game, terminal.style)];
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

function share({ backend }: Seat, game: View & { day?: string }, { plain, symbols }: Style): string[] {
  return ["", shareLine(game, backend.id === LOCAL ? undefined : backend.label, plain ? undefined : symbols.share)];
}

function headingOf({ name, backend }: Seat, day: string): string[] {
  return [`daily ${day}`, `${name} on ${backend.label}`];
}
