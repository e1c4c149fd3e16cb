// What this browser keeps: JSON in local storage, under names that begin with "hangman.".
import * as v from "valibot";
import { parseJson } from "../../../shared/api/schema.ts";

export interface Stored<T> {
  /** Reads afresh, because another tab may have written. */
  get(): T;
  set(value: T): void;
}

/** The version of every item. Release 1.1.0 wrote version 1 without saying so. */
const VERSION = 1;
const VERSION_ITEM = "hangman.version";

/** Session storage ends with its tab. A storage is passed by name, since even reading a forbidden one throws. */
type Area = "localStorage" | "sessionStorage";

export function stored<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  area: Area = "localStorage",
): Stored<T> {
  return item(area, name, (text) => {
    const value = v.safeParse(schema, parseJson(text));
    return value.success ? value.output : initial;
  });
}

/** A list of flat records. A damaged one is left out, and the others are kept, even where the JSON is cut short. */
export function storedRecords<T>(name: string, schema: v.GenericSchema<unknown, T>): Stored<T[]> {
  return item("localStorage", name, (text) => {
    const whole = parseJson(text);
    const records = Array.isArray(whole) ? whole : (text.match(/\{[^{}]*\}/g) ?? []).map((part) => parseJson(part));
    return records.map((record) => v.safeParse(schema, record)).flatMap((read) => (read.success ? [read.output] : []));
  });
}

/** Where storage is forbidden, is full or belongs to a later release, a value lasts as long as the page. */
function item<T>(area: Area, name: string, read: (text: string) => T): Stored<T> {
  let unsaved: T | undefined;
  return {
    get() {
      try {
        return unsaved ?? read(window[area].getItem(`hangman.${name}`) ?? "");
      } catch {
        return read("");
      }
    },
    set(value) {
      unsaved = save(area, name, value) ? undefined : value;
    },
  };
}

function save(area: Area, name: string, value: unknown): boolean {
  try {
    if (Number(window[area].getItem(VERSION_ITEM)) > VERSION) return false;
    window[area].setItem(VERSION_ITEM, String(VERSION));
    window[area].setItem(`hangman.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
