import type { Command } from "commander";
import { causeOf } from "../../shared/game/text.ts";
import type { Entry } from "../../shared/words/pack.ts";
import { DEFAULT_PACK } from "../../shared/words/pack.ts";
import { review } from "../../shared/words/review.ts";
import { Failure } from "../errors.ts";
import { packWords } from "../play/word-sources.ts";
import { reviewScreen } from "../screens/review.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { jsonOption } from "./arguments.ts";
import type { Action, Session } from "./session.ts";

export function addReview(program: Command, action: Action): void {
  program
    .command("review")
    .description("tell skill from luck in your last game")
    .addOption(jsonOption())
    .action(
      action((session, { json }: { json?: boolean }) =>
        printReview(session, session.home.games.lastFinished(session.flags.name), json),
      ),
    );
}

/** If the review fails, the player is told and can still play again. */
export async function reviewAfterGame(session: Session, gameId: string): Promise<void> {
  try {
    await printReview(session, session.home.games.withId(gameId));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    session.terminal.note(error.message);
  }
}

async function printReview(session: Session, saved: SavedGame | undefined, asJson = false): Promise<void> {
  if (!saved) throw new Failure("There is no finished game to review yet. Play one: hangman play");
  const { terminal } = session;
  const entries = await entriesBehind(session, saved).catch((error: unknown) => {
    throw new Failure(`A review needs the words that the game was dealt from. ${causeOf(error)}`);
  });
  const words = entries.map(({ word }) => word);
  const reviewed = review(saved.game, words);
  if (asJson) terminal.printJson(reviewed);
  else terminal.printAll(reviewScreen(reviewed, terminal.size.columns, terminal.style));
}

async function entriesBehind({ packs, backends }: Session, { server, origin }: SavedGame): Promise<Entry[]> {
  if (!origin.wordsPath) return packWords(packs, origin.pack ?? DEFAULT_PACK, () => backends.open(server));
  const { readWordPath } = await import("../storage/word-files.ts");
  return (await readWordPath(origin.wordsPath)).words;
}
