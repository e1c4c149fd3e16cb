import { causeOf } from "../../shared/game/text.ts";
import { DEFAULT_PACK, type Entry } from "../../shared/words/pack.ts";
import { review } from "../../shared/words/review.ts";
import { Failure } from "../errors.ts";
import { entriesOfPack } from "../play/pack-entries.ts";
import { reviewScreen } from "../screens/review.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import type { Session } from "./session.ts";

export async function reviewCommand(session: Session, options: { json?: boolean }): Promise<void> {
  const saved = session.home.games.lastFinished(session.flags.name);
  if (!saved) throw new Failure("There is no finished game to review yet. Play one: hangman play");
  await printReview(session, saved, options.json === true);
}

export async function printReview(session: Session, saved: SavedGame, asJson: boolean): Promise<void> {
  const { terminal } = session;
  const entries = await entriesBehind(session, saved).catch((error: unknown) => {
    throw new Failure(`A review needs the words that the game was dealt from. ${causeOf(error)}`);
  });
  const words = entries.map(({ word }) => word);
  const reviewed = review(saved.game, words);
  if (asJson) terminal.printJson(reviewed);
  else terminal.printAll(reviewScreen(reviewed, terminal.size.columns, terminal.style));
}

async function entriesBehind(session: Session, { server, origin }: SavedGame): Promise<Entry[]> {
  if (origin.wordsPath) return (await import("../storage/word-files.ts")).readWordPath(origin.wordsPath).words;
  return entriesOfPack(session, server, origin.pack ?? DEFAULT_PACK);
}
