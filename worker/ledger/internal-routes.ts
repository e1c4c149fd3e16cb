import { Hono } from "hono";
import { snapshotOf } from "../../shared/ledger/snapshot.ts";
import type { Publisher } from "./publisher.ts";
import type { LedgerParts } from "./route.ts";

/** What the front and the contests ask of the ledger. */
export function internalRoutes(
  { ledger, contests, groups, signIns, gradebook, restore }: LedgerParts,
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

  app.get("/unblocked/:name", (c) => {
    ledger.players.refuseIfBlocked(c.req.param("name"));
    return c.json({});
  });

  app.put("/contests/:code", async (c) => {
    gradebook.take(c.req.param("code"), await c.req.json());
    return c.json({});
  });

  app.delete("/contests/:code", async (c) => {
    await contests.erase(c.req.param("code"));
    return c.json({});
  });

  app.get("/groups/:code/roster", (c) => c.json(signIns.roster(groups.get(c.req.param("code")))));

  app.post("/groups/:code/admissions", async (c) => {
    const { keyHash, contest } = await c.req.json<{ keyHash: string; contest: string }>();
    return c.json(signIns.admit(c.req.param("code"), keyHash, contest));
  });

  return app;
}
