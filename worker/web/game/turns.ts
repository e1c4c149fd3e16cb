// The one play loop: what the player does goes to the match in order, one call at a time.

import { useState } from "preact/hooks";
import type { Match } from "../../../shared/game/match.ts";
import { MAX_GUESS_LENGTH } from "../../../shared/game/rules.ts";
import {
  endMessage,
  type Message,
  OPENING,
  RESUMING,
  sameLetterText,
  turnMessage,
} from "../../../shared/messages/game.ts";
import { usePageEvent } from "../ui/effects.ts";

export interface Turns {
  message: Message;
  /** Counts the answers, so that a screen reader says a message again even when it is the same as the last. */
  answers: number;
  waiting: readonly string[];
  guess(input: string): void;
  resign(): void;
}

export function useTurns(match: Match, onFailure: (error: unknown) => void): Turns {
  const [queue] = useState({ last: Promise.resolve(), hasFailed: false });
  const [waiting, setWaiting] = useState<string[]>([]);
  const [{ message, answers }, setSaid] = useState({
    message: match.view.guesses.length > 0 ? RESUMING : OPENING,
    answers: 0,
  });
  const say = (next: Message): void => setSaid((old) => ({ message: next, answers: old.answers + 1 }));

  function enqueue(step: () => Promise<void>): void {
    queue.last = queue.last
      .then(() => (match.view.outcome || queue.hasFailed ? undefined : step()))
      .catch((error: unknown) => {
        // What was typed after a refused guess was meant to follow it.
        queue.hasFailed = true;
        onFailure(error);
      });
  }

  // Another tab or device may have played on. An empty guess is free, and answers with the game as it stands.
  usePageEvent("visibilitychange", () => {
    if (document.hidden) return;
    enqueue(async () => {
      const known = match.view.guesses.length;
      await match.guess("");
      if (match.view.outcome || match.view.guesses.length !== known) say(RESUMING);
    });
  });

  return {
    message: match.view.outcome ? endMessage(match.view) : message,
    answers,
    waiting,
    guess(input) {
      setWaiting((old) => [...old, input]);
      enqueue(async () => {
        const turn = await match.guess(input.slice(0, MAX_GUESS_LENGTH));
        setWaiting((old) => old.slice(1));
        const { text, tone } = turnMessage(turn, match.view);
        say({ text: sameLetterText(input, turn, match.view) + text, tone });
      });
    },
    resign() {
      enqueue(async () => {
        await match.resign();
        say(endMessage(match.view));
      });
    },
  };
}
