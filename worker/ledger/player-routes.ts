import { etag } from "hono/etag";
import { ContestRequest, MAX_CONTEST_BODY_BYTES } from "../../shared/api/contests.ts";
import { Refusal } from "../../shared/api/errors.ts";
import {
  ClaimRequest,
  DailyRequest,
  GameRequest,
  GuessRequest,
  MAX_GUESSES,
  PickRequest,
  PlayerQuery,
  ResultRequest,
  WordsQuery,
} from "../../shared/api/requests.ts";
import { withinLimit } from "../http/guards.ts";
import { addressOf, bodyOf, keyOf, nameIn, valid } from "../http/input.ts";
import { route } from "./route.ts";

export const PLAYER_ROUTES = [
  route("GET", "/packs", { limit: "read" }, async (c, { service }) => c.json(await service.packs())),

  route("GET", "/words", { limit: "read" }, async (c, { service }) => {
    await etag()(c, async () => {
      c.res = c.json(await service.words(valid(WordsQuery, c.req.query())), 200, { "Cache-Control": "no-cache" });
    });
    return c.res;
  }),

  route("PUT", "/players/:name", { limit: "claim" }, async (c, { service, platform }) => {
    const key = keyOf(c);
    const wanted = nameIn(c);
    const { code } = await bodyOf(c, ClaimRequest);
    if (service.wouldAdd(key, wanted, code)) {
      await withinLimit(platform, "NEW_NAMES", addressOf(c), "new names from this address");
    }
    const { name, created } = await service.claim(key, wanted, code);
    return c.json({ name }, created ? 201 : 200);
  }),

  route("GET", "/players/:name", { limit: "read" }, async (c, { service }) =>
    c.json(await service.player(nameIn(c), valid(PlayerQuery, c.req.query()))),
  ),

  route("GET", "/players/:name/stats", { limit: "read" }, async (c, { service }) =>
    c.json(await service.stats(nameIn(c))),
  ),

  route("DELETE", "/players/:name", { limit: "write", publishes: "paced", hasErrands: true }, async (c, { service }) =>
    c.json(await service.deleteSelf(keyOf(c), nameIn(c))),
  ),

  // Dealing changes no board, but publishes in case an alarm was lost or a new day has come.
  route("POST", "/picks", { limit: "write", publishes: "paced" }, async (c, { service }) =>
    c.json(await service.pick(keyOf(c), await bodyOf(c, PickRequest))),
  ),

  route("POST", "/daily", { limit: "write", publishes: "paced" }, async (c, { service }) =>
    c.json(await service.daily(keyOf(c), await bodyOf(c, DailyRequest))),
  ),

  route("POST", "/games", { limit: "guess", publishes: "paced" }, async (c, { service }) =>
    c.json(await service.game(keyOf(c), await bodyOf(c, GameRequest))),
  ),

  route("POST", "/games/:id/guesses", { limit: "guess", publishes: "if-scored" }, async (c, { service }) =>
    c.json(await service.guess(keyOf(c), c.req.param("id"), (await bodyOf(c, GuessRequest)).guess)),
  ),

  route("POST", "/games/:id/resign", { limit: "guess", publishes: "paced" }, async (c, { service }) =>
    c.json(await service.resign(keyOf(c), c.req.param("id"))),
  ),

  route("POST", "/results", { limit: "write", publishes: "paced" }, async (c, { service, nextCommit }) => {
    const key = keyOf(c);
    const result = await bodyOf(c, ResultRequest);
    if (result.guesses.length > MAX_GUESSES) {
      throw new Refusal("too_large", `A game has at most ${MAX_GUESSES} guesses.`);
    }
    await nextCommit();
    return c.json(await service.report(key, result));
  }),

  route(
    "POST",
    "/contests",
    { limit: "write", body: MAX_CONTEST_BODY_BYTES, makesCode: "contest" },
    async (c, { contests }) => c.json(await contests.create(keyOf(c), await bodyOf(c, ContestRequest))),
  ),

  route("GET", "/contests", { limit: "read" }, async (c, { contests, ledger }) =>
    c.json(await contests.list(ledger.players.withKey(keyOf(c)).id)),
  ),
];
