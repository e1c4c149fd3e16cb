import type { Context } from "hono";
import { Refusal } from "../../shared/api/errors.ts";
import { fingerprint, sameSecret } from "../../shared/base/secrets.ts";
import { type Front, LIMIT_SECONDS, type Limiter, type Platform } from "../platform.ts";
import { bearerOf } from "./input.ts";

/**
 * The limiters that each kind of request counts against. An address has a count for each kind, so guessing at a join
 * code or the admin token stops nobody's game.
 */
const LIMITERS = {
  read: { address: "ADDRESS_READS" },
  // A class that polls a contest reads far more often than anyone reads the ledger.
  poll: { address: "ADDRESS_GUESSES" },
  write: { address: "ADDRESS_WRITES", player: "PLAYER_WRITES" },
  claim: { address: "ADDRESS_WRITES", player: "PLAYER_WRITES" },
  // A refereed game takes a request for each guess.
  guess: { address: "ADDRESS_GUESSES", player: "PLAYER_GUESSES" },
  admin: { address: "ADDRESS_WRITES" },
} as const;
export type Limit = keyof typeof LIMITERS;

export async function withinLimits(c: Context<Front>, limit: Limit): Promise<void> {
  const { address, player }: { address: Limiter; player?: Limiter } = LIMITERS[limit];
  await withinLimit(c.env, address, `${limit} ${c.env.address}`, "requests from this address");
  if (player) await withinLimit(c.env, player, fingerprint(bearerOf(c)), "requests from this player");
}

export async function withinLimit(platform: Platform, limiter: Limiter, key: string, what: string): Promise<void> {
  if (!(await platform.allows(limiter, key))) throw tooMany(what);
}

export function tooMany(what: string): Refusal {
  return new Refusal("rate_limited", `Too many ${what}. Try again in a minute.`, LIMIT_SECONDS);
}

export function requireAdmin(c: Context, adminToken: string | undefined): void {
  if (!adminToken) throw new Refusal("not_found", "Administration is off. Set the secret ADMIN_TOKEN to turn it on.");
  if (!sameSecret(bearerOf(c), adminToken)) throw new Refusal("bad_admin_token", "The admin token is wrong.");
}
