import { asTyped, type Game, giveUp, isLetterGuess, play, type Verdict } from "./rules.ts";
import { type View, viewOf } from "./view.ts";

export interface Turn {
  verdict: Verdict;
  /** The input as the rules understood it; empty when it was no guess at all. */
  guess: string;
}

/** A turn as its player is told it. Rules 1 and 2 record a wrong word without spaces or accents, so the input is shown. */
function told({ verdict, guess }: Turn, input: string): Turn {
  const isWrongWord = verdict === "wrong-word" || (verdict === "repeat" && !isLetterGuess(guess));
  return { verdict, guess: isWrongWord ? asTyped(input) : guess };
}

/** A game being played, whoever holds its word. `view` is current once a call has resolved. */
export interface Match {
  readonly view: View;
  /** It earns no points, so a clue costs nothing. */
  readonly isUnscored?: boolean;
  guess(input: string): Promise<Turn>;
  resign(): Promise<void>;
}

/** Applies a move to the game as it is stored now, and stores what comes of it. */
export type Advance = <Moved extends { game: Game }>(move: (game: Game) => Moved) => Moved;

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
      return told(move, input);
    },
    async resign() {
      ({ game } = advance((stored) => ({ game: giveUp(stored) })));
    },
  };
}

/** A match that is kept nowhere, and earns no points. */
export function passingMatch(start: Game): Match {
  let game = start;
  const match = localMatch("passing", game, (move) => {
    const moved = move(game);
    game = moved.game;
    return moved;
  });
  return Object.assign(match, { isUnscored: true });
}

/** Whoever holds a refereed game's word. Each call answers with the game as it stands, and is safe to repeat. */
export interface Referee<Answer> {
  guess(id: string, input: string): Promise<Answer & Turn>;
  resign(id: string): Promise<Answer>;
}

export interface RefereedMatch<Answer> extends Match {
  /** All of the referee's last answer. */
  readonly answer: Answer;
}

/** A guess that was sent again after a lost answer is a repeat to the referee, but news to the player. */
function verdictSince(before: View, { verdict, guess, game }: Turn & { game: View }): Verdict {
  if (before.toSpell && game.spelled !== undefined) return game.spelled ? "solved" : "wrong-word";
  if (!game.guesses.includes(guess) || before.guesses.includes(guess)) return verdict;
  if (verdict === "clue-again") return "clue";
  if (verdict !== "repeat") return verdict;
  if (!game.misses.includes(guess)) return "hit";
  return isLetterGuess(guess) ? "miss" : "wrong-word";
}

export function refereedMatch<Answer extends { game: View }>(
  start: Answer,
  referee: Referee<Answer>,
): RefereedMatch<Answer> {
  let answer = start;
  return {
    get answer() {
      return answer;
    },
    get view() {
      return answer.game;
    },
    async guess(input) {
      const before = answer.game;
      const turn = await referee.guess(before.id, input);
      answer = turn;
      return told({ verdict: verdictSince(before, turn), guess: turn.guess }, input);
    },
    async resign() {
      answer = await referee.resign(answer.game.id);
    },
  };
}
