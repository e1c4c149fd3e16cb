// A bundle of its own, fetched when a review is first asked for.

import * as api from "../../../shared/api/routes.ts";
import type { Send } from "../../../shared/client/send.ts";
import type { View } from "../../../shared/game/view.ts";
import { dictionaryFor } from "../../../shared/words/dictionary.ts";
import { inLanguageOf } from "../../../shared/words/pack.ts";
import { gameToReview, type Review, review } from "../../../shared/words/review.ts";

/** Judges a finished game against its own pack, if it has one, every pack in its language, and the dictionary. */
export async function reviewOf(send: Send, key: string | undefined, view: View, pack?: string): Promise<Review> {
  const game = gameToReview(view);
  if (!game) throw new Error("A game is reviewed once it is over.");
  const alike = inLanguageOf((await send(api.packs, { key })).packs, [game.word], game.language).map(
    ({ name }) => name,
  );
  const names = [...new Set(pack ? [pack, ...alike] : alike)];
  const [lists, dictionary] = await Promise.all([
    Promise.all(names.map((name) => send(api.words, { key, query: { pack: name, difficulty: "any" } }))),
    dictionaryFor(game, fetchText),
  ]);
  const known = lists.flatMap(({ words }) => words);
  return review(game, known, dictionary);
}

async function fetchText(file: string): Promise<string> {
  const response = await fetch(`/${file}`).catch(() => undefined);
  if (!response?.ok) throw new Error("The dictionary could not be fetched.");
  return response.text();
}
