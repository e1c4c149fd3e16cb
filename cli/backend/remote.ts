// Contests and groups on a server, found from a code or a link as it was typed, and the address to put in a link.

import { CODE_CHARACTERS, CODE_LENGTH, codeFrom } from "../../shared/api/codes.ts";
import { contestLink } from "../../shared/api/contests.ts";
import { groupLink } from "../../shared/api/groups.ts";
import * as api from "../../shared/api/routes.ts";
import { ifAnswered, WrongCall } from "../errors.ts";
import { isThisMachine, serverUrl } from "./address.ts";
import type { Backends } from "./backends.ts";
import type { HttpClient } from "./http-client.ts";

/** A contest or a group, and the way to its server. */
export interface Remote {
  http: HttpClient;
  code: string;
  link: string;
}

export type Kind = "contest" | "group";

export function remote(kind: Kind, http: HttpClient, code: string): Remote {
  return { http, code, link: (kind === "contest" ? contestLink : groupLink)(http.server, code) };
}

interface Address {
  code: string;
  server?: string;
  /** What follows a #: a member's passcode, or a contest's watch key. It is never shown. */
  secret?: string;
}

/** The code in what was typed, and its server if that was a link. */
export function addressOf(kind: Kind, typed: string): Address {
  const [shown = "", secret] = typed.trim().split("#");
  const [, server, tail = shown] = new RegExp(`^(.+)/${kind[0]}/([^/?]*)`, "i").exec(shown) ?? [];
  const code = codeFrom(tail);
  if (code) return { code, server: server && serverUrl(server), secret: secret || undefined };
  if (/\/g\//.test(shown) && kind === "contest")
    throw new WrongCall(`That is a group's link. Use: hangman group join ${shown}`);
  if (/\/c\//.test(shown) && kind === "group")
    throw new WrongCall(`That is a contest's link. Use: hangman contest play ${shown}`);
  throw new WrongCall(`"${shown}" is not a ${kind}'s code or link. A code is ${CODE_LENGTH} of ${CODE_CHARACTERS}.`);
}

/** Room for 500 entrants' guesses at 200 words. */
const MAX_REPORT_BYTES = 50_000_000;

/** `usual` is the server of a code that comes alone. */
export function remoteAt(kind: Kind, backends: Backends, typed: string, usual = backends.server): Remote {
  const { code, server = usual } = addressOf(kind, typed);
  if (server) return remote(kind, backends.client(server, MAX_REPORT_BYTES), code);
  throw new WrongCall(
    `Give the ${kind}'s whole link, or its server with --server URL. A code alone needs a joined server.`,
  );
}

/** A server's address as others can reach it. A host who joined their own room's server as localhost must not send the room there. */
export async function addressForOthers({ server, send }: HttpClient): Promise<string> {
  const health = await ifAnswered(send(api.health, {}));
  return health?.publicUrl ?? (isThisMachine(server) ? health?.roomUrl : undefined) ?? server;
}
