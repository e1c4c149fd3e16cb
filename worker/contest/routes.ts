import type { Context } from "hono";
import * as v from "valibot";
import { HOST_ACTIONS } from "../../shared/api/contests.ts";
import { Refusal } from "../../shared/api/errors.ts";
import { GuessRequest, Name } from "../../shared/api/requests.ts";
import { type Contest, reportOn } from "../../shared/contest/contest.ts";
import { giveUp, play } from "../../shared/game/rules.ts";
import { bodyOf, keyOf, nameIn, valid } from "../http/input.ts";
import { routesUnder } from "../http/routes.ts";
import type { Watchers } from "./watchers.ts";

/** What a contest's routes work with. */
export interface ContestParts {
  /** Throws a Refusal once the contest is deleted, so read it after any wait. */
  readonly contest: Contest;
  readonly watchers: Watchers;
  setAlarm(): Promise<void>;
  delete(): Promise<void>;
}

const route = routesUnder<ContestParts>("/v1/contests/:code");

function hosted(c: Context, { contest }: ContestParts): Contest {
  contest.requireHost(keyOf(c));
  return contest;
}

function watcherIn(c: Context): string | undefined {
  return valid(v.optional(Name), c.req.query("name"));
}

export const CONTEST_ROUTES = [
  route("GET", "", { limit: "poll" }, (c, { contest }) => c.json(contest.status(watcherIn(c)))),

  route("GET", "/live", { limit: "poll" }, (c, { contest, watchers }) => {
    if (c.req.header("Upgrade")?.toLowerCase() === "websocket") return watchers.add(contest, watcherIn(c));
    throw new Refusal("bad_request", `Open this as a WebSocket, or poll /v1/contests/${contest.store.setup.code}.`);
  }),

  route("PUT", "/players/:name", { limit: "write" }, (c, { contest }) => {
    const { name, created } = contest.enter(keyOf(c), nameIn(c));
    return c.json({ name }, created ? 201 : 200);
  }),

  route("POST", "/games", { limit: "guess" }, (c, { contest }) => c.json(contest.next(keyOf(c)))),

  route("POST", "/games/:id/guesses", { limit: "guess" }, async (c, parts) => {
    const { guess } = await bodyOf(c, GuessRequest);
    return c.json(parts.contest.judge(keyOf(c), c.req.param("id"), (game) => play(game, guess)));
  }),

  route("POST", "/games/:id/resign", { limit: "guess" }, (c, { contest }) =>
    c.json(contest.judge(keyOf(c), c.req.param("id"), (game) => ({ game: giveUp(game) }))),
  ),

  ...HOST_ACTIONS.map((action) =>
    route("POST", `/${action}`, { limit: "write" }, async (c, parts) => {
      hosted(c, parts).act(action);
      await parts.setAlarm();
      return c.json(parts.contest.status());
    }),
  ),

  route("DELETE", "/players/:name", { limit: "write" }, (c, parts) =>
    c.json(hosted(c, parts).setAdmission(nameIn(c), "removed")),
  ),

  route("POST", "/players/:name/readmit", { limit: "write" }, (c, parts) =>
    c.json(hosted(c, parts).setAdmission(nameIn(c), "reclaimable")),
  ),

  route("GET", "/report", { limit: "poll" }, (c, parts) => c.json(reportOn(hosted(c, parts)))),

  route("DELETE", "", { limit: "write" }, async (c, parts) => {
    const { code } = hosted(c, parts).store.setup;
    await parts.delete();
    return c.json({ code });
  }),
];
