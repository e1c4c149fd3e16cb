import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { ONLY_PING, type Socket, type Sockets } from "../platform.ts";

/** A watcher that is this far behind has stopped reading. It is cut off, and polls or connects again. */
const MOST_UNSENT_BYTES = 1024 * 1024;
const GOING_AWAY = 1001;

/** Every open WebSocket, by the object that accepted it. */
export class SocketHub {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  readonly #byObject = new Map<string, Set<Socket>>();
  /** A Response cannot carry a socket on Node, so one that accepts a socket is known by its identity. */
  readonly #accepting = new WeakMap<Response, (webSocket: WebSocket) => void>();

  of(object: string): Sockets {
    const all = (tag?: string): Socket[] =>
      [...(this.#byObject.get(object) ?? [])].filter((socket) => tag === undefined || socket.tag === tag);
    return {
      all,
      count: (tag) => all(tag).length,
      accept: (tag, onOpen) => {
        const response = new Response("Open this as a WebSocket.", { status: 426 });
        this.#accepting.set(response, (webSocket) => onOpen(this.keep(object, tag, webSocket)));
        return response;
      },
    };
  }

  isWatched(object: string): boolean {
    return this.#byObject.has(object);
  }

  /** Answers a request to upgrade, with the socket if the app accepted one, and with its response if not. */
  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, response: Response): Promise<void> {
    const open = this.#accepting.get(response);
    if (open) return this.#server.handleUpgrade(request, stream, head, open);
    const body = Buffer.from(await response.arrayBuffer());
    const headers = [...response.headers, ["content-length", body.length], ["connection", "close"]];
    const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`);
    stream.write(`HTTP/1.1 ${response.status} \r\n${lines.join("")}\r\n`);
    stream.end(body, () => stream.destroy());
  }

  /** Closes every socket, and refuses any more. */
  close(): void {
    this.#server.close();
    for (const webSocket of this.#server.clients) {
      webSocket.close(GOING_AWAY, "The server is stopping.");
      // A tablet that is asleep would never answer the close.
      setTimeout(() => webSocket.terminate(), 200);
    }
  }

  private keep(object: string, tag: string, webSocket: WebSocket): Socket {
    const socket: Socket = {
      tag,
      send: (text) => (webSocket.bufferedAmount > MOST_UNSENT_BYTES ? webSocket.terminate() : webSocket.send(text)),
      close: (code, reason) => webSocket.close(code, reason),
    };
    const sockets = this.#byObject.get(object) ?? new Set();
    this.#byObject.set(object, sockets.add(socket));
    webSocket.on("message", (data) =>
      String(data) === "ping" ? socket.send("pong") : socket.close(ONLY_PING.code, ONLY_PING.reason),
    );
    // The socket closes by itself after an error, which is its client's and no fault of ours.
    webSocket.on("error", () => undefined);
    webSocket.on("close", () => {
      sockets.delete(socket);
      if (sockets.size === 0) this.#byObject.delete(object);
    });
    return socket;
  }
}
