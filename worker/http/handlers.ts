// Joins the table of routes to the functions that answer them.

import { type Context, Hono } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import type { BlankEnv } from "hono/types";
import * as v from "valibot";
import { codeFrom } from "../../shared/api/codes.ts";
import { Refusal } from "../../shared/api/errors.ts";
import { Key, Name } from "../../shared/api/requests.ts";
import { type AnswerOf, type CheckedOf, methodAndPath, type Route } from "../../shared/api/route.ts";
import * as api from "../../shared/api/routes.ts";
import { parseJson, valid } from "../../shared/api/schema.ts";
import { sameSecret } from "../../shared/base/secrets.ts";
import type { Settings } from "../platform.ts";
import { notFound, onError } from "./errors.ts";

export type RouteName = keyof typeof api;
const ROUTES: Record<RouteName, Route> = api;

/** A Response is for what JSON alone cannot do: a socket, a stream or a header. */
type Answered<R extends Route> = AnswerOf<R> | Response;

/** `Parts` is what an app gives its handlers to work with. */
export type Handlers<Parts> = {
  [Named in RouteName]?: (
    asked: CheckedOf<(typeof api)[Named]> & { visit: Visit },
    parts: Parts,
  ) => Answered<(typeof api)[Named]> | Promise<Answered<(typeof api)[Named]>>;
};

/** The front tells an object these, and passes on none that the client sent. */
export const FRONT_HEADERS = { address: "Client-Address", isShutOut: "Shut-Out" };

/** One request to a route, before anything in it is checked. */
export class Visit {
  readonly route: Route;
  /** Empty if none was sent. */
  readonly key: string;
  /** Empty if the path's code cannot be one, and so finds nothing. Undefined if the path has none. */
  readonly code: string | undefined;
  /** A contest sets this for the key of its host, an entrant or a member, and for its watch key. */
  isKnown = false;

  constructor(
    readonly name: RouteName,
    readonly request: Context["req"],
  ) {
    this.route = ROUTES[name];
    this.key = /^Bearer +(.+)$/i.exec(request.header("Authorization") ?? "")?.[1] ?? "";
    const typed = request.param("code");
    this.code = typed === undefined ? undefined : (codeFrom(typed) ?? "");
  }

  get isRead(): boolean {
    return this.route.line.startsWith("GET ");
  }

  get address(): string {
    return this.request.header(FRONT_HEADERS.address) ?? "unknown";
  }

  /** Whether its address has tried too many wrong codes. */
  get isShutOut(): boolean {
    return !!this.request.header(FRONT_HEADERS.isShutOut);
  }

  /** Refuses a request that lacks the kind of secret that its route takes. */
  requireSecret({ adminToken }: Settings): void {
    const { who } = this.route.guard;
    if (who === "operator") {
      if (!adminToken)
        throw new Refusal("not_found", "Administration is off. Set the secret ADMIN_TOKEN to turn it on.");
      if (!sameSecret(this.key, adminToken)) throw new Refusal("bad_admin_token", "The admin token is wrong.");
    } else if (who !== "anyone" && !v.is(Key, this.key)) {
      throw new Refusal("bad_key", "Send your key, 32 bytes in base64url, as Authorization: Bearer KEY.");
    }
  }

  /** Checks the request against its route, and calls its handler. Nothing waits between the two. */
  async answer<Parts>(handlers: Handlers<Parts>, parts: Parts, body = ""): Promise<Response> {
    const { route, request, key, code } = this;
    const { name, ...others } = request.param() as Record<string, string>;
    // A body is JSON whatever its Content-Type says, so that a plain `curl -d` works.
    const given = this.isRead ? request.query() : route.request ? parseJson(body || "{}") : {};
    if (given === undefined) throw new Refusal("bad_request", "The body is not JSON.");
    if (!route.answer && request.header("Upgrade")?.toLowerCase() !== "websocket") {
      throw new Refusal("bad_request", "Open this as a WebSocket, or poll in its place.");
    }
    const asked = {
      ...others,
      name: name && valid(route.guard.name ?? Name, name),
      [this.isRead ? "query" : "body"]: route.request && valid(route.request, given),
      code,
      key,
      visit: this,
    };
    const handler = handlers[this.name] as (checked: object, parts: Parts) => Promise<Response | { created?: boolean }>;
    const answered = await handler(asked, parts);
    if (answered instanceof Response) return answered;
    const { created, ...answer } = answered;
    return jsonResponse(JSON.stringify(answer), created ? 201 : 200);
  }
}

export function jsonResponse(json: string | ReadableStream | null, status = 200, more = {}): Response {
  const headers = { "Content-Type": "application/json", "Cache-Control": "no-store", "X-Robots-Tag": "noindex" };
  return new Response(json, { status, headers: { ...headers, ...more } });
}

/** The trie is built as routes are added. Hono's default router would spend a first request's time on compiling itself. */
export function newApp<Env extends BlankEnv>(): Hono<Env> {
  return new Hono<Env>({ router: new TrieRouter() }).onError(onError).notFound(notFound);
}

/** Has an app give `visited` each request to a route that `handlers` names. */
export function addRoutes<Env extends BlankEnv>(
  app: Hono<Env>,
  handlers: Partial<Record<RouteName, unknown>>,
  visited: (visit: Visit, c: Context<Env>) => Promise<Response>,
): Hono<Env> {
  for (const name of Object.keys(handlers) as RouteName[]) {
    app.on(...methodAndPath(ROUTES[name]), (c) => visited(new Visit(name, c.req), c));
  }
  return app;
}
