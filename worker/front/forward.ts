import type { Context } from "hono";
import { Refusal } from "../../shared/api/errors.ts";
import { MAX_BODY_BYTES } from "../../shared/api/requests.ts";
import { requireAdmin, withinLimits } from "../http/guards.ts";
import { ADDRESS_HEADER } from "../http/input.ts";
import type { Needs } from "../http/routes.ts";
import type { Front } from "../platform.ts";

/** How much of a refused body is read and thrown away: one that states its length, and one that may never end. */
const MOST_DISCARDED = { stated: 128 * 1024 * 1024, endless: 2 * 1024 * 1024 };

/** Checks a request as its route asks, and gives the one to pass to the route's object. */
export async function guarded(c: Context<Front>, { limit, body = MAX_BODY_BYTES }: Needs): Promise<Request> {
  await withinLimits(c, limit);
  if (limit === "admin") requireAdmin(c, c.env.settings.adminToken);
  const headers = new Headers({ [ADDRESS_HEADER]: c.env.address });
  for (const name of ["Authorization", "If-None-Match", "Upgrade", "User-Agent"]) {
    const value = c.req.header(name);
    if (value) headers.set(name, value);
  }
  const { method, url } = c.req;
  if (method === "GET" || method === "HEAD") return new Request(url, { headers });
  // The body is read here, so that a slow sender never holds up an object.
  return new Request(url, { method, headers, body: await bodyWithin(c, body) });
}

/**
 * Call before refusing a request. If its sender is still sending when the connection closes, they get a reset in place
 * of the refusal.
 */
export async function discardBody(c: Context): Promise<void> {
  const most = c.req.header("Content-Length") ? MOST_DISCARDED.stated : MOST_DISCARDED.endless;
  await readUpTo(c.req.raw, most, () => undefined).catch(() => undefined);
}

async function bodyWithin(c: Context, most: number): Promise<ArrayBuffer> {
  const stated = c.req.header("Content-Length");
  if (stated && Number(stated) <= most) return c.req.arrayBuffer();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  if (!stated && (await readUpTo(c.req.raw, most, (chunk) => chunks.push(chunk))))
    return new Blob(chunks).arrayBuffer();
  throw new Refusal("too_large", `The body is over ${most} bytes.`);
}

/** Returns whether the body ended within `most` bytes. */
async function readUpTo(
  { body }: Request,
  most: number,
  take: (chunk: Uint8Array<ArrayBuffer>) => void,
): Promise<boolean> {
  let size = 0;
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > most) return false;
    take(chunk);
  }
  return true;
}
