import type { Context } from "hono";
import { ERROR_STATUS, Refusal } from "../../shared/api/errors.ts";

/** The rate limits' period, in wrangler.toml. */
const RETRY_AFTER_SECONDS = 60;

export function errorResponse({ code, message }: Refusal): Response {
  const headers = new Headers({ "Cache-Control": "no-store" });
  if (code === "rate_limited") headers.set("Retry-After", String(RETRY_AFTER_SECONDS));
  return Response.json({ error: { code, message } }, { status: ERROR_STATUS[code], headers });
}

export function onError(error: Error): Response {
  if (error instanceof Refusal) return errorResponse(error);
  console.error(error);
  return errorResponse(new Refusal("internal", "The server failed. Try again shortly."));
}

export function notFound(c: Context): Response {
  return errorResponse(new Refusal("not_found", `This server has no such ${c.req.method} route.`));
}
