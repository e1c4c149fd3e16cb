import { Hono } from "hono";
import { ContestRequest } from "../../shared/api/contests.ts";
import { Refusal } from "../../shared/api/errors.ts";
import type { Restore } from "../../shared/backup/restore.ts";
import type { ContestDirectory } from "../../shared/contest/directory.ts";
import { GameService } from "../../shared/ledger/game-service.ts";
import type { Ledger } from "../../shared/ledger/ledger.ts";
import { snapshotOf } from "../../shared/ledger/snapshot.ts";
import type { Bindings } from "../cloudflare/bindings.ts";
import { notFound, onError } from "../http/errors.ts";
import { requireAdmin } from "../http/guards.ts";
import { bodyOf, keyOf } from "../http/input.ts";
import { adminRoutes } from "./admin-routes.ts";
import { playerRoutes } from "./player-routes.ts";
import type { Publisher } from "./publisher.ts";

interface LedgerParts {
  ledger: Ledger;
  publisher: Publisher;
  contests: ContestDirectory;
  restore: Restore;
}

/** The routes that run beside the ledger, where parsing a pack or a backup is not held to a Worker's 10 ms. */
export function ledgerApp({ ledger, publisher, contests, restore }: LedgerParts, config: Bindings): Hono {
  const app = new Hono().onError(onError).notFound(notFound);

  app.use(async (c, next) => {
    c.header("Cache-Control", "no-store");
    if (restore.isUnderWay && !c.req.path.startsWith("/v1/admin/restores/")) {
      throw new Refusal(
        "unavailable",
        "This server is being restored from a backup. Try again when its host has finished.",
      );
    }
    const { changes } = ledger.scores;
    await next();
    // Most guesses end no game, and should not wait for the publisher to find that out.
    const isQuiet = c.req.method === "GET" || (c.req.path.endsWith("/guesses") && changes === ledger.scores.changes);
    if (!isQuiet) await publisher.schedule({ urgent: c.req.path.startsWith("/v1/admin/") });
    if (c.req.method === "DELETE" || c.req.path.startsWith("/v1/admin/")) await contests.eraseHostless();
  });
  // The front has checked too. This check does not depend on the two routers reading a path alike.
  app.use("/v1/admin/*", async (c, next) => {
    requireAdmin(c, config.ADMIN_TOKEN);
    await next();
  });
  // The front passes on only /v1, so nobody else can reach these.
  app.get("/internal/boards", async (c) => {
    await publisher.heal();
    return c.body(snapshotOf(ledger));
  });
  app.get("/internal/contests/:code", (c) => c.json(contests.has(c.req.param("code"))));
  app.delete("/internal/contests/:code", (c) => c.json(contests.forget(c.req.param("code")) ?? {}));
  app.route("/v1/admin", adminRoutes(ledger, contests, restore));
  app.post("/v1/contests", async (c) => c.json(await contests.create(keyOf(c), await bodyOf(c, ContestRequest))));
  app.get("/v1/contests", async (c) => c.json(await contests.list(ledger.players.withKey(keyOf(c)).id)));
  app.route("/v1", playerRoutes(new GameService(ledger, config.JOIN_CODE), config.NEW_NAMES));

  return app;
}
