import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Refusal } from "../../shared/api/errors.ts";
import { fingerprint, sameSecret } from "../../shared/base/secrets.ts";
import { addressOf, bearerOf } from "./input.ts";

export interface Limiter {
  limit(options: { key: string }): Promise<{ success: boolean }>;
}

/** The rate limits' period, in wrangler.toml. */
const LIMIT_SECONDS = 60;

/** A plan may not have the binding, and a broken limiter must not stop play: both let the request through. */
export async function withinLimit(limiter: Limiter | undefined, key: string, what: string): Promise<void> {
  const outcome = await limiter?.limit({ key }).catch(() => undefined);
  if (outcome?.success === false) throw tooMany(what);
}

export function tooMany(what: string): Refusal {
  return new Refusal("rate_limited", `Too many ${what}. Try again in a minute.`, LIMIT_SECONDS);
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

export type Limiters = Partial<
  Record<`${"ADDRESS" | "PLAYER"}_${"WRITES" | "GUESSES"}` | "ADDRESS_READS" | "NEW_NAMES", Limiter>
>;

export async function withinWriteLimits<Env extends { Bindings: Limiters }>(c: Context<Env>): Promise<void> {
  const limiters: Limiters = c.env ?? {};
  // A refereed game is a request a guess, so it has wider limits of its own.
  const kind = /^\/v1\/(contests\/[^/]+\/)?games(\/|$)/.test(c.req.path) ? "GUESSES" : "WRITES";
  // Claims are counted apart, as admin requests are, so that guessing at a secret cannot stop anyone's game.
  const purpose = c.req.method === "PUT" && !c.req.path.startsWith("/v1/contests/") ? "claim" : "play";
  await withinLimit(limiters[`ADDRESS_${kind}`], `${purpose} ${addressOf(c)}`, "requests from this address");
  const player = limiters[`PLAYER_${kind}`];
  if (player) await withinLimit(player, fingerprint(bearerOf(c)), "requests from this player");
}
