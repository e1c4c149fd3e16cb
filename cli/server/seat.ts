import { isRefusal } from "../../shared/api/errors.ts";
import { isName, NAME_RULE } from "../../shared/api/names.ts";
import type { Session } from "../commands/session.ts";
import { Failure, Unreachable, WrongCall } from "../errors.ts";
import { askLine } from "../terminal/questions.ts";
import type { Backend } from "./backend.ts";

/** A player at a backend. */
export interface Seat {
  backend: Backend;
  name: string;
}

export async function takeSeat(session: Session, backend: Backend): Promise<Seat> {
  return { backend, name: session.flags.name ?? backend.usualName ?? (await askName(session, backend.label)) };
}

export async function askName({ terminal }: Session, label: string, usual?: string): Promise<string> {
  if (!terminal.canAsk) throw new WrongCall(`Say who you are on ${label} with --name NAME.`);
  for (;;) {
    const name = (await askLine(terminal, `Your name on ${label}${usual ? ` [${usual}]` : ""}`)) || usual || "";
    if (isName(name)) return name;
    terminal.note(NAME_RULE);
  }
}

export function forgottenAdvice({ backend, name }: Seat): string {
  return (
    `${backend.label} no longer knows the key of ${name}: it was wiped, or the player was removed or given a new key. ` +
    `Unless its host is about to restore a backup, run: hangman join ${backend.id} --name ${name} ` +
    "(with --key if you were given one)"
  );
}

/** Adds the way forward to what can go wrong with a server. */
export function withAdvice(error: unknown, seat?: Seat): unknown {
  if (seat && isRefusal(error, "bad_key")) return new Failure(forgottenAdvice(seat));
  if (error instanceof Unreachable) return new Failure(`${error.message} Use --local for this machine's board.`);
  return error;
}

export function advised(error: unknown): never {
  throw withAdvice(error);
}
