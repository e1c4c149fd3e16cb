import { type Context, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { BOARD_SIZE } from "../../shared/api/boards.ts";
import { codeFrom } from "../../shared/api/codes.ts";
import { contestLink } from "../../shared/api/contests.ts";
import { ERROR_STATUS, Refusal } from "../../shared/api/errors.ts";
import { groupLink, noSuchGroup } from "../../shared/api/groups.ts";
import { WeekQuery } from "../../shared/api/league.ts";
import { isName } from "../../shared/api/names.ts";
import { BoardQuery } from "../../shared/api/requests.ts";
import { qrPicture } from "../../shared/base/qr.ts";
import { CATALOGUES } from "../../shared/catalogues/all.ts";
import { t, writtenFrom } from "../../shared/catalogues/current.ts";
import { LOCALES, localeAmong } from "../../shared/catalogues/locales.ts";
import { callOf, decode, type Send } from "../../shared/client/send.ts";
import { refusalText } from "../../shared/messages/refusal.ts";
import { errorResponse, refusalFor } from "../http/errors.ts";
import { FRONT_HEADERS } from "../http/handlers.ts";
import { networkOf } from "../http/limits.ts";
import { boardPage, findPlayer, isListed, readScores, standingText } from "../pages/board-page.tsx";
import { appPage, codePage, errorPage, type Head, joinCommand, pageHeaders } from "../pages/document.tsx";
import type { Front } from "../platform.ts";
import { publicOrigin } from "../web/ui/invitation.tsx";
import type { BoardReader } from "./board-reader.ts";

const PageParameters = v.object({
  ...BoardQuery.entries,
  ...WeekQuery.entries,
  board: v.optional(v.picklist(["points", "ratings", "league"]), "points"),
  view: v.optional(v.picklist(["list", "projector"]), "list"),
  lang: v.optional(v.picklist(LOCALES)),
});

const ENGLISH_PAGES = ["/host", "/admin"];

export function pageRoutes(boards: BoardReader): Hono<Front> {
  const app = new Hono<Front>();

  app.get("/", async (c) => {
    const typed = Object.fromEntries(Object.entries(c.req.query()).map(([name, text]) => [name, text.toLowerCase()]));
    const { success, output } = v.safeParse(PageParameters, { limit: String(BOARD_SIZE), ...typed });
    // Someone who mistyped a choice is best served by the board and its links.
    if (!success) return c.redirect("/");
    const query = { ...output, find: c.req.query("find")?.trim().slice(0, 200) || undefined };
    const { timeZone, liveBoards, roomUrl, joinCode } = c.env.settings;
    const scores = await readScores(
      {
        leaderboard: (board) => boards.board(board, c.env),
        ratings: (limit) => boards.ratings(limit, c.env),
        league: (league) => boards.league(league, c.env),
      },
      query,
    );
    scores.localTime = boards.localTime;
    const found =
      query.find && isName(query.find) && !isListed(scores, query.find)
        ? await findPlayer(ledgerFor(c), query.find, query).catch(refusalFor)
        : null;
    return sendPage(c, () => {
      const unlisted = found instanceof Refusal ? refusalText(found) : standingText(found, query);
      const state = { query, scores, unlisted, now: c.env.now(), timeZone, isLive: liveBoards };
      const isWhole = !!(typed.limit || query.find);
      return boardPage({ state, url: c.req.url, roomUrl, needsCode: !!joinCode, isWhole });
    });
  });

  // The leaderboard's QR code. It is a request of its own because making it takes much of a Worker's 10 ms.
  app.get("/qr.svg", (c) => {
    const url = c.req.query("url") ?? "";
    const origin = publicOrigin(c.req.url, c.env.settings.roomUrl);
    if (!origin || !url.startsWith(origin) || !/^\/play(\?[a-z=]{1,20})?$/.test(url.slice(origin.length)))
      throw new Refusal("not_found", "This server draws QR codes only for its own games.");
    const { viewBox, path } = qrPicture(url);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" shape-rendering="crispEdges"><path d="${path}"/></svg>`;
    return c.body(svg, 200, {
      ...pageHeaders(c.req.url),
      "Content-Type": "image/svg+xml",
      "Cache-Control": "max-age=86400",
    });
  });

  app.get("/play", (c) =>
    sendApp(c, () => ({ script: "play", title: t.served.play, description: t.served.aboutPlay })),
  );
  app.get("/together", (c) =>
    sendApp(c, () => ({ script: "together", title: t.served.together }), "hangman play --secret"),
  );
  app.get("/host", (c) =>
    sendApp(c, () => ({
      script: "host",
      title: "Host a hangman contest",
      description: "Set words for a friend, a class or a team.",
    })),
  );
  app.get("/admin", (c) =>
    sendApp(c, () => ({ script: "admin", title: "Look after this hangman server" }), "hangman admin"),
  );

  app.on("GET", ["/g/:code", "/g/:code/"], (c) => {
    const code = codeFrom(c.req.param("code") ?? "");
    if (!code) throw noSuchGroup();
    const head = (): Head => ({ script: "group", title: t.served.group, description: t.served.aboutGroup });
    return sendApp(c, head, `hangman group join ${groupLink(originOf(c), code)}`, code);
  });

  app.on("GET", ["/c", "/c/"], (c) => {
    const typed = c.req.query("code")?.trim() ?? "";
    // A whole link may have been pasted.
    const code = codeFrom(/\/c\/([^/?#]+)/.exec(typed)?.[1] ?? typed);
    return code ? c.redirect(`/c/${code}`) : sendPage(c, () => codePage(typed), typed ? 404 : 200);
  });
  app.on("GET", ["/c/:code", "/c/:code/"], (c) => contestPage(c, "play"));
  app.get("/c/:code/board", (c) => contestPage(c, "watch"));

  return app;
}

/** A page is written in the language that its address names, or else in its browser's. */
function sendPage(
  c: Context<Front>,
  write: () => string,
  status: ContentfulStatusCode = 200,
): Response | Promise<Response> {
  const wanted = [c.req.query("lang"), ...(c.req.header("Accept-Language")?.split(",", 20) ?? [])];
  const page = writtenFrom(CATALOGUES[ENGLISH_PAGES.includes(c.req.path) ? "en" : localeAmong(wanted)], write);
  return c.html(page, status, { ...pageHeaders(c.req.url), Vary: "Accept-Language" });
}

/** A page that its script draws. It asks no object: the script finds out what is at a code, within the limit on wrong ones. */
function sendApp(c: Context<Front>, head: () => Head, command?: string, code?: string): Response | Promise<Response> {
  const { joinCode, roomUrl, publicUrl } = c.env.settings;
  const data = { code, roomUrl, publicUrl, needsCode: !!joinCode };
  return sendPage(c, () => appPage({ ...head(), data, command: command ?? joinCommand(originOf(c), data.needsCode) }));
}

function contestPage(c: Context<Front>, verb: "play" | "watch"): Response | Promise<Response> {
  const code = codeFrom(c.req.param("code") ?? "");
  if (!code) return sendPage(c, () => codePage(c.req.param("code") ?? ""), 404);
  const head = (): Head => ({
    script: verb === "play" ? "contest" : "watch",
    title: t.served.contest(code),
    description: verb === "play" ? t.served.aboutContest : t.served.aboutWatching,
  });
  return sendApp(c, head, `hangman contest ${verb} ${contestLink(originOf(c), code)}`, code);
}

function originOf(c: Context): string {
  return new URL(c.req.url).origin;
}

/** Calls the ledger's routes as the reader of a page. */
function ledgerFor(c: Context<Front>): Send {
  return async (route, input) => {
    const call = callOf(route, input);
    const headers = { [FRONT_HEADERS.address]: networkOf(c.env.address) };
    const response = await c.env.askLedger(new Request(new URL(call.path, c.req.url), { headers }));
    const decoded = decode(route, call, { status: response.status, headers: {}, text: await response.text() });
    if ("answer" in decoded) return decoded.answer;
    throw decoded.refusal ?? new Error(`The ledger answered ${response.status}.`);
  };
}

/** A browser gets a page. The API, and any client that does not ask for a page, gets JSON. */
export function onFrontError(error: Error, c: Context<Front>): Response | Promise<Response> {
  const refusal = refusalFor(error);
  const wantsPage = !c.req.path.startsWith("/v1/") && c.req.header("Accept")?.includes("text/html");
  return wantsPage ? sendPage(c, () => errorPage(refusal), ERROR_STATUS[refusal.code]) : errorResponse(refusal);
}
