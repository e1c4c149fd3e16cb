// How the browser calls the server. Every failure is a Refusal, with a message fit to show.
import { isRefusal, Refusal } from "../../../shared/api/errors.ts";
import { type Call, callOf, decode, type Incoming, jittered, type Send } from "../../../shared/client/send.ts";

const TIMEOUT_MS = 8000;
/** Once an answer has begun. The largest report is 10 MB. */
const BODY_TIMEOUT_MS = 60_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

let wording = ({ message }: Refusal): string => message;

/** A host or an operator reads the server's own words, which say more. A player's page words each refusal itself. */
export function wordRefusalsBy(word: typeof wording): void {
  wording = word;
}

/** It is worded when it is read, since a page's first calls come before its catalogue. */
function worded(refusal: Refusal): Refusal {
  const { message } = refusal;
  return Object.defineProperty(refusal, "message", { get: () => wording({ ...refusal, message } as Refusal) });
}

function unreachable(): Refusal {
  return worded(new Refusal("unavailable", "The server is not answering."));
}

/** Tries once. A call that `signal` cancels never settles, so nothing runs for a screen that has been left. */
export function sendUntil(signal = new AbortController().signal, timeoutMs = TIMEOUT_MS): Send {
  return async (route, input) => {
    const call = callOf(route, input);
    const incoming = signal.aborted ? undefined : await exchange(call, signal, timeoutMs);
    if (signal.aborted) return new Promise(() => {});
    if (!incoming) throw unreachable();
    const decoded = decode(route, call, incoming);
    if ("answer" in decoded) return decoded.answer;
    throw decoded.refusal ? worded(decoded.refusal) : unreachable();
  };
}

async function exchange(
  { method, path, bearer, body }: Call,
  signal: AbortSignal,
  timeoutMs: number,
): Promise<Incoming | undefined> {
  const request = new AbortController();
  const abort = (): void => request.abort();
  let timer = setTimeout(abort, timeoutMs);
  signal.addEventListener("abort", abort);
  try {
    const response = await fetch(path, {
      method,
      headers: bearer ? { Authorization: `Bearer ${bearer}` } : {},
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: request.signal,
    });
    clearTimeout(timer);
    timer = setTimeout(abort, BODY_TIMEOUT_MS);
    return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

/** Tries until the server answers, since every call is safe to repeat. `onAway` hears why it waits, and "" after. */
export function sendPatiently(signal: AbortSignal, onAway: (reason: string) => void): Send {
  const send = sendUntil(signal);
  return async (route, input) => {
    try {
      for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
        try {
          return await send(route, input);
        } catch (error) {
          if (!isRefusal(error, "unavailable")) throw error;
          onAway(error.message);
          await untilOnline(jittered(Math.max(pause, 1000 * (error.retryAfterSeconds ?? 0))));
        }
      }
    } finally {
      onAway("");
    }
  };
}

function untilOnline(atMostMs: number): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      removeEventListener("online", wake);
      resolve();
    };
    addEventListener("online", wake);
    setTimeout(wake, atMostMs);
  });
}

let failedLoads = 0;

/** Loads one of the bundles in scripts/build-web.ts that a page starts without. */
export function loadScript<Exports>(name: string): Promise<Exports> {
  // A browser remembers an import that failed, so each try needs an address of its own.
  return import(`/${name}.js?try=${failedLoads}`).catch(() => {
    failedLoads += 1;
    throw unreachable();
  });
}
