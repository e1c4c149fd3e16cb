// Routes are values, so that the front can guard each one as it asks, and its object can answer it.

import { type Context, Hono } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import type { BlankEnv } from "hono/types";
import { notFound, onError } from "./errors.ts";
import type { Limit } from "./guards.ts";

export interface Needs {
  limit: Limit;
  /** The most bytes in its body, if that is more than MAX_BODY_BYTES. */
  body?: number;
}

type Answer = Response | Promise<Response>;

/** `Parts` is what the route's object gives it to work with. */
export interface Route<Parts, More = unknown> {
  method: string;
  path: string;
  needs: Needs & More;
  answer(c: Context, parts: Parts): Answer;
}

type Declare<Parts, More> = <Path extends string>(
  method: "GET" | "PUT" | "POST" | "PATCH" | "DELETE",
  path: Path,
  needs: Needs & More,
  answer: (c: Context<BlankEnv, Path>, parts: Parts) => Answer,
) => Route<Parts, More>;

/** Gives the function that declares an object's routes below `base`. */
export function routesUnder<Parts, More = unknown>(base: string): Declare<Parts, More> {
  return (method, path, needs, answer) => ({ method, path: base + path, needs, answer });
}

/** The trie is built as routes are added. Hono's default router would spend a first request's time on compiling itself. */
export function newApp<Env extends BlankEnv>(): Hono<Env> {
  return new Hono<Env>({ router: new TrieRouter() }).onError(onError).notFound(notFound);
}
