import * as v from "valibot";
import { ContestStatus } from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import { parseJson } from "../api/schema.ts";
import { jittered } from "./send.ts";

/** What a browser's WebSocket and undici's have in common. */
export interface Socket {
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close" | "error", listener: () => void): void;
  send(text: string): void;
  close(): void;
}

export interface Follower {
  poll(): Promise<ContestStatus>;
  openSocket(): Socket | Promise<Socket>;
  onStatus(status: ContestStatus): void;
  /** A poll failed. Following goes on, and the next status means that all is well again. */
  onFault(error: unknown): void;
  /** While nobody is looking, an open socket is kept and no request is made. */
  isHidden?(): boolean;
}

const TICK_MS = 2000;
/** Every so many ticks a closed socket is tried again, and an open one must show that it is alive. */
const TICKS_A_CHECK = 8;
/** A closed contest changes only if its host reopens it, and a class may leave the page open all day. */
const TICKS_A_POLL_WHEN_CLOSED = 16;
/** The most that a Retry-After holds up polling. */
const LONGEST_REST_TICKS = 150;

/** Follows a contest by its socket, and by polling whenever that is not working. Returns how to stop. */
export function follow({ poll, openSocket, onStatus, onFault, isHidden }: Follower): () => void {
  let socket: Socket | undefined;
  /** The socket has sent a status, so there is no need to poll. */
  let isLive = false;
  /** The socket has sent anything at all since the last check. */
  let hasSpoken = false;
  let isPolling = false;
  let isStopped = false;
  let isContestClosed = false;
  let ticks = 0;
  let nextPoll = 0;

  function tell(status: ContestStatus): void {
    isContestClosed = status.state === "closed";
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
      const status = v.safeParse(ContestStatus, parseJson(String(data)));
      isLive ||= status.success;
      if (status.success) tell(status.output);
    });
  }

  async function tick(): Promise<void> {
    if (ticks++ % TICKS_A_CHECK === 0) {
      if (!hasSpoken || !isLive) drop();
      hasSpoken = false;
      if (socket) socket.send("ping");
      else if (!isContestClosed && !isHidden?.() && ticks >= nextPoll) connect().catch(drop);
    }
    if (isLive || isPolling || isHidden?.() || ticks < nextPoll) return;
    isPolling = true;
    let rest = 0;
    try {
      const status = await poll();
      // A push that came meanwhile is newer.
      if (!isLive && !isStopped) tell(status);
    } catch (error) {
      if (error instanceof Refusal) rest = jittered(1000 * (error.retryAfterSeconds ?? 0)) / TICK_MS;
      if (!isLive && !isStopped) onFault(error);
    } finally {
      isPolling = false;
      nextPoll = ticks + Math.max(isContestClosed ? TICKS_A_POLL_WHEN_CLOSED : 0, Math.min(rest, LONGEST_REST_TICKS));
    }
  }

  const timer = setInterval(tick, TICK_MS);
  void tick();
  return () => {
    isStopped = true;
    clearInterval(timer);
    drop();
  };
}
