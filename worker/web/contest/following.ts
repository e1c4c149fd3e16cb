import { useLayoutEffect, useState } from "preact/hooks";
import type { ContestStatus } from "../../../shared/api/contests.ts";
import { isRefusal } from "../../../shared/api/errors.ts";
import * as api from "../../../shared/api/routes.ts";
import { causeOf } from "../../../shared/base/text.ts";
import { follow } from "../../../shared/client/follow.ts";
import { socketUrl } from "../../../shared/client/send.ts";
import { deadlineOf } from "../../../shared/messages/contest.ts";
import { useSend, useTitle } from "../ui/effects.ts";

/** The latest that is known of a contest. */
export interface Followed {
  status?: ContestStatus;
  /** By this device's clock. It stays once the contest is closed. */
  deadline?: number;
  /** It was seen to end by its time limit, and not by its host. */
  isTimeUp?: boolean;
  /** Why the status is stale or missing. */
  fault?: string;
  /** There is no such contest, or no longer. */
  isGone?: boolean;
}

/** How far this device's idea of the deadline may be from the server's. */
const SLACK_MS = 1000;

/** Who is looking. A socket cannot send a key, so it needs `watch` to be told the names in a group's contest. */
interface Viewer {
  key?: string;
  /** An entrant's own. */
  name?: string;
  watch?: string;
}

/** Follows a contest for as long as the component is drawn. */
export function useContest(code: string, { key, name, watch }: Viewer = {}): Followed {
  const [followed, setFollowed] = useState<Followed>({});
  const send = useSend();
  const asked = { code, key, query: { name, watch } };
  const poll = (): Promise<ContestStatus> => send(api.contestStatus, asked);
  const onStatus = (status: ContestStatus): void =>
    setFollowed(({ deadline, isTimeUp, status: before }) => {
      const hasJustClosed = !!before?.clock && status.state === "closed";
      return {
        status,
        deadline: deadlineOf(status) ?? deadline,
        isTimeUp: hasJustClosed ? !!deadline && deadline - SLACK_MS <= Date.now() : isTimeUp,
      };
    });

  useLayoutEffect(() => {
    const stop = follow({
      poll,
      openSocket: () => new WebSocket(socketUrl(location.origin, api.contestLive, asked)),
      onStatus,
      isHidden: () => document.hidden,
      onFault(error) {
        const isGone = isRefusal(error, "not_found");
        // The server limits wrong codes, and a class shares that limit, so do not ask again.
        if (isGone) stop();
        setFollowed((old) => ({ ...old, fault: causeOf(error), isGone }));
      },
    });
    return stop;
  }, [name, watch]);

  // The server's alarm can be late, but any request makes it look at the time, so one is sent at the deadline. Its
  // answer is ignored, because a newer status may arrive before it.
  const { status, deadline } = followed;
  useLayoutEffect(() => {
    if (!deadline || !status?.clock) return;
    const timer = setTimeout(() => poll().catch(() => undefined), deadline + SLACK_MS - Date.now());
    return () => clearTimeout(timer);
  }, [deadline, status?.state]);

  useTitle(status?.title);
  return followed;
}
