import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { ERROR_STATUS, isErrorCode, Refusal } from "../../shared/api/errors.ts";
import { ErrorAnswer } from "../../shared/api/responses.ts";
import { parseJson } from "../../shared/api/schema.ts";
import { Unreachable } from "../errors.ts";
import type { Pauses } from "../storage/pauses.ts";
import type { Host } from "../terminal/host.ts";
import { exchange, type Incoming, type Outgoing } from "./connection.ts";

export interface ClientOptions {
  env: Host["env"];
  pauses: Pick<Pauses, "until" | "set">;
  /** One deadline for all of this client's calls. Without it, each call has CALL_MS. */
  deadline?: number;
  maxBytes?: number;
  retries?: boolean;
}

export interface Call {
  method: Outgoing["method"];
  path: string;
  bearer?: string;
  body?: unknown;
}

const CALL_MS = 8000;
/** Room for the largest pack, in any script. */
const MAX_ANSWER_BYTES = 4_000_000;
const RETRY_DELAYS_MS = [150, 500];
const LONGEST_PAUSE_MS = 3_600_000;
const LONGEST_MESSAGE = 300;

/** Gives a valid answer, or throws the server's Refusal, or throws Unreachable for everything else. */
export class HttpClient {
  constructor(
    readonly server: string,
    private readonly options: ClientOptions,
  ) {}

  async call<Answer>(
    call: Call,
    schema: v.GenericSchema<unknown, Answer>,
  ): Promise<{ status: number; answer: Answer }> {
    const { status, headers, text } = await this.persist(call);
    const json = parseJson(text);
    const answer = v.safeParse(schema, json);
    if ((status === 200 || (status === 201 && call.method === "PUT")) && answer.success)
      return { status, answer: answer.output };
    if (status >= 300 && status < 400) {
      throw this.unreachable(
        `it redirects to ${quote(String(headers.location), call)}, and redirects are not followed`,
      );
    }
    const refusal = v.safeParse(ErrorAnswer, json);
    if (!refusal.success)
      throw this.unreachable(`what answered (status ${status}) is not a hangman server, or is out of order`);
    const { code, message } = refusal.output.error;
    if (status < 500 && isErrorCode(code) && ERROR_STATUS[code] === status)
      throw new Refusal(code, quote(message, call));
    throw this.unreachable(`it answered ${status}, "${quote(message, call)}"`);
  }

  private async persist({ method, path, bearer, body }: Call): Promise<Incoming> {
    const { env, pauses, deadline = Date.now() + CALL_MS, maxBytes = MAX_ANSWER_BYTES, retries = true } = this.options;
    const headers: Outgoing["headers"] = { accept: "application/json", "user-agent": "hangman" };
    if (bearer) headers.authorization = `Bearer ${bearer}`;
    if (body !== undefined) headers["content-type"] = "application/json";
    const request = { method, url: this.server + path, headers, body: JSON.stringify(body) };
    const isWrite = method !== "GET";
    const delays = retries ? [...RETRY_DELAYS_MS] : [];

    for (let pausedUntil = isWrite ? pauses.until(this.server) : 0; ; ) {
      if (pausedUntil >= deadline) throw this.busy(pausedUntil);
      if (pausedUntil > Date.now()) await sleep(pausedUntil - Date.now());
      const result = await exchange(request, env, deadline, maxBytes);
      const delay = delays.shift();
      const mayRetry = delay !== undefined && Date.now() + delay < deadline;
      if ("fault" in result) {
        if (!result.again || !mayRetry) throw this.unreachable(result.fault);
      } else if (result.status === 429) {
        pausedUntil = Date.now() + pauseOf(result);
        if (isWrite) pauses.set(this.server, pausedUntil);
        if (!mayRetry) throw this.busy(pausedUntil);
      } else if (result.status < 500 || !mayRetry) {
        return result;
      }
      await sleep(delay);
    }
  }

  private busy(until: number): Unreachable {
    return this.unreachable(
      `it had too many requests and asks for a pause of ${Math.ceil((until - Date.now()) / 1000)} s`,
    );
  }

  private unreachable(cause: string): Unreachable {
    return new Unreachable(`Cannot reach ${this.server}: ${cause}.`);
  }
}

/** Retry-After is seconds or a date. */
function pauseOf({ headers }: Incoming): number {
  const value = String(headers["retry-after"]);
  const pause = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Math.min(LONGEST_PAUSE_MS, pause > 0 ? pause : 1000);
}

/** What a server says is shown to the player, less any key or token that it echoes. */
function quote(said: string, { bearer }: Call): string {
  const keyless = bearer ? said.replaceAll(bearer, "[hidden]") : said;
  return keyless.replace(/eyJ[\w.-]+/g, "[hidden]").slice(0, LONGEST_MESSAGE);
}
