// What this browser keeps: JSON in local storage, under names that begin with "hangman.", and secrets in the tab alone.
import * as v from "valibot";
import { parseJson } from "../../../shared/api/schema.ts";

export interface Stored<T> {
  /** Reads afresh, because another tab may have written. */
  get(): T;
  set(value: T): void;
}

/** The version of every item. Release 1.1.0 wrote version 1 without saying so. */
const VERSION = 2;
const VERSION_ITEM = "hangman.version";
/** Only version 1 had these. */
const RETIRED_ITEMS = ["hangman.device", "hangman.shared"];

function valueOr<T>(initial: T, schema: v.GenericSchema<unknown, T>, found: unknown): T {
  const value = v.safeParse(schema, found);
  return value.success ? value.output : initial;
}

export function stored<T>(name: string, schema: v.GenericSchema<unknown, T>, initial: T): Stored<T> {
  return item(name, (text) => valueOr(initial, schema, parseJson(text)));
}

/** A list of flat records. A damaged one is left out, and the others are kept, even where the JSON is cut short. */
export function storedRecords<T>(name: string, schema: v.GenericSchema<unknown, T>): Stored<T[]> {
  return item(name, (text) => {
    const whole = parseJson(text);
    const records = Array.isArray(whole) ? whole : (text.match(/\{[^{}]*\}/g) ?? []).map((part) => parseJson(part));
    return records.map((record) => v.safeParse(schema, record)).flatMap((read) => (read.success ? [read.output] : []));
  });
}

/** Where storage is forbidden, is full or belongs to a later release, a value lasts as long as the page. */
function item<T>(name: string, read: (text: string) => T): Stored<T> {
  let unsaved: T | undefined;
  return {
    get() {
      try {
        return unsaved ?? read(localStorage.getItem(`hangman.${name}`) ?? "");
      } catch {
        return read("");
      }
    },
    set(value) {
      unsaved = save(name, value) ? undefined : value;
    },
  };
}

function save(name: string, value: unknown): boolean {
  try {
    if (Number(localStorage.getItem(VERSION_ITEM)) > VERSION) return false;
    for (const retired of RETIRED_ITEMS) localStorage.removeItem(retired);
    localStorage.setItem(VERSION_ITEM, String(VERSION));
    localStorage.setItem(`hangman.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** What a page left in session storage as it closed, beside its secrets. Version 1 timed only a member's key. */
const Note = v.looseObject({
  version: v.pipe(v.number(), v.maxValue(VERSION)),
  leftAt: v.optional(v.number()),
  reloading: v.nullish(v.looseObject({ leftAt: v.number() })),
});
const CLOCK_SLACK_MS = 500;

/**
 * Session storage also comes back with a reopened tab or a restored session, when someone else may be there, and a
 * browser may call that a reload too. In a true reload, the new page began to load before the old one closed.
 */
function takeSecrets(): Record<string, unknown> {
  try {
    const items = Object.entries(sessionStorage).map(([name, text]) => [name.replace("hangman.", ""), parseJson(text)]);
    sessionStorage.clear();
    const {
      version,
      reloading,
      leftAt = reloading?.leftAt ?? Infinity,
      ...left
    } = v.parse(Note, Object.fromEntries(items));
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const isReload = visit?.type === "reload" && leftAt > Date.now() - performance.now() - CLOCK_SLACK_MS;
    return isReload ? { member: reloading, ...left } : {};
  } catch {
    return {};
  }
}

function leaveSecrets(): void {
  try {
    for (const [name, value] of Object.entries({ version: VERSION, leftAt: Date.now(), ...secrets }))
      if (value) sessionStorage.setItem(`hangman.${name}`, JSON.stringify(value));
  } catch {
    // Where storage is forbidden or full, a reload forgets them too.
  }
}

const secrets = takeSecrets();
// Capturing, so that this runs before any component forgets its secret.
addEventListener("pagehide", leaveSecrets, { capture: true });
addEventListener("pageshow", ({ persisted }) => persisted && takeSecrets());

/** Kept in this page's memory and through a reload. No other tab has it, and it does not come back with a closed one. */
export function tabSecret<T>(name: string, schema: v.GenericSchema<unknown, T>, initial: T): Stored<T> {
  return {
    get: () => valueOr(initial, schema, secrets[name]),
    set(value) {
      secrets[name] = value;
    },
  };
}
