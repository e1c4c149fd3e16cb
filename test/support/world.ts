import { join } from "node:path";
import { openDatabase } from "../../cli/storage/database.ts";
import { LedgerObject } from "../../worker/objects/ledger.ts";
import { frontApp } from "../../worker/routes/front-app.ts";
import { ADMIN_TOKEN, apiOf } from "./api.ts";
import { scratchFolder } from "./scratch.ts";
import { StrictKv } from "./strict-kv.ts";

/** Stands in for a Durable Object's state: a SQLite file, and an alarm that the World rings. */
class ObjectState {
  alarmAt = null;
  pending = [];
  waitUntil = (work) => this.pending.push(work);

  constructor(file = join(scratchFolder(), "object.db")) {
    this.sql = openDatabase(file, []);
    this.storage = {
      sql: { exec: (...statement) => ({ toArray: () => this.sql.query(...statement) }) },
      transactionSync: (work) => this.sql.transaction(work),
      getAlarm: async () => this.alarmAt,
      setAlarm: async (time) => {
        this.alarmAt = time;
      },
    };
  }
}

/** The real Worker and its objects in this process, on a clock that the test moves, with a strict KV. */
export class World {
  /** What reaching the ledger throws, while it is down. */
  ledgerFault = undefined;
  state = new ObjectState();

  constructor({ start = "2027-03-10T12:00:00Z", timeZone = "UTC", lagMs = 0, env = {} } = {}) {
    this.time = Date.parse(start);
    this.kv = new StrictKv(this.now, lagMs);
    const ledger = {
      fetch: async (...request) => {
        if (this.ledgerFault) throw new Error(this.ledgerFault);
        return this.object.fetch(new Request(...request));
      },
    };
    this.env = { ADMIN_TOKEN, TIME_ZONE: timeZone, ...env, BOARDS: this.kv, LEDGER: { getByName: () => ledger } };
    this.restart();
    this.api = apiOf((url, init) => this.front.request(url, init, this.env));
  }

  now = () => this.time;

  /** Loses everything held in memory, as an eviction or a redeploy does. */
  restart() {
    this.object = new LedgerObject(this.state, this.env, this.now);
    this.front = frontApp(this.now);
    return Promise.all(this.state.pending.splice(0));
  }

  async advance(ms) {
    const until = this.time + ms;
    while (this.state.alarmAt !== null && this.state.alarmAt <= until) {
      this.time = Math.max(this.time, this.state.alarmAt);
      this.state.alarmAt = null;
      await this.object.alarm();
    }
    this.time = until;
  }

  advanceTo(instant) {
    return this.advance(Date.parse(instant) - this.time);
  }
}

/** Every route that the Worker answers to the outside, as "METHOD /path". */
export function routesOf({ front, object }) {
  const routes = [...front.routes, ...object.app.routes].filter(({ path }) => !/\*$|^\/internal/.test(path));
  return [...new Set(routes.map(({ method, path }) => `${method} ${path}`))];
}
