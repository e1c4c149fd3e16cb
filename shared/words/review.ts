import { CLUE_GUESS, type Game, isLetterGuess, missesOf, type Outcome, outcomeOf } from "../game/rules.ts";
import { type Candidate, candidateOf, fitting, letterCounts } from "./candidates.ts";

export type ReviewVerdict = "best" | "good" | "unlucky" | "lucky" | "mistake" | "hopeless" | "clue";

export interface ReviewedGuess {
  guess: string;
  /** How many words fitted what showed before this guess. */
  fitting: number;
  /** The share of those that would have made this guess right. Null, like `hit`, for asking for the clue. */
  chance: number | null;
  hit: boolean | null;
  best: { letter: string; chance: number };
  verdict: ReviewVerdict;
}

export interface Review {
  word: string;
  outcome: Outcome | null;
  guesses: ReviewedGuess[];
  misses: number;
  /** The misses that these guesses would cost on average. Fewer than this is luck. */
  expectedMisses: number;
  /** The misses that always taking the likeliest letter would have cost. */
  likeliestMisses: number;
}

/** A guess is sound when its chance is at least this share of the best letter's. */
const SOUND = 0.75;

export function review(game: Game, words: readonly string[]): Review {
  const answer = candidateOf(game.word);
  const others = words.filter((word) => word !== game.word).map(candidateOf);
  const start = [answer, ...others.filter(({ shape }) => shape === answer.shape)];
  const guessed = new Set<string>();
  let candidates = start;

  const guesses = game.guesses.map((guess): ReviewedGuess => {
    const [letter, count] = letterCounts(candidates, guessed)[0] ?? ["", 0];
    const before = { guess, fitting: candidates.length, best: { letter, chance: count / candidates.length } };
    if (guess === CLUE_GUESS) return { ...before, chance: null, hit: null, verdict: "clue" };

    const isRight = ({ letters }: Candidate): boolean =>
      isLetterGuess(guess) ? letters.includes(guess) : letters.join("") === guess;
    const right = candidates.filter(isRight).length;
    const hit = isRight(answer);
    candidates = isLetterGuess(guess)
      ? fitting(candidates, answer, guess)
      : candidates.filter((word) => !isRight(word));
    guessed.add(guess);
    return { ...before, chance: right / before.fitting, hit, verdict: verdictOn(right, count, hit) };
  });

  return {
    word: game.word,
    outcome: outcomeOf(game),
    guesses,
    misses: missesOf(game).length,
    expectedMisses: guesses.reduce((sum, { chance }) => sum + (1 - (chance ?? 1)), 0),
    likeliestMisses: likeliestMisses(answer, start),
  };
}

function verdictOn(right: number, rightForBest: number, hit: boolean): ReviewVerdict {
  if (right === 0) return "hopeless";
  if (right < SOUND * rightForBest) return hit ? "lucky" : "mistake";
  if (!hit) return "unlucky";
  return right >= rightForBest ? "best" : "good";
}

function likeliestMisses(answer: Candidate, start: readonly Candidate[]): number {
  const guessed = new Set<string>();
  let candidates = start;
  let misses = 0;
  while (answer.letters.some((held) => !guessed.has(held))) {
    const [letter] = letterCounts(candidates, guessed)[0] ?? [""];
    guessed.add(letter);
    candidates = fitting(candidates, answer, letter);
    if (!answer.letters.includes(letter)) misses += 1;
  }
  return misses;
}
