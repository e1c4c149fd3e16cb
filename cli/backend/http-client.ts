import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { allowanceSpent, ERROR_STATUS, isErrorCode, isSpentPage, Refusal } from "../../shared/api/errors.ts";
import { ErrorBody } from "../../shared/api/responses.ts";
import { parseJson } from "../../shared/api/schema.ts";
import type { Call, Send } from "../../shared/client/send.ts";
import { Unreachable } from "../errors.ts";
import type { Pauses } from "../storage/pauses.ts";
import type { Connection, Incoming, Outgoing } from "./connection.ts";

interface Patience {
  /** One deadline for all of this client's calls. Without it, each call has CALL_MS. */
  deadline?: number;
  retries: boolean;
}

const CALL_MS = 8000;
const RETRY_DELAYS_MS = [150, 500];
const LONGEST_PAUSE_MS = 3_600_000;
const LONGEST_MESSAGE = 300;
/** What a proxy answers when it will not, or cannot, pass a request on. */
const PROXY_STATUSES = [403, 407, 502, 503, 504];

/** Calls one server: it retries, obeys Retry-After, and checks what comes back. */
export class HttpClient {
  constructor(
    readonly connection: Connection,
    private readonly pauses: Pauses,
    private readonly patience: Patience = { retries: true },
  ) {}

  get server(): string {
    return this.connection.server;
  }

  within(ms: number, { retries } = this.patience): HttpClient {
    return new HttpClient(this.connection, this.pauses, { deadline: Date.now() + ms, retries });
  }

  /** Gives a valid answer, or throws the server's Refusal, or throws Unreachable for everything else. */
  readonly send: Send = async (call, schema) => {
    const incoming = await this.persist(call);
    const { status } = incoming;
    const json = parseJson(incoming.text);
    const answer = v.safeParse(schema, json);
    const mayCreate = call.method === "PUT";
    if ((status === 200 || (status === 201 && mayCreate)) && answer.success) return { status, answer: answer.output };
    const refusal = v.safeParse(ErrorBody, json);
    if (!refusal.success) throw this.unreachable(this.strangeAnswer(incoming, call));
    const { code, message } = refusal.output.error;
    if (status < 500 && isErrorCode(code) && ERROR_STATUS[code] === status)
      throw new Refusal(code, quote(message, call));
    throw this.unreachable(`it answered ${status}, "${quote(message, call)}"`);
  };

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

  private async persist({ method, path, bearer, body }: Call): Promise<Incoming> {
    const { deadline = Date.now() + CALL_MS, retries } = this.patience;
    const headers: Outgoing["headers"] = { accept: "application/json", "user-agent": "hangman" };
    if (bearer) headers.authorization = `Bearer ${bearer}`;
    if (body !== undefined) headers["content-type"] = "application/json";
    const request = { method, url: this.server + path, headers, body: JSON.stringify(body) };
    // Only a player's writes share a limit with their next command.
    const remembers = method !== "GET" && !path.startsWith("/v1/admin/");
    const delays = retries ? [...RETRY_DELAYS_MS] : [];

    for (let pause = remembers ? this.pauses.left(this.server) : 0; ; ) {
      if (pause > 0 && Date.now() + pause >= deadline) throw this.busy(pause);
      if (pause > 0) await sleep(pause);
      const result = await this.connection.exchange(request, deadline);
      const delay = delays.shift();
      const mayRetry = delay !== undefined && Date.now() + delay < deadline;
      pause = 0;
      if ("fault" in result) {
        if (!result.again || !mayRetry) throw this.unreachable(result.fault);
      } else if (isSpentPage(result.status, result.text)) {
        throw new Unreachable(`Cannot reach ${this.server}. ${allowanceSpent(timeOf(result)).message}`);
      } else if (result.status === 429) {
        pause = pauseOf(result);
        if (remembers) this.pauses.set(this.server, pause);
        if (!mayRetry) throw this.busy(pause);
      } else if (result.status < 500 || !mayRetry) {
        return result;
      }
      await sleep(delay);
    }
  }

  private busy(pause: number): Unreachable {
    return this.unreachable(`it had too many requests and asks for a pause of ${Math.ceil(pause / 1000)} s`);
  }

  private unreachable(cause: string): Unreachable {
    return new Unreachable(`Cannot reach ${this.server}: ${cause}.`);
  }
}

/** When the server answered by its own clock, which may not agree with this machine's. */
function timeOf({ headers }: Incoming): number {
  return Date.parse(String(headers.date)) || Date.now();
}

/** Retry-After is seconds or a date. */
function pauseOf(incoming: Incoming): number {
  const value = String(incoming.headers["retry-after"]);
  const pause = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - timeOf(incoming);
  return Math.min(LONGEST_PAUSE_MS, pause > 0 ? pause : 1000);
}

/** What a server says is shown to the player, less any key or token that it echoes. */
function quote(said: string, { bearer }: Call): string {
  const keyless = bearer ? said.replaceAll(bearer, "[hidden]") : said;
  return keyless.replace(/eyJ[\w.-]+/g, "[hidden]").slice(0, LONGEST_MESSAGE);
}
