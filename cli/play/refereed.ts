import { setTimeout as sleep } from "node:timers/promises";
import type { Refereed } from "../../shared/api/responses.ts";
import { jittered } from "../../shared/client/send.ts";
import { type Referee, type RefereedMatch, refereedMatch } from "../../shared/game/match.ts";
import { MAX_GUESS_LENGTH } from "../../shared/game/rules.ts";
import type { View } from "../../shared/game/view.ts";
import { endingLines } from "../../shared/messages/player.ts";
import { gameToReview } from "../../shared/words/review.ts";
import { rethrowIfForgotten, rethrowWithAdvice, type Seat } from "../backend/backend.ts";
import { Failure, Unreachable } from "../errors.ts";
import { type SavedGame, type SavedGames, SLOTS } from "../storage/saved-games.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Rounds } from "./loop.ts";

const LOST_TOUCH_TRIES = 3;
const LOST_TOUCH_PAUSE_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
const TRY_MS = 3000;

/**
 * A referee that is called again for a few seconds when its server goes away, and says so. `resume` is what to tell the
 * player if it stays away.
 */
export function persistent<Answer>(
  terminal: Terminal,
  refereeWithin: (ms: number) => Referee<Answer>,
  resume: string,
): Referee<Answer> {
  async function persist<T>(call: (referee: Referee<Answer>) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await call(refereeWithin(TRY_MS));
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        const pause = jittered(error.waitMs ?? LOST_TOUCH_PAUSE_MS);
        if (tries === LOST_TOUCH_TRIES || (error.waitMs ?? 0) > LONGEST_WAIT_MS)
          throw new Failure(`${error.message} The game is kept on the server. ${resume}`);
        if (error.waitMs) terminal.alert(`The server is busy. Trying again in ${Math.ceil(pause / 1000)} s...`);
        else if (tries === 1) terminal.alert("The server is not answering. Trying again...");
        await sleep(pause);
      }
    }
  }
  return {
    guess: (id, input) => persist((referee) => referee.guess(id, input.slice(0, MAX_GUESS_LENGTH))),
    resign: (id) => persist((referee) => referee.resign(id)),
  };
}

/** Keeps a refereed game for `review`. Until it is over this machine stores nothing of it. */
export function keepForReview(
  games: SavedGames,
  view: View & Pick<Refereed["game"], "rules">,
  place: Pick<SavedGame, "server" | "player" | "origin">,
): void {
  const game = gameToReview(view);
  if (game) games.begin({ ...place, id: view.id, slot: SLOTS.refereed, game });
}

/** The match of a game that a player's backend referees. `command` is the one that resumes it. */
export function matchAt(
  terminal: Terminal,
  seat: Seat,
  key: string,
  start: Refereed,
  command: string,
): RefereedMatch<Refereed> {
  const ifForgotten = (error: unknown): never => rethrowIfForgotten(error, seat);
  const refereeWithin = (ms: number): Referee<Refereed> => {
    const { service } = seat.backend.within(ms);
    return {
      guess: (id, input) => service.guess(key, id, input).catch(ifForgotten),
      resign: (id) => service.resign(key, id).catch(ifForgotten),
    };
  };
  return refereedMatch(start, persistent(terminal, refereeWithin, `Resume it with: ${command}`));
}

/** Rated games, which stay on the backend that they began on. */
export function ratedRounds(terminal: Terminal, games: SavedGames, seat: Seat): Rounds {
  const { backend, name } = seat;
  const advise = (error: unknown): never => rethrowWithAdvice(error, seat);
  return async () => {
    const key = await backend.signIn(name).catch(advise);
    const start = await backend.service.game(key, { mode: "rated" }).catch(advise);
    const match = matchAt(terminal, seat, key, start, "hangman play --rated");
    const { pack, difficulty, guesses } = start.game;
    games.setRatedOpen(backend.id, name, guesses.length > 0);
    return {
      match,
      onGuess: () => games.setRatedOpen(backend.id, name, true),
      heading: ["rated", difficulty, `${name} on ${backend.label}`],
      async settle() {
        games.setRatedOpen(backend.id, name, false);
        keepForReview(games, match.answer.game, { server: backend.id, player: name, origin: { pack, difficulty } });
        return endingLines(match.answer, Date.now());
      },
    };
  };
}
