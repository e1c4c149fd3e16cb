import type { Session } from "../commands/session.ts";
import { Failure } from "../errors.ts";
import type { SavedGame } from "../storage/saved-games.ts";

/** A review that cannot be had is no reason to end the sitting. */
export async function showReview(session: Session, saved: SavedGame): Promise<void> {
  const { printReview } = await import("../commands/review.ts");
  try {
    await printReview(session, saved, false);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    session.terminal.note(error.message);
  }
}
