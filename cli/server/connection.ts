import type { Dispatcher } from "undici";
import { causeOf } from "../../shared/game/text.ts";
import { Failure } from "../errors.ts";
import type { Host } from "../terminal/host.ts";
import { isThisMachine } from "./address.ts";

export interface Outgoing {
  method: "GET" | "PUT" | "POST" | "DELETE";
  url: string;
  headers: Record<string, string>;
  body?: string;
}

export interface Incoming {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

/** `again` says whether trying at once might help. */
export type Exchanged = Incoming | { fault: string; again: boolean };

const FAULTS: Record<string, string> = {
  ECONNREFUSED: "the connection was refused",
  ENOTFOUND: "no such host was found",
  EAI_AGAIN: "its name could not be looked up",
};

/** One request and its answer, bounded in time and size. It follows no redirect, so a key goes only where it was sent. */
export async function exchange(
  request: Outgoing,
  env: Host["env"],
  deadline: number,
  maxBytes: number,
): Promise<Exchanged> {
  const dispatcher = await dispatcherFor(request.url, env);
  let timer: NodeJS.Timeout | undefined;
  // Raced and not aborted, because undici notices an abort only once it has connected.
  const timeout = new Promise<Exchanged>((resolve) => {
    timer = setTimeout(resolve, Math.max(0, deadline - Date.now()), {
      fault: "it did not answer in time",
      again: false,
    });
  });
  try {
    return await Promise.race([send(request, dispatcher, maxBytes), timeout]);
  } finally {
    clearTimeout(timer);
    dispatcher.destroy().catch(() => undefined);
  }
}

async function send({ url, ...options }: Outgoing, dispatcher: Dispatcher, maxBytes: number): Promise<Exchanged> {
  try {
    const { origin, pathname, search } = new URL(url);
    const { statusCode, headers, body } = await dispatcher.request({ origin, path: pathname + search, ...options });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of body as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) return { fault: "its answer was too large", again: false };
      chunks.push(chunk);
    }
    return { status: statusCode, headers, text: Buffer.concat(chunks).toString() };
  } catch (error) {
    const code = (error as NodeJS.ErrnoException).code ?? "";
    return { fault: FAULTS[code] ?? (causeOf(error) || code), again: !(code in FAULTS) };
  }
}

async function dispatcherFor(url: string, env: Host["env"]): Promise<Dispatcher> {
  // Loaded only here: it takes longer than all the rest of starting a game.
  const { Agent, EnvHttpProxyAgent } = await import("undici");
  // A proxy's localhost is not ours.
  if (isThisMachine(url)) return new Agent();
  const variable = (name: string): string => env[name.toLowerCase()] || env[name] || "";
  const proxy = (name: string): string => variable(name).replace(/^(?!\w+:\/\/)(?=.)/, "http://");
  try {
    return new EnvHttpProxyAgent({
      httpProxy: proxy("HTTP_PROXY"),
      httpsProxy: proxy("HTTPS_PROXY"),
      noProxy: variable("NO_PROXY"),
      // Many proxies tunnel only to port 443.
      proxyTunnel: url.startsWith("https:"),
    });
  } catch {
    throw new Failure(
      "HTTP_PROXY or HTTPS_PROXY is not a proxy's address. It should look like http://proxy.example.org:3128",
    );
  }
}
