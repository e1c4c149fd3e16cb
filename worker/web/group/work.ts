// A member's contests and marks. The server's list can be seconds behind, so what a contest has just said comes first.
import { useLayoutEffect, useState } from "preact/hooks";
import type { ContestStatus, Standing } from "../../../shared/api/contests.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import type { GroupHome } from "../../../shared/api/groups.ts";
import { causeOf } from "../../../shared/base/text.ts";
import { groupClient } from "../../../shared/client/group.ts";
import { useCancellable, usePageEvent } from "../ui/effects.ts";
import { sendPatiently } from "../ui/transport.ts";

type Listed = GroupHome["contests"][number];
/** `won` is missing while the server's list has yet to count the newest words. */
export type Assignment = Omit<Listed, "won"> & { won?: number };
export type Work = Omit<GroupHome, "contests"> & { contests: Assignment[] };
type Heard = Pick<Listed, "state" | "words"> & Partial<Pick<Listed, "done" | "points">> & { at: number };

interface Working {
  home?: Work;
  fault: string;
  isGone?: boolean;
  /** Takes in what a contest itself has said. */
  learn(contest: string, status: ContestStatus, standing?: Standing): void;
}

const LOOK_MS = 30_000;
/** A finisher's marks reach the list in a moment, and anyone's within 10 seconds. */
const MOMENT_MS = 2000;
const CAUGHT_UP_MS = 12_000;

function withHeard(listed: Listed, heard: Heard | undefined, askedAt: number): Assignment {
  if (!heard || askedAt > heard.at + CAUGHT_UP_MS) return listed;
  const { state, words, done = listed.done, points = listed.points } = heard;
  return { ...listed, state, words, done, points, won: done === listed.done ? listed.won : undefined };
}

/** Loads once, and keeps looking while `isShown` and the tab is in view. */
export function useWork(code: string, key: string, isShown: boolean, onUnknown: () => void): Working {
  const [{ home, askedAt = 0, isGone }, setState] = useState<{ home?: GroupHome; askedAt?: number; isGone?: boolean }>(
    {},
  );
  const [heard, setHeard] = useState<Record<string, Heard>>({});
  const [fault, setFault] = useState("");
  const [looks, setLooks] = useState(0);
  const look = (): void => setLooks((last) => last + 1);

  useCancellable(
    (signal) => {
      if (isGone || (home && (!isShown || document.hidden))) return setFault("");
      const now = Date.now();
      groupClient(sendPatiently(signal, setFault), code)
        .home(key)
        .then(
          (answer) => setState({ home: answer, askedAt: now }),
          (error: unknown) => {
            if (isRefusal(error, "bad_key")) return onUnknown();
            const isGone = isRefusal(error, "not_found");
            if (!isGone) setFault(causeOf(error));
            setState((last) => ({ home: last.home, askedAt: now, isGone }));
          },
        );
    },
    [looks, isShown],
  );

  const contests = home?.contests.map((listed) => withHeard(listed, heard[listed.code], askedAt)) ?? [];
  const behind = contests.find(({ won }) => won === undefined);
  useLayoutEffect(() => {
    if (!askedAt) return;
    const isFresh = behind && behind.done >= behind.words && askedAt < (heard[behind.code]?.at ?? 0) + MOMENT_MS;
    const timer = setTimeout(look, isFresh ? MOMENT_MS : behind ? CAUGHT_UP_MS : LOOK_MS);
    return () => clearTimeout(timer);
  }, [askedAt]);
  usePageEvent("visibilitychange", look);

  return {
    home: home && { ...home, contests },
    fault,
    isGone,
    learn(contest, { state, words }, standing) {
      const marks = standing && { done: standing.done, points: standing.points };
      setHeard((last) => ({ ...last, [contest]: { state, words, ...marks, at: Date.now() } }));
    },
  };
}
