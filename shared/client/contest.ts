import { type ContestAnswer, type ContestReport, type ContestRequest, entryOf } from "../api/contests.ts";
import * as api from "../api/routes.ts";
import type { Referee } from "../game/match.ts";
import type { Send } from "./send.ts";

export function contestReferee(send: Send, code: string, key: string): Referee<ContestAnswer> {
  return {
    guess: (id, guess) => send(api.contestGuess, { code, key, id, body: { guess } }),
    resign: (id) => send(api.contestResign, { code, key, id }),
  };
}

/** The request for a new contest with the words and terms of an old one. */
export function sameAgain({ terms, words, plannedMinutes = terms.minutes }: ContestReport): ContestRequest {
  return { ...terms, minutes: plannedMinutes, words: words.map(entryOf) };
}

/** The same with fresh words from the pack that it was drawn from. Undefined if its host gave the words. */
export function freshAgain(report: ContestReport): ContestRequest | undefined {
  const { words, source } = report;
  return (
    source && {
      ...sameAgain(report),
      words: undefined,
      ...source,
      count: words.length,
      without: words.map(({ word }) => word),
    }
  );
}
