import { DAY_MS } from "../base/calendar.ts";
import { waitText } from "../base/text.ts";

/** Every way the service can refuse, with the HTTP status that carries it. */
export const ERROR_STATUS = {
  bad_request: 400,
  bad_key: 401,
  bad_token: 401,
  bad_admin_token: 401,
  bad_passcode: 403,
  not_your_pick: 403,
  bad_join_code: 403,
  not_host: 403,
  no_entry: 403,
  removed: 403,
  not_found: 404,
  name_taken: 409,
  key_in_use: 409,
  already_reported: 409,
  not_empty: 409,
  out_of_step: 409,
  not_started: 409,
  too_many_contests: 409,
  pick_gone: 410,
  too_large: 413,
  bad_game: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
  allowance_spent: 503,
  overloaded: 503,
  disk_full: 503,
  damaged_contest: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** Why a player was refused, for a page to say in its own language. */
export const REASONS = [
  "over",
  "never-began",
  "not-open-yet",
  "not-started",
  "locked",
  "full",
  "members-only",
  "word-dropped",
  "upgrade",
  "wrong-passcode",
  "not-a-card-word",
  "three-words",
  "ten-digits",
  "signed-out",
  "removed",
  "name-taken",
  "entrant-name-taken",
  "name-blocked",
  "other-name",
  "needs-join-code",
  "wrong-join-code",
  "no-contest",
  "no-group",
  "no-player",
  "no-game",
  "no-words",
  "in-terminal",
  "too-many",
  "restoring",
  "allowance-spent",
  "server-away",
  "server-broken",
] as const;
export type Reason = (typeof REASONS)[number];

/** For the codes that mean one thing to a player, unless a refusal says more. */
const USUAL_REASONS: Partial<Record<ErrorCode, Reason>> = {
  removed: "removed",
  rate_limited: "too-many",
  unavailable: "server-away",
  overloaded: "server-away",
  internal: "server-away",
  disk_full: "server-broken",
  damaged_contest: "server-broken",
};

export class Refusal extends Error {
  reason?: Reason;
  /** The name or word that the reason is about, if it is about one. */
  about?: string;

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
    this.reason = USUAL_REASONS[code];
  }

  because(reason: Reason | undefined, about?: string): this {
    return Object.assign(this, { reason: reason ?? this.reason, about });
  }
}

export function isErrorCode(code: string): code is ErrorCode {
  return Object.hasOwn(ERROR_STATUS, code);
}

export function isRefusal(error: unknown, ...codes: ErrorCode[]): error is Refusal {
  return error instanceof Refusal && codes.includes(error.code);
}

/** Cloudflare's free allowances start again at midnight, UTC. */
export function allowanceSpent(now: number): Refusal {
  const seconds = Math.ceil((DAY_MS - (now % DAY_MS)) / 1000);
  const message = `This server has spent its daily allowance on Cloudflare's free plan. It is back at 00:00 UTC, in ${waitText(seconds * 1000)}.`;
  return new Refusal("allowance_spent", message, seconds).because("allowance-spent");
}

/** Whether this is the page that Cloudflare sends in the Worker's place once the day's requests are spent. */
export function isSpentPage(status: number, text: string): boolean {
  return status === 429 && /\b1027\b/.test(text);
}
