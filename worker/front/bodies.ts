import type { Context } from "hono";
import { Refusal } from "../../shared/api/errors.ts";

/** How much of a refused body is read and thrown away: one that states its length, and one that may never end. */
const MOST_DISCARDED = { stated: 128 * 1024 * 1024, endless: 2 * 1024 * 1024 };

/**
 * Call before refusing a request. If its sender is still sending when the connection closes, they get a reset in place
 * of the refusal.
 */
export async function discardBody(c: Context): Promise<void> {
  const most = c.req.header("Content-Length") ? MOST_DISCARDED.stated : MOST_DISCARDED.endless;
  await readUpTo(c.req.raw, most, () => undefined).catch(() => undefined);
}

export async function bodyWithin(c: Context, most: number): Promise<ArrayBuffer> {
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
