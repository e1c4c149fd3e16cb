import { isRefusal } from "../../shared/api/errors.ts";
import type { Stats } from "../../shared/api/responses.ts";
import type { Service } from "../../shared/api/service.ts";
import { shellQuoted } from "../../shared/base/text.ts";
import { Failure, Unreachable } from "../errors.ts";

/** A service, and this machine's way of being someone on it. A server and this machine's own board are each one. */
export interface Backend {
  /** The server's URL, or LOCAL. */
  id: string;
  label: string;
  service: Service;
  /** Whoever plays here unless `--name` says otherwise. */
  usualName: string | undefined;
  /** The key of a name, claiming the name first if that has not been done. */
  signIn(name: string): Promise<string>;
  /** The key of someone who has played here. It claims no name on a server. */
  keyOf(name: string): Promise<string | undefined>;
  /** The stats of someone who plays from this machine. */
  ownStats(name: string): Promise<Stats>;
  /** The same backend, giving up once `ms` have passed in all. */
  within(ms: number): Backend;
}

/** A player at a backend. */
export interface Seat {
  backend: Backend;
  name: string;
}

export function forgottenAdvice({ backend, name }: Seat): string {
  return (
    `${backend.label} no longer knows the key of ${name}: it was wiped, or the player was removed or given a new key. ` +
    `To play on, run: hangman join ${backend.id} --name ${shellQuoted(name)} (with --key if you were given one)`
  );
}

/** Throws an error again, with the way back in if the server no longer knows the player's key. */
export function rethrowIfForgotten(error: unknown, seat: Seat): never {
  throw isRefusal(error, "bad_key") ? new Failure(forgottenAdvice(seat)) : error;
}

/** The same for a command that this machine's board can also do, which is offered if the server is away. */
export function rethrowWithAdvice(error: unknown, seat?: Seat): never {
  if (error instanceof Unreachable) throw new Failure(`${error.message} Use --local for this machine's board.`);
  if (seat) rethrowIfForgotten(error, seat);
  throw error;
}
