import { counted } from "../../shared/game/text.ts";
import type { Review, ReviewVerdict } from "../../shared/words/review.ts";
import { fits, indent, innerWidth, table, wrap } from "./layout.ts";
import type { Style } from "./style.ts";

const VERDICTS: Record<ReviewVerdict, [colour: "green" | "yellow" | "red" | "cyan", meaning: string]> = {
  best: ["green", "nothing likelier"],
  good: ["green", "nearly the likeliest"],
  unlucky: ["yellow", "a sound guess"],
  lucky: ["yellow", "a long shot"],
  mistake: ["red", "there was better"],
  hopeless: ["red", "no word fitted it"],
  clue: ["cyan", "you asked"],
};

const LONGEST_GUESS = 12;
/** Misses this far from the expected number are worth calling luck. */
const LUCK = 0.75;

export function reviewScreen(review: Review, columns: number, style: Style): string[] {
  const { paint } = style;
  const misses = (count: number): string => counted(count, "miss", "misses");
  return [
    "",
    ...wrap(`${paint.bold(`Review: ${review.word}`)}, ${review.outcome} with ${misses(review.misses)}`, columns),
    "",
    ...(style.plain ? spokenGuesses(review) : indent(guessTable(review, innerWidth(columns), style))),
    "",
    ...wrap(summaryOf(review), columns),
    ...wrap(`Always taking the likeliest letter would have cost ${misses(review.likeliestMisses)}.`, columns),
    "",
  ];
}

function summaryOf({ guesses, misses, expectedMisses }: Review): string {
  const judged = guesses.filter(({ verdict }) => verdict !== "clue");
  const sound = judged.filter(({ verdict }) => verdict === "best" || verdict === "good" || verdict === "unlucky");
  const saved = expectedMisses - misses;
  const luck = Math.abs(saved) < LUCK ? "even" : saved > 0 ? "good" : "bad";
  return `Sound guesses: ${sound.length} of ${judged.length}. Your luck was ${luck}: ${expectedMisses.toFixed(1)} misses were to be expected.`;
}

function guessTable({ guesses }: Review, width: number, { paint }: Style): string[] {
  const rows = guesses.map(({ guess, fitting, chance, hit, best, verdict }) => {
    const [colour, meaning] = VERDICTS[verdict];
    const letters = [...guess];
    return {
      guess: letters.length > LONGEST_GUESS ? `${letters.slice(0, LONGEST_GUESS - 3).join("")}...` : guess,
      result: hit === null ? "" : hit ? "hit" : "miss",
      odds: [String(fitting), percent(chance), `${best.letter} ${percent(best.chance).padStart(4)}`],
      verdict: paint[colour](verdict),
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
  if (fits(full, width)) return full;
  return table(
    [head("", "Words", "Chance", "Best", "Verdict"), ...rows.map((row) => [row.guess, ...row.odds, row.verdict])],
    "lrrll",
  );
}

function spokenGuesses({ guesses }: Review): string[] {
  return guesses.map(({ guess, fitting, chance, hit, best, verdict }) =>
    hit === null
      ? "You asked for the clue."
      : `${guess}: ${hit ? "hit" : "miss"}, ${verdict}. ${counted(fitting, "word")} fitted. Chance ${percent(chance)}; likeliest ${best.letter}, ${percent(best.chance)}.`,
  );
}

/** Never rounds a possibility to 0% or a doubt to 100%. */
function percent(chance: number | null): string {
  if (chance === null) return "";
  return `${Number.isInteger(chance) ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}
