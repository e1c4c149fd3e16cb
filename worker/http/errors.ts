import type { Context } from "hono";
import { allowanceSpent, ERROR_STATUS, Refusal } from "../../shared/api/errors.ts";
import { causeOf } from "../../shared/base/text.ts";

export function errorResponse({ code, message, retryAfterSeconds }: Refusal): Response {
  const headers = new Headers({ "Cache-Control": "no-store" });
  if (retryAfterSeconds) headers.set("Retry-After", String(retryAfterSeconds));
  return Response.json({ error: { code, message } }, { status: ERROR_STATUS[code], headers });
}

/** What to tell a client of an error. One that is neither a refusal nor a spent allowance is logged. */
export function refusalFor(
  error: unknown,
  otherwise = new Refusal("internal", "The server failed. Try again shortly."),
): Refusal {
  if (error instanceof Refusal) return error;
  if (/Exceeded allowed .*free tier/i.test(causeOf(error))) return allowanceSpent(Date.now());
  console.error(error);
  return otherwise;
}

export function onError(error: Error): Response {
  return errorResponse(refusalFor(error));
}

export function notFound(c: Context): never {
  throw new Refusal("not_found", `This server has no such ${c.req.method} route.`);
}
