import { WrongCall } from "../errors.ts";

/** One spelling for each server, since keys and games are filed under it. */
export function serverUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.username || url?.password) throw new WrongCall("A server's address cannot hold a user name or password.");
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new WrongCall(`"${text}" is not a server's address. It should look like https://hangman.example.org`);
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

export function isThisMachine(server: string): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(server).hostname);
}

export function isUnencrypted(server: string): boolean {
  return server.startsWith("http:") && !isThisMachine(server);
}
