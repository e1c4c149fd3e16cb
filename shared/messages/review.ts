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
  lucky: { label: "lucky", meaning: "bold, and it paid off", tone: "free" },
  mistake: { label: "bold", meaning: "another was likelier", tone: "wrong" },
  hopeless: { label: "daring", meaning: "in no word that we know", tone: "wrong" },
  clue: { label: "clue", meaning: "you asked", tone: "calm" },
};
const EXCUSES = { common: "a common letter", clue: "found from the clue" };

/** Misses this far from the expected number are worth calling luck. */
const LUCK = 0.75;

export function verdictWording({ verdict, excuse }: ReviewedGuess): VerdictWording {
  return { ...VERDICTS[verdict], ...(excuse && { meaning: EXCUSES[excuse] }) };
}

export function reviewSummary({ guesses, misses, expectedMisses, likeliestMisses }: Review): string[] {
  const judged = guesses.filter(({ verdict }) => verdict !== "clue");
  const sound = judged.filter(({ verdict }) => verdict === "best" || verdict === "good" || verdict === "unlucky");
  const saved = expectedMisses - misses;
  const luck = Math.abs(saved) < LUCK ? "even" : saved > 0 ? "good" : "bad";
  return [
    `Sound guesses: ${sound.length} of ${judged.length}. Your luck was ${luck}: ${expectedMisses.toFixed(1)} misses were to be expected.`,
    `Always taking the likeliest letter would have cost ${counted(likeliestMisses, "miss", "misses")}.`,
  ];
}

export function spokenGuess(reviewed: ReviewedGuess): string {
  const { guess, fitting, chance, hit, best } = reviewed;
  if (hit === null) return "You asked for the clue.";
  const odds = `Chance ${chanceText(chance)}; likeliest ${best.letter}, ${chanceText(best.chance)}.`;
  return `${guess}: ${hit ? "hit" : "miss"}, ${verdictWording(reviewed).label}. ${counted(fitting, "word")} fitted. ${odds}`;
}

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function chanceText(chance: number | null): string {
  if (chance === null) return "";
  return `${Number.isInteger(chance) ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}
