import { counted } from "../../shared/base/text.ts";
import { t } from "../../shared/catalogues/current.ts";
import {
  chanceText,
  guessChanceText,
  reviewSummary,
  spokenGuess,
  verdictWording,
} from "../../shared/messages/review.ts";
import type { Review } from "../../shared/words/review.ts";
import { fits, indent, innerWidth, paragraphs, shortened, wrap } from "./layout.ts";
import type { Page } from "./style.ts";
import { table } from "./tables.ts";

const COLOURS = { right: "green", free: "yellow", wrong: "magenta", calm: "cyan" } as const;

const TITLES = ["Guess", "", "Words", "Chance", "Best", "Verdict"];
const LONGEST_GUESS = 10;

export function reviewScreen(review: Review, { columns, paint, plain }: Page): string[] {
  const { word, outcome, misses, guesses } = review;
  if (guesses.length === 0) return paragraphs(columns, `There is no guess to review in ${word}.`);
  return paragraphs(
    columns,
    `${paint.bold(`Review: ${word}`)}, ${outcome} with ${counted(misses, "miss", "misses")}`,
    plain ? guesses.map(spokenGuess) : indent(guessTable(review, innerWidth(columns), paint)),
    !plain && wrap(t.review.key, columns).map(paint.dim),
    reviewSummary(review).flatMap((line) => wrap(line, columns)),
  );
}

function guessTable({ guesses }: Review, width: number, paint: Page["paint"]): string[] {
  const rows = guesses.map((reviewed) => {
    const { guess, fitting, hit, best } = reviewed;
    const { label, meaning, tone } = verdictWording(reviewed);
    return [
      shortened(guess, LONGEST_GUESS),
      hit === null ? "" : hit ? "hit" : "miss",
      String(fitting),
      guessChanceText(reviewed),
      `${best.letter} ${chanceText(best.chance).padStart(4)}`,
      paint[COLOURS[tone]](label),
      paint.dim(meaning),
    ];
  });
  // A narrow window loses the hits and the meanings, and then the count of words.
  const all = [TITLES.map(paint.dim), ...rows];
  const narrow = (from: number, alignment: string): string[] => {
    const cells = all.map((row, at) => [(at > 0 && row[0]) || "", ...row.slice(from)]);
    return table(cells, alignment);
  };
  return [table(all, "llrrlll"), narrow(2, "lrrll")].find((lines) => fits(lines, width)) ?? narrow(3, "lrll");
}
