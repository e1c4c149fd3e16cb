import type { Context } from "hono";
import { noSuchContest } from "../../shared/api/contests.ts";
import { isRefusal } from "../../shared/api/errors.ts";
import { noSuchGroup } from "../../shared/api/groups.ts";
import { MAX_BODY_BYTES } from "../../shared/api/requests.ts";
import { CONTEST_HANDLERS } from "../contest/handlers.ts";
import { FRONT_HEADERS, type Visit } from "../http/handlers.ts";
import { networkOf, tooManyWrong, WrongTries } from "../http/limits.ts";
import type { Front } from "../platform.ts";
import { bodyWithin } from "./bodies.ts";

const MOST_REMEMBERED = 10_000;

/**
 * Passes a request to its object, and limits guessing at codes and at the admin token. The object applies the other
 * limits, since only it knows its keys. The gate remembers for as long as the front is in memory.
 */
export class Gate {
  readonly #wrongCodes = new WrongTries("codes");
  readonly #wrongTokens = new WrongTries("admin tokens");
  /** Whether there was anything at each code, when it was last tried. */
  readonly #codesTried = new Map<string, boolean>();

  async pass(visit: Visit, c: Context<Front>): Promise<Response> {
    const { name, route, key, code } = visit;
    const address = networkOf(c.env.address);
    const isOperator = route.guard.who === "operator";
    if (isOperator) this.#wrongTokens.refuseIfShutOut(c.env, address);
    try {
      visit.requireSecret(c.env.settings);
    } catch (error) {
      if (isRefusal(error, "bad_admin_token")) await this.#wrongTokens.count(c.env, address);
      throw error;
    }

    // The body is read here, so that a slow sender never holds up an object.
    const body = visit.isRead ? undefined : await bodyWithin(c, route.guard.bytes ?? MAX_BODY_BYTES);
    const mayBeGuess = code !== undefined && !isOperator;
    const isShutOut = mayBeGuess && this.#wrongCodes.isShutOut(c.env, address);
    if (isShutOut && !(code && (key || c.req.query("watch")))) throw tooManyWrong("codes");
    if (code === "") throw route.line.includes("/groups/") ? noSuchGroup() : noSuchContest();

    const headers = new Headers({ [FRONT_HEADERS.address]: address });
    if (isShutOut) headers.set(FRONT_HEADERS.isShutOut, "yes");
    for (const header of ["Authorization", "If-None-Match", "Upgrade"]) {
      const value = c.req.header(header);
      if (value) headers.set(header, value);
    }
    const request = new Request(c.req.url, { method: visit.isRead ? "GET" : c.req.method, headers, body });
    const ask = (): Promise<Response> =>
      code && name in CONTEST_HANDLERS ? c.env.askContest(code, request) : c.env.askLedger(request);
    if (!mayBeGuess || isShutOut) return ask();

    // A school has many right codes under way at once, and those are no guesses.
    const response = await (this.#codesTried.get(code) ? ask() : this.#wrongCodes.trying(address, code, ask));
    const wasWrong = this.#codesTried.get(code) === false;
    if (response.status !== 404 && !response.ok) return response;
    if (this.#codesTried.size >= MOST_REMEMBERED) this.#codesTried.clear();
    this.#codesTried.set(code, response.ok);
    // One wrong code on the board, typed by a whole class, is one guess.
    if (!response.ok && !wasWrong) await this.#wrongCodes.count(c.env, address);
    return response;
  }
}
