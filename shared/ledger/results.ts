import { Refusal } from "../api/errors.ts";
import type { ResultRequest } from "../api/requests.ts";
import { isoTime } from "../base/calendar.ts";
import { type Game, missesOf, type Outcome, outcomeOf, replay } from "../game/rules.ts";
import { pointsFor } from "../game/scoring.ts";
import { multiplierOf } from "../words/pack.ts";
import { withGame } from "./history.ts";
import type { Ledger } from "./ledger.ts";
import type { Counted, PickRow, Result } from "./picks.ts";
import type { PlayerRow } from "./players.ts";

/** Replays a reported game and counts it, unless it is counted already. Call it inside a transaction. */
export function countReported(ledger: Ledger, player: PlayerRow, pick: PickRow, report: ResultRequest): Result {
  const game = replay(pick, report.guesses, report.gaveUp);
  const outcome = game && outcomeOf(game);
  if (pick.result) {
    if (outcome === pick.result.outcome && String(game?.guesses) === String(pick.result.guesses)) return pick.result;
    const cause = pick.day
      ? "That daily word was finished somewhere else first."
      : "That pick was already reported with other guesses.";
    throw new Refusal("already_reported", cause);
  }
  if (!game) throw new Refusal("bad_game", "The guesses go on after the end of the game.");
  if (!outcome) throw new Refusal("bad_game", "The guesses do not end the game.");
  return countGame(ledger, player, pick, game, outcome).result;
}

/** Closes an open pick, and puts its game on the boards. Call it inside a transaction. */
export function countGame(ledger: Ledger, player: PlayerRow, pick: PickRow, game: Game, outcome: Outcome): Counted {
  const { pack, difficulty, day } = pick;
  const points = pointsFor(game, multiplierOf(pick));
  const result = { outcome, points, guesses: [...game.guesses] };
  const at = isoTime(ledger.now());
  const recent = { at, pack, difficulty, word: day ? null : pick.word, outcome, misses: missesOf(game).length, points };
  const revision = ledger.scores.add(player, { difficulty, outcome, points, day }, ledger.today());
  const rating = pick.mode === "rated" ? ledger.ratings.add(player, game, difficulty) : undefined;
  const late = !!day && ledger.league.isClosed(day, ledger.today());
  const counted = { ...pick, result, rating, late };
  ledger.picks.close(counted, revision);
  if (day && !late) ledger.league.add(player.id, day, points);
  ledger.players.setHistory(player, withGame(player.history, recent));
  return counted;
}
