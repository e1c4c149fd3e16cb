import type { Hono } from "hono";
import { version } from "../../package.json";
import { CONTEST_HANDLERS } from "../contest/handlers.ts";
import { ledgerCalls } from "../http/calls.ts";
import { addRoutes, type Handlers, jsonResponse, newApp, type RouteName } from "../http/handlers.ts";
import { networkOf, withinLimit } from "../http/limits.ts";
import { LEDGER_HANDLERS } from "../ledger/app.ts";
import type { Front, Platform } from "../platform.ts";
import { BoardReader } from "./board-reader.ts";
import { discardBody } from "./bodies.ts";
import { Gate } from "./gate.ts";
import { onFrontError, pageRoutes } from "./pages.ts";

const FRONT_HANDLERS = {
  async health(_, { platform }) {
    platform.checkHealth();
    const { roomUrl, publicUrl } = platform.settings;
    const problems = [...platform.problems(), ...(await ledgerCalls(platform).problems())];
    const health = { service: "hangman" as const, version, problems, roomUrl, publicUrl };
    return problems.includes("restoring") ? jsonResponse(JSON.stringify(health), 503) : health;
  },
  leaderboard: ({ query }, { boards, platform }) => boards.board(query, platform),
  ratings: ({ query }, { boards, platform }) => boards.ratings(query.limit, platform),
  league: ({ query }, { boards, platform }) => boards.league(query, platform),
} satisfies Handlers<{ boards: BoardReader; platform: Platform }>;

/** A route that no app answers does not compile. */
const EVERY_ROUTE: Record<RouteName, unknown> = { ...FRONT_HANDLERS, ...LEDGER_HANDLERS, ...CONTEST_HANDLERS };

/** Answers what needs no object, and passes the rest on. */
export function frontApp(): Hono<Front> {
  const boards = new BoardReader();
  const gate = new Gate();
  const app = newApp<Front>().onError(async (error, c) => {
    await discardBody(c);
    return onFrontError(error, c);
  });
  app.use(async (c, next) => {
    await withinLimit(c.env, "ADDRESS", networkOf(c.env.address), "requests from this address");
    await next();
  });
  app.route("/", pageRoutes(boards));
  return addRoutes(app, EVERY_ROUTE, (visit, c) =>
    visit.name in FRONT_HANDLERS ? visit.answer(FRONT_HANDLERS, { boards, platform: c.env }) : gate.pass(visit, c),
  );
}
