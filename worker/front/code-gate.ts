import { codeFrom } from "../../shared/api/codes.ts";
import type { Refusal } from "../../shared/api/errors.ts";
import { errorResponse } from "../http/errors.ts";
import { WrongTries } from "../http/wrong-tries.ts";
import type { Front } from "../platform.ts";

const MOST_REMEMBERED = 10_000;

/**
 * Limits the guessing of codes. An address that has tried too many wrong ones can for a minute reach only the codes that
 * are in use, so one guesser cannot lock a class out of theirs. It remembers for as long as the front is in memory.
 */
export class CodeGate {
  /** Whether there was anything at each code that has been tried. */
  readonly #found = new Map<string, boolean>();
  readonly #wrong = new WrongTries("codes");

  /** `missing` is the refusal for text that cannot be a code. */
  constructor(private readonly missing: () => Refusal) {}

  async pass(platform: Front["Bindings"], typed: string, ask: (code: string) => Promise<Response>): Promise<Response> {
    const code = codeFrom(typed);
    const found = this.#found.get(code ?? "");
    if (!found) this.#wrong.refuseIfShut(platform, platform.address);
    const response = code ? await ask(code) : errorResponse(this.missing());
    if (found || response.status >= 500) return response;
    if (code) this.remember(code, response.status !== 404);
    // One wrong code on the board, typed by a whole class, is one guess.
    if (response.status === 404 && found === undefined) await this.#wrong.count(platform, platform.address);
    return response;
  }

  remember(code: string, exists: boolean): void {
    if (this.#found.size >= MOST_REMEMBERED) this.#found.clear();
    this.#found.set(code, exists);
  }
}
