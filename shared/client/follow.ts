import * as v from "valibot";
import { ContestStatus } from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import { GROUP_CHANGED } from "../api/groups.ts";
import { parseJson } from "../api/schema.ts";
import { jittered } from "./send.ts";

/** What a browser's WebSocket and undici's have in common. */
export interface Socket {
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close" | "error", listener: () => void): void;
  send(text: string): void;
  close(): void;
}

export interface Follower<Status = ContestStatus> {
  poll(): Promise<Status>;
  openSocket(): Socket | Promise<Socket>;
  onStatus(status: Status): void;
  /** A poll failed. Following goes on, and the next status means that all is well again. */
  onFault(error: unknown): void;
  /** While nobody is looking, an open socket is kept and no request is made. */
  isHidden?(): boolean;
}

/** How a contest and a group differ to follow. */
interface Feed<Status> {
  /** The status that a socket's message holds, if it holds one. */
  statusIn(message: string): Status | undefined;
  /** Whether little is likely to change, so that a socket that has closed is not worth opening again. */
  isOver(status: Status): boolean;
  /** Without a socket: the ticks before the first poll, and between polls. */
  ticks: { first: number; between: number };
}

const TICK_MS = 2000;
/** Every so many ticks a closed socket is tried again, and an open one must show that it is alive. */
const TICKS_A_CHECK = 8;
/** A class may leave a page open all day. */
const TICKS_A_SLOW_POLL = 16;
/** The most that a Retry-After holds up polling. */
const LONGEST_REST_TICKS = 150;

/** Follows a contest by its socket, and by polling whenever that is not working. Returns how to stop. */
export function follow(follower: Follower): () => void {
  return followFeed(follower, {
    statusIn: (message) => v.parse(v.fallback(v.optional(ContestStatus), undefined), parseJson(message)),
    isOver: ({ state }) => state === "closed",
    ticks: { first: 0, between: 0 },
  });
}

/** Polls whenever a group's socket says that something has changed, which it also does as it opens. Returns how to stop. */
export function followGroup<Status>(follower: Follower<Status>): () => void {
  const ticks = { first: 2, between: TICKS_A_SLOW_POLL };
  return followFeed(follower, { statusIn: () => undefined, isOver: () => false, ticks });
}

function followFeed<Status>(follower: Follower<Status>, feed: Feed<Status>): () => void {
  const { poll, openSocket, onStatus, onFault, isHidden } = follower;
  let socket: Socket | undefined;
  /** The socket has sent news, so there is no need to poll. */
  let isLive = false;
  /** The socket has told of a change that no poll has fetched yet. */
  let isStale = false;
  /** The socket has sent anything at all since the last check. */
  let hasSpoken = false;
  let isPolling = false;
  let isStopped = false;
  let isOver = false;
  let pushes = 0;
  let ticks = 0;
  let nextPoll = feed.ticks.first;
  /** Until this tick the server has asked to be left alone. */
  let restEnds = 0;

  function tell(status: Status): void {
    isOver = feed.isOver(status);
    onStatus(status);
  }

  function drop(): void {
    const old = socket;
    socket = undefined;
    isLive = false;
    old?.close();
  }

  async function connect(): Promise<void> {
    const opened = await openSocket();
    socket = opened;
    if (isStopped) return drop();
    for (const end of ["close", "error"] as const) opened.addEventListener(end, () => socket === opened && drop());
    opened.addEventListener("message", ({ data }) => {
      if (socket !== opened) return;
      hasSpoken = true;
      const status = feed.statusIn(String(data));
      isStale ||= data === GROUP_CHANGED;
      isLive ||= isStale || !!status;
      if (!status) return void pollIfDue();
      pushes += 1;
      tell(status);
    });
  }

  async function pollIfDue(): Promise<void> {
    const isDue = isStale || (!isLive && ticks >= nextPoll);
    if (!isDue || isPolling || isStopped || isHidden?.() || ticks < restEnds) return;
    const [wasStale, pushesBefore] = [isStale, pushes];
    // A push that comes meanwhile is newer.
    const isWanted = (): boolean => pushes === pushesBefore && !isStopped;
    isStale = false;
    isPolling = true;
    try {
      const status = await poll();
      if (isWanted()) tell(status);
    } catch (error) {
      const seconds = error instanceof Refusal ? (error.retryAfterSeconds ?? 0) : 0;
      restEnds = ticks + Math.min(LONGEST_REST_TICKS, Math.max(1, jittered(1000 * seconds) / TICK_MS));
      isStale ||= wasStale;
      if (isWanted()) onFault(error);
    }
    isPolling = false;
    nextPoll = ticks + (isOver ? TICKS_A_SLOW_POLL : feed.ticks.between);
    if (isStale) await pollIfDue();
  }

  function tick(): void {
    if (ticks++ % TICKS_A_CHECK === 0) {
      if (!hasSpoken || !isLive) drop();
      hasSpoken = false;
      if (socket) socket.send("ping");
      else if (!isOver && !isHidden?.() && ticks >= restEnds) connect().catch(drop);
    }
    void pollIfDue();
  }

  const timer = setInterval(tick, TICK_MS);
  tick();
  return () => {
    isStopped = true;
    clearInterval(timer);
    drop();
  };
}
