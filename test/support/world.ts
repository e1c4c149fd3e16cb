import { join } from "node:path";
import { openDatabase } from "../../cli/storage/database.ts";
import { readPack } from "../../scripts/pack-files.ts";
import { Calendar } from "../../shared/ledger/calendar.ts";
import { Ledger } from "../../shared/ledger/ledger.ts";
import { LEDGER_MIGRATIONS } from "../../shared/ledger/migrations.ts";
import { Publisher } from "../../worker/boards/publisher.ts";
import { snapshotOf } from "../../worker/boards/snapshot.ts";
import { frontApp } from "../../worker/routes/front-app.ts";
import { ledgerApp } from "../../worker/routes/ledger-app.ts";
import { ADMIN_TOKEN, apiOf } from "./api.ts";
import { scratchFolder } from "./scratch.ts";
import { StrictKv } from "./strict-kv.ts";

const packs = {};
export const builtInPacks = (name) => (packs[name] ??= readPack(name));

/** The whole Worker in this process, on a clock that the test moves, with a strict KV. */
export class World {
  alarmAt = null;
  ledgerDown = false;

  constructor({
    start = "2027-03-10T12:00:00Z",
    timeZone = "UTC",
    lagMs = 0,
    env = {},
    file = join(scratchFolder(), "ledger.db"),
  } = {}) {
    this.time = Date.parse(start);
    this.timeZone = timeZone;
    this.kv = new StrictKv(this.now, lagMs);
    this.sql = openDatabase(file, LEDGER_MIGRATIONS);
    const reach = (work) => (this.ledgerDown ? Promise.reject(new Error("Durable Object is overloaded")) : work());
    const stub = {
      fetch: (request) => reach(async () => this.app.fetch(request)),
      recoverBoards: () => reach(() => this.publisher.heal().then(() => snapshotOf(this.ledger))),
    };
    this.env = { ADMIN_TOKEN, ...env, BOARDS: this.kv, LEDGER: { getByName: () => stub } };
    this.restart();
    this.api = apiOf((url, init) => this.front.request(url, init, this.env));
  }

  now = () => this.time;

  /** Loses everything held in memory, as an eviction or a redeploy does. */
  restart() {
    const alarm = {
      getAlarm: async () => this.alarmAt,
      setAlarm: async (time) => {
        this.alarmAt = time;
      },
    };
    this.ledger = new Ledger({ sql: this.sql, now: this.now, calendar: new Calendar(this.timeZone), builtInPacks });
    this.publisher = new Publisher(this.ledger, this.kv, alarm);
    this.app = ledgerApp(this.ledger, this.publisher, this.env);
    this.front = frontApp(this.now);
    return this.publisher.schedule();
  }

  async advance(ms) {
    const until = this.time + ms;
    while (this.alarmAt !== null && this.alarmAt <= until) {
      this.time = Math.max(this.time, this.alarmAt);
      this.alarmAt = null;
      await this.publisher.publish();
    }
    this.time = until;
  }

  advanceTo(instant) {
    return this.advance(Date.parse(instant) - this.time);
  }
}

/** Every route that the Worker answers, as "METHOD /path". */
export function routesOf({ front, app }) {
  const routes = [...front.routes, ...app.routes].filter(({ path }) => !path.endsWith("*"));
  return [...new Set(routes.map(({ method, path }) => `${method} ${path}`))];
}
