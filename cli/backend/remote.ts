// Contests and groups on a server, found from a code or a link as it was typed.

import { CODE_CHARACTERS, CODE_LENGTH, codeFrom } from "../../shared/api/codes.ts";
import { contestLink } from "../../shared/api/contests.ts";
import { groupLink } from "../../shared/api/groups.ts";
import type { ContestClient } from "../../shared/client/contest.ts";
import { contestClient, liveUrl } from "../../shared/client/contest.ts";
import type { Follower, Socket } from "../../shared/client/follow.ts";
import { follow } from "../../shared/client/follow.ts";
import { type GroupClient, groupClient } from "../../shared/client/group.ts";
import { WrongCall } from "../errors.ts";
import { serverUrl } from "./address.ts";
import type { Backends } from "./backends.ts";
import type { HttpClient } from "./http-client.ts";

/** A group, and the way to its server. */
export class RemoteGroup {
  readonly link: string;
  readonly calls: GroupClient;

  constructor(
    readonly http: HttpClient,
    readonly code: string,
  ) {
    this.link = groupLink(http.server, code);
    this.calls = groupClient(http.send, code);
  }

  within(ms: number): GroupClient {
    return groupClient(this.http.within(ms).send, this.code);
  }
}

/** A contest, and the way to its server. */
export class RemoteContest {
  readonly link: string;
  readonly calls: ContestClient;

  constructor(
    readonly http: HttpClient,
    readonly code: string,
  ) {
    this.link = contestLink(http.server, code);
    this.calls = contestClient(http.send, code);
  }

  within(ms: number): ContestClient {
    return contestClient(this.http.within(ms).send, this.code);
  }

  follow(name: string | undefined, listeners: Pick<Follower, "onStatus" | "onFault">): () => void {
    const { connection } = this.http;
    const openSocket = (): Promise<Socket> => connection.openSocket(liveUrl(connection.server, this.code, name));
    return follow({ poll: () => this.calls.status(name), openSocket, ...listeners });
  }
}

interface Address {
  code: string;
  server?: string;
}

/** The code in what was typed, and its server if that was a link. */
function addressIn(typed: string, kind: "contest" | "group"): Address {
  const [, server, tail = typed] = new RegExp(`^(.+)/${kind[0]}/([^/?#]*)`, "i").exec(typed.trim()) ?? [];
  const code = codeFrom(tail);
  if (code) return { code, server: server && serverUrl(server) };
  // What follows a # may be a passcode.
  const shown = typed.replace(/#.*/, "");
  if (/\/g\//.test(shown) && kind === "contest")
    throw new WrongCall(`That is a group's link. Use: hangman group join ${shown}`);
  if (/\/c\//.test(shown) && kind === "group")
    throw new WrongCall(`That is a contest's link. Use: hangman contest play ${shown}`);
  throw new WrongCall(`"${shown}" is not a ${kind}'s code or link. A code is ${CODE_LENGTH} of ${CODE_CHARACTERS}.`);
}

export function contestAddress(typed: string): Address {
  return addressIn(typed, "contest");
}

export function groupAddress(typed: string): Address {
  return addressIn(typed, "group");
}

/** Room for 500 entrants' guesses at 200 words. */
const MAX_REPORT_BYTES = 50_000_000;

function clientFor(backends: Backends, server: string | undefined, kind: string): HttpClient {
  if (server) return backends.client(server, MAX_REPORT_BYTES);
  throw new WrongCall(
    `Give the ${kind}'s whole link, or its server with --server URL. A code alone needs a joined server.`,
  );
}

/** `usual` is the server of a code that comes alone. */
export function contestAt(backends: Backends, typed: string, usual = backends.server): RemoteContest {
  const { code, server = usual } = contestAddress(typed);
  return new RemoteContest(clientFor(backends, server, "contest"), code);
}

export function groupAt(backends: Backends, typed: string, usual = backends.server): RemoteGroup {
  const { code, server = usual } = groupAddress(typed);
  return new RemoteGroup(clientFor(backends, server, "group"), code);
}
