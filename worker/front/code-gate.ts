import { contestCode, noSuchContest } from "../../shared/api/contests.ts";
import { errorResponse } from "../http/errors.ts";
import { tooMany } from "../http/guards.ts";
import { type Front, LIMIT_SECONDS } from "../platform.ts";

const WRONG_CODES = "wrong codes from this address";
const MOST_REMEMBERED = 10_000;

/**
 * Limits the guessing of codes. An address that has tried too many wrong ones can for a minute reach only the codes that
 * are in use, so one guesser cannot lock a class out of theirs. It remembers for as long as the front is in memory.
 */
export class CodeGate {
  /** Whether there was anything at each code that has been tried. */
  readonly #found = new Map<string, boolean>();
  readonly #shutAt = new Map<string, number>();

  async pass(
    { address, now, allows }: Front["Bindings"],
    typed: string,
    ask: (code: string) => Promise<Response>,
  ): Promise<Response> {
    const code = contestCode(typed);
    const found = this.#found.get(code ?? "");
    const isShut = Math.abs(now() - (this.#shutAt.get(address) ?? 0)) < LIMIT_SECONDS * 1000;
    if (!found && isShut) throw tooMany(WRONG_CODES);
    const response = code ? await ask(code) : errorResponse(noSuchContest());
    if (found || response.status >= 500) return response;
    if (code) this.remember(code, response.status !== 404);
    // One wrong code on the board, typed by a whole class, is one guess.
    const isNewMiss = response.status === 404 && found === undefined;
    if (!isNewMiss || (await allows("NEW_NAMES", `codes ${address}`))) return response;
    if (this.#shutAt.size >= MOST_REMEMBERED) this.#shutAt.clear();
    this.#shutAt.set(address, now());
    throw tooMany(WRONG_CODES);
  }

  remember(code: string, exists: boolean): void {
    if (this.#found.size >= MOST_REMEMBERED) this.#found.clear();
    this.#found.set(code, exists);
  }
}
