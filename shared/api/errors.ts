/** Every way the service can refuse, with the HTTP status that carries it. */
export const ERROR_STATUS = {
  bad_request: 400,
  bad_key: 401,
  bad_token: 401,
  bad_admin_token: 401,
  not_your_pick: 403,
  bad_join_code: 403,
  not_found: 404,
  name_taken: 409,
  key_in_use: 409,
  already_reported: 409,
  not_empty: 409,
  pick_gone: 410,
  too_large: 413,
  bad_game: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function isErrorCode(code: string): code is ErrorCode {
  return Object.hasOwn(ERROR_STATUS, code);
}

export function isRefusal(error: unknown, ...codes: ErrorCode[]): error is Refusal {
  return error instanceof Refusal && codes.includes(error.code);
}
