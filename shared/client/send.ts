// A call to the server, and what its response means. Each client carries them in its own way.
import * as v from "valibot";
import { allowanceSpent, ERROR_STATUS, isErrorCode, isSpentPage, Refusal } from "../api/errors.ts";
import { ErrorBody } from "../api/responses.ts";
import { type AnswerOf, type InputOf, methodAndPath, type Route } from "../api/route.ts";
import { parseJson } from "../api/schema.ts";

/** Calls a route, and gives an answer that fits its schema or throws. Every call is safe to repeat. */
export type Send = <R extends Route>(route: R, input: InputOf<R>) => Promise<AnswerOf<R>>;

/** A call as it goes over HTTP. */
export interface Call {
  method: string;
  path: string;
  bearer?: string;
  body?: unknown;
}

export function callOf<R extends Route>(route: R, input: InputOf<R>): Call {
  const { key, query = {}, body, ...names } = input as { key?: string; query?: object } & Record<string, unknown>;
  const [method, pattern] = methodAndPath(route);
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(names[name])));
  const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined)));
  return { method, path: search ? `${path}?${search}` : path, bearer: key, body };
}

export function socketUrl<R extends Route>(server: string, route: R, input: InputOf<R>): string {
  return server.replace(/^http/, "ws") + callOf(route, input).path;
}

export interface Incoming {
  status: number;
  /** By their names in lower case. */
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

/** With neither an answer nor a refusal, the response came from something in between, such as a proxy. */
export type Decoded<Answer> = { answer: Answer } | { refusal?: Refusal; mayRetryAtOnce: boolean };

const LONGEST_MESSAGE = 300;
/** Failures that may pass in a moment. Asking again only adds to any other, such as an overload or a full disk. */
const PASSING_CODES = ["unavailable", "internal"];

export function decode<R extends Route>(route: R, call: Call, incoming: Incoming): Decoded<AnswerOf<R>> {
  const { status, text } = incoming;
  const json = parseJson(text);
  const { creates } = route.guard;
  // A server that is being restored tells of its health with a 503.
  const isAnswer = status === 200 || (status === 201 && creates) || (status === 503 && call.path === "/v1/health");
  const answer = isAnswer && route.answer ? v.safeParse(route.answer, json) : undefined;
  if (answer?.success) {
    return { answer: Object.assign(answer.output as AnswerOf<R> & object, creates && { created: status === 201 }) };
  }
  if (isSpentPage(status, text)) return { refusal: allowanceSpent(timeOf(incoming)), mayRetryAtOnce: false };
  const wait = retryAfterSeconds(incoming);
  const mayRetryAtOnce = status >= 500 && wait === undefined;
  const body = v.safeParse(ErrorBody, json);
  if (!body.success) return { mayRetryAtOnce };
  const { code, message, reason, about } = body.output.error;
  return {
    refusal: new Refusal(
      isErrorCode(code) && ERROR_STATUS[code] === status ? code : "internal",
      quote(message, call),
      wait,
    ).because(reason, about),
    mayRetryAtOnce: mayRetryAtOnce && PASSING_CODES.includes(code),
  };
}

/** Retry-After is seconds or a date. */
export function retryAfterSeconds(incoming: Incoming): number | undefined {
  const value = String(incoming.headers["retry-after"]);
  const seconds = /^\d+$/.test(value) ? Number(value) : (Date.parse(value) - timeOf(incoming)) / 1000;
  return seconds > 0 ? seconds : undefined;
}

/** When the server answered by its own clock, which may not agree with this machine's. */
function timeOf({ headers }: Incoming): number {
  return Date.parse(String(headers.date)) || Date.now();
}

/** What a server says is shown to the player, less any key or token that it echoes. */
export function quote(said: string, { bearer }: Call): string {
  const keyless = bearer ? said.replaceAll(bearer, "[hidden]") : said;
  return keyless.replace(/eyJ[\w.-]+/g, "[hidden]").slice(0, LONGEST_MESSAGE);
}

/** A pause of up to half as long again, so that a class that failed together does not come back together. */
export function jittered(ms: number): number {
  return ms * (1 + Math.random() / 2);
}
