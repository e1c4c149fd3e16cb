import type { Command } from "commander";
import { causeOf } from "../../shared/base/text.ts";
import type { Vocabulary } from "../../shared/words/pack.ts";
import { shippedWordsLike } from "../../shared/words/pack.ts";
import { review } from "../../shared/words/review.ts";
import { Failure } from "../errors.ts";
import { packWords } from "../play/word-sources.ts";
import { reviewScreen } from "../screens/review.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { jsonOption } from "./arguments.ts";
import type { Action, Session } from "./session.ts";

export function declareReview(command: Command, action: Action): void {
  command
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
  const list = await listBehind(session, saved).catch((error: unknown) => {
    throw new Failure(`A review needs the words that the game was dealt from. ${causeOf(error)}`);
  });
  const words = [...list.words, ...shippedWordsLike(session.packs, { ...list, language: saved.game.language })].map(
    ({ word }) => word,
  );
  const reviewed = review(saved.game, words);
  if (asJson) terminal.printJson(reviewed);
  else terminal.printAll(reviewScreen(reviewed, terminal.size.columns, terminal.style));
}

async function listBehind({ packs, backends }: Session, { server, origin, game }: SavedGame): Promise<Vocabulary> {
  if (origin.pack) return packWords(packs, origin.pack, () => backends.open(server));
  // The rest of a contest's words are its host's secret.
  if (!origin.wordsPath) return { words: [{ word: game.word }] };
  return (await import("../storage/word-files.ts")).readWordPath(origin.wordsPath, origin.reading);
}
