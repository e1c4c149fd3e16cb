// All that the apps need from the host that they run on. cloudflare/ and node/ each provide it.

import type { ChatVariables } from "../shared/api/chat.ts";
import type { Problem } from "../shared/api/responses.ts";
import type { Sql } from "../shared/base/sql.ts";

export interface Settings {
  adminToken?: string;
  joinCode?: string;
  timeZone: string;
  /** Whether the boards may be published as often as they change. */
  liveBoards: boolean;
  /** Where others reach this server, for someone who has opened it as localhost. */
  roomUrl?: string;
  /** The one address that every link uses, when the operator has given it. */
  publicUrl?: string;
  chat?: ChatVariables;
}

export const LIMIT_SECONDS = 60;

/** How many requests each limiter allows a key in LIMIT_SECONDS. wrangler.toml repeats these for Cloudflare. */
export const LIMITS = {
  /** For a key that the server knows: its changes, and its guesses or reads. */
  KEY_WRITES: 120,
  KEY_REQUESTS: 600,
  /** For the strangers at one address. A whole school may open its links and sign in within a minute. */
  STRANGERS: 1200,
  ARRIVALS: 20_000,
  NEW_NAMES: 60,
  /** For everything from one address. */
  ADDRESS: 60_000,
};
export type Limiter = keyof typeof LIMITS;

/** Where the ledger publishes the boards, for the front to read. */
export interface BoardStore {
  get(key: string): Promise<string | null>;
  put(key: string, value: string): Promise<void>;
}

export interface Platform {
  settings: Settings;
  now(): number;
  /** How far the clock has been moved since the host started. It is 0 on a host that cannot tell. */
  jumped(): number;
  boards: BoardStore;
  /** Each passes a request to an object, and throws a Refusal if it cannot be reached. */
  askLedger(request: Request): Promise<Response>;
  askContest(code: string, request: Request): Promise<Response>;
  /** The one call that leaves the server. */
  askChat(url: string, init: RequestInit): Promise<Response>;
  /** Counts a request against a key's limit, and says whether it is within it. */
  allows(limiter: Limiter, key: string): Promise<boolean>;
  /** Throws a Refusal if the host knows that it cannot store anything. */
  checkHealth(): void;
  /** Those that only the host can know of. */
  problems(): Problem[];
  /** The codes of the contests that have data. It is empty on a host that cannot list its objects. */
  storedContests(): string[];
  /** Keeps a copy of everything, before a restore erases it. */
  saveCopy(): Promise<void>;
}

/** What the front is given with each request: the platform, and the client's address. */
export type Front = { Bindings: Platform & { address: string } };

export interface Alarm {
  get(): Promise<number | null>;
  set(time: number): Promise<void>;
}

export interface Socket {
  /** The text that it was accepted with. */
  tag: string;
  send(text: string): void;
  close(code: number, reason: string): void;
}

/** A socket only pushes. Its host answers `ping` with `pong`, and closes one that says anything else with this. */
export const ONLY_PING = { code: 1008, reason: "This socket takes only ping." };

/** The host keeps an object's sockets open while the object sleeps. */
export interface Sockets {
  /** With a tag, only those that were accepted with it. */
  all(tag?: string): Socket[];
  count(tag?: string): number;
  /** Answers a request for a socket. */
  accept(tag: string, onOpen: (socket: Socket) => void): Response;
}

/** What the host keeps for one object: the ledger, or a contest. */
export interface Storage {
  sql: Sql;
  alarm: Alarm;
  sockets: Sockets;
  /** Call after erasing or replacing a name or a passcode, so that no file keeps it. */
  scrub(): void;
  /** Erases the database and the alarm, or throws. */
  erase(): Promise<void>;
}

/** An app with a Storage of its own. The host may drop it between requests, and make it again. */
export interface ObjectApp {
  fetch(request: Request): Promise<Response>;
  /** Called when the alarm rings, and again later if it throws. */
  alarm(): Promise<void>;
}
