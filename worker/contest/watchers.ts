import { type ContestStatus, MAX_ENTRANTS } from "../../shared/api/contests.ts";
import { Refusal } from "../../shared/api/errors.ts";
import type { Contest, Watcher } from "../../shared/contest/contest.ts";
import type { Socket, Sockets } from "../platform.ts";

/** Changes are gathered into rounds of pushes, so a socket gets few a second however many are playing. */
const ROUND_MS = 600;
/** A round goes out a few sockets at a time, so that no guess waits behind hundreds of sends. */
const SLICES = 40;
const FEWEST_A_SLICE = 5;
const MOST_SOCKETS = 2 * MAX_ENTRANTS + 200;
/** A close code of our own: the contest is gone. */
const GONE = 4404;

/** The sockets that watch a contest. */
export class Watchers {
  #isBehind = false;
  #isPushing = false;
  #state: ContestStatus["state"] | undefined;

  constructor(private readonly sockets: Sockets) {}

  /** `byKey` says that it was let in by a key in its header, which may later be signed out. */
  add(contest: Contest, watcher: Watcher & { byKey: boolean }): Response {
    if (this.sockets.count() >= MOST_SOCKETS) throw new Refusal("unavailable", "Too many are watching. Poll instead.");
    return this.sockets.accept(JSON.stringify(watcher), (socket) => send(contest, [socket]));
  }

  /** Call when the contest has changed. Its start and its end reach everyone at once. */
  tell(contest: Contest): void {
    const isNewState = contest.schedule.state !== this.#state;
    this.#state = contest.schedule.state;
    if (isNewState) send(contest, this.sockets.all());
    else this.#isBehind = true;
    if (!this.#isPushing) void this.pushRounds(contest);
  }

  /** Call after a briefing. Those who are still signed in connect again. */
  dismissKeyed(): void {
    for (const socket of this.sockets.all()) if (JSON.parse(socket.tag).byKey) socket.close(1000, "Connect again.");
  }

  dismiss(): void {
    for (const socket of this.sockets.all()) socket.close(GONE, "The contest was deleted.");
  }

  /** It ends when nothing has changed for a round, and leaves no timer to keep the object awake. */
  private async pushRounds(contest: Contest): Promise<void> {
    this.#isPushing = true;
    while (this.#isBehind) {
      this.#isBehind = false;
      const sockets = this.sockets.all();
      if (sockets.length === 0) break;
      const size = Math.max(FEWEST_A_SLICE, Math.ceil(sockets.length / SLICES));
      const pause = ROUND_MS / Math.ceil(sockets.length / size);
      // Each slice has its time, so that slow sends and late timers do not stretch the round.
      for (let next = Date.now() + pause; sockets.length > 0; next += pause) {
        send(contest, sockets.splice(0, size));
        await new Promise((resolve) => setTimeout(resolve, Math.max(0, Math.min(pause, next - Date.now()))));
      }
    }
    this.#isPushing = false;
  }
}

function send(contest: Contest, sockets: readonly Socket[]): void {
  const texts = new Map<string, string>();
  for (const socket of sockets) {
    const text = texts.get(socket.tag) ?? JSON.stringify(contest.status(JSON.parse(socket.tag)));
    texts.set(socket.tag, text);
    socket.send(text);
  }
}
