import { BlockList, isIP } from "node:net";
import { WrongCall } from "../errors.ts";

/** Stands where a server's address would, for this machine's own board. */
export const LOCAL = "local";

const PRIVATE_RANGES = "127.0.0.0/8 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 169.254.0.0/16 ::1 fc00::/7 fe80::/10";

/** One spelling for each server, since keys and games are filed under it. */
export function serverUrl(text: string): string {
  const address = text.includes("://") ? text : withScheme(text);
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.username || url?.password) throw new WrongCall("A server's address cannot hold a user name or password.");
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new WrongCall(`"${text}" is not a server's address. It should look like https://hangman.example.org`);
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/** A key is sent unencrypted only to an address that cannot be on the internet. A lone word is no address. */
function withScheme(text: string): string {
  if (!URL.canParse(`http://${text}`) || !/[.:]|^localhost$/i.test(text)) return text;
  const host = hostOf(`http://${text}`);
  const isPrivate = isIP(host)
    ? PRIVATE_RANGES.split(" ").some((range) => isInRange(host, range))
    : /^[^.]+$|\.(local|localhost|internal|home\.arpa)$/.test(host);
  return `${isPrivate ? "http" : "https"}://${text}`;
}

export function isThisMachine(server: string): boolean {
  return ["localhost", "127.0.0.1", "::1"].includes(hostOf(server));
}

export function isUnencrypted(server: string): boolean {
  return server.startsWith("http:") && !isThisMachine(server);
}

export function isInRange(host: string, range: string): boolean {
  const [base = "", bits] = range.split("/");
  if (!isIP(host) || isIP(host) !== isIP(base)) return false;
  const [family, width] = isIP(host) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  if (bits !== undefined && !/^\d+$/.test(bits)) return false;
  const prefix = Number(bits ?? width);
  if (prefix > width) return false;
  const list = new BlockList();
  list.addSubnet(base, prefix, family);
  return list.check(host, family);
}

export function hostOf(server: string): string {
  return new URL(server).hostname.replace(/^\[|\]$/g, "");
}
