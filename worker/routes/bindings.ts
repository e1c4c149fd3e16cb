import type { Context } from "hono";
import { Refusal } from "../../shared/api/errors.ts";
import type { BoardWriter } from "../boards/publisher.ts";
import type { BoardSources } from "../boards/reader.ts";
import { refusalFor } from "./errors.ts";
import type { Limiters } from "./guards.ts";

interface Namespace {
  getByName(name: string): { fetch(request: Request | string): Promise<Response> };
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

export function sourcesOf({ BOARDS, LEDGER }: Bindings): BoardSources {
  const recover = async (): Promise<string> =>
    (await LEDGER.getByName(LEDGER_NAME).fetch("http://ledger/internal/boards")).text();
  return { kv: BOARDS, recover };
}

/** It does not retry: every call is safe to repeat, and the client repeats it on a 503. */
export async function askLedger(c: Context<Front>, request: Request): Promise<Response> {
  try {
    return await c.env.LEDGER.getByName(LEDGER_NAME).fetch(request);
  } catch (error) {
    throw refusalFor(error, new Refusal("unavailable", "The ledger is not answering. Try again shortly."));
  }
}
