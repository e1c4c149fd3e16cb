// Which proxy the environment names for a server, if any.

import { unescape as percentDecoded } from "node:querystring";
import { Failure } from "../errors.ts";
import { hostOf, isInRange, isThisMachine } from "./address.ts";

export interface ProxyServer {
  /** All of it that may be shown. */
  host: string;
  /** For undici, which logs in to an HTTP proxy with `token`, and to a SOCKS proxy with the other two. */
  agentOptions: { uri: string; token?: string; username: string; password: string };
}

/** The login is taken out before the rest is read as a URL, where a `#` or `/` would turn a password into a port. */
const PARTS = /^(?:(\w+):\/\/)?(?:([^:]*)(?::(.*))?@)?(.*)$/s;

export function proxyFor(server: string, env: NodeJS.ProcessEnv): ProxyServer | undefined {
  const variable = (name: string): string => (env[name.toLowerCase()] || env[name] || "").trim();
  const name = server.startsWith("https:") && variable("HTTPS_PROXY") ? "HTTPS_PROXY" : "HTTP_PROXY";
  // A proxy's localhost is not ours.
  if (!variable(name) || isThisMachine(server) || isExempt(server, variable("NO_PROXY"))) return undefined;
  const [, scheme = "http", user = "", secret = "", address] = PARTS.exec(variable(name)) ?? [];
  // Undici always has a SOCKS proxy look up the server's name, which is what the h asks for.
  const uri = `${scheme.replace(/^socks5h$/i, "socks5")}://${address}`;
  if (!/^(https?|socks5?):\/\/./i.test(uri) || !URL.canParse(uri)) {
    throw new Failure(
      `${name} is not the address of an HTTP or SOCKS5 proxy. It should look like http://proxy.example.org:3128`,
    );
  }
  // A % that begins no escape stands for itself.
  const [username, password] = [percentDecoded(user), percentDecoded(secret)];
  const token = username ? `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}` : undefined;
  return { host: new URL(uri).host, agentOptions: { uri, token, username, password } };
}

/** Whether NO_PROXY names a server: by `*`, by its host or a domain above it, with or without a port, or by a range. */
function isExempt(server: string, noProxy: string): boolean {
  const { hostname, port, protocol } = new URL(server);
  const names = [hostname, `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`];
  return (noProxy.toLowerCase().match(/[^,\s]+/g) ?? []).some((entry) => {
    const domain = entry.replace(/^\*?\./, "");
    const isNamed = names.some((name) => name === domain || name.endsWith(`.${domain}`));
    return entry === "*" || isNamed || isInRange(hostOf(server), entry);
  });
}
