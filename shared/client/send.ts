// A call to the server, and what its response means. Each client carries them in its own way.
import * as v from "valibot";
import { allowanceSpent, ERROR_STATUS, isErrorCode, isSpentPage, Refusal } from "../api/errors.ts";
import { ErrorBody } from "../api/responses.ts";
import { parseJson } from "../api/schema.ts";

export interface Call {
  method: "GET" | "PUT" | "POST" | "PATCH" | "DELETE";
  path: string;
  bearer?: string;
  body?: unknown;
}

/** Makes one call, and gives an answer that fits the schema or throws. */
export type Send = <Answer>(
  call: Call,
  schema: v.GenericSchema<unknown, Answer>,
) => Promise<{ status: number; answer: Answer }>;

type Ask = <Answer>(
  method: Call["method"],
  path: string,
  schema: v.GenericSchema<unknown, Answer>,
  bearer?: string,
  body?: object,
) => Promise<Answer>;

/** Gives the function that calls the routes below `base`, and returns only their answers. */
export function askUnder(send: Send, base: string): Ask {
  return async (method, path, schema, bearer, body) => {
    const { answer } = await send({ method, path: base + path, bearer, body }, schema);
    return answer;
  };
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

export function decode<Answer>(
  call: Call,
  incoming: Incoming,
  schema: v.GenericSchema<unknown, Answer>,
): Decoded<Answer> {
  const { status, text } = incoming;
  const json = parseJson(text);
  if (status === 200 || (status === 201 && call.method === "PUT")) {
    const answer = v.safeParse(schema, json);
    if (answer.success) return { answer: answer.output };
  }
  if (isSpentPage(status, text)) return { refusal: allowanceSpent(timeOf(incoming)), mayRetryAtOnce: false };
  const wait = retryAfterSeconds(incoming);
  const mayRetryAtOnce = status >= 500 && wait === undefined;
  const body = v.safeParse(ErrorBody, json);
  if (!body.success) return { mayRetryAtOnce };
  const { code, message } = body.output.error;
  return {
    refusal: new Refusal(
      isErrorCode(code) && ERROR_STATUS[code] === status ? code : "internal",
      quote(message, call),
      wait,
    ),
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
