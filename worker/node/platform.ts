import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Problem } from "../../shared/api/responses.ts";
import { isCall } from "../http/calls.ts";
import { logFault } from "../http/errors.ts";
import { problemsOf } from "../ledger/parts.ts";
import { LIMIT_SECONDS, LIMITS, type Limiter, type Platform, type Settings } from "../platform.ts";
import { DailyBackups, type SaveBackup } from "./daily-backups.ts";
import { type DataFolder, LEDGER } from "./data-folder.ts";
import { Objects } from "./objects.ts";
import { SocketHub } from "./sockets.ts";

export interface NodeHost {
  platform: Platform;
  sockets: SocketHub;
  /** Resolves once the first contests are checked, and a backup that the last run owed is written. */
  checked: Promise<void>;
  /** The host's own, and the ledger's. */
  problems(): Problem[];
  /** Call once no more requests can come. */
  stop(): Promise<void>;
}

/** The platform, made of one data folder and this process. */
export function nodeHost(folder: DataFolder, settings: Settings, saveBackup: SaveBackup): NodeHost {
  // The boards are only a copy, which the ledger makes again after a restart.
  const boards = new Map<string, string>();
  const limiters = new Map(
    Object.entries(LIMITS).map(([name, points]) => [name, new RateLimiterMemory({ points, duration: LIMIT_SECONDS })]),
  );

  async function ask(object: string, request: Request): Promise<Response> {
    return objects.call(object, async (app) => {
      const response = await app.fetch(request);
      if (request.method !== "GET" && !isCall(request) && response.ok) backups.noteChange();
      return response;
    });
  }

  async function allows(limiter: Limiter, key: string): Promise<boolean> {
    try {
      await limiters.get(limiter)?.consume(key);
      return true;
    } catch {
      // This is how the library says that a request is over the limit.
      return false;
    }
  }

  const platform: Platform = {
    settings,
    now: () => Date.now(),
    jumped: jumpsOfTheClock(),
    boards: { get: async (key) => boards.get(key) ?? null, put: async (key, value) => void boards.set(key, value) },
    askLedger: (request) => ask(LEDGER, request),
    askContest: ask,
    askChat: (url, init) => fetch(url, init),
    allows,
    checkHealth: () => folder.databases.checkSpace(),
    problems: () => (backups.isFailing ? ["backup_failing"] : []),
    storedContests: () => folder.storedContests(),
    saveCopy: () => backups.saveCopy(),
  };
  const sockets = new SocketHub();
  const objects = new Objects(folder, sockets, platform);
  const backups = new DailyBackups(folder, objects.ledger.parts, saveBackup);
  const checked = objects
    .call(LEDGER, () => objects.ledger.reconcile())
    .catch((error: unknown) => logFault(error, "Checking the contests failed"))
    .then(() => backups.save());

  function problems(): Problem[] {
    return [...platform.problems(), ...problemsOf(objects.ledger.parts)];
  }

  async function stop(): Promise<void> {
    await checked;
    await objects.alarms.stop();
    await objects.ledger.parts.chat.posting;
    await backups.stop();
  }
  return { platform, sockets, checked, problems, stop };
}

const LEAST_JUMP_MS = 1000;

/** Compares the clock with a timer that nobody can set. That timer may also stop while the machine sleeps. */
function jumpsOfTheClock(): () => number {
  const gap = (): number => Math.round(Date.now() - performance.now());
  const first = gap();
  let jumped = 0;
  return () => {
    const moved = gap() - first;
    if (Math.abs(moved - jumped) >= LEAST_JUMP_MS) jumped = moved;
    return jumped;
  };
}
