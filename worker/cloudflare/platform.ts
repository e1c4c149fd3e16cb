import { type ChatVariables, chatVariables } from "../../shared/api/chat.ts";
import { Refusal } from "../../shared/api/errors.ts";
import { refusalFor } from "../http/errors.ts";
import type { BoardStore, Limiter, Platform } from "../platform.ts";

interface Namespace {
  getByName(name: string): { fetch(request: Request): Promise<Response> };
}

/** What wrangler.toml and the secrets give the Worker. */
export interface Bindings extends Partial<Record<Limiter, RateLimit>>, ChatVariables {
  BOARDS: BoardStore;
  LEDGER: Namespace;
  CONTESTS: Namespace;
  ADMIN_TOKEN?: string;
  JOIN_CODE?: string;
  TIME_ZONE?: string;
  LIVE_BOARDS?: string | boolean;
}

const OVERLOADED_SECONDS = 5;

export function platformOf(env: Bindings): Platform {
  return {
    settings: {
      adminToken: env.ADMIN_TOKEN,
      joinCode: env.JOIN_CODE,
      timeZone: env.TIME_ZONE || "UTC",
      liveBoards: String(env.LIVE_BOARDS) === "true",
      chat: chatVariables(env),
    },
    now: () => Date.now(),
    jumped: () => 0,
    boards: env.BOARDS,
    askLedger: (request) => ask(env.LEDGER, "ledger", request, "The ledger"),
    askContest: (code, request) => ask(env.CONTESTS, code, request, "The contest"),
    askChat: (url, init) => fetch(url, init),
    // A plan may not have the binding, and a broken limiter must not stop play: both let the request through.
    allows: async (limiter, key) => (await env[limiter]?.limit({ key }).catch(() => undefined))?.success !== false,
    checkHealth: () => undefined,
    problems: () => [],
    storedContests: () => [],
    // Cloudflare itself can recover an object's storage for 30 days.
    saveCopy: async () => undefined,
  };
}

/** It does not retry. Every call is safe to repeat, and the client does that unless it is told to wait. */
async function ask(objects: Namespace, name: string, request: Request, what: string): Promise<Response> {
  try {
    return await objects.getByName(name).fetch(request);
  } catch (error) {
    if ((error as { overloaded?: boolean }).overloaded) {
      throw new Refusal("overloaded", `${what} has too much to do. Wait a few seconds.`, OVERLOADED_SECONDS);
    }
    throw refusalFor(error, new Refusal("unavailable", `${what} is not answering. Try again shortly.`));
  }
}
