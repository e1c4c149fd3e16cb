import { type Context, Hono } from "hono";
import * as v from "valibot";
import { HOST_ACTIONS } from "../../shared/api/contests.ts";
import { Refusal } from "../../shared/api/errors.ts";
import { GuessRequest, Name } from "../../shared/api/requests.ts";
import { type Contest, reportOn } from "../../shared/contest/contest.ts";
import type { ContestArchive } from "../../shared/contest/store.ts";
import { giveUp, play } from "../../shared/game/rules.ts";
import { notFound, onError } from "../http/errors.ts";
import { bodyOf, keyOf, nameIn, valid } from "../http/input.ts";

/** What a contest's routes need of its Durable Object. */
export interface ContestHome {
  /** Throws a Refusal when there is none at this code. */
  readonly contest: Contest;
  create(archive: ContestArchive): Promise<void>;
  /** Erases the contest. `delete` also takes it out of the ledger's directory. */
  erase(): Promise<void>;
  delete(): Promise<void>;
  setAlarm(): Promise<void>;
  watch(name: string | undefined): Response;
}

/** The routes that run in a contest's own object. */
export function contestApp(home: ContestHome): Hono {
  const app = new Hono().onError(onError).notFound(notFound);
  const routes = app.basePath("/v1/contests/:code");
  const hosted = (c: Context): Contest => {
    home.contest.requireHost(keyOf(c));
    return home.contest;
  };
  const watcher = (c: Context): string | undefined => valid(v.optional(Name), c.req.query("name"));

  routes.get("/live", (c) => {
    if (c.req.header("Upgrade")?.toLowerCase() === "websocket") return home.watch(watcher(c));
    throw new Refusal(
      "bad_request",
      `Open this as a WebSocket, or poll /v1/contests/${home.contest.store.setup.code}.`,
    );
  });

  routes.use(async (c, next) => {
    c.header("Cache-Control", "no-store");
    await next();
  });

  routes.get("/", (c) => c.json(home.contest.status(watcher(c))));

  routes.put("/players/:name", (c) => {
    const { name, created } = home.contest.enter(keyOf(c), nameIn(c));
    return c.json({ name }, created ? 201 : 200);
  });

  routes.post("/games", (c) => c.json(home.contest.next(keyOf(c))));

  routes.post("/games/:id/guesses", async (c) => {
    const { guess } = await bodyOf(c, GuessRequest);
    return c.json(home.contest.judge(keyOf(c), c.req.param("id"), (game) => play(game, guess)));
  });

  routes.post("/games/:id/resign", (c) =>
    c.json(home.contest.judge(keyOf(c), c.req.param("id"), (game) => ({ game: giveUp(game) }))),
  );

  for (const action of HOST_ACTIONS) {
    routes.post(`/${action}`, async (c) => {
      hosted(c).act(action);
      await home.setAlarm();
      return c.json(home.contest.status());
    });
  }

  routes.delete("/players/:name", (c) => c.json(hosted(c).setAdmission(nameIn(c), "removed")));

  routes.post("/players/:name/readmit", (c) => c.json(hosted(c).setAdmission(nameIn(c), "reclaimable")));

  routes.get("/report", (c) => c.json(reportOn(hosted(c))));

  routes.delete("/", async (c) => {
    const { code } = hosted(c).store.setup;
    await home.delete();
    return c.json({ code });
  });

  // The front passes on only /v1, so these are the ledger's alone.
  app.put("/internal/archive", async (c) => c.json((await home.create(await c.req.json())) ?? {}));
  app.get("/internal/archive", (c) => c.json(home.contest.store.archive()));
  app.delete("/internal/archive", async (c) => c.json((await home.erase()) ?? {}));
  app.put("/internal/host", async (c) => {
    const { hostKeyHash } = await c.req.json<{ hostKeyHash: string }>();
    home.contest.store.changeSetup({ hostKeyHash });
    return c.json({});
  });
  app.get("/internal/summary", (c) => {
    const { state, words, entrants } = home.contest.status();
    return c.json({ state, words, entrants, deletesAt: new Date(home.contest.deletesAt).toISOString() });
  });

  return app;
}
