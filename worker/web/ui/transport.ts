// How the browser calls the server.
import * as v from "valibot";
import { allowanceSpent, isErrorCode, isRefusal, isSpentPage, Refusal } from "../../../shared/api/errors.ts";
import { ErrorBody } from "../../../shared/api/responses.ts";
import { parseJson } from "../../../shared/api/schema.ts";
import type { Send } from "../../../shared/client/send.ts";

const TIMEOUT_MS = 8000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

function unreachable(): never {
  throw new Refusal("unavailable", "The server is not answering.");
}

/** Tries once. Every failure is a Refusal, with a message fit to show. */
export const sendOnce: Send = async ({ method, path, bearer, body }, schema) => {
  const response = await fetch(path, {
    method,
    headers: bearer ? { Authorization: `Bearer ${bearer}` } : {},
    body: body === undefined ? undefined : JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unreachable);
  const text = await response.text().catch(unreachable);
  const json = parseJson(text);
  const answer = v.safeParse(schema, json);
  if (response.ok && answer.success) return { status: response.status, answer: answer.output };
  if (isSpentPage(response.status, text)) throw allowanceSpent(Date.now());
  const refusal = v.safeParse(ErrorBody, json);
  // Anything else came from something in between, such as a proxy or a network's sign-in page.
  if (!refusal.success) return unreachable();
  const { code, message } = refusal.output.error;
  throw new Refusal(isErrorCode(code) ? code : "internal", message);
};

/** Tries until the server answers, since every call is safe to repeat. `onAway` hears why it waits, and "" after. */
export function sendPatiently(onAway: (reason: string) => void): Send {
  return async (call, schema) => {
    try {
      for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
        try {
          return await sendOnce(call, schema);
        } catch (error) {
          if (!isRefusal(error, "unavailable")) throw error;
          onAway(error.message);
          await untilOnline(pause);
        }
      }
    } finally {
      onAway("");
    }
  };
}

function untilOnline(atMostMs: number): Promise<void> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(atMostMs);
    addEventListener("online", () => resolve(), { signal });
    setTimeout(resolve, atMostMs);
  });
}

let failedLoads = 0;

/** Loads one of the bundles in scripts/build-web.ts that a page starts without. */
export function loadScript<Exports>(name: string): Promise<Exports> {
  // A browser remembers an import that failed, so each try needs an address of its own.
  return import(`/${name}.js?try=${failedLoads}`).catch(() => {
    failedLoads += 1;
    return unreachable();
  });
}
