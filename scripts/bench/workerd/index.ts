// The real Worker, with the baselines and the set-up routes that the benchmark needs beside it.
import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";
import { Calendar } from "../../../shared/ledger/calendar.ts";
import { Ledger } from "../../../shared/ledger/ledger.ts";
import { snapshotOf } from "../../../worker/boards/snapshot.ts";
import worker, { LedgerObject as RealLedgerObject } from "../../../worker/index.ts";
import { builtInPacks } from "../../../worker/objects/built-in-packs.ts";
import { sqlOf } from "../../../worker/objects/sql.ts";
import { addCrowd } from "./crowd.ts";
import { type Rows, rowsPerRequest } from "./rows.ts";

interface Bindings {
  BOARDS: KVNamespace;
  LEDGER: DurableObjectNamespace<LedgerObject>;
  BARE: DurableObjectNamespace<BareObject>;
}

export class LedgerObject extends RealLedgerObject {
  crowd(players: number): void {
    const { sql, calendar } = this.ledger();
    addCrowd(sql, players, calendar.dayAt(Date.now()));
  }

  /** What the publisher does at each write, without its pacing. */
  publishNow(): Promise<void> {
    return this.env.BOARDS.put("boards", snapshotOf(this.ledger()));
  }

  private ledger(): Ledger {
    return new Ledger({ sql: sqlOf(this.ctx.storage), now: Date.now, calendar: new Calendar(), builtInPacks });
  }
}

export class BareObject extends DurableObject {
  #ready = false;

  override fetch(): Response {
    const { storage } = this.ctx;
    if (!this.#ready) storage.sql.exec("CREATE TABLE IF NOT EXISTS counter (id INTEGER PRIMARY KEY, count INTEGER)");
    this.#ready = true;
    const count = "INSERT INTO counter VALUES (1, 1) ON CONFLICT DO UPDATE SET count = count + 1 RETURNING count";
    return Response.json(storage.transactionSync(() => storage.sql.exec(count).one()));
  }

  rows(players: number): Promise<Record<string, Rows>> {
    return rowsPerRequest(this.ctx.storage, players);
  }
}

const bench = new Hono<{ Bindings: Bindings }>()
  .basePath("/bench")
  .get("/bare", (c) => c.json({ ok: true }))
  .post("/transaction", (c) => c.env.BARE.getByName("bare").fetch("http://bare/"))
  .post("/rows", async (c) => Response.json(await c.env.BARE.getByName("rows").rows(2000)))
  .post("/crowd/:players", async (c) =>
    c.json((await c.env.LEDGER.getByName("ledger").crowd(Number(c.req.param("players")))) ?? {}),
  )
  .post("/publish", async (c) => c.json((await c.env.LEDGER.getByName("ledger").publishNow()) ?? {}));

export default {
  fetch: (request: Request, env: Bindings) => (request.url.includes("/bench/") ? bench : worker).fetch(request, env),
};
