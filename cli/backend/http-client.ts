import { setTimeout as sleep } from "node:timers/promises";
import { version } from "../../package.json";
import { ERROR_STATUS, isRefusal, type Refusal } from "../../shared/api/errors.ts";
import { parseJson } from "../../shared/api/schema.ts";
import {
  type Call,
  callOf,
  decode,
  type Incoming,
  jittered,
  quote,
  retryAfterSeconds,
  type Send,
} from "../../shared/client/send.ts";
import { Unreachable } from "../errors.ts";
import type { Pauses } from "../storage/pauses.ts";
import type { Connection, Outgoing } from "./connection.ts";

const CALL_MS = 8000;
const RETRY_DELAYS_MS = [150, 500];
const LONGEST_PAUSE_MS = 3_600_000;
/** What a proxy answers when it will not, or cannot, pass a request on. */
const PROXY_STATUSES = [403, 407, 502, 503, 504];

/** Calls one server: it retries, obeys Retry-After, and checks what comes back. */
export class HttpClient {
  constructor(
    readonly connection: Connection,
    private readonly pauses: Pauses,
    /** One deadline for all of this client's calls. Without it, each call has CALL_MS. */
    private readonly deadline?: number,
  ) {}

  get server(): string {
    return this.connection.server;
  }

  within(ms: number): HttpClient {
    return new HttpClient(this.connection, this.pauses, Date.now() + ms);
  }

  /** Gives a valid answer, or throws the server's Refusal, or throws Unreachable for everything else. */
  readonly send: Send = async (route, input) => {
    const call = callOf(route, input);
    const { deadline = Date.now() + CALL_MS } = this;
    const request = this.outgoing(call);
    // A pause that the server asks for is kept for the next command, but only for a player's writes, which share one limit.
    const keepsPause = call.method !== "GET" && route.guard.limit !== "arrival" && route.guard.who !== "operator";
    const delays = RETRY_DELAYS_MS.map(jittered);
    const waitOut = async (pause: number, reason?: Refusal): Promise<void> => {
      if (pause >= Math.min(CALL_MS, deadline - Date.now())) throw this.busy(pause, reason);
      await sleep(pause);
    };

    const kept = keepsPause ? this.pauses.left(this.server) : 0;
    if (kept > 0) await waitOut(kept);
    for (;;) {
      const result = await this.connection.exchange(request, deadline);
      const delay = delays.shift();
      const mayRetry = delay !== undefined && Date.now() + delay < deadline;
      if ("fault" in result) {
        if (!result.again || !mayRetry) throw this.unreachable(result.fault);
      } else {
        const decoded = decode(route, call, result);
        if ("answer" in decoded) return decoded.answer;
        const isLimited = result.status === 429 && !isRefusal(decoded.refusal, "allowance_spent");
        if (isLimited) {
          const pause = Math.min(LONGEST_PAUSE_MS, 1000 * (retryAfterSeconds(result) ?? 1));
          if (keepsPause) this.pauses.set(this.server, pause);
          if (!mayRetry) throw this.busy(pause, decoded.refusal);
          await waitOut(pause, decoded.refusal);
        } else if (!decoded.mayRetryAtOnce || !mayRetry) {
          throw this.failure(decoded.refusal, result, call);
        }
      }
      await sleep(delay);
    }
  };

  private outgoing({ method, path, bearer, body }: Call): Outgoing {
    const headers: Outgoing["headers"] = { accept: "application/json", "user-agent": `hangman/${version}` };
    if (bearer) headers.authorization = `Bearer ${bearer}`;
    if (body !== undefined) headers["content-type"] = "application/json";
    return { method, url: this.server + path, headers, body: JSON.stringify(body) };
  }

  /** A server that has failed is as good as away, so play can go on without it. */
  private failure(refusal: Refusal | undefined, incoming: Incoming, call: Call): Error {
    if (!refusal && incoming.status < 300 && parseJson(incoming.text)) {
      return new Unreachable(
        `${this.server} gave an answer that this hangman cannot read. If it is a hangman server, it needs upgrading.`,
      );
    }
    if (!refusal) return this.unreachable(this.strangeAnswer(incoming, call));
    if (ERROR_STATUS[refusal.code] < 500 || refusal.code === "damaged_contest") return refusal;
    if (refusal.code === "internal") return this.unreachable(`it answered ${incoming.status}, "${refusal.message}"`);
    const { code, message, retryAfterSeconds: seconds } = refusal;
    if (code === "disk_full") return new Unreachable(`${this.server}: ${message}`, Number.POSITIVE_INFINITY);
    if (code === "overloaded") return new Unreachable(`${this.server}: ${message}`, 1000 * (seconds ?? 1));
    return new Unreachable(`Cannot reach ${this.server}. ${message}`, seconds && 1000 * seconds);
  }

  private strangeAnswer({ status, headers }: Incoming, call: Call): string {
    if (status >= 300 && status < 400) {
      return `it redirects to ${quote(String(headers.location), call)}, and redirects are not followed`;
    }
    const { proxy } = this.connection;
    if (proxy && PROXY_STATUSES.includes(status)) {
      return `the proxy ${proxy.host} refused it with status ${status}. If the server is on your own network, add its address to NO_PROXY`;
    }
    return `what answered (status ${status}) is not a hangman server, or is out of order`;
  }

  private busy(pause: number, reason?: Refusal): Unreachable {
    const why = reason?.message ?? "It had too many requests.";
    return new Unreachable(`${this.server} asks for a pause of ${Math.ceil(pause / 1000)} s. ${why}`, pause);
  }

  private unreachable(cause: string): Unreachable {
    return new Unreachable(`Cannot reach ${this.server}: ${cause}.`);
  }
}
