// The entry of the Node host, which `hangman serve` loads.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import type { Problem } from "../../shared/api/responses.ts";
import { DAY_MS } from "../../shared/base/calendar.ts";
import { causeOf } from "../../shared/base/text.ts";
import { frontApp } from "../front/app.ts";
import { logFault } from "../http/errors.ts";
import type { Settings } from "../platform.ts";
import { clientAddress, roomAddresses } from "./addresses.ts";
import type { SaveBackup } from "./daily-backups.ts";
import { DataFolder, FolderInUse, LedgerLost } from "./data-folder.ts";
import type { Connection } from "./databases.ts";
import { type NodeHost, nodeHost } from "./platform.ts";
import { StaticFiles } from "./static-files.ts";

export interface ServerOptions {
  data: string;
  port: number;
  host: string;
  trustProxy: boolean;
  settings: Pick<Settings, "adminToken" | "joinCode" | "timeZone" | "publicUrl" | "chat">;
  connect(): Connection;
  saveBackup: SaveBackup;
  /** Told of each problem as it is found. */
  onProblem(problem: Problem): void;
}

export interface RunningServer {
  /** Where players reach it, likeliest first. Empty when the machine is on no network. */
  urls: string[];
  port: number;
  /** Set when the server uses a token of its own making. */
  adminTokenFile?: string;
  wasMigrated: boolean;
  /** Resolves once Ctrl-C or SIGTERM has come, and all that was under way is finished. */
  stopped: Promise<void>;
}

const EVERY_ADDRESS = ["0.0.0.0", "::"];
const LAST_REQUESTS_MS = 5000;
const PROBLEMS_MS = 500;

const HTTP_OPTIONS = {
  // TCP's keep-alive finds the sockets of tablets that have left the room.
  keepAlive: true,
  keepAliveInitialDelay: 60_000,
  keepAliveTimeout: 65_000,
  headersTimeout: 20_000,
  connectionsCheckingInterval: 5000,
  // The front bounds a body's time by its pace. Node's own five minutes would cut off a large upload on a slow line.
  requestTimeout: 0,
  shouldUpgradeCallback: wantsSocket,
};

/** Throws an Error whose message says what is wrong and what to do. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { data, host, settings } = options;
  const files = new StaticFiles(join(__dirname, "public"));
  const folder = inFolder(options, () => new DataFolder(data, options.connect));
  const adminTokenFile = settings.adminToken ? undefined : folder.adminTokenFile();
  const adminToken = adminTokenFile ? readFileSync(adminTokenFile, "utf8").trim() : settings.adminToken;

  const http = createServer(HTTP_OPTIONS);
  const port = await listen(http, options);
  const addresses = EVERY_ADDRESS.includes(host) ? roomAddresses(networkInterfaces()) : [host];
  const urls = settings.publicUrl ? [settings.publicUrl] : addresses.map((address) => urlOf(address, port));

  const node = inFolder(options, () =>
    nodeHost(folder, { ...settings, adminToken, liveBoards: true, roomUrl: urls[0] }, options.saveBackup),
  );
  serve(http, node, files, options.trustProxy);
  const watching = watchProblems(node, options.onProblem);
  const stopped = stopSignal().then(async () => {
    clearInterval(watching);
    node.sockets.close();
    await finishRequests(http);
    await node.stop();
    folder.close();
  });
  return { urls, port, adminTokenFile, wasMigrated: folder.wasMigrated, stopped };
}

function inFolder<T>(options: ServerOptions, open: () => T): T {
  const { data } = options;
  try {
    return open();
  } catch (error) {
    if (error instanceof LedgerLost) throw new Error(howToRestore(error, options));
    throw new Error(
      error instanceof FolderInUse
        ? `Another server is using the folder ${data}. Stop that one, or give this one its own --data and --port.`
        : `Cannot keep data in ${data}: ${causeOf(error)}`,
    );
  }
}

function howToRestore(
  { file, remains, dailyBackups }: LedgerLost,
  { data, host, port, settings }: ServerOptions,
): string {
  // A later date than tomorrow's is that of a wrong clock.
  const tomorrow = new Date(Date.now() + DAY_MS).toISOString();
  const latest = dailyBackups.findLast((name) => name < tomorrow) ?? dailyBackups.at(-1);
  const aside = join(data, `old-${Date.now()}`);
  const url = urlOf(EVERY_ADDRESS.includes(host) ? "127.0.0.1" : host, port);
  return [
    `${file} is missing, empty or damaged. It holds this server's players and groups.`,
    "If you have that file, put it back. If not:",
    `  1. Make the folder ${aside}`,
    `  2. Move these into it, from ${data}: ${remains.join(", ")}`,
    "  3. Start the server as you just did. It will be empty.",
    latest
      ? "  4. In another terminal, restore the latest backup:"
      : "  4. This folder has no backup. If you exported one:",
    `     hangman admin import ${latest ? `"${join(aside, "backups", latest)}"` : "FILE"} --server ${url}`,
    `     The admin token is in ${settings.adminToken ? "ADMIN_TOKEN" : join(data, "admin-token")}`,
    "The server has not started, since that would hide the loss. Follow the steps above.",
  ].join("\n");
}

function urlOf(address: string, port: number): string {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

async function listen(http: Server, { port, host }: ServerOptions): Promise<number> {
  await once(http.listen({ port, host, backlog: 2048 }), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      error.code === "EADDRINUSE"
        ? `Another program is using port ${port}. Stop it, or choose another port with --port.`
        : `Cannot listen on port ${port} of ${host} (${error.code}). Check --host and --port.`,
    );
  });
  http.on("error", (error) => logFault(error, "A connection could not be taken"));
  return (http.address() as AddressInfo).port;
}

function serve(http: Server, { platform, sockets }: NodeHost, files: StaticFiles, trustProxy: boolean): void {
  const front = frontApp();
  const { publicUrl } = platform.settings;
  const ask = (request: Request, incoming: IncomingMessage): Response | Promise<Response> =>
    front.fetch(request, { ...platform, address: clientAddress(incoming, trustProxy) });

  const answer = getRequestListener(
    (request, { incoming }) =>
      files.answer(request, new URL(request.url).pathname) ?? ask(request, incoming as IncomingMessage),
  );
  http.on("request", (incoming, outgoing) => {
    // The pages build their links from the request's URL, which behind a proxy would say http://.
    if (publicUrl && incoming.url?.startsWith("/")) incoming.url = publicUrl + incoming.url;
    void answer(incoming, outgoing);
  });

  http.on("upgrade", async (incoming: IncomingMessage, stream, head: Buffer) => {
    if (!wantsSocket(incoming)) return answerAsPlainHttp(http, incoming, head);
    stream.on("error", () => stream.destroy());
    try {
      const url = new URL(incoming.url ?? "", publicUrl ?? `http://${incoming.headers.host}`);
      const request = new Request(url, { headers: incoming.headers as Record<string, string> });
      await sockets.upgrade(incoming, stream, head, await ask(request, incoming));
    } catch {
      // The front answers every fault of ours, so this is a request that cannot be read.
      stream.destroy();
    }
  });
}

function wantsSocket({ method, headers }: IncomingMessage): boolean {
  return method === "GET" && headers.upgrade?.toLowerCase() === "websocket";
}

/**
 * `curl --http2` offers an upgrade with every request. Node 20 has no `shouldUpgradeCallback`, and stops reading such a
 * request, so it is read again without the offer.
 */
function answerAsPlainHttp(http: Server, incoming: IncomingMessage, head: Buffer): void {
  const { method, url, httpVersion, headers, socket } = incoming;
  const lines = Object.entries(headers).flatMap(([name, value]) => (name === "upgrade" ? [] : `${name}: ${value}\r\n`));
  const opening = `${method} ${url} HTTP/${httpVersion}\r\n${lines.join("")}\r\n`;
  socket.unshift(Buffer.concat([Buffer.from(opening, "latin1"), head]));
  http.emit("connection", socket);
}

/** Contests are checked a few at a time after the start, and a backup can fail at any hour, so this keeps looking. */
function watchProblems(node: NodeHost, onProblem: (problem: Problem) => void): NodeJS.Timeout {
  let known: Problem[] = [];
  const timer = setInterval(() => {
    try {
      const found = node.problems();
      for (const problem of found) if (!known.includes(problem)) onProblem(problem);
      // A restore that begins from now on is no news to the operator.
      known = [...found, "restoring"];
    } catch (error) {
      logFault(error, "Looking for problems failed");
      clearInterval(timer);
    }
  }, PROBLEMS_MS);
  return timer;
}

/** A second signal finds no listener, and so ends the process at once. */
function stopSignal(): Promise<void> {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of signals) process.off(signal, stop);
      resolve();
    };
    for (const signal of signals) process.on(signal, stop);
  });
}

async function finishRequests(http: Server): Promise<void> {
  const closed = once(http.close(), "close");
  // A connection that was busy stays open for its next request, unless it is closed once it is idle.
  const sweep = setInterval(() => http.closeIdleConnections(), 50);
  const deadline = setTimeout(() => http.closeAllConnections(), LAST_REQUESTS_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
