import * as v from "valibot";
import { KeyRequest, MAX_ADMIN_BODY_BYTES, PackRequest, PlayersQuery } from "../../shared/api/admin.ts";
import { noSuchContest } from "../../shared/api/contests.ts";
import { PackName } from "../../shared/api/requests.ts";
import { exportStep, exportWhole } from "../../shared/backup/export.ts";
import { ExportQuery, RestoreRequest, Step, WholeBackup } from "../../shared/backup/format.ts";
import { bodyOf, codeIn, nameIn, valid } from "../http/input.ts";
import { route } from "./route.ts";

const RestoreId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, "A restore's id is up to 64 letters, digits, - and _."));
const StepNumber = v.pipe(v.string(), v.digits("A step is a whole number."), v.transform(Number));

const ADMIN = { limit: "admin" } as const;
const LARGE = { ...ADMIN, body: MAX_ADMIN_BODY_BYTES };
const REMOVING = { ...ADMIN, publishes: "at-once", hasErrands: true } as const;
const RESTORING = { ...LARGE, ...REMOVING, restores: true } as const;

export const ADMIN_ROUTES = [
  route("PUT", "/admin/packs/:name", LARGE, async (c, { admin }) => {
    const pack = await bodyOf(c, PackRequest);
    return c.json(admin.putPack(valid(PackName, c.req.param("name")), pack));
  }),

  route("DELETE", "/admin/packs/:name", ADMIN, (c, { admin }) =>
    c.json(admin.removePack(valid(PackName, c.req.param("name")))),
  ),

  route("DELETE", "/admin/players/:name", REMOVING, (c, { admin }) => c.json(admin.removePlayer(nameIn(c)))),

  route("GET", "/admin/players", ADMIN, (c, { admin }) => c.json(admin.players(valid(PlayersQuery, c.req.query())))),

  route("PUT", "/admin/players/:name/key", { ...ADMIN, hasErrands: true }, async (c, { admin }) =>
    c.json(admin.resetKey(nameIn(c), (await bodyOf(c, KeyRequest)).key)),
  ),

  route("GET", "/admin/blocked", ADMIN, (c, { admin }) => c.json(admin.blocked())),

  route("PUT", "/admin/blocked/:name", REMOVING, (c, { admin }) => c.json(admin.block(nameIn(c)))),

  // A name is listed as it is compared, which may not be a valid name.
  route("DELETE", "/admin/blocked/:name", ADMIN, (c, { admin }) => c.json(admin.unblock(c.req.param("name")))),

  route("DELETE", "/admin/scores", { ...ADMIN, publishes: "at-once" }, (c, { admin }) => c.json(admin.resetScores())),

  route("GET", "/admin/contests", ADMIN, async (c, { contests }) => c.json(await contests.list())),

  route("DELETE", "/admin/contests/:code", ADMIN, async (c, { contests }) => {
    const code = codeIn(c);
    if (!contests.hostOf(code)) throw noSuchContest();
    await contests.erase(code);
    return c.json({ code });
  }),

  route("GET", "/admin/groups", ADMIN, (c, { groups }) => c.json(groups.list())),

  route("DELETE", "/admin/groups/:code", { ...ADMIN, hasErrands: true }, (c, { groups }) => {
    groups.delete(groups.get(codeIn(c)));
    return c.json({ code: codeIn(c) });
  }),

  route("GET", "/admin/export", ADMIN, async (c, { ledger, contests }) =>
    c.json(await exportStep(ledger, contests.objects, valid(ExportQuery, c.req.query()))),
  ),

  route("PUT", "/admin/restores/:id", RESTORING, async (c, { restore }) =>
    c.json(restore.begin(valid(RestoreId, c.req.param("id")), await bodyOf(c, RestoreRequest))),
  ),

  route("PUT", "/admin/restores/:id/:step", RESTORING, async (c, { restore }) =>
    c.json(await restore.add(c.req.param("id"), valid(StepNumber, c.req.param("step")), await bodyOf(c, Step))),
  ),

  route("GET", "/admin/backup", ADMIN, async (c, { ledger, contests }) =>
    c.json(await exportWhole(ledger, contests.objects)),
  ),

  route("PUT", "/admin/backup", { ...LARGE, ...REMOVING }, async (c, { restore }) =>
    c.json(await restore.whole(await bodyOf(c, WholeBackup))),
  ),
];
