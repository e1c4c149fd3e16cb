// A bundle of its own, fetched when a review is first asked for.
import type { Service } from "../../../shared/api/service.ts";
import { gameBehind, type View } from "../../../shared/game/view.ts";
import type { Message } from "../../../shared/messages/game.ts";
import { chanceText, reviewSummary, verdictWording } from "../../../shared/messages/review.ts";
import { inLanguageOf } from "../../../shared/words/pack.ts";
import { review } from "../../../shared/words/review.ts";

export interface WordedReview {
  summary: string[];
  rows: {
    guess: string;
    result: string;
    fitting: number;
    chance: string;
    best: string;
    label: string;
    meaning: string;
    tone: Message["tone"];
  }[];
}

/** Judges a finished game against its own pack, if it has one, and every pack in its language. */
export async function wordedReview(service: Service, view: View, pack?: string): Promise<WordedReview> {
  const game = gameBehind(view);
  if (!game) throw new Error("A game is reviewed once it is over.");
  const alike = inLanguageOf((await service.packs()).packs, [game.word], game.language).map(({ name }) => name);
  const names = [...new Set(pack ? [pack, ...alike] : alike)];
  const lists = await Promise.all(names.map((name) => service.words({ pack: name, difficulty: "any" })));
  const known = lists.flatMap(({ words }) => words);
  const reviewed = review(game, known);
  return {
    summary: reviewSummary(reviewed),
    rows: reviewed.guesses.map((turn) => ({
      guess: turn.guess,
      result: turn.hit === null ? "" : turn.hit ? "hit" : "miss",
      fitting: turn.fitting,
      chance: chanceText(turn.chance),
      best: `${turn.best.letter} ${chanceText(turn.best.chance)}`,
      ...verdictWording(turn),
    })),
  };
}
