import * as v from "valibot";
import { parseJson } from "../../../shared/api/schema.ts";

export interface Stored<T> {
  /** Reads afresh, because another tab may have written. */
  get(): T;
  set(value: T): void;
}

/** A value kept in this browser. Where storage is forbidden or full, it lasts as long as the page. */
export function stored<T>(name: string, schema: v.GenericSchema<unknown, T>, initial: T): Stored<T> {
  const item = `hangman.${name}`;
  let unsaved: T | undefined;
  return {
    get() {
      try {
        return unsaved ?? v.parse(schema, parseJson(localStorage.getItem(item) ?? ""));
      } catch {
        return initial;
      }
    },
    set(value) {
      try {
        localStorage.setItem(item, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}
