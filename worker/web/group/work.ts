// A member's contests and marks. The server's list can be seconds behind, so what a contest has just said comes first.
import { useState } from "preact/hooks";
import type { Standing } from "../../../shared/api/contests.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import type { GroupHome } from "../../../shared/api/groups.ts";
import * as api from "../../../shared/api/routes.ts";
import { causeOf } from "../../../shared/base/text.ts";
import { followGroup } from "../../../shared/client/follow.ts";
import { socketUrl } from "../../../shared/client/send.ts";
import { useCancellable } from "../ui/effects.ts";
import { sendPatiently } from "../ui/transport.ts";

type Listed = GroupHome["contests"][number];
/** `won` is missing while the server's list has yet to count the newest words. */
export type Assignment = Omit<Listed, "won"> & { won?: number };
export type Work = Omit<GroupHome, "contests"> & { contests: Assignment[] };
type Read = { home?: GroupHome; readAt: number };
type Heard = Standing & { at: number };

interface Working {
  home?: Work;
  readAt: number;
  fault: string;
  isGone: boolean;
  /** Takes in what a contest itself has said. */
  learn(contest: string, standing: Standing): void;
}

/** Anyone's marks reach the list within 10 seconds. */
const CAUGHT_UP_MS = 12_000;

function withHeard(listed: Listed, heard: Heard | undefined, readAt: number): Assignment {
  if (!heard || heard.done <= listed.done || readAt > heard.at + CAUGHT_UP_MS) return listed;
  return { ...listed, done: heard.done, points: heard.points, won: undefined };
}

/** Reads once, and then follows the group while `isShown`. */
export function useWork(code: string, key: string, isShown: boolean, onUnknown: () => void): Working {
  const [{ home, readAt }, setRead] = useState<Read>({ readAt: 0 });
  const [heard, setHeard] = useState<Record<string, Heard>>({});
  const [fault, setFault] = useState("");
  const [isGone, setGone] = useState(false);
  const isFollowed = (isShown || !home) && !isGone;

  useCancellable(
    (signal) => {
      if (!isFollowed) return setFault("");
      const send = sendPatiently(signal, setFault);
      const poll = async (): Promise<Read> => ({ readAt: Date.now(), home: await send(api.home, { code, key }) });
      const onStatus = (read: Read): void => setRead((last) => (read.readAt < last.readAt ? last : read));
      function onFault(error: unknown): void {
        if (isRefusal(error, "bad_key")) onUnknown();
        else if (isRefusal(error, "not_found")) setGone(true);
        else setFault(causeOf(error));
      }
      if (!home) poll().then(onStatus, onFault);
      const openSocket = (): WebSocket => new WebSocket(socketUrl(location.origin, api.groupLive, { code }));
      const stop = followGroup({ poll, openSocket, onStatus, onFault, isHidden: () => document.hidden });
      signal.addEventListener("abort", stop);
    },
    [isFollowed],
  );

  return {
    home: home && { ...home, contests: home.contests.map((listed) => withHeard(listed, heard[listed.code], readAt)) },
    readAt,
    fault,
    isGone,
    learn: (contest, standing) => setHeard((last) => ({ ...last, [contest]: { ...standing, at: Date.now() } })),
  };
}
