import { causeOf, counted } from "../../shared/base/text.ts";
import { dictionaryFor } from "../../shared/words/dictionary.ts";
import { type Entry, shippedWordsLike } from "../../shared/words/pack.ts";
import { review } from "../../shared/words/review.ts";
import { Failure } from "../errors.ts";
import { packWords } from "../play/word-sources.ts";
import { reviewScreen } from "../screens/review.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import { wholeNumber } from "./arguments.ts";
import type { Command } from "./command.ts";
import type { Session } from "./session.ts";

export function declareReview(command: Command): void {
  command
    .argument("[number]", "which game, as hangman history numbers them", wholeNumber(1, 1_000_000), 1)
    .json()
    .runs(reviewNumbered);
}

export async function reviewNumbered(session: Session, number: number): Promise<void> {
  const games = session.home.games.history(session.flags.name, number);
  const saved = games[number - 1];
  if (saved) return printReview(session, saved);
  if (games.length === 0) throw new Failure("There is no finished game to review yet. Play one: hangman play");
  throw new Failure(`There is no game ${number}: hangman history has ${counted(games.length, "game")}.`);
}

export async function reviewAfterGame(session: Session, gameId: string): Promise<void> {
  const saved = session.home.games.withId(gameId);
  if (saved) await printReview(session, saved);
}

async function printReview(session: Session, saved: SavedGame): Promise<void> {
  const { terminal, packs, readDictionary } = session;
  const { game } = saved;
  // An old game can outlive its list, and is still worth reviewing.
  const list = await listBehind(session, saved).catch((error: unknown) => {
    terminal.note(`This review is without the list that the game was dealt from. ${causeOf(error)}`);
    return [game];
  });
  const words = [...list, ...shippedWordsLike(packs, { words: list, language: game.language })].map(({ word }) => word);
  const reviewed = review(game, words, await dictionaryFor(game, readDictionary));
  const word = game.written ?? game.word;
  terminal.give({ ...reviewed, basis: undefined }, (_, page) => reviewScreen({ ...reviewed, word }, page));
}

async function listBehind(
  { packs, backends }: Session,
  { server, origin, game }: SavedGame,
): Promise<readonly Entry[]> {
  if (origin.pack) return (await packWords(packs, origin.pack, () => backends.open(server))).words;
  // The rest of a contest's words are its host's secret.
  if (!origin.wordsPath) return [game];
  return (await (await import("../storage/word-files.ts")).readWordPath(origin.wordsPath, origin.reading)).words;
}
