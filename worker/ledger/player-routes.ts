import { Hono } from "hono";
import { etag } from "hono/etag";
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
import type { GameService } from "../../shared/ledger/game-service.ts";
import { type Limiter, withinLimit } from "../http/guards.ts";
import { addressOf, bodyOf, keyOf, nameIn, valid } from "../http/input.ts";
import { sharedCommit } from "./shared-commit.ts";

export function playerRoutes(service: GameService, newNames: Limiter | undefined): Hono {
  const app = new Hono();
  const nextCommit = sharedCommit();

  app.get("/packs", async (c) => c.json(await service.packs()));

  app.get("/words", etag(), async (c) => {
    const words = await service.words(valid(WordsQuery, c.req.query()));
    return c.json(words, 200, { "Cache-Control": "no-cache" });
  });

  app.put("/players/:name", async (c) => {
    const key = keyOf(c);
    const wanted = nameIn(c);
    const { code } = await bodyOf(c, ClaimRequest);
    if (service.wouldAdd(key, wanted, code)) await withinLimit(newNames, addressOf(c), "new names from this address");
    const { name, created } = await service.claim(key, wanted, code);
    return c.json({ name }, created ? 201 : 200);
  });

  app.get("/players/:name", async (c) => c.json(await service.player(nameIn(c), valid(PlayerQuery, c.req.query()))));

  app.get("/players/:name/stats", async (c) => c.json(await service.stats(nameIn(c))));

  app.delete("/players/:name", async (c) => c.json(await service.deleteSelf(keyOf(c), nameIn(c))));

  app.post("/picks", async (c) => c.json(await service.pick(keyOf(c), await bodyOf(c, PickRequest))));

  app.post("/daily", async (c) => c.json(await service.daily(keyOf(c), await bodyOf(c, DailyRequest))));

  app.post("/games", async (c) => c.json(await service.game(keyOf(c), await bodyOf(c, GameRequest))));

  app.post("/games/:id/guesses", async (c) =>
    c.json(await service.guess(keyOf(c), c.req.param("id"), (await bodyOf(c, GuessRequest)).guess)),
  );

  app.post("/games/:id/resign", async (c) => c.json(await service.resign(keyOf(c), c.req.param("id"))));

  app.post("/results", async (c) => {
    const key = keyOf(c);
    const result = await bodyOf(c, ResultRequest);
    if (result.guesses.length > MAX_GUESSES)
      throw new Refusal("too_large", `A game has at most ${MAX_GUESSES} guesses.`);
    await nextCommit();
    return c.json(await service.report(key, result));
  });

  return app;
}
