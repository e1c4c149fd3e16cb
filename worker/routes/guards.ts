import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Refusal } from "../../shared/api/errors.ts";
import { sameSecret } from "../../shared/api/secrets.ts";
import { bearerOf } from "./input.ts";

export interface Limiter {
  limit(options: { key: string }): Promise<{ success: boolean }>;
}

/** The rate limits' period, in wrangler.toml. */
const LIMIT_SECONDS = 60;

/** A plan may not have the binding, and a broken limiter must not stop play: both let the request through. */
export async function withinLimit(limiter: Limiter | undefined, key: string, what: string): Promise<void> {
  const outcome = await limiter?.limit({ key }).catch(() => undefined);
  if (outcome?.success === false)
    throw new Refusal("rate_limited", `Too many ${what}. Try again in a minute.`, LIMIT_SECONDS);
}

export function bodyAtMost(maxSize: number): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError: () => {
      throw new Refusal("too_large", `The body is over ${maxSize} bytes.`);
    },
  });
}

export function requireAdmin(c: Context, adminToken: string | undefined): void {
  if (!adminToken) throw new Refusal("not_found", "Administration is off. Set the secret ADMIN_TOKEN to turn it on.");
  if (!sameSecret(bearerOf(c), adminToken)) throw new Refusal("bad_admin_token", "The admin token is wrong.");
}
