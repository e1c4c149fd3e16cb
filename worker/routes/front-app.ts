import { type Context, Hono } from "hono";
import * as v from "valibot";
import { version } from "../../package.json";
import { MAX_ADMIN_BODY_BYTES } from "../../shared/api/admin.ts";
import { Refusal } from "../../shared/api/errors.ts";
import { BoardQuery, MAX_BODY_BYTES } from "../../shared/api/requests.ts";
import { fingerprint } from "../../shared/api/secrets.ts";
import { BoardReader, type BoardSources } from "../boards/reader.ts";
import { boardPage, PAGE_HEADERS, PAGE_ROWS } from "../pages/board-page.ts";
import { STYLESHEET } from "../pages/stylesheet.ts";
import { notFound, onError, refusalFor } from "./errors.ts";
import { bodyAtMost, type Limiter, requireAdmin, withinLimit } from "./guards.ts";
import { addressOf, bearerOf, valid } from "./input.ts";

export interface FrontBindings {
  BOARDS: BoardSources["kv"];
  LEDGER: { getByName(name: string): LedgerStub };
  ADDRESS_READS?: Limiter;
  ADDRESS_WRITES?: Limiter;
  PLAYER_WRITES?: Limiter;
  ADMIN_TOKEN?: string;
  JOIN_CODE?: string;
}

interface LedgerStub {
  fetch(request: Request | string): Promise<Response>;
}

type Front = { Bindings: FrontBindings };

const LEDGER_NAME = "ledger";

/** Answers what needs no ledger, guards the rest, and passes it on. */
export function frontApp(now: () => number): Hono<Front> {
  const app = new Hono<Front>().onError(onError).notFound(notFound);
  const boards = new BoardReader(now);

  app.get("/", async (c) => {
    const { success, output: query } = v.safeParse(BoardQuery, { limit: String(PAGE_ROWS), ...c.req.query() });
    // Someone who mistyped an address is better served by the board and its links than by JSON.
    if (!success) return c.redirect("/");
    const board = await boards.board(query, sourcesOf(c.env));
    const page = boardPage({
      board,
      query,
      origin: new URL(c.req.url).origin,
      needsCode: !!c.env.JOIN_CODE,
      now: now(),
    });
    return c.html(page, 200, PAGE_HEADERS);
  });

  app.get("/style.css", (c) =>
    c.body(STYLESHEET, 200, { "Content-Type": "text/css", "Cache-Control": "max-age=3600" }),
  );

  app.get("/v1/health", (c) => c.json({ service: "hangman", version }));

  app.get("/v1/leaderboard", async (c) =>
    c.json(await boards.board(valid(BoardQuery, c.req.query()), sourcesOf(c.env))),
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
    const { ADDRESS_WRITES, PLAYER_WRITES } = c.env;
    // Claims are counted apart, as admin requests are, so that guessing at a secret cannot stop anyone's game.
    const purpose = c.req.method === "PUT" ? "claim" : "play";
    await withinLimit(ADDRESS_WRITES, `${purpose} ${addressOf(c)}`, "requests from this address");
    if (PLAYER_WRITES) await withinLimit(PLAYER_WRITES, fingerprint(bearerOf(c)), "requests from this player");
    return askLedger(c, new Request(c.req.url, { method: c.req.method, headers: c.req.raw.headers, body }));
  });

  return app;
}

function sourcesOf({ BOARDS, LEDGER }: FrontBindings): BoardSources {
  return {
    kv: BOARDS,
    recover: async () => (await LEDGER.getByName(LEDGER_NAME).fetch("http://ledger/internal/boards")).text(),
  };
}

/** It does not retry: every call is safe to repeat, and the client repeats it on a 503. */
async function askLedger(c: Context<Front>, request: Request): Promise<Response> {
  try {
    return await c.env.LEDGER.getByName(LEDGER_NAME).fetch(request);
  } catch (error) {
    throw refusalFor(error, new Refusal("unavailable", "The ledger is not answering. Try again shortly."));
  }
}
