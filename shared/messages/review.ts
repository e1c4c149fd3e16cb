// How every client words a review. A child may be reading, so nothing here scolds.
import { counted } from "../base/text.ts";
import type { Review, ReviewedGuess, ReviewVerdict } from "../words/review.ts";
import type { Message } from "./game.ts";

interface VerdictWording {
  label: string;
  meaning: string;
  tone: Message["tone"];
}

const VERDICTS: Record<ReviewVerdict, VerdictWording> = {
  best: { label: "best", meaning: "nothing likelier", tone: "right" },
  good: { label: "good", meaning: "nearly the likeliest", tone: "right" },
  unlucky: { label: "unlucky", meaning: "a sound guess", tone: "free" },
  lucky: { label: "lucky", meaning: "a long shot that hit", tone: "free" },
  mistake: { label: "long shot", meaning: "another was likelier", tone: "wrong" },
  hopeless: { label: "no match", meaning: "no common word fitted", tone: "wrong" },
  clue: { label: "clue", meaning: "you asked", tone: "calm" },
};
const EXCUSES = { common: "a common letter", clue: "found from the clue" };

/** Misses this far from the expected number are worth calling luck. */
const LUCK = 0.75;

export function verdictWording({ verdict, excuse }: ReviewedGuess): VerdictWording {
  return { ...VERDICTS[verdict], ...(excuse && { meaning: EXCUSES[excuse] }) };
}

export function reviewSummary({ guesses, misses, expectedMisses, likeliestMisses, basis }: Review): string[] {
  const judged = guesses.filter(({ verdict }) => verdict !== "clue");
  const sound = judged.filter(({ verdict }) => verdict === "best" || verdict === "good" || verdict === "unlucky");
  const saved = expectedMisses - misses;
  const luck = Math.abs(saved) < LUCK ? "even" : saved > 0 ? "good" : "bad";
  return [
    `Sound guesses: ${sound.length} of ${judged.length}. Your luck was ${luck}: ${expectedMisses.toFixed(1)} misses were to be expected.`,
    likeliestMisses < basis.lives
      ? `Always taking the likeliest letter would have cost ${counted(likeliestMisses, "miss", "misses")}.`
      : "Always taking the likeliest letter would have lost this game.",
    basis.hasDictionary
      ? `Judged against ${counted(basis.words, "word")} of this length, from an English dictionary and the game's lists.`
      : `Judged against only ${counted(basis.words, "word")} of this shape, from the game's lists. Other real words may have fitted, so the chances are rough.`,
  ];
}

export const REVIEW_KEY =
  "Words is how many still fitted. Chance is how likely your guess was to be right. Best is the likeliest letter, with its chance.";

export function spokenGuess(reviewed: ReviewedGuess): string {
  const { guess, fitting, hit, best } = reviewed;
  if (hit === null) return "You asked for the clue.";
  const odds = `Chance ${guessChanceText(reviewed)}; likeliest ${best.letter}, ${chanceText(best.chance)}.`;
  return `${guess}: ${hit ? "hit" : "miss"}, ${verdictWording(reviewed).label}. ${counted(fitting, "word")} fitted. ${odds}`;
}

/** Only a hopeless guess is told that it had no chance. For any other, words that we do not know may have fitted. */
export function guessChanceText({ chance, verdict }: ReviewedGuess): string {
  if (chance === null) return "";
  return chance === 0 && verdict !== "hopeless" ? "low" : chanceText(chance);
}

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function chanceText(chance: number): string {
  return `${Number.isInteger(chance) ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}
