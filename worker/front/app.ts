import type { Hono } from "hono";
import * as v from "valibot";
import { version } from "../../package.json";
import { noSuchContest } from "../../shared/api/contests.ts";
import { noSuchGroup } from "../../shared/api/groups.ts";
import { BoardQuery, RatingsQuery } from "../../shared/api/requests.ts";
import { Coded } from "../../shared/api/responses.ts";
import { CONTEST_ROUTES } from "../contest/routes.ts";
import { valid } from "../http/input.ts";
import { newApp } from "../http/routes.ts";
import { LEDGER_ROUTES } from "../ledger/app.ts";
import type { Front } from "../platform.ts";
import { BoardReader } from "./board-reader.ts";
import { CodeGate } from "./code-gate.ts";
import { discardBody, guarded } from "./forward.ts";
import { onFrontError, pageRoutes } from "./pages.ts";

/** Answers what needs no object, guards the rest, and passes it on. */
export function frontApp(): Hono<Front> {
  const app = newApp<Front>().onError(async (error, c) => {
    await discardBody(c);
    return onFrontError(error, c);
  });
  const boards = new BoardReader();
  const gates = { contest: new CodeGate(noSuchContest), group: new CodeGate(noSuchGroup) };

  app.route("/", pageRoutes(boards));

  app.get("/v1/health", (c) => {
    c.env.checkHealth();
    const { roomUrl, publicUrl } = c.env.settings;
    return c.json({ service: "hangman", version, roomUrl, publicUrl });
  });

  app.get("/v1/leaderboard", async (c) => c.json(await boards.board(valid(BoardQuery, c.req.query()), c.env)));

  app.get("/v1/ratings", async (c) => c.json(await boards.ratings(valid(RatingsQuery, c.req.query()).limit, c.env)));

  for (const { method, path, needs } of LEDGER_ROUTES) {
    app.on(method, path, async (c) => {
      const request = await guarded(c, needs);
      const ask = (): Promise<Response> => c.env.askLedger(request);
      const gate = needs.takesCode && gates[needs.takesCode];
      const response = gate ? await gate.pass(c.env, c.req.param("code") ?? "", ask) : await ask();
      if (needs.makesCode && response.ok) {
        gates[needs.makesCode].remember(v.parse(Coded, await response.clone().json()).code, true);
      }
      return response;
    });
  }

  for (const { method, path, needs } of CONTEST_ROUTES) {
    app.on(method, path, async (c) => {
      const request = await guarded(c, needs);
      return gates.contest.pass(c.env, c.req.param("code") ?? "", (code) => c.env.askContest(code, request));
    });
  }

  return app;
}
