// What the commands for a contest's host and for a group's host have in common.

import type { Send } from "../../shared/client/send.ts";
import { rethrowIfForgotten } from "../backend/backend.ts";
import type { Backends } from "../backend/backends.ts";
import type { HttpClient } from "../backend/http-client.ts";
import { type Kind, remoteAt } from "../backend/remote.ts";
import { Failure } from "../errors.ts";
import type { Command } from "./command.ts";
import { type Session, takeSeat } from "./session.ts";

/** This machine's player on a server. If the server has forgotten their key, `send` throws the way back in. */
interface Host {
  http: HttpClient;
  send: Send;
  key: string;
}

/** A session as the host of one contest or group. `at` is its code with the key, which every call about it takes. */
export interface Hosting extends Session, Host {
  at: { code: string; key: string };
}

/** The server to host on. */
export function hostServer({ server }: Backends): string {
  if (server) return server;
  throw new Failure("Hosting needs a server. Join one with: hangman join URL. To run your own: hangman serve");
}

export async function asHost(
  session: Session,
  http = session.backends.client(hostServer(session.backends)),
): Promise<Host> {
  const seat = await takeSeat(session, http.server);
  const send: Send = (route, input) => http.send(route, input).catch((error) => rethrowIfForgotten(error, seat));
  return { http, send, key: await seat.backend.signIn(seat.name) };
}

/** `typed` is a code or a link. */
export async function hostOf(kind: Kind, session: Session, typed: string): Promise<Hosting> {
  const { http, code } = remoteAt(kind, session.backends, typed);
  const host = await asHost(session, http);
  return { ...session, ...host, at: { code, key: host.key } };
}

type HostHandler = (hosting: Hosting, ...rest: never[]) => Promise<void>;

/** For subcommands that act on one contest or group. A handler is given its host in place of its code. */
export function hostCommands(
  kind: Kind,
  parent: Command,
): (name: string, about: string, handler: HostHandler) => Command {
  return (name, about, handler) =>
    parent
      .sub(name, about)
      .argument("<code>", `the ${kind}'s code or link`)
      .runs(async (session, typed: string, ...rest: never[]) => handler(await hostOf(kind, session, typed), ...rest));
}
