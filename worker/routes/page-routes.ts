import { Hono } from "hono";
import * as v from "valibot";
import { BoardQuery } from "../../shared/api/requests.ts";
import type { BoardReader } from "../boards/reader.ts";
import { boardPage, PAGE_HEADERS, PAGE_ROWS } from "../pages/board-page.ts";
import { STYLESHEET } from "../pages/stylesheet.ts";
import type { Front } from "./bindings.ts";
import { sourcesOf } from "./bindings.ts";
import { errorResponse, refusalFor } from "./errors.ts";

export function pageRoutes(boards: BoardReader, now: () => number): Hono<Front> {
  const app = new Hono<Front>();

  app.get("/", async (c) => {
    const { success, output: query } = v.safeParse(BoardQuery, { limit: String(PAGE_ROWS), ...c.req.query() });
    // Someone who mistyped an address is better served by the board and its links than by JSON.
    if (!success) return c.redirect("/");
    const board = await boards.board(query, sourcesOf(c.env));
    const origin = new URL(c.req.url).origin;
    return c.html(boardPage({ board, query, origin, needsCode: !!c.env.JOIN_CODE, now: now() }), 200, PAGE_HEADERS);
  });

  app.get("/style.css", (c) =>
    c.body(STYLESHEET, 200, { "Content-Type": "text/css", "Cache-Control": "max-age=3600" }),
  );

  return app;
}

export function onFrontError(error: Error): Response {
  return errorResponse(refusalFor(error));
}
