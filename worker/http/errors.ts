import type { Context } from "hono";
import { allowanceSpent, ERROR_STATUS, Refusal } from "../../shared/api/errors.ts";
import { causeOf } from "../../shared/base/text.ts";

export function errorResponse(refusal: Refusal): Response {
  const { code, message, reason, about, retryAfterSeconds } = refusal;
  const headers = new Headers({ "Cache-Control": "no-store" });
  if (retryAfterSeconds) headers.set("Retry-After", String(retryAfterSeconds));
  return Response.json({ error: { code, message, reason, about } }, { status: ERROR_STATUS[code], headers });
}

/** What to tell a client of an error. One that is neither a refusal nor a spent allowance is logged. */
export function refusalFor(
  error: unknown,
  otherwise = new Refusal("internal", "The server failed. Try again shortly."),
): Refusal {
  if (error instanceof Refusal) return error;
  if (/Exceeded allowed .*free tier/i.test(causeOf(error))) return allowanceSpent(Date.now());
  logFault(error);
  return otherwise;
}

/** An error's message can quote what it was given, so anything as long as a key is left out. */
export function logFault(error: unknown, doing = "A request failed"): void {
  const told = error instanceof Error && !(error instanceof Refusal) ? error.stack : causeOf(error);
  console.error(`${new Date().toISOString()} ${doing}: ${told?.replace(/[\w-]{43,}/g, "[hidden]")}`);
}

export function onError(error: unknown): Response {
  return errorResponse(refusalFor(error));
}

export function notFound(c: Context): never {
  throw new Refusal("not_found", `This server has no such ${c.req.method} route. It may need upgrading.`);
}
