import { MAX_ENTRANTS } from "../../shared/api/contests.ts";
import { Refusal } from "../../shared/api/errors.ts";
import type { Contest } from "../../shared/contest/contest.ts";

/** Changes are gathered into rounds of pushes, so a socket gets few a second however many are playing. */
const ROUND_MS = 600;
/** A round goes out a few sockets at a time, so that no guess waits behind hundreds of sends. */
const SLICES = 40;
const FEWEST_A_SLICE = 5;
const MOST_SOCKETS = 2 * MAX_ENTRANTS + 200;
/** A close code of our own: the contest is gone. */
const GONE = 4404;

/** The sockets that watch a contest. The runtime keeps them, so the object can hibernate while they are open. */
export class Watchers {
  #isBehind = false;
  #isPushing = false;
  #state: Contest["state"] | undefined;

  constructor(private readonly object: DurableObjectState) {}

  /** With a name, the socket gets only the leaders and that entrant. */
  add(contest: Contest, name: string | undefined): Response {
    if (this.object.getWebSockets().length >= MOST_SOCKETS)
      throw new Refusal("unavailable", "Too many are watching. Poll instead.");
    const { 0: client, 1: server } = new WebSocketPair();
    this.object.acceptWebSocket(server);
    this.object.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    server.serializeAttachment(name ?? "");
    send(contest, [server]);
    return new Response(null, { status: 101, webSocket: client });
  }

  /** Call when the contest has changed. Its start and its end reach everyone at once. */
  tell(contest: Contest): void {
    const isNewState = contest.state !== this.#state;
    this.#state = contest.state;
    if (isNewState) send(contest, this.object.getWebSockets());
    else this.#isBehind = true;
    if (!this.#isPushing) void this.pushRounds(contest);
  }

  dismiss(): void {
    for (const socket of this.object.getWebSockets()) socket.close(GONE, "The contest was deleted.");
  }

  /** It ends when nothing has changed for a round, and leaves no timer to keep the object awake. */
  private async pushRounds(contest: Contest): Promise<void> {
    this.#isPushing = true;
    while (this.#isBehind) {
      this.#isBehind = false;
      const sockets = this.object.getWebSockets();
      if (sockets.length === 0) break;
      const size = Math.max(FEWEST_A_SLICE, Math.ceil(sockets.length / SLICES));
      const pause = ROUND_MS / Math.ceil(sockets.length / size);
      while (sockets.length > 0) {
        send(contest, sockets.splice(0, size));
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    this.#isPushing = false;
  }
}

function send(contest: Contest, sockets: readonly WebSocket[]): void {
  const whole = JSON.stringify(contest.status());
  for (const socket of sockets.filter(({ readyState }) => readyState === WebSocket.OPEN)) {
    const name = socket.deserializeAttachment() as string;
    socket.send(name ? JSON.stringify(contest.status(name)) : whole);
  }
}
