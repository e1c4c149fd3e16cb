import { type Game, giveUp, isQuit, outcomeOf, play } from "../../shared/game/rules.ts";
import { endMessage, type Message, OPENING, turnMessage } from "../../shared/game/wording.ts";
import type { Session } from "../commands/session.ts";
import { Quit } from "../errors.ts";
import { DEFAULT_ART } from "../screens/art.ts";
import { gameScreen } from "../screens/game.ts";
import type { SavedGame } from "../storage/saved-games.ts";

/** One game, ready to be played. */
export interface Round {
  saved: SavedGame;
  resumed: boolean;
  heading: string[];
  /** Does what the end of this kind of game calls for, and returns the lines that say so. */
  settle(game: Game): Promise<string[]>;
}

/** Returns the finished game. Throws Quit when the player leaves, whether or not that ended it. */
export async function playRound(session: Session, round: Round): Promise<Game> {
  const { terminal, home } = session;
  const show = screenOf(session, round.heading);
  let { game } = round.saved;
  let message: Message = round.resumed ? { text: "Resuming your unfinished game.", tone: "calm" } : OPENING;
  let hasQuit = false;

  while (!outcomeOf(game)) {
    show(game, message);
    const input = await terminal.ask("Guess", { oneKey: true });
    if (input === null) {
      terminal.print("The game is saved. The same command resumes it.");
      throw new Quit();
    }
    hasQuit = isQuit(input);
    if (hasQuit) {
      ({ game } = home.games.advance(round.saved, (now) => ({ game: now.guesses.length > 0 ? giveUp(now) : now })));
      if (outcomeOf(game)) break;
      terminal.print("Goodbye. Nothing was counted.");
      throw new Quit();
    }
    const turn = home.games.advance(round.saved, (now) => play(now, input));
    game = turn.game;
    message = turnMessage(turn);
  }

  if (terminal.redraws) show(game, endMessage(game));
  show(game, endMessage(game), await round.settle(game));
  if (hasQuit) throw new Quit();
  return game;
}

export function screenOf(
  session: Session,
  heading: string[],
): (game: Game, message: Message, closing?: string[]) => void {
  const { terminal, flags, config } = session;
  const art = flags.art ?? config.art ?? DEFAULT_ART;
  let shown = false;
  return (game, message, closing = []) => {
    const view = { game, heading, message, closing, art, instant: terminal.instant, brief: shown && !terminal.redraws };
    terminal.show((size) => gameScreen(view, size, terminal.style));
    shown = true;
  };
}
