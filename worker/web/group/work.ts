// A member's contests and marks. The server's list can be seconds behind, so what a contest has just said comes first.
import { useRef, useState } from "preact/hooks";
import { isRefusal } from "../../../shared/api/errors.ts";
import type { GroupHome } from "../../../shared/api/groups.ts";
import * as api from "../../../shared/api/routes.ts";
import { causeOf } from "../../../shared/base/text.ts";
import { type Follower, followGroup } from "../../../shared/client/follow.ts";
import { socketUrl } from "../../../shared/client/send.ts";
import type { Heard } from "../contest/entrant.tsx";
import { useCancellable } from "../ui/effects.ts";
import { sendPatiently } from "../ui/transport.ts";

type Listed = GroupHome["contests"][number];
/** `won` is missing while the server's list has yet to count the newest words. */
export type Assignment = Omit<Listed, "won"> & { won?: number };
export type Work = Omit<GroupHome, "contests"> & { contests: Assignment[] };
type Read = { home?: GroupHome; readAt: number };

interface Working {
  home?: Work;
  readAt: number;
  fault: string;
  isGone: boolean;
  /** Takes in what a contest itself has said. */
  learn(contest: string, heard: Heard): void;
}

/** Anyone's marks reach the list within 10 seconds. */
const CAUGHT_UP_MS = 12_000;

function withHeard(listed: Listed, heard: (Heard & { at: number }) | undefined, readAt: number): Assignment {
  if (!heard || readAt >= heard.at + CAUGHT_UP_MS) return listed;
  const { done, points, started } = heard;
  if (done <= listed.done) return started && !listed.started ? { ...listed, started } : listed;
  const marked = listed.marked === "to-do" && done >= listed.words ? "counted" : listed.marked;
  return { ...listed, done, points, marked, started: true, cutShort: false, won: undefined };
}

/** Follows the group. `open` is the contest that the member is in, and `isShown` says that they are on their own page. */
export function useWork(code: string, key: string, isShown: boolean, onUnknown: () => void, open = ""): Working {
  const [{ home, readAt }, setRead] = useState<Read>({ readAt: 0 });
  const [heard, setHeard] = useState<Record<string, Heard & { at: number }>>({});
  const [fault, setFault] = useState("");
  const [isGone, setGone] = useState(false);
  // In a team's race every mark is a change, and nobody who is racing needs to hear of it.
  const isRacing = useRef(false);
  isRacing.current = !!heard[open]?.isRacing;
  const contests = home?.contests.map((listed) => withHeard(listed, heard[listed.code], readAt)) ?? [];
  const isBehind = contests.some(({ won }) => won === undefined);

  function reader(signal: AbortSignal): Omit<Follower<Read>, "openSocket"> {
    const send = sendPatiently(signal, setFault);
    return {
      poll: async () => ({ readAt: Date.now(), home: await send(api.home, { code, key }) }),
      onStatus: (read) => setRead((last) => (read.readAt < last.readAt ? last : read)),
      onFault(error) {
        if (isRefusal(error, "bad_key")) onUnknown();
        else if (isRefusal(error, "not_found")) setGone(true);
        else setFault(causeOf(error));
      },
    };
  }

  useCancellable(
    (signal) => {
      if (isGone) return;
      const openSocket = (): WebSocket => new WebSocket(socketUrl(location.origin, api.groupLive, { code }));
      const isHidden = (): boolean => document.hidden || isRacing.current;
      signal.addEventListener("abort", followGroup({ ...reader(signal), openSocket, isHidden }));
    },
    [isGone],
  );

  // A class's socket says nothing of marks, so they are read on coming back to the page, and again once they have caught up.
  useCancellable(
    (signal) => {
      const { poll, onStatus, onFault } = reader(signal);
      const read = (): Promise<void> => poll().then(onStatus, onFault);
      if (isShown || !home) void read();
      if (isShown && isBehind) setTimeout(read, CAUGHT_UP_MS);
    },
    [isShown],
  );

  return {
    home: home && { ...home, contests },
    readAt,
    fault,
    isGone,
    learn: (contest, news) => setHeard((last) => ({ ...last, [contest]: { ...news, at: Date.now() } })),
  };
}
