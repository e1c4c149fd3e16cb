import { emptyConnection } from "../../cli/storage/database.ts";
import * as routes from "../../shared/api/routes.ts";
import { platformOf } from "../../worker/cloudflare/platform.ts";
import { ContestApp } from "../../worker/contest/app.ts";
import { frontApp } from "../../worker/front/app.ts";
import { LedgerApp } from "../../worker/ledger/app.ts";
import { ADMIN_TOKEN, apiOf } from "./api.ts";
import { StrictKv } from "./strict-kv.ts";

/** An object's storage: a database in memory, and an alarm that the World rings. */
class ObjectStorage {
  sql = emptyConnection();
  alarmAt = null;
  /** What setting the alarm throws. */
  alarmFault = undefined;
  /** The open sockets, each with what it was `sent`. */
  open = [];
  sockets = {
    all: (tag) => this.open.filter((socket) => tag === undefined || socket.tag === tag),
    count: (tag) => this.sockets.all(tag).length,
    accept: (tag, onOpen) => {
      const socket = {
        tag,
        sent: [],
        send: (text) => socket.sent.push(text),
        close: () => this.open.splice(this.open.indexOf(socket), 1),
      };
      this.open.push(socket);
      onOpen(socket);
      return new Response();
    },
  };
  scrub = () => undefined;
  alarm = {
    get: async () => this.alarmAt,
    set: async (time) => {
      if (this.alarmFault) throw new Error(this.alarmFault);
      this.alarmAt = time;
    },
  };

  async erase() {
    this.alarmAt = null;
    for (const { name } of this.tables()) this.sql.query(`DROP TABLE ${name}`);
  }

  tables() {
    return this.sql.query("SELECT name FROM sqlite_master WHERE type = 'table'");
  }
}

/** The real apps in this process, as Cloudflare hosts them, on a clock that the test moves and with a strict KV. */
export class World {
  /** What reaching the ledger throws, while it is down: a message, or an error. */
  ledgerFault = undefined;
  ledgerRequests = 0;
  /** What `hangman serve` would know of a change to `time`. */
  jumped = 0;
  state = new ObjectStorage();
  contestStates = new Map();

  /** `env` has Cloudflare's bindings, and `settings` those that only `hangman serve` makes. */
  constructor({ start = "2027-03-10T12:00:00Z", timeZone = "UTC", lagMs = 0, env = {}, settings = {} } = {}) {
    this.time = Date.parse(start);
    this.kv = new StrictKv(this.now, lagMs);
    this.settings = settings;
    const ledger = {
      fetch: async (request) => {
        this.ledgerRequests += 1;
        if (this.ledgerFault)
          throw typeof this.ledgerFault === "string" ? new Error(this.ledgerFault) : this.ledgerFault;
        return this.ledger.fetch(request);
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
    this.api = apiOf(this.fetch);
  }

  now = () => this.time;

  fetch = (url, init) => {
    const address = new Headers(init?.headers).get("cf-connecting-ip") ?? "unknown";
    return this.front.request(url, init, { ...this.platform, address });
  };

  get platform() {
    const platform = platformOf(this.env);
    return {
      ...platform,
      now: this.now,
      jumped: () => this.jumped,
      settings: { ...platform.settings, ...this.settings },
    };
  }

  contest(code) {
    if (!this.contestStates.has(code)) this.contestStates.set(code, new ObjectStorage());
    this.contests[code] ??= new ContestApp(this.contestStates.get(code), this.platform);
    return this.contests[code];
  }

  /** Loses everything held in memory, as an eviction or a redeploy does. */
  restart() {
    this.contests = {};
    this.ledger = new LedgerApp(this.state, this.platform);
    this.front = frontApp();
    return this.ledger.catchUp();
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
      await (code ? this.contest(code) : this.ledger).alarm();
      await this.ledger.parts.chat.posting;
    }
    this.time = until;
  }

  advanceTo(instant) {
    return this.advance(Date.parse(instant) - this.time);
  }
}

/** Every route of the API, as "METHOD /path". */
export const API_ROUTES = Object.values(routes)
  .map(({ line }) => line)
  .sort();
