// What a route declares, and the types of its call and its answer that follow from that.

import type * as v from "valibot";

/** `key` is any key, known or not. A `host` is the host of the contest or group in the path. */
export type Caller = "anyone" | "key" | "player" | "host" | "entrant" | "member" | "operator";

/** The allowance that a request counts against. `arrival` is for what a whole school may do before it has known keys. */
export type Limit = "read" | "write" | "claim" | "guess" | "arrival";

export interface Guard {
  who: Caller;
  /** Left out where only the ceiling on an address applies. */
  limit?: Limit;
  /** The most bytes in its body, if that is more than MAX_BODY_BYTES. */
  bytes?: number;
  /** The rule for `:name` in its path, where that is not a person's name. */
  name?: v.GenericSchema<string>;
  /** It answers 201 when the name is new. */
  creates?: true;
}

export interface Route {
  /** Its method and path, such as "GET /v1/players/:name". */
  line: string;
  guard: Guard;
  about: string;
  /** Undefined for a WebSocket. */
  answer: v.GenericSchema | undefined;
  /** The query of a GET, and the body of anything else. */
  request: v.GenericSchema | undefined;
}

export function methodAndPath({ line }: Route): [method: string, path: string] {
  const [method = "", path = ""] = line.split(" ");
  return [method, path];
}

type NamesIn<Line> = Line extends `${string}/:${infer Name}/${infer Rest}`
  ? Name | NamesIn<`/${Rest}`>
  : Line extends `${string}/:${infer Name}`
    ? Name
    : never;

/** The parameters in a route's path, by name. */
export type PathOf<R extends Route> = Record<NamesIn<R["line"]>, string>;

type RequestOf<R extends Route, Side extends "input" | "output"> = R["request"] extends v.GenericSchema
  ? R["line"] extends `GET ${string}`
    ? { query: NonNullable<R["request"]["~types"]>[Side] }
    : { body: NonNullable<R["request"]["~types"]>[Side] }
  : unknown;

/** What a caller gives. An operator's token is added by the `Send` that holds it. */
export type InputOf<R extends Route> = PathOf<R> &
  (R["line"] extends `GET ${string}` ? Partial<RequestOf<R, "input">> : RequestOf<R, "input">) &
  (R["guard"]["who"] extends "anyone" | "operator" ? { key?: string } : { key: string });

/** What a handler is given, once it has been checked. The key is empty if none was sent. */
export type CheckedOf<R extends Route> = PathOf<R> & RequestOf<R, "output"> & { key: string };

export type AnswerOf<R extends Route> = R["answer"] extends v.GenericSchema
  ? v.InferOutput<R["answer"]> & (R["guard"] extends { creates: true } ? { created: boolean } : unknown)
  : never;
