import { Refusal } from "../../shared/api/errors.ts";
import type { BoardSources } from "../front/board-reader.ts";
import { refusalFor } from "../http/errors.ts";
import type { Limiters } from "../http/guards.ts";
import type { BoardWriter } from "../ledger/publisher.ts";

interface Stub {
  fetch(request: Request): Promise<Response>;
}

interface Namespace {
  getByName(name: string): Stub;
}

/** What wrangler.toml and the secrets give the Worker. */
export interface Bindings extends Limiters {
  BOARDS: BoardSources["kv"] & BoardWriter;
  LEDGER: Namespace;
  CONTESTS: Namespace;
  ADMIN_TOKEN?: string;
  JOIN_CODE?: string;
  TIME_ZONE?: string;
  LIVE_BOARDS?: string | boolean;
  /** Where others in the room reach a room's server. Only `npm run lan` sets it. */
  ROOM_URL?: string;
}

export type Front = { Bindings: Bindings };

const LEDGER_NAME = "ledger";

export function sourcesOf(env: Bindings): BoardSources {
  return { kv: env.BOARDS, recover: async () => (await callLedger(env, "GET", "/internal/boards")).text() };
}

export function askLedger(env: Bindings, request: Request): Promise<Response> {
  return askObject(env.LEDGER.getByName(LEDGER_NAME), request, "The ledger");
}

export function callLedger(env: Bindings, method: string, path: string): Promise<Response> {
  return askLedger(env, new Request(`http://ledger${path}`, { method }));
}

/** It does not retry: every call is safe to repeat, and the client repeats it on a 503. */
export async function askObject(object: Stub, request: Request, what: string): Promise<Response> {
  try {
    return await object.fetch(request);
  } catch (error) {
    throw refusalFor(error, new Refusal("unavailable", `${what} is not answering. Try again shortly.`));
  }
}
