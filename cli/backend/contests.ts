import { CODE_CHARACTERS, CODE_LENGTH, codeFrom } from "../../shared/api/codes.ts";
import { contestLink } from "../../shared/api/contests.ts";
import type { ContestClient } from "../../shared/client/contest.ts";
import { contestClient, liveUrl } from "../../shared/client/contest.ts";
import type { Follower, Socket } from "../../shared/client/follow.ts";
import { follow } from "../../shared/client/follow.ts";
import { WrongCall } from "../errors.ts";
import { serverUrl } from "./address.ts";
import type { Backends } from "./backends.ts";
import type { HttpClient } from "./http-client.ts";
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

/** The code in what was typed, and its server if that was a link. */
export function contestAddress(typed: string): { code: string; server?: string } {
  const [, server, tail = typed] = /^(.+)\/c\/([^/?#]*)/.exec(typed.trim()) ?? [];
  const code = codeFrom(tail);
  if (!code)
    throw new WrongCall(`"${typed}" is not a contest's code or link. A code is ${CODE_LENGTH} of ${CODE_CHARACTERS}.`);
  return { code, server: server && serverUrl(server) };
}

/** Room for 500 entrants' guesses at 200 words. */
const MAX_REPORT_BYTES = 50_000_000;

export function contestAt(backends: Backends, typed: string): RemoteContest {
  const { code, server = backends.server } = contestAddress(typed);
  if (!server)
    throw new WrongCall(
      "Give the contest's whole link, or its server with --server URL. A code alone needs a joined server.",
    );
  return new RemoteContest(backends.client(server, MAX_REPORT_BYTES), code);
}
