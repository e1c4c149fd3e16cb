// What the commands for a contest's host and for a group's host have in common.

import { isRefusal } from "../../shared/api/errors.ts";
import { rethrowIfForgotten } from "../backend/backend.ts";
import type { Backends } from "../backend/backends.ts";
import type { HttpClient } from "../backend/http-client.ts";
import { Failure } from "../errors.ts";
import { type Session, takeSeat } from "./session.ts";

/** The server to host on. */
export function hostServer({ server }: Backends): string {
  if (server) return server;
  throw new Failure("Hosting needs a server. Join one with: hangman join URL. To run your own: hangman serve");
}

/** Does something with the key that this machine's player has on a server. */
export async function asHost<T>(
  session: Session,
  server: string,
  work: (key: string, http: HttpClient) => Promise<T>,
): Promise<T> {
  const seat = await takeSeat(session, server);
  return work(await seat.backend.signIn(seat.name), session.backends.client(server)).catch((error) =>
    rethrowIfForgotten(error, seat),
  );
}

/** For deleting what was there a moment ago. If it is gone, a first try whose answer was lost has deleted it. */
export async function unlessGone(deletion: Promise<unknown>): Promise<void> {
  await deletion.catch((error: unknown) => {
    if (!isRefusal(error, "not_found")) throw error;
  });
}
