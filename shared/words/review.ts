import { lettersOf } from "../game/letters.ts";
import {
  CLUE_GUESS,
  type Game,
  guessesAsTyped,
  isLetterGuess,
  livesLeft,
  missesOf,
  type Outcome,
  outcomeOf,
} from "../game/rules.ts";
import { gameBehind, type View } from "../game/view.ts";
import { type Candidate, candidateOf, fitting, letterCounts } from "./candidates.ts";

export type ReviewVerdict = "best" | "good" | "unlucky" | "lucky" | "mistake" | "hopeless" | "clue";

export interface ReviewedGuess {
  guess: string;
  /** How many words fitted what showed before this guess. */
  fitting: number;
  /** The chance that it was right, with each of those weighed. Null, like `hit`, for asking for the clue. */
  chance: number | null;
  hit: boolean | null;
  best: { letter: string; chance: number };
  verdict: ReviewVerdict;
  /** Why a guess is sound although the words that fitted do not favour it. */
  excuse?: "common" | "clue";
}

export interface Review {
  word: string;
  outcome: Outcome | null;
  guesses: ReviewedGuess[];
  misses: number;
  /** The misses that these guesses would cost on average. Fewer than this is luck. */
  expectedMisses: number;
  /** The misses that always taking the likeliest letter would have cost. Neither number passes the lives. */
  likeliestMisses: number;
  /** What the guesses were judged against: how many words of the answer's shape, and whether a dictionary gave any. */
  basis: { words: number; hasDictionary: boolean; lives: number };
}

/** A guess is sound when its chance is at least this share of the best letter's. */
const SOUND = 0.75;

/** With fewer words of the answer's shape than this, what they happen to hold says little about a guess. */
const ENOUGH_WORDS = 20;
const COMMON_LETTERS = 9;
const COMMON_LETTERS_WHEN_UNSURE = 16;
const INFLECTION = /^(?!.*[isu]s$).*(s|ed|ing)$/;

/** A refereed game that is over, under the letter rules that judged it. Undefined while its word is not told. */
export function gameToReview(view: View & { rules?: Game["rules"] }): Game | undefined {
  const game = gameBehind(view);
  return game && view.outcome ? { ...game, written: view.written, rules: view.rules ?? game.rules } : undefined;
}

/**
 * `words` should be all the lists that are known in the game's language, since the player cannot know which was used.
 * Lists leave most of a language out, so only with words from `dictionaryFor` can a guess be hopeless.
 */
export function review(game: Game, words: readonly string[], dictionary: readonly string[] = []): Review {
  const answer = candidateOf(game.word, game);
  const solution = answer.letters.join("");
  const listed = new Set([game.word, ...words]);
  const others = [...listed].slice(1).map((word) => candidateOf(word, game));
  const start = weighed(
    [answer, ...others.filter(({ shape }) => shape === answer.shape)],
    dictionary.filter((word) => !listed.has(word)).map((word) => ({ letters: word.split(""), shape: answer.shape })),
  );
  const isUnsure = start.length < ENOUGH_WORDS;
  const hasDictionary = dictionary.length > 0;
  const common = letterCounts([answer, ...others], new Set())
    .slice(0, isUnsure ? COMMON_LETTERS_WHEN_UNSURE : COMMON_LETTERS)
    .map(([letter]) => letter)
    .concat(..."aeiou");
  const misses = missesOf(game);
  // A wrong spelling has spent one before the first guess.
  const lives = livesLeft(game) + misses.length;
  const guessed = new Set<string>();
  let candidates = start;
  let hasClue = (game.clues === "shown" && !!game.clue) || game.spelled === false;
  let expectedMisses = 0;

  const typed = guessesAsTyped(game);
  const guesses = game.guesses.map((guess, at): ReviewedGuess => {
    const counts = letterCounts(candidates, guessed);
    const [letter, count] = counts[0] ?? ["", 0];
    const total = weightOf(candidates);
    const before = { guess: typed[at] ?? guess, fitting: candidates.length, best: { letter, chance: count / total } };
    hasClue ||= guess === CLUE_GUESS;
    if (guess === CLUE_GUESS) return { ...before, chance: null, hit: null, verdict: "clue" };

    const spelled = lettersOf(guess, game).join("");
    const isSpelled = ({ letters }: Candidate): boolean => letters.join("") === spelled;
    const right = isLetterGuess(guess) ? (new Map(counts).get(guess) ?? 0) : weightOf(candidates.filter(isSpelled));
    const hit = !misses.includes(guess);
    const isEarly = 2 * answer.letters.filter((held) => guessed.has(held)).length < answer.letters.length;
    candidates = isLetterGuess(guess)
      ? fitting(candidates, answer, guess)
      : candidates.filter((word) => spelled === solution || !isSpelled(word));
    guessed.add(guess);
    // Someone who has the clue knows more than the odds do, so luck has no part in what follows.
    expectedMisses += hasClue ? Number(!hit) : 1 - right / total;

    const judged = { ...before, chance: right / total, hit };
    if (right >= SOUND * count) return { ...judged, verdict: !hit ? "unlucky" : right >= count ? "best" : "good" };
    if (hit && hasClue) return { ...judged, verdict: "good", excuse: "clue" };
    if ((isEarly || isUnsure) && common.includes(guess))
      return { ...judged, verdict: hit ? "good" : "unlucky", excuse: "common" };
    return { ...judged, verdict: hit ? "lucky" : right === 0 && hasDictionary && !isUnsure ? "hopeless" : "mistake" };
  });

  return {
    word: game.word,
    outcome: outcomeOf(game),
    guesses,
    misses: misses.length,
    expectedMisses: Math.min(expectedMisses, lives),
    likeliestMisses: Math.min(likeliestMisses(answer, start), lives),
    basis: { words: start.length, hasDictionary, lives },
  };
}

/**
 * Gives each word the chance, in thousandths, that a word with its ending is on the lists. A dictionary is full of
 * plurals and past tenses, which lists seldom have.
 */
function weighed(listed: readonly Candidate[], unlisted: readonly Candidate[]): Candidate[] {
  const all = [...listed, ...unlisted];
  const endings = all.map(({ letters }) => INFLECTION.exec(letters.slice(-3).join(""))?.[1] ?? "");
  const weights = new Map(
    [...new Set(endings)].map((ending) => {
      const among = (count: number): number => endings.slice(0, count).filter((other) => other === ending).length;
      // One listed word more, at the usual rate, keeps a rare ending from counting for all or nothing.
      const share = (among(listed.length) + 1) / (among(all.length) + all.length / listed.length);
      return [ending, Math.ceil(1000 * share)];
    }),
  );
  return all.map(({ letters, shape }, at) => ({ letters, shape, weight: weights.get(endings[at] ?? "") }));
}

function weightOf(candidates: readonly Candidate[]): number {
  return candidates.reduce((sum, { weight = 1 }) => sum + weight, 0);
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
