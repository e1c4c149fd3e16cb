import { localMatch, type Match } from "../../shared/game/match.ts";
import { isQuit } from "../../shared/game/rules.ts";
import type { View } from "../../shared/game/view.ts";
import { endMessage, type Message, OPENING, RESUMING, turnMessage } from "../../shared/game/wording.ts";
import { Quit } from "../errors.ts";
import { gameScreen } from "../screens/game.ts";
import type { SavedGame, SavedGames } from "../storage/saved-games.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** One game, ready to be played. */
export interface Round {
  match: Match;
  resumed: boolean;
  heading: string[];
  /** A line that can change while the player thinks, such as their place in a contest. It is asked for at each paint. */
  status?(): string;
  /** Cuts the game short from outside, as when a contest's time is up. */
  signal?: AbortSignal;
  /** Does what the end of this kind of game calls for, and returns the lines that say so. */
  settle(): Promise<string[]>;
}

/** Deals game after game of one kind. */
export type Rounds = () => Promise<Round>;

/** The match of a game that this machine holds. Each guess is saved before it is shown. */
export function savedMatch(games: SavedGames, saved: SavedGame): Match {
  return localMatch(saved.id, saved.game, (step) => games.advance(saved, step));
}

/** Plays any match to its end. Throws Quit when the player leaves, whether or not that ended it. */
export async function playRound(
  terminal: Terminal,
  { match, resumed, heading, status, signal, settle }: Round,
): Promise<void> {
  const show = screenOf(terminal, heading, status);
  let message = resumed ? RESUMING : OPENING;
  let hasQuit = false;

  while (!match.view.outcome) {
    show(match.view, message);
    const input = await terminal.ask("Guess", { oneKeystroke: true, signal });
    hasQuit = input !== null && isQuit(input);
    if (input === null || (hasQuit && match.view.guesses.length === 0)) {
      terminal.print(hasQuit ? "Goodbye. Nothing was counted." : "The game is saved. The same command resumes it.");
      throw new Quit();
    }
    if (hasQuit) await match.resign();
    else message = turnMessage(await match.guess(input), match.view);
  }

  if (terminal.redraws) show(match.view, endMessage(match.view));
  show(match.view, endMessage(match.view), await settle());
  if (hasQuit) throw new Quit();
}

export function screenOf(
  terminal: Terminal,
  heading: string[],
  status?: () => string,
): (view: View, message: Message, closing?: string[]) => void {
  let shown = false;
  return (view, message, closing = []) => {
    const scene = { view, heading, message, closing, instant: terminal.instant, brief: shown && !terminal.redraws };
    terminal.show((size) => gameScreen({ ...scene, status: status?.() }, size, terminal.style));
    shown = true;
  };
}
