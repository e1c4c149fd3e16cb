import { Hono } from "hono";
import { snapshotOf } from "../../shared/ledger/snapshot.ts";
import type { Publisher } from "./publisher.ts";
import type { LedgerParts } from "./route.ts";

/** What the front and the contests ask of the ledger. */
export function internalRoutes(
  { ledger, contests, groups, gradebook, restore }: LedgerParts,
  publisher: Publisher,
): Hono {
  const app = new Hono().use((_, next) => {
    restore.refuseIfUnderWay();
    return next();
  });

  app.get("/ready", (c) => c.json({}));

  app.get("/boards", async (c) => {
    await publisher.heal();
    return c.json(snapshotOf(ledger));
  });

  app.get("/unblocked/:name", (c) => c.json(ledger.players.refuseIfBlocked(c.req.param("name")) ?? {}));

  app.put("/contests/:code", async (c) => c.json(gradebook.take(c.req.param("code"), await c.req.json()) ?? {}));

  app.delete("/contests/:code", async (c) => c.json((await contests.erase(c.req.param("code"))) ?? {}));

  app.get("/groups/:code/roster", (c) => c.json(groups.roster(groups.get(c.req.param("code")))));

  app.post("/groups/:code/admissions", async (c) => {
    const { keyHash, contest } = await c.req.json<{ keyHash: string; contest: string }>();
    return c.json(groups.admit(c.req.param("code"), keyHash, contest));
  });

  return app;
}
