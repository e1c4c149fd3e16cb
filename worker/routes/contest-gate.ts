import type { Context } from "hono";
import { contestCode } from "../../shared/api/contests.ts";
import { Refusal } from "../../shared/api/errors.ts";
import type { Bindings, Front } from "./bindings.ts";
import { askObject, callLedger } from "./bindings.ts";
import { errorResponse } from "./errors.ts";
import { tooMany, withinLimit } from "./guards.ts";
import { addressOf } from "./input.ts";

const SHUT_MS = 60_000;
const MOST_REMEMBERED = 10_000;

export function noSuchContest(): Refusal {
  return new Refusal(
    "not_found",
    "There is no contest with that code. Check it, or ask the host: it may have been deleted.",
  );
}

/**
 * Passes requests to contests, and limits the guessing of codes. An address that has tried too many wrong ones can for a
 * minute reach only the contests that it reached before, so one guesser cannot lock a class out of theirs. It lives as
 * long as its isolate.
 */
export class ContestGate {
  readonly #reached = new Set<string>();
  readonly #shutAt = new Map<string, number>();

  constructor(private readonly now: () => number) {}

  async pass(c: Context<Front>, typed: string, request: Request): Promise<Response> {
    const address = addressOf(c);
    const code = contestCode(typed);
    const isKnown = this.#reached.has(`${address} ${code}`);
    if (!isKnown && Math.abs(this.now() - (this.#shutAt.get(address) ?? 0)) < SHUT_MS)
      throw tooMany("wrong codes from this address");
    const mayExist = code && (isKnown || (await this.mayExist(c.env, code)));
    const response = mayExist
      ? await askObject(c.env.CONTESTS.getByName(code), request, "The contest")
      : errorResponse(noSuchContest());
    if (isKnown || response.status >= 500) return response;
    if (code && response.status !== 404) this.remember(c, code);
    else await this.countMiss(c, address);
    return response;
  }

  remember(c: Context<Front>, code: string): void {
    if (this.#reached.size >= MOST_REMEMBERED) this.#reached.clear();
    this.#reached.add(`${addressOf(c)} ${code}`).add(code);
  }

  /** A room's runtime makes a file for every object that is asked anything, so there the ledger is asked about a new code. */
  private async mayExist(env: Bindings, code: string): Promise<boolean> {
    if (!env.ROOM_URL || this.#reached.has(code)) return true;
    return (await (await callLedger(env, "GET", `/internal/contests/${code}`)).text()) !== "false";
  }

  private async countMiss(c: Context<Front>, address: string): Promise<void> {
    await withinLimit(c.env.NEW_NAMES, `codes ${address}`, "wrong codes from this address").catch(
      (refusal: unknown) => {
        if (this.#shutAt.size >= MOST_REMEMBERED) this.#shutAt.clear();
        this.#shutAt.set(address, this.now());
        throw refusal;
      },
    );
  }
}
