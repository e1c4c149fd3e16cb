import type { Sql, SqlValue } from "../../shared/base/sql.ts";
import type { Socket, Storage } from "../platform.ts";

interface Cursor {
  toArray(): unknown[];
  rowsRead: number;
  rowsWritten: number;
}

/** The part of a Durable Object's storage that the ledger uses. */
export interface DurableSql {
  sql: { exec(statement: string, ...values: SqlValue[]): Cursor };
  transactionSync<T>(work: () => T): T;
}

/** `meter` is told the rows that each statement is billed for. */
export function sqlOf(storage: DurableSql, meter?: (cursor: Cursor) => void): Sql {
  return {
    query<Row>(statement: string, ...values: SqlValue[]): Row[] {
      const cursor = storage.sql.exec(statement, ...values);
      const rows = cursor.toArray() as Row[];
      meter?.(cursor);
      return rows;
    },
    transaction: (work) => storage.transactionSync(work),
  };
}

export function storageOf(state: DurableObjectState): Storage {
  const { storage } = state;
  return {
    sql: sqlOf(storage),
    alarm: { get: () => storage.getAlarm(), set: (time) => storage.setAlarm(time) },
    sockets: {
      all: (tag) => state.getWebSockets(tag).map(socketOf),
      count: (tag) => state.getWebSockets(tag).length,
      accept(tag, onOpen) {
        const { 0: client, 1: server } = new WebSocketPair();
        // Cloudflare finds sockets by a tag of up to 256 characters, and a name can be longer.
        state.acceptWebSocket(server, [tag.slice(0, 100)]);
        state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
        server.serializeAttachment(tag);
        onOpen(socketOf(server));
        return new Response(null, { status: 101, webSocket: client });
      },
    },
    scrub: () => undefined,
    async erase() {
      await Promise.all([storage.deleteAlarm(), storage.deleteAll()]);
    },
  };
}

function socketOf(socket: WebSocket): Socket {
  return {
    tag: socket.deserializeAttachment() as string,
    send(text) {
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    close: (code, reason) => socket.close(code, reason),
  };
}
