import { Hono } from "hono";
import { version } from "../../package.json";
import { MAX_ADMIN_BODY_BYTES } from "../../shared/api/admin.ts";
import { BoardQuery, MAX_BODY_BYTES, RatingsQuery } from "../../shared/api/requests.ts";
import { BoardReader } from "../boards/reader.ts";
import type { Front } from "./bindings.ts";
import { askLedger, sourcesOf } from "./bindings.ts";
import { notFound } from "./errors.ts";
import { bodyAtMost, requireAdmin, withinLimit, withinWriteLimits } from "./guards.ts";
import { addressOf, valid } from "./input.ts";
import { onFrontError, pageRoutes } from "./page-routes.ts";

/** Answers what needs no ledger, guards the rest, and passes it on. */
export function frontApp(now: () => number): Hono<Front> {
  const app = new Hono<Front>().onError(onFrontError).notFound(notFound);
  const boards = new BoardReader(now);

  app.route("/", pageRoutes(boards, now));

  app.get("/v1/health", (c) => c.json({ service: "hangman", version }));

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
    (c) => askLedger(c, c.req.raw),
  );

  app.get("/v1/*", async (c) => {
    await withinLimit(c.env.ADDRESS_READS, addressOf(c), "reads from this address");
    return askLedger(c, new Request(c.req.url, { headers: c.req.raw.headers }));
  });

  app.all("/v1/*", bodyAtMost(MAX_BODY_BYTES), async (c) => {
    // Read here, so that a slow sender never holds up the ledger.
    const body = await c.req.arrayBuffer();
    await withinWriteLimits(c);
    return askLedger(c, new Request(c.req.url, { method: c.req.method, headers: c.req.raw.headers, body }));
  });

  return app;
}
