// The entry of the Node host, which `hangman serve` loads.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { causeOf } from "../../shared/base/text.ts";
import { frontApp } from "../front/app.ts";
import { logFault } from "../http/errors.ts";
import type { Settings } from "../platform.ts";
import { clientAddress, roomAddresses } from "./addresses.ts";
import type { SaveBackup } from "./daily-backups.ts";
import { DataFolder, FolderInUse } from "./data-folder.ts";
import type { Connection } from "./databases.ts";
import { type NodeHost, nodeHost } from "./platform.ts";
import { StaticFiles } from "./static-files.ts";

export interface ServerOptions {
  data: string;
  port: number;
  host: string;
  trustProxy: boolean;
  settings: Pick<Settings, "adminToken" | "joinCode" | "timeZone" | "publicUrl">;
  connect(): Connection;
  saveBackup: SaveBackup;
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

/** Throws an Error whose message says what is wrong and what to do. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { data, host, settings } = options;
  const files = new StaticFiles(join(__dirname, "public"));
  const folder = inFolder(data, () => new DataFolder(data, options.connect));
  const adminTokenFile = settings.adminToken ? undefined : folder.adminTokenFile();
  const adminToken = adminTokenFile ? readFileSync(adminTokenFile, "utf8").trim() : settings.adminToken;

  // TCP's keep-alive finds the sockets of tablets that have left the room.
  const http = createServer({ keepAlive: true, keepAliveInitialDelay: 60_000, keepAliveTimeout: 65_000 });
  const port = await listen(http, options);
  const addresses = EVERY_ADDRESS.includes(host) ? roomAddresses(networkInterfaces()) : [host];
  const urls = settings.publicUrl
    ? [settings.publicUrl]
    : addresses.map((address) => `http://${address.includes(":") ? `[${address}]` : address}:${port}`);

  const node = inFolder(data, () =>
    nodeHost(folder, { ...settings, adminToken, liveBoards: true, roomUrl: urls[0] }, options.saveBackup),
  );
  serve(http, node, files, options.trustProxy);
  const stopped = stopSignal().then(async () => {
    node.sockets.close();
    await finishRequests(http);
    await node.stop();
    folder.close();
  });
  return { urls, port, adminTokenFile, wasMigrated: folder.wasMigrated, stopped };
}

function inFolder<T>(data: string, open: () => T): T {
  try {
    return open();
  } catch (error) {
    throw new Error(
      error instanceof FolderInUse
        ? `Another server is using the folder ${data}. Stop that one, or give this one its own --data and --port.`
        : `Cannot keep data in ${data}: ${causeOf(error)}`,
    );
  }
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
    if (incoming.headers.upgrade?.toLowerCase() !== "websocket") return answerAsPlainHttp(http, incoming, head);
    stream.on("error", () => stream.destroy());
    try {
      const url = new URL(incoming.url ?? "", publicUrl ?? `http://${incoming.headers.host}`);
      const request = new Request(url, {
        method: incoming.method,
        headers: incoming.headers as Record<string, string>,
      });
      await sockets.upgrade(incoming, stream, head, await ask(request, incoming));
    } catch {
      // The front answers every fault of ours, so this is a request that cannot be read.
      stream.destroy();
    }
  });
}

/** `curl --http2` offers an upgrade with every request, and Node then stops reading it. So it is read again without the offer. */
function answerAsPlainHttp(
  http: Server,
  { method, url, httpVersion, headers, socket }: IncomingMessage,
  head: Buffer,
): void {
  const lines = Object.entries(headers).flatMap(([name, value]) => (name === "upgrade" ? [] : `${name}: ${value}\r\n`));
  socket.unshift(
    Buffer.concat([Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${lines.join("")}\r\n`, "latin1"), head]),
  );
  http.emit("connection", socket);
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
