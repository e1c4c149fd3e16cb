// The real Worker, with the baselines and the set-up routes that the benchmark needs beside it.

import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";
import { snapshotOf } from "../../../shared/ledger/snapshot.ts";
import type { Bindings } from "../../../worker/cloudflare/platform.ts";
import worker, { ContestObject as RealContestObject, LedgerObject as RealLedgerObject } from "../../../worker/index.ts";
import type { ObjectUse } from "../figures.ts";
import { addCrowd } from "./crowd.ts";
import { type Rows, rowsPerRequest } from "./rows.ts";

interface BenchBindings {
  LEDGER: DurableObjectNamespace;
  CONTESTS: DurableObjectNamespace;
  BARE: DurableObjectNamespace<BareObject>;
}

/** Not in an object, which forgets when it sleeps. */
const allUse: ObjectUse = { requests: 0, written: 0 };

function meter({ storage }: DurableObjectState): void {
  const [exec, setAlarm] = [storage.sql.exec.bind(storage.sql), storage.setAlarm.bind(storage)];
  storage.sql.exec = ((statement: string, ...values: unknown[]) => {
    const cursor = exec(statement, ...values);
    const rows = cursor.toArray();
    allUse.written += cursor.rowsWritten;
    return { toArray: () => rows };
  }) as typeof exec;
  storage.setAlarm = (time) => {
    allUse.written += 1;
    return setAlarm(time);
  };
}

export class ContestObject extends RealContestObject {
  readonly #wokeAt = Date.now();

  constructor(state: DurableObjectState, env: Bindings) {
    super(state, env);
    meter(state);
  }

  override alarm(): Promise<void> {
    allUse.requests += 1;
    return super.alarm();
  }

  override async fetch(request: Request): Promise<Response> {
    if (request.url.includes("/bench/")) return Response.json(this.#wokeAt);
    allUse.requests += 1;
    return super.fetch(request);
  }
}

let ledgerRequests = 0;

export class LedgerObject extends RealLedgerObject {
  constructor(
    state: DurableObjectState,
    private readonly env: Bindings,
  ) {
    super(state, env);
    meter(state);
  }

  override async fetch(request: Request): Promise<Response> {
    const [, area, task, players] = new URL(request.url).pathname.split("/");
    if (area !== "bench") {
      ledgerRequests += 1;
      allUse.requests += 1;
      return super.fetch(request);
    }
    const { ledger } = this.app.parts;
    if (task === "requests") return Response.json(ledgerRequests);
    if (task === "use") return Response.json(allUse);
    if (task === "crowd") addCrowd(ledger.sql, Number(players), ledger.today());
    // What the publisher does at each write, without its pacing.
    else await this.env.BOARDS.put("boards", snapshotOf(ledger));
    return Response.json({});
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

const bench = new Hono<{ Bindings: BenchBindings }>()
  .basePath("/bench")
  .get("/bare", (c) => c.json({ ok: true }))
  .post("/transaction", (c) => c.env.BARE.getByName("bare").fetch("http://bare/"))
  .post("/rows", async (c) => Response.json(await c.env.BARE.getByName("rows").rows(2000)))
  .post("/contest/:code", (c) => c.env.CONTESTS.getByName(c.req.param("code")).fetch(c.req.url))
  .post("/*", (c) => c.env.LEDGER.getByName("ledger").fetch(c.req.url));

export default {
  fetch: (request: Request, env: BenchBindings & Bindings) =>
    request.url.includes("/bench/") ? bench.fetch(request, env) : worker.fetch(request, env),
};
