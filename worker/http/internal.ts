// Calls between the front and the objects. The front passes on only the declared routes, so nobody else can make these.

import * as v from "valibot";
import { isErrorCode, Refusal } from "../../shared/api/errors.ts";
import { ErrorBody } from "../../shared/api/responses.ts";

/** Gives the object's JSON, or throws its Refusal. */
export async function callInternal<Answer = void>(
  ask: (request: Request) => Promise<Response>,
  method: string,
  path: string,
  body?: unknown,
): Promise<Answer> {
  const response = await ask(new Request(`http://object/internal/${path}`, { method, body: JSON.stringify(body) }));
  const answer: unknown = await response.json();
  if (response.ok) return answer as Answer;
  const { code, message } = v.parse(ErrorBody, answer).error;
  throw new Refusal(isErrorCode(code) ? code : "internal", message, Number(response.headers.get("Retry-After")));
}
