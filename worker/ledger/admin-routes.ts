import { Hono } from "hono";
import * as v from "valibot";
import { KeyRequest, PackRequest } from "../../shared/api/admin.ts";
import { contestCode } from "../../shared/api/contests.ts";
import { PackName } from "../../shared/api/requests.ts";
import { exportStep, exportWhole } from "../../shared/backup/export.ts";
import { RestoreRequest, Step, WholeBackup } from "../../shared/backup/format.ts";
import type { Restore } from "../../shared/backup/restore.ts";
import type { ContestDirectory } from "../../shared/contest/directory.ts";
import { AdminService } from "../../shared/ledger/admin-service.ts";
import type { Ledger } from "../../shared/ledger/ledger.ts";
import { noSuchContest } from "../front/contest-gate.ts";
import { bodyOf, nameIn, valid } from "../http/input.ts";

const RestoreId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, "A restore's id is up to 64 letters, digits, - and _."));
const StepNumber = v.pipe(v.string(), v.digits("A step is a whole number."), v.transform(Number));

export function adminRoutes(ledger: Ledger, contests: ContestDirectory, restore: Restore): Hono {
  const admin = new AdminService(ledger);
  const app = new Hono();

  app.put("/packs/:name", async (c) => {
    const pack = await bodyOf(c, PackRequest);
    return c.json(admin.putPack(valid(PackName, c.req.param("name")), pack));
  });

  app.delete("/packs/:name", (c) => c.json(admin.removePack(valid(PackName, c.req.param("name")))));

  app.delete("/players/:name", (c) => c.json(admin.removePlayer(nameIn(c))));

  app.put("/players/:name/key", async (c) => {
    const { key } = await bodyOf(c, KeyRequest);
    const named = admin.resetKey(nameIn(c), key);
    await contests.setHostKey(ledger.players.withKey(key).id, key);
    return c.json(named);
  });

  app.put("/blocked/:name", (c) => c.json(admin.block(nameIn(c))));

  app.delete("/blocked/:name", (c) => c.json(admin.unblock(nameIn(c))));

  app.delete("/scores", (c) => c.json(admin.resetScores()));

  app.get("/contests", async (c) => c.json(await contests.list()));

  app.delete("/contests/:code", async (c) => {
    const code = contestCode(c.req.param("code"));
    if (!code || !contests.has(code)) throw noSuchContest();
    await contests.erase(code);
    return c.json({ code });
  });

  app.get("/export", async (c) => c.json(await exportStep(ledger, contests.objects, c.req.query("next"))));

  app.put("/restores/:id", async (c) =>
    c.json(await restore.begin(valid(RestoreId, c.req.param("id")), await bodyOf(c, RestoreRequest))),
  );

  app.put("/restores/:id/:step", async (c) =>
    c.json(await restore.add(c.req.param("id"), valid(StepNumber, c.req.param("step")), await bodyOf(c, Step))),
  );

  app.get("/backup", async (c) => c.json(await exportWhole(ledger, contests.objects)));

  app.put("/backup", async (c) => c.json(await restore.whole(await bodyOf(c, WholeBackup))));

  return app;
}
