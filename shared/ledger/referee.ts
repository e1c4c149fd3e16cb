// Games whose word stays in the ledger. Call these inside a transaction, so that a guess is stored before it is answered.

import { Refusal } from "../api/errors.ts";
import { WEEKS, weekFrom } from "../api/league.ts";
import type { DailyRequest, GameRequest } from "../api/requests.ts";
import type { Refereed } from "../api/responses.ts";
import { addDays, isoTime, mondayOf } from "../base/calendar.ts";
import { type Game, giveUp, newGame, outcomeOf } from "../game/rules.ts";
import { viewOf } from "../game/view.ts";
import { DEFAULT_PACK } from "../words/pack.ts";
import type { DealtWord } from "./dealer.ts";
import type { Ledger } from "./ledger.ts";
import type { PickRow } from "./picks.ts";
import type { PlayerRow } from "./players.ts";
import { countGame } from "./results.ts";

const MOST_HOLDERS = 20;

/** An open game is always returned in place of a new one, so a word cannot be re-rolled. */
export function openGame(ledger: Ledger, player: PlayerRow, request: GameRequest): Refereed {
  const { picks, dealer, ratings } = ledger;
  const { id } = player;
  const { mode, pack = DEFAULT_PACK, difficulty = "any" } = request;
  if (mode === "daily")
    return answerOn(ledger, player, picks.unfinishedDaily(id, ledger.today()) ?? ledger.dailyPick(id));
  // These slots are not those of any token, which would tell the word.
  const slot = mode === "rated" ? mode : `${mode} ${pack}/${difficulty}`;
  const deal = (): DealtWord =>
    mode === "rated" ? dealer.ratedWord(ratings.words(id)) : dealer.deal(id, pack, difficulty);
  return answerOn(ledger, player, picks.inSlot(id, slot) ?? picks.open(id, slot, deal(), { mode }));
}

/**
 * Keeps the daily word to one try: it is with the referee from the first guess there, and with a terminal from when its
 * token is given out until every terminal that took it has given it back. Returns today's pick if its token may be given.
 */
export function dailyForTerminal(
  ledger: Ledger,
  pick: PickRow,
  { intent, holder = "" }: DailyRequest,
): PickRow | undefined {
  const { picks } = ledger;
  const { holders } = pick;
  const at = holders.indexOf(holder);
  if (intent === "return" && at >= 0) picks.setHolders(pick, holders.toSpliced(at, 1));
  if (intent === "return" || intent === "look") return undefined;
  if (pick.result) return pick;
  if (holders.length === 0 && (pick.progress.length > 0 || picks.unfinishedDaily(pick.playerId, ledger.today())))
    return undefined;
  // A request that names no holder may be from another machine each time.
  if (at < 0 || !holder) picks.setHolders(pick, [...holders.slice(0, MOST_HOLDERS - 1), holder]);
  return pick;
}

/** Applies a guess or a resignation. Neither changes a finished game, so that one only answers with its end. */
export function judge<Moved extends { game: Game }>(
  ledger: Ledger,
  player: PlayerRow,
  id: string,
  move: (game: Game) => Moved,
): Omit<Moved, "game"> & Refereed {
  const pick = ledger.picks.withId(player.id, id);
  if (!pick || !(pick.mode || pick.day))
    throw new Refusal("not_found", "You have no such game on this server.").because("no-game");
  const before = gameOf(pick);
  const { game, ...turn } = move(before);
  if (pick.holders.length > 0 && !pick.result && !game.gaveUp)
    throw new Refusal("out_of_step", "This word was dealt to a terminal. Finish it there with: hangman daily").because(
      "in-terminal",
    );
  if (game === before) return { ...turn, ...answerOn(ledger, player, pick) };
  const outcome = outcomeOf(game);
  if (!outcome) ledger.picks.setProgress(pick, game.guesses);
  const after = outcome ? countGame(ledger, player, pick, game, outcome) : { ...pick, progress: [...game.guesses] };
  return { ...turn, ...answerOn(ledger, player, after) };
}

function gameOf(pick: PickRow): Game {
  const fresh = newGame({ ...pick, clues: pick.mode === "rated" ? "none" : "on-request" });
  return pick.result ? giveUp({ ...fresh, guesses: pick.result.guesses }) : { ...fresh, guesses: pick.progress };
}

function answerOn(ledger: Ledger, player: PlayerRow, pick: PickRow): Refereed {
  const { id, mode, pack, difficulty, day, rules, result, rating } = pick;
  const view = viewOf(id, gameOf(pick));
  const game = { ...view, mode: mode ?? ("daily" as const), pack, difficulty, rules, day: day ?? undefined };
  if (!result) return { game, ...(pick.holders.length > 0 && { elsewhere: true }) };
  const daily = day && {
    streak: ledger.picks.dayStreak(player.id, ledger.today()),
    nextAt: isoTime(ledger.calendar.startOf(addDays(day, 1))),
    ...(result.erased && { erased: true }),
  };
  return {
    game: { ...game, points: result.points },
    player: ledger.standing(player),
    ...(rating && { rating }),
    ...(daily && { daily, league: leagueAfter(ledger, player, day, pick.late) }),
  };
}

/** Undefined for a week that is no longer shown. */
function leagueAfter(ledger: Ledger, player: PlayerRow, day: string, late: boolean): Refereed["league"] {
  const week = WEEKS.find((each) => weekFrom(ledger.today(), each) === mondayOf(day));
  return week && { ...ledger.league.standing(player, mondayOf(day)), week, ...(late && { late }) };
}
