import { type Game, giveUp, play, type Verdict } from "./rules.ts";
import { type View, viewOf } from "./view.ts";

export interface Turn {
  verdict: Verdict;
  /** The input as the rules understood it; empty when it was no guess at all. */
  guess: string;
}

/** A game being played, whoever holds its word. `view` is current once a call has resolved. */
export interface Match {
  readonly view: View;
  guess(input: string): Promise<Turn>;
  resign(): Promise<void>;
}

/** Applies a step to the game as it is stored now, and stores what comes of it. */
export type Advance = <Step extends { game: Game }>(step: (game: Game) => Step) => Step;

/** A match whose word is held by the client that plays it. */
export function localMatch(id: string, start: Game, advance: Advance): Match {
  let game = start;
  return {
    get view() {
      return viewOf(id, game);
    },
    async guess(input) {
      const move = advance((stored) => play(stored, input));
      game = move.game;
      return { verdict: move.verdict, guess: move.guess };
    },
    async resign() {
      ({ game } = advance((stored) => ({ game: giveUp(stored) })));
    },
  };
}
