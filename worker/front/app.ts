import { type Context, Hono } from "hono";
import * as v from "valibot";
import { version } from "../../package.json";
import { MAX_ADMIN_BODY_BYTES } from "../../shared/api/admin.ts";
import { Created, MAX_CONTEST_BODY_BYTES } from "../../shared/api/contests.ts";
import { BoardQuery, MAX_BODY_BYTES, RatingsQuery } from "../../shared/api/requests.ts";
import type { Front } from "../cloudflare/bindings.ts";
import { askLedger, sourcesOf } from "../cloudflare/bindings.ts";
import { notFound } from "../http/errors.ts";
import type { Limiter } from "../http/guards.ts";
import { bodyAtMost, requireAdmin, withinLimit, withinWriteLimits } from "../http/guards.ts";
import { addressOf, valid } from "../http/input.ts";
import { BoardReader } from "./board-reader.ts";
import { ContestGate } from "./contest-gate.ts";
import { onFrontError, pageRoutes } from "./pages.ts";

/** Answers what needs no ledger, guards the rest, and passes it on. */
export function frontApp(now: () => number): Hono<Front> {
  const app = new Hono<Front>().onError(onFrontError).notFound(notFound);
  const boards = new BoardReader(now);
  const gate = new ContestGate(now);

  app.route("/", pageRoutes(boards, now));

  app.get("/v1/health", (c) => c.json({ service: "hangman", version, roomUrl: c.env.ROOM_URL }));

  app.get("/v1/leaderboard", async (c) =>
    c.json(await boards.board(valid(BoardQuery, c.req.query()), sourcesOf(c.env))),
  );

  app.get("/v1/ratings", async (c) =>
    c.json(await boards.ratings(valid(RatingsQuery, c.req.query()).limit, sourcesOf(c.env))),
  );

  app.all(
    "/v1/admin/*",
    async (c, next) => {
      await withinLimit(c.env.ADDRESS_WRITES, `admin ${addressOf(c)}`, "admin requests from this address");
      requireAdmin(c, c.env.ADMIN_TOKEN);
      await next();
    },
    bodyAtMost(MAX_ADMIN_BODY_BYTES),
    (c) => askLedger(c.env, c.req.raw),
  );

  app.post("/v1/contests", async (c) => {
    const response = await askLedger(c.env, await guardedWrite(c, MAX_CONTEST_BODY_BYTES));
    if (response.ok) gate.remember(v.parse(Created, await response.clone().json()).code, true);
    return response;
  });

  app.all("/v1/contests/:code/*", async (c) => {
    // A class that polls reads far more often than anyone reads the ledger.
    const request = isRead(c) ? await guardedRead(c, c.env.ADDRESS_GUESSES) : await guardedWrite(c, MAX_BODY_BYTES);
    return gate.pass(c, c.req.param("code"), request);
  });

  app.all("/v1/*", async (c) =>
    askLedger(c.env, isRead(c) ? await guardedRead(c, c.env.ADDRESS_READS) : await guardedWrite(c, MAX_BODY_BYTES)),
  );

  return app;
}

function isRead(c: Context): boolean {
  return c.req.method === "GET" || c.req.method === "HEAD";
}

async function guardedRead(c: Context<Front>, limiter: Limiter | undefined): Promise<Request> {
  await withinLimit(limiter, `read ${addressOf(c)}`, "reads from this address");
  return new Request(c.req.url, { headers: c.req.raw.headers });
}

/** The body is read here, so that a slow sender never holds up an object. */
async function guardedWrite(c: Context<Front>, maxBytes: number): Promise<Request> {
  await bodyAtMost(maxBytes)(c, async () => undefined);
  const body = await c.req.arrayBuffer();
  await withinWriteLimits(c);
  return new Request(c.req.url, { method: c.req.method, headers: c.req.raw.headers, body });
}
