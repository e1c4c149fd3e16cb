import { counted } from "../../shared/base/text.ts";
import {
  chanceText,
  guessChanceText,
  REVIEW_KEY,
  reviewSummary,
  spokenGuess,
  verdictWording,
} from "../../shared/messages/review.ts";
import type { Review } from "../../shared/words/review.ts";
import { fits, indent, innerWidth, wrap } from "./layout.ts";
import type { Style } from "./style.ts";
import { table } from "./tables.ts";

const COLOURS = { right: "green", free: "yellow", wrong: "magenta", calm: "cyan" } as const;

const LONGEST_GUESS = 10;

export function reviewScreen(review: Review, columns: number, style: Style): string[] {
  const { paint } = style;
  if (review.guesses.length === 0) return ["", ...wrap(`There is no guess to review in ${review.word}.`, columns), ""];
  const misses = (count: number): string => counted(count, "miss", "misses");
  return [
    "",
    ...wrap(`${paint.bold(`Review: ${review.word}`)}, ${review.outcome} with ${misses(review.misses)}`, columns),
    "",
    ...(style.plain ? review.guesses.map(spokenGuess) : indent(guessTable(review, innerWidth(columns), style))),
    ...(style.plain ? [] : ["", ...wrap(REVIEW_KEY, columns).map(paint.dim)]),
    "",
    ...reviewSummary(review).flatMap((line) => wrap(line, columns)),
    "",
  ];
}

function guessTable({ guesses }: Review, width: number, { paint }: Style): string[] {
  const rows = guesses.map((reviewed) => {
    const { guess, fitting, hit, best } = reviewed;
    const { label, meaning, tone } = verdictWording(reviewed);
    const letters = [...guess];
    return {
      guess: letters.length > LONGEST_GUESS ? `${letters.slice(0, LONGEST_GUESS - 3).join("")}...` : guess,
      result: hit === null ? "" : hit ? "hit" : "miss",
      odds: [String(fitting), guessChanceText(reviewed), `${best.letter} ${chanceText(best.chance).padStart(4)}`],
      verdict: paint[COLOURS[tone]](label),
      meaning: paint.dim(meaning),
    };
  });
  const head = (...titles: string[]): string[] => titles.map((title) => paint.dim(title));
  const full = table(
    [
      head("Guess", "", "Words", "Chance", "Best", "Verdict", ""),
      ...rows.map((row) => [row.guess, row.result, ...row.odds, row.verdict, row.meaning]),
    ],
    "llrrlll",
  );
  const short = table(
    [head("", "Words", "Chance", "Best", "Verdict"), ...rows.map((row) => [row.guess, ...row.odds, row.verdict])],
    "lrrll",
  );
  const shortest = table(
    [head("", "Chance", "Best", "Verdict"), ...rows.map((row) => [row.guess, ...row.odds.slice(1), row.verdict])],
    "lrll",
  );
  return [full, short].find((lines) => fits(lines, width)) ?? shortest;
}
