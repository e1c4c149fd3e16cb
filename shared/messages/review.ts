// How every client words a review.
import { counted } from "../base/text.ts";
import { t } from "../catalogues/current.ts";
import type { Review, ReviewedGuess, ReviewVerdict } from "../words/review.ts";
import type { Message } from "./game.ts";

interface VerdictWording {
  label: string;
  meaning: string;
  tone: Message["tone"];
}

const TONES: Record<ReviewVerdict, Message["tone"]> = {
  best: "right",
  good: "right",
  unlucky: "free",
  lucky: "free",
  mistake: "wrong",
  hopeless: "wrong",
  clue: "calm",
};

/** Misses this far from the expected number are worth calling luck. */
const LUCK = 0.75;

export function verdictWording({ verdict, excuse }: ReviewedGuess): VerdictWording {
  return { ...t.review.verdicts[verdict], tone: TONES[verdict], ...(excuse && { meaning: t.review.excuses[excuse] }) };
}

export function reviewSummary({ guesses, misses, expectedMisses, likeliestMisses, basis }: Review): string[] {
  const judged = guesses.filter(({ verdict }) => verdict !== "clue");
  const sound = judged.filter(({ verdict }) => verdict === "best" || verdict === "good" || verdict === "unlucky");
  const saved = expectedMisses - misses;
  const luck = Math.abs(saved) < LUCK ? "even" : saved > 0 ? "good" : "bad";
  return [
    `${t.review.sound(sound.length, judged.length)} ${t.review.luck(luck, expectedMisses)}`,
    likeliestMisses < basis.lives ? t.review.likeliestCost(likeliestMisses) : t.review.likeliestLost,
    (basis.hasDictionary ? t.review.byDictionary : t.review.byLists)(basis.words),
  ];
}

export function spokenGuess(reviewed: ReviewedGuess): string {
  const { guess, fitting, hit, best } = reviewed;
  if (hit === null) return "You asked for the clue.";
  const odds = `Chance ${guessChanceText(reviewed)}; likeliest ${best.letter}, ${chanceText(best.chance)}.`;
  return `${guess}: ${hit ? "hit" : "miss"}, ${verdictWording(reviewed).label}. ${counted(fitting, "word")} fitted. ${odds}`;
}

/** Only a hopeless guess is told that it had no chance. For any other, words that we do not know may have fitted. */
export function guessChanceText({ chance, verdict }: ReviewedGuess): string {
  if (chance === null) return "";
  return chance === 0 && verdict !== "hopeless" ? t.review.low : chanceText(chance);
}

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function chanceText(chance: number): string {
  return `${Number.isInteger(chance) ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}
