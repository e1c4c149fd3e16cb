import { join } from "node:path";
import { openDatabase } from "../../cli/storage/database.ts";
import { ContestObject } from "../../worker/cloudflare/contest.ts";
import { LedgerObject } from "../../worker/cloudflare/ledger.ts";
import { frontApp } from "../../worker/front/app.ts";
import { ADMIN_TOKEN, apiOf } from "./api.ts";
import { scratchFolder } from "./scratch.ts";
import { StrictKv } from "./strict-kv.ts";

/** Stands in for a Durable Object's state: a SQLite file, and an alarm that the World rings. */
class ObjectState {
  alarmAt = null;
  pending = [];
  getWebSockets = () => [];
  waitUntil = (work) => this.pending.push(work);

  constructor(file = join(scratchFolder(), "object.db")) {
    this.sql = openDatabase(file, []);
    this.storage = {
      sql: { exec: (...statement) => ({ toArray: () => this.sql.query(...statement) }) },
      transactionSync: (work) => this.sql.transaction(work),
      deleteAll: async () => {
        for (const { name } of this.tables()) this.sql.query(`DROP TABLE ${name}`);
      },
      deleteAlarm: () => this.storage.setAlarm(null),
      getAlarm: async () => this.alarmAt,
      setAlarm: async (time) => {
        this.alarmAt = time;
      },
    };
  }

  tables() {
    return this.sql.query("SELECT name FROM sqlite_master WHERE type = 'table'");
  }
}

/** The real Worker and its objects in this process, on a clock that the test moves, with a strict KV. */
export class World {
  /** What reaching the ledger throws, while it is down. */
  ledgerFault = undefined;
  ledgerRequests = 0;
  state = new ObjectState();
  contestStates = new Map();

  constructor({ start = "2027-03-10T12:00:00Z", timeZone = "UTC", lagMs = 0, env = {} } = {}) {
    this.time = Date.parse(start);
    this.kv = new StrictKv(this.now, lagMs);
    const ledger = {
      fetch: async (...request) => {
        this.ledgerRequests += 1;
        if (this.ledgerFault) throw new Error(this.ledgerFault);
        return this.object.fetch(new Request(...request));
      },
    };
    this.env = {
      ADMIN_TOKEN,
      TIME_ZONE: timeZone,
      ...env,
      BOARDS: this.kv,
      LEDGER: { getByName: () => ledger },
      CONTESTS: { getByName: (code) => this.contest(code) },
    };
    this.restart();
    this.api = apiOf((url, init) => this.front.request(url, init, this.env));
  }

  now = () => this.time;

  contest(code) {
    if (!this.contestStates.has(code)) this.contestStates.set(code, new ObjectState());
    this.contests[code] ??= new ContestObject(this.contestStates.get(code), this.env, this.now);
    return this.contests[code];
  }

  /** Loses everything held in memory, as an eviction or a redeploy does. */
  restart() {
    this.contests = {};
    this.object = new LedgerObject(this.state, this.env, this.now);
    this.front = frontApp(this.now);
    return Promise.all(this.state.pending.splice(0));
  }

  async advance(ms) {
    const until = this.time + ms;
    for (;;) {
      const [code, state] =
        [[undefined, this.state], ...this.contestStates]
          .filter(([, { alarmAt }]) => alarmAt !== null && alarmAt <= until)
          .sort(([, a], [, b]) => a.alarmAt - b.alarmAt)[0] ?? [];
      if (!state) break;
      this.time = Math.max(this.time, state.alarmAt);
      state.alarmAt = null;
      await (code ? this.contest(code) : this.object).alarm();
    }
    this.time = until;
  }

  advanceTo(instant) {
    return this.advance(Date.parse(instant) - this.time);
  }
}

/** Every route that the Worker answers to the outside, as "METHOD /path". */
export function routesOf(world) {
  const routes = [world.front, world.object.app, world.contest("none").app]
    .flatMap((app) => app.routes)
    .filter(({ path }) => !/\*$|^\/internal/.test(path));
  return [...new Set(routes.map(({ method, path }) => `${method} ${path}`))];
}
