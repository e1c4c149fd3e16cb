import { Hono } from "hono";
import { KeyRequest, PackRequest } from "../../shared/api/admin.ts";
import { Name, PackName } from "../../shared/api/requests.ts";
import { AdminService } from "../../shared/ledger/admin-service.ts";
import { exportBackup, importBackup } from "../../shared/ledger/backup.ts";
import { Backup } from "../../shared/ledger/backup-format.ts";
import type { Ledger } from "../../shared/ledger/ledger.ts";
import { bodyOf, valid } from "./input.ts";

export function adminRoutes(ledger: Ledger): Hono {
  const admin = new AdminService(ledger);
  const app = new Hono();

  app.put("/packs/:name", async (c) => {
    const { words } = await bodyOf(c, PackRequest);
    return c.json(admin.putPack(valid(PackName, c.req.param("name")), words));
  });

  app.delete("/packs/:name", (c) => c.json(admin.removePack(valid(PackName, c.req.param("name")))));

  app.delete("/players/:name", (c) => c.json(admin.removePlayer(valid(Name, c.req.param("name")))));

  app.put("/players/:name/key", async (c) => {
    const { key } = await bodyOf(c, KeyRequest);
    return c.json(admin.resetKey(valid(Name, c.req.param("name")), key));
  });

  app.delete("/scores", (c) => c.json(admin.resetScores()));

  app.get("/backup", (c) => c.json(exportBackup(ledger)));

  app.put("/backup", async (c) => c.json(importBackup(ledger, await bodyOf(c, Backup))));

  return app;
}
