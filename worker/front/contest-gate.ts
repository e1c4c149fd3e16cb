import type { Context } from "hono";
import { contestCode } from "../../shared/api/contests.ts";
import { Refusal } from "../../shared/api/errors.ts";
import type { Bindings, Front } from "../cloudflare/bindings.ts";
import { askObject, callLedger } from "../cloudflare/bindings.ts";
import { errorResponse } from "../http/errors.ts";
import { tooMany, withinLimit } from "../http/guards.ts";
import { addressOf } from "../http/input.ts";

const SHUT_MS = 60_000;
const WRONG_CODES = "wrong codes from this address";
const MOST_REMEMBERED = 10_000;

export function noSuchContest(): Refusal {
  return new Refusal(
    "not_found",
    "There is no contest with that code. Check it, or ask the host: it may have been deleted.",
  );
}

/**
 * Passes requests to contests, and limits the guessing of codes. An address that has tried too many wrong ones can for a
 * minute reach only the contests that are in use, so one guesser cannot lock a class out of theirs. It lives as long as its
 * isolate.
 */
export class ContestGate {
  /** Whether there was a contest at each code that has been tried. */
  readonly #found = new Map<string, boolean>();
  readonly #shutAt = new Map<string, number>();

  constructor(private readonly now: () => number) {}

  async pass(c: Context<Front>, typed: string, request: Request): Promise<Response> {
    const address = addressOf(c);
    const code = contestCode(typed);
    const found = this.#found.get(code ?? "");
    if (!found && Math.abs(this.now() - (this.#shutAt.get(address) ?? 0)) < SHUT_MS) throw tooMany(WRONG_CODES);
    const mayExist = code && (found || (await isListed(c.env, code)));
    const response = mayExist
      ? await askObject(c.env.CONTESTS.getByName(code), request, "The contest")
      : errorResponse(noSuchContest());
    if (found || response.status >= 500) return response;
    if (code) this.remember(code, response.status !== 404);
    // One wrong code on the board, typed by a whole class, is one guess.
    if (response.status === 404 && found === undefined) await this.countMiss(c, address);
    return response;
  }

  remember(code: string, exists: boolean): void {
    if (this.#found.size >= MOST_REMEMBERED) this.#found.clear();
    this.#found.set(code, exists);
  }

  private async countMiss(c: Context<Front>, address: string): Promise<void> {
    await withinLimit(c.env.NEW_NAMES, `codes ${address}`, WRONG_CODES).catch((refusal: unknown) => {
      if (this.#shutAt.size >= MOST_REMEMBERED) this.#shutAt.clear();
      this.#shutAt.set(address, this.now());
      throw refusal;
    });
  }
}

/** A room's runtime makes a file for every object that is asked anything, so there the ledger is asked about a new code. */
async function isListed(env: Bindings, code: string): Promise<boolean> {
  return !env.ROOM_URL || (await (await callLedger(env, "GET", `/internal/contests/${code}`)).text()) !== "false";
}
