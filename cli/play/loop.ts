import { localMatch, type Match } from "../../shared/game/match.ts";
import { isQuit } from "../../shared/game/rules.ts";
import { movesIn, type View } from "../../shared/game/view.ts";
import { answerTo, endMessage, type Message, openingMessage } from "../../shared/messages/game.ts";
import { Quit } from "../errors.ts";
import { gameScreen } from "../screens/game.ts";
import { transcriptTurn } from "../screens/transcript.ts";
import type { SavedGame, SavedGames } from "../storage/saved-games.ts";
import { BRIEFLY } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** One game, ready to be played. */
export interface Round {
  match: Match;
  /** Read at each paint. */
  readonly heading: string[];
  /** A line that can change while the player thinks, such as their place in a contest. It is asked for at each paint. */
  status?(): string;
  /** Cuts the game short from outside, as when a contest's time is up. */
  signal?: AbortSignal;
  /** Called before each guess is made. */
  onGuess?(): void;
  /** What to say to a player who leaves it unfinished, in place of the usual words. */
  farewell?: string;
  /** Does what the end of this kind of game calls for, and returns the lines that say so. */
  settle(): Promise<string[]>;
}

/** Deals game after game of one kind, until there are no more. */
export type Rounds = () => Promise<Round | undefined>;

/** The match of a game that this machine holds. Each guess is saved before it is shown. */
export function savedMatch(games: SavedGames, saved: SavedGame): Match {
  const match = localMatch(saved.id, saved.game, (step) => games.advance(saved, step));
  return Object.assign(match, { isUnscored: !saved.origin.token });
}

const SAVED = "The game is saved. The same command resumes it.";

/** Plays any match to its end. Throws Quit when the player leaves, whether or not that ended it. */
export async function playRound(terminal: Terminal, round: Round): Promise<void> {
  const { match, settle } = round;
  const show = screenOf(terminal, round);
  const hasQuit = await takeTurns(terminal, round, show).finally(terminal.sayIfInterrupted(round.farewell ?? SAVED));
  if (terminal.redraws) {
    show(match.view, endMessage(match.view));
    terminal.flourish();
  }
  show(match.view, endMessage(match.view), await settle());
  if (hasQuit) throw new Quit();
}

/** Returns whether the player ended the game by quitting. */
async function takeTurns(
  terminal: Terminal,
  { match, signal, farewell, onGuess }: Round,
  show: Show,
): Promise<boolean> {
  let message = openingMessage(match.view, terminal.instant ? "Press a letter." : undefined);
  while (!match.view.outcome) {
    show(match.view, message);
    const { toSpell } = match.view;
    const input = await terminal.ask(toSpell ? "Spelling" : "Guess", { oneKeystroke: !toSpell, signal });
    if (input === null) leave(terminal, farewell ?? SAVED);
    if (!isQuit(input)) {
      onGuess?.();
      message = await answerTo(input, match);
      if (match.view.outcome || match.view.toSpell !== toSpell) terminal.ignoreStrayEnter();
    } else if (movesIn(match.view) === 0) leave(terminal, farewell ?? "Goodbye. Nothing was counted.");
    else if (await meansToGiveUp(terminal, farewell ?? SAVED, signal)) {
      await match.resign();
      return true;
    }
  }
  return false;
}

/** Typing `quit` is no slip, but one Esc may be. Anything but y plays on, a second Esc included. */
async function meansToGiveUp(terminal: Terminal, farewell: string, signal?: AbortSignal): Promise<boolean> {
  if (!terminal.instant) return true;
  const answer = await terminal.ask("Give up and lose? [y/N]", { ...BRIEFLY, signal });
  if (answer === null) leave(terminal, farewell);
  return answer.toLowerCase() === "y";
}

function leave(terminal: Terminal, farewell: string): never {
  terminal.print(farewell);
  throw new Quit();
}

type Show = (view: View, message: Message, closing?: string[]) => void;

export function screenOf(terminal: Terminal, round: Pick<Round, "heading" | "status">): Show {
  let turns = 0;
  return (view, message, closing = []) => {
    const isFirst = turns++ === 0;
    terminal.show((page, frame) => {
      const { heading, status } = round;
      const scene = { view, heading, message, closing, instant: terminal.instant, status: status?.() };
      return terminal.redraws ? gameScreen(scene, page, frame) : transcriptTurn(scene, isFirst, page);
    });
  };
}
