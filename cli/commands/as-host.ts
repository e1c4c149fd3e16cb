// What the commands for a contest's host and for a group's host have in common.

import type { Send } from "../../shared/client/send.ts";
import { rethrowIfForgotten } from "../backend/backend.ts";
import type { Backends } from "../backend/backends.ts";
import type { HttpClient } from "../backend/http-client.ts";
import type { Remote } from "../backend/remote.ts";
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

/** Work on one contest or group. `at` is its code with the host's key, which every call about it takes. */
export type HostWork<T> = (send: Send, at: { code: string; key: string }, http: HttpClient) => Promise<T>;

export function asHostOf<T>(session: Session, { http, code }: Remote, work: HostWork<T>): Promise<T> {
  return asHost(session, http.server, (key) => work(http.send, { code, key }, http));
}
