import type { Dispatcher } from "undici";
import { causeOf } from "../../shared/base/text.ts";
import type { Socket } from "../../shared/client/follow.ts";
import type { Call, Incoming } from "../../shared/client/send.ts";
import { Failure } from "../errors.ts";
import { isExempt, isThisMachine } from "./address.ts";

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
  UND_ERR_RES_EXCEEDED_MAX_SIZE: "its answer was too large",
};

/** Longer than a player thinks about a guess. */
const KEEP_ALIVE_MS = 120_000;

/** The way to one server for a whole run: one agent, which keeps its connection open and limits an answer's size. */
export class Connection {
  /** The proxy that requests go through, if any. */
  readonly proxy: URL | undefined;
  #agent: Promise<Dispatcher> | undefined;

  constructor(
    readonly server: string,
    env: NodeJS.ProcessEnv,
    private readonly maxResponseSize: number,
  ) {
    this.proxy = proxyFor(server, env);
  }

  /** One request and its answer. It follows no redirect, so a key goes only where it was sent. */
  async exchange(request: Outgoing, deadline: number): Promise<Incoming | Fault> {
    // Many proxies tunnel only to port 443.
    this.#agent ??= this.newAgent(this.server.startsWith("https:"));
    const agent = await this.#agent;
    const signal = AbortSignal.timeout(Math.max(0, Math.ceil(deadline - Date.now())));
    // Raced as well as aborted, because undici notices an abort only once it has connected.
    const late = new Promise<Fault>((resolve) =>
      signal.addEventListener("abort", () => resolve({ fault: "it did not answer in time", again: false })),
    );
    return Promise.race([late, this.send(agent, request, signal)]);
  }

  /** On an agent of its own, since a socket keeps its connection and through a proxy needs a tunnel. */
  async openSocket(url: string): Promise<Socket> {
    const { WebSocket } = await import("undici");
    return new WebSocket(url, { dispatcher: await this.newAgent(true) });
  }

  private async send(agent: Dispatcher, { url, ...options }: Outgoing, signal: AbortSignal): Promise<Incoming | Fault> {
    try {
      const { origin, pathname, search } = new URL(url);
      const { default: request } = await import("undici/lib/api/api-request.js");
      const { statusCode, headers, body } = await request.call(agent, {
        origin,
        path: pathname + search,
        signal,
        ...options,
      });
      const text = await body.text();
      // Undici frees the connection a moment later, and would open a second one for a request made before that.
      await new Promise(setImmediate);
      return { status: statusCode, headers, text };
    } catch (error) {
      return this.faultOf(error);
    }
  }

  private faultOf(error: unknown): Fault {
    const code = (error as NodeJS.ErrnoException).code ?? "";
    const refusal = /^Proxy .*\((\d+)\)/.exec(causeOf(error));
    if (refusal) return { fault: `the proxy ${this.proxy?.host} refused it with status ${refusal[1]}`, again: false };
    const cause = LASTING_FAULTS[code] ?? (causeOf(error) || code);
    return {
      fault: this.proxy ? `${cause}, by way of the proxy ${this.proxy.host}` : cause,
      again: !(code in LASTING_FAULTS),
    };
  }

  private async newAgent(proxyTunnel: boolean): Promise<Dispatcher> {
    const options = { maxResponseSize: this.maxResponseSize, keepAliveTimeout: KEEP_ALIVE_MS };
    const agent = this.proxy
      ? new (await import("undici")).ProxyAgent({ ...options, uri: this.proxy.href, proxyTunnel })
      : new (await import("undici/lib/dispatcher/agent.js")).default(options);
    // Undici parses HTTP in WebAssembly. V8 would optimise that in the background, and exiting waits until it has.
    // This comes after the imports, because Node's own modules load more slowly once any flag has been changed.
    (await import("node:v8")).setFlagsFromString("--liftoff-only");
    return agent;
  }
}

function proxyFor(server: string, env: NodeJS.ProcessEnv): URL | undefined {
  const variable = (name: string): string => env[name.toLowerCase()] || env[name] || "";
  const proxy = (server.startsWith("https:") && variable("HTTPS_PROXY")) || variable("HTTP_PROXY");
  // A proxy's localhost is not ours.
  if (!proxy || isThisMachine(server) || isExempt(server, variable("NO_PROXY"))) return undefined;
  const address = proxy.includes("://") ? proxy : `http://${proxy}`;
  if (URL.canParse(address)) return new URL(address);
  throw new Failure(
    "HTTP_PROXY or HTTPS_PROXY is not a proxy's address. It should look like http://proxy.example.org:3128",
  );
}
