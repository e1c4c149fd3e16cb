// The Durable Objects that wrangler.toml names. Each gives its app the storage that Cloudflare keeps for it.

import { ContestApp } from "../contest/app.ts";
import { LedgerApp } from "../ledger/app.ts";
import { type ObjectApp, ONLY_PING } from "../platform.ts";
import { type Bindings, platformOf } from "./platform.ts";
import { storageOf } from "./storage.ts";

class AppObject<App extends ObjectApp> {
  constructor(readonly app: App) {}

  fetch(request: Request): Promise<Response> {
    return this.app.fetch(request);
  }

  alarm(): Promise<void> {
    return this.app.alarm();
  }

  webSocketMessage(socket: WebSocket): void {
    socket.close(ONLY_PING.code, ONLY_PING.reason);
  }

  webSocketClose(socket: WebSocket): void {
    socket.close();
  }
}

export class LedgerObject extends AppObject<LedgerApp> {
  constructor(state: DurableObjectState, env: Bindings) {
    super(new LedgerApp(storageOf(state), platformOf(env)));
    state.waitUntil(this.app.catchUp());
  }
}

export class ContestObject extends AppObject<ContestApp> {
  constructor(state: DurableObjectState, env: Bindings) {
    super(new ContestApp(storageOf(state), platformOf(env)));
  }
}
