import type { Dispatcher } from "undici";
import { causeOf } from "../../shared/base/text.ts";
import type { Socket } from "../../shared/client/follow.ts";
import type { Call, Incoming } from "../../shared/client/send.ts";
import { type ProxyServer, proxyFor } from "./proxy.ts";

export interface Outgoing {
  method: Call["method"];
  url: string;
  headers: Record<string, string>;
  body?: string;
}

/** No answer came. `again` says whether trying at once might help. */
export interface Fault {
  fault: string;
  again: boolean;
}

/** Faults that a second try would only repeat. */
const LASTING_FAULTS: Record<string, string> = {
  ECONNREFUSED: "the connection was refused",
  ENOTFOUND: "no such host was found",
  EAI_AGAIN: "its name could not be looked up",
  ERR_TLS_CERT_ALTNAME_INVALID: "its certificate is for another address",
  CERT_HAS_EXPIRED: "its certificate has expired, or this machine's clock is wrong",
  CERT_NOT_YET_VALID: "its certificate is not valid yet, or this machine's clock is wrong",
};
const UNKNOWN_SIGNER = /SELF_SIGNED_CERT|^UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF_SIGNATURE)/;
const OWN_CERTIFICATES =
  "its certificate is signed by nobody that hangman knows. If your school or firm has its own certificates, " +
  "set NODE_EXTRA_CA_CERTS to the path of its root certificate, as a PEM file";

/** Longer than a player thinks about a guess. */
const KEEP_ALIVE_MS = 120_000;

/** The way to one server for a whole run: one agent, which keeps its connection open. */
export class Connection {
  /** The proxy that requests go through, if any. */
  readonly proxy: ProxyServer | undefined;
  #agent: Promise<Dispatcher> | undefined;

  constructor(
    readonly server: string,
    env: NodeJS.ProcessEnv,
    private readonly maxAnswerBytes: number,
  ) {
    this.proxy = proxyFor(server, env);
  }

  /** One request and its answer. It follows no redirect, so a key goes only where it was sent. */
  async exchange(request: Outgoing, deadline: number): Promise<Incoming | Fault> {
    // Many proxies tunnel only to port 443.
    this.#agent ??= this.newAgent(this.server.startsWith("https:"));
    const agent = await this.#agent;
    const answer = await this.send(agent, request, deadline);
    // Undici frees the connection a moment later, and would open a second one for a request made before that.
    await new Promise(setImmediate);
    return answer;
  }

  /** On an agent of its own, since a socket keeps its connection and through a proxy needs a tunnel. */
  async openSocket(url: string, key?: string): Promise<Socket> {
    const { WebSocket } = await import("undici");
    return new WebSocket(url, {
      dispatcher: await this.newAgent(true),
      headers: key ? { authorization: `Bearer ${key}` } : {},
    });
  }

  /** The answer is counted here, because undici's own limit on its size is lost on the way through a proxy. */
  private send(agent: Dispatcher, { url, ...options }: Outgoing, deadline: number): Promise<Incoming | Fault> {
    const { origin, pathname, search } = new URL(url);
    const chunks: Buffer[] = [];
    let bytes = 0;
    let head: Omit<Incoming, "text">;
    let request: Dispatcher.DispatchController | undefined;
    let timer: NodeJS.Timeout;
    let givenUp: Error | undefined;
    return new Promise<Incoming | Fault>((resolve) => {
      const giveUp = (fault: string): void => {
        resolve({ fault, again: false });
        givenUp = new Error(fault);
        request?.abort(givenUp);
      };
      timer = setTimeout(giveUp, Math.max(0, deadline - Date.now()), "it did not answer in time");
      agent.dispatch(
        { origin, path: pathname + search, ...options },
        {
          // A request can be aborted only once it has connected.
          onRequestStart(started) {
            request = started;
            if (givenUp) request.abort(givenUp);
          },
          onResponseStart(_, status, headers) {
            head = { status, headers };
          },
          onResponseData: (_, chunk) => {
            bytes += chunk.length;
            if (bytes > this.maxAnswerBytes) giveUp("its answer was too large");
            else chunks.push(chunk);
          },
          onResponseEnd: () => resolve({ ...head, text: Buffer.concat(chunks).toString() }),
          onResponseError: (_, error) => resolve(this.faultOf(error)),
        },
      );
    }).finally(() => clearTimeout(timer));
  }

  private faultOf(error: unknown): Fault {
    const code = (error as NodeJS.ErrnoException).code ?? "";
    const refusal = /^Proxy .*\((\d+)\)/.exec(causeOf(error));
    if (refusal) return { fault: `the proxy ${this.proxy?.host} refused it with status ${refusal[1]}`, again: false };
    const lasting = UNKNOWN_SIGNER.test(code) ? OWN_CERTIFICATES : LASTING_FAULTS[code];
    const way = this.proxy ? `by way of the proxy ${this.proxy.host}, ` : "";
    return { fault: way + (lasting ?? (causeOf(error) || code)), again: !lasting };
  }

  private async newAgent(proxyTunnel: boolean): Promise<Dispatcher> {
    const options = { keepAliveTimeout: KEEP_ALIVE_MS };
    const agent = this.proxy
      ? new (await import("undici")).ProxyAgent({ ...options, ...this.proxy.agentOptions, proxyTunnel })
      : new (await import("undici/lib/dispatcher/agent.js")).default(options);
    // Undici parses HTTP in WebAssembly. V8 would optimise that in the background, and exiting waits until it has.
    // This comes after the imports, because Node's own modules load more slowly once any flag has been changed.
    (await import("node:v8")).setFlagsFromString("--liftoff-only");
    return agent;
  }
}
