import * as v from "valibot";
import { ContestStatus } from "../api/contests.ts";
import { parseJson } from "../api/schema.ts";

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
}

const TICK_MS = 2000;
/** Every so many ticks a closed socket is tried again, and an open one must show that it is alive. */
const TICKS_A_CHECK = 8;

/** Follows a contest by its socket, and by polling whenever that is not working. Returns how to stop. */
export function follow({ poll, openSocket, onStatus, onFault }: Follower): () => void {
  let socket: Socket | undefined;
  let [isLive, hasSpoken, isPolling, isStopped] = [false, false, false, false];
  let ticks = 0;

  function drop(): void {
    const old = socket;
    [socket, isLive] = [undefined, false];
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
      if (status.success) onStatus(status.output);
    });
  }

  async function tick(): Promise<void> {
    if (ticks++ % TICKS_A_CHECK === 0) {
      if (!hasSpoken || !isLive) drop();
      hasSpoken = false;
      if (socket) socket.send("ping");
      else connect().catch(drop);
    }
    if (isLive || isPolling) return;
    isPolling = true;
    try {
      const status = await poll();
      // A push that came meanwhile is newer.
      if (!isLive && !isStopped) onStatus(status);
    } catch (error) {
      if (!isLive && !isStopped) onFault(error);
    } finally {
      isPolling = false;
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
