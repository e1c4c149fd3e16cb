// What the parts of a host's page know of one contest, and keeping that fresh without loading the server.

import { useLayoutEffect, useState } from "preact/hooks";
import type { ContestMarks, ContestReport, ContestStatus } from "../../../../shared/api/contests.ts";
import { isRefusal, Refusal } from "../../../../shared/api/errors.ts";
import { jittered } from "../../../../shared/client/send.ts";
import { usePageEvent } from "../../ui/effects.ts";
import type { Nouns } from "../nouns.ts";
import type { HostSend } from "../signed-in.ts";

export interface Hosted {
  send: HostSend;
  code: string;
  nouns: Nouns;
  /** As it is now. */
  status: ContestStatus;
  /** A few seconds old at most. */
  marks: ContestMarks;
  /** Its terms and words are current, and its games may be old. */
  report: ContestReport;
  /** Fetches the marks and the report at once. Call it after a change that the status does not show. */
  refresh(): void;
}

const LEAST_PAUSE_MS = 4000;
/** A report reads every game, and a free plan counts the rows read. So 30 entrants with 20 words wait 12 s. */
const PAUSE_A_GAME_MS = 20;

export function pauseAfter({ entrants, words }: ContestReport): number {
  return PAUSE_A_GAME_MS * entrants.length * words.length;
}

interface Paced<T> {
  value?: T;
  error?: unknown;
  /** Loads it once the pause is over. */
  soon(): void;
  now(): void;
}

/** Loads when asked: one call at a time, a pause after each, and none while the tab is hidden. */
export function usePaced<T>(load: () => Promise<T>, pauseFor: (value: T) => number = () => 0): Paced<T> {
  const [latest, setLatest] = useState<{ value?: T; error?: unknown }>({});
  const [pacer] = useState<{ need?: "soon" | "now"; isLoading?: boolean; rest?: ReturnType<typeof setTimeout> }>({});

  async function catchUp(): Promise<void> {
    if (!pacer.need || pacer.isLoading || (pacer.rest && pacer.need === "soon") || document.hidden) return;
    clearTimeout(pacer.rest);
    Object.assign(pacer, { need: undefined, isLoading: true });
    let pause = 0;
    try {
      const value = await load();
      pause = pauseFor(value);
      setLatest({ value });
    } catch (error) {
      if (!isRefusal(error, "not_host", "not_found")) pacer.need ??= "soon";
      if (error instanceof Refusal) pause = jittered(1000 * (error.retryAfterSeconds ?? 0));
      setLatest(({ value }) => ({ value, error }));
    }
    const wake = (): void => {
      pacer.rest = undefined;
      void catchUp();
    };
    Object.assign(pacer, { isLoading: false, rest: setTimeout(wake, Math.max(LEAST_PAUSE_MS, pause)) });
    void catchUp();
  }
  function want(need: "soon" | "now"): void {
    if (pacer.need !== "now") pacer.need = need;
    void catchUp();
  }

  usePageEvent("visibilitychange", catchUp);
  useLayoutEffect(() => () => clearTimeout(pacer.rest), []);
  return { ...latest, soon: () => want("soon"), now: () => want("now") };
}
