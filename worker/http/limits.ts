import { Refusal } from "../../shared/api/errors.ts";
import type { Limit } from "../../shared/api/route.ts";
import { fingerprint } from "../../shared/base/secrets.ts";
import { LIMIT_SECONDS, LIMITS, type Limiter, type Platform } from "../platform.ts";
import type { Visit } from "./handlers.ts";

/** Each kind of request has a count of its own, so guessing at a join code stops nobody from reading. */
const LIMITERS: Record<Limit, { key: Limiter; strangers: Limiter }> = {
  read: { key: "KEY_REQUESTS", strangers: "STRANGERS" },
  write: { key: "KEY_WRITES", strangers: "STRANGERS" },
  claim: { key: "KEY_WRITES", strangers: "STRANGERS" },
  guess: { key: "KEY_REQUESTS", strangers: "STRANGERS" },
  arrival: { key: "KEY_REQUESTS", strangers: "ARRIVALS" },
};

/** Counts a request against its key if the object knows that, and otherwise against the strangers at its address. */
export function withinLimits(platform: Platform, { route, key, address }: Visit, isKnown: boolean): Promise<void> {
  const { limit = "read" } = route.guard;
  return isKnown
    ? withinLimit(platform, LIMITERS[limit].key, `${limit} ${fingerprint(key)}`, "requests from this player")
    : withinLimit(platform, LIMITERS[limit].strangers, `${limit} ${address}`, "requests from this address");
}

export async function withinLimit(platform: Platform, limiter: Limiter, key: string, what: string): Promise<void> {
  if (!(await platform.allows(limiter, key))) throw tooMany(what);
}

function tooMany(what: string): Refusal {
  return new Refusal("rate_limited", `Too many ${what}. Try again in a minute.`, LIMIT_SECONDS);
}

/** The one answer for every code, right or wrong, so that the guessing cannot go on. */
export function tooManyWrong(what: "codes" | "passcodes" | "admin tokens"): Refusal {
  return tooMany(`wrong ${what} from this address`);
}

/** What an address is counted as. A household is given a whole /64 of IPv6, and can use any address in it. */
export function networkOf(address: string): string {
  const url = `http://[${address.replace(/%.*/, "")}]`;
  if (!address.includes(":") || !URL.canParse(url)) return address;
  const [start = [], end = []] = new URL(url).hostname
    .slice(1, -1)
    .split("::")
    .map((half) => half.split(":").filter(Boolean));
  const groups = [...start, ...Array(8 - start.length - end.length).fill("0"), ...end].join(":");
  // This is how a server that listens on IPv6 sees an IPv4 address.
  return groups.startsWith("0:0:0:0:0:ffff:") ? groups : groups.split(":", 4).join(":");
}

const MOST_REMEMBERED = 10_000;

/** Limits guessing at a secret. Only wrong tries count, and a guesser with too many is shut out for a minute. */
export class WrongTries {
  readonly #shutAt = new Map<string, number>();
  /** For each guesser, the secrets that are not yet counted, and how many requests have each. */
  readonly #underWay = new Map<string, Map<unknown, number>>();

  constructor(private readonly what: Parameters<typeof tooManyWrong>[0]) {}

  isShutOut({ now }: Platform, guesser: string): boolean {
    // Tries that are sent all at once would otherwise all be answered before the first was counted.
    if ((this.#underWay.get(guesser)?.size ?? 0) >= LIMITS.NEW_NAMES) return true;
    return Math.abs(now() - (this.#shutAt.get(guesser) ?? Number.NEGATIVE_INFINITY)) < LIMIT_SECONDS * 1000;
  }

  refuseIfShutOut(platform: Platform, guesser: string): void {
    if (this.isShutOut(platform, guesser)) throw tooManyWrong(this.what);
  }

  /** Counts a secret against its guesser for as long as `work` takes. */
  async trying<T>(guesser: string, secret: unknown, work: () => Promise<T>): Promise<T> {
    const secrets = this.#underWay.get(guesser) ?? new Map<unknown, number>();
    this.#underWay.set(guesser, secrets.set(secret, (secrets.get(secret) ?? 0) + 1));
    try {
      return await work();
    } finally {
      const left = (secrets.get(secret) ?? 1) - 1;
      if (left > 0) secrets.set(secret, left);
      else secrets.delete(secret);
      if (secrets.size === 0) this.#underWay.delete(guesser);
    }
  }

  async count(platform: Platform, guesser: string): Promise<void> {
    // This borrows the limiter of new names, under a key of its own.
    if (await this.trying(guesser, Symbol(), () => platform.allows("NEW_NAMES", `${this.what} ${guesser}`))) return;
    if (this.#shutAt.size >= MOST_REMEMBERED) this.#shutAt.clear();
    this.#shutAt.set(guesser, platform.now());
    throw tooManyWrong(this.what);
  }
}
