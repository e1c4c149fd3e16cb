// The one play loop: what the player does goes to the match in order, one call at a time.

import { useState } from "preact/hooks";
import * as v from "valibot";
import { t } from "../../../shared/catalogues/current.ts";
import type { Match } from "../../../shared/game/match.ts";
import { MAX_GUESS_LENGTH } from "../../../shared/game/rules.ts";
import { movesIn, type View } from "../../../shared/game/view.ts";
import { answerTo, endMessage, type Message, openingMessage } from "../../../shared/messages/game.ts";
import { usePageEvent } from "../ui/effects.ts";
import { storedRecords } from "../ui/storage.ts";

export interface Turns {
  message: Message;
  /** Counts the answers, so that a screen reader says a message again even when it is the same as the last. */
  answers: number;
  waiting: readonly string[];
  guess(input: string): void;
  resign(): void;
}

/** A device with a mouse most likely has a keyboard, where each letter is a guess. */
export const hasKeyboard = matchMedia("(any-hover: hover)").matches;

/**
 * While a move is on its way: the game, and how many moves it will then have. The move itself is not kept to send later,
 * since by then someone else may have the device.
 */
const unsent = storedRecords("unsent", v.object({ id: v.string(), moves: v.number() }));
const MOST_UNSENT = 5;

function firstMessage(view: View): Message {
  if (unsent.get().some(({ id, moves }) => id === view.id && moves > movesIn(view))) {
    return { text: t.game.unsent, tone: "free" };
  }
  return openingMessage(view, hasKeyboard ? t.game.openingWithKeys : undefined);
}

export function useTurns(match: Match, onFailure: (error: unknown) => void): Turns {
  const [queue] = useState({ last: Promise.resolve(), hasFailed: false, moves: 0 });
  const [waiting, setWaiting] = useState<string[]>([]);
  const [said, setSaid] = useState(() => ({ message: firstMessage(match.view), answers: 0, from: t }));
  const say = (message: Message): void => setSaid((old) => ({ message, answers: old.answers + 1, from: t }));
  // What was said before a change of language is not left on the screen.
  const message = said.from === t ? said.message : firstMessage(match.view);

  function enqueue(step: () => Promise<void>): void {
    queue.last = queue.last
      .then(() => (match.view.outcome || queue.hasFailed ? undefined : step()))
      .catch((error: unknown) => {
        // What was typed after a refused guess was meant to follow it.
        queue.hasFailed = true;
        onFailure(error);
      });
  }

  function noteMoves(change: number): void {
    queue.moves += change;
    if (match.isUnscored) return;
    const { id, outcome } = match.view;
    const own = queue.moves > 0 && !outcome ? [{ id, moves: movesIn(match.view) + queue.moves }] : [];
    unsent.set([...own, ...unsent.get().filter((other) => other.id !== id)].slice(0, MOST_UNSENT));
  }

  function move(step: () => Promise<void>): void {
    noteMoves(1);
    enqueue(() => step().then(() => noteMoves(-1)));
  }

  // Another tab or device may have played on. An empty guess is free, and answers with the game as it stands.
  usePageEvent("visibilitychange", () => {
    if (document.hidden) return;
    enqueue(async () => {
      const known = movesIn(match.view);
      await match.guess("");
      if (match.view.outcome || movesIn(match.view) !== known) say(openingMessage(match.view));
    });
  });

  return {
    message: match.view.outcome ? endMessage(match.view) : message,
    answers: said.answers,
    waiting,
    guess(input) {
      const { toSpell } = match.view;
      setWaiting((old) => [...old, input]);
      move(async () => {
        // A word is spelled once, however often Enter is pressed.
        if (match.view.toSpell === toSpell) say(await answerTo(input.slice(0, MAX_GUESS_LENGTH), match));
        setWaiting((old) => old.slice(1));
      });
    },
    resign() {
      move(async () => {
        await match.resign();
        say(endMessage(match.view));
      });
    },
  };
}
