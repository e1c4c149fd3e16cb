import { Miniflare } from "miniflare";
import { Pool } from "undici";
import { newKey } from "../../shared/api/secrets.ts";
import { openToken } from "../../shared/api/token.ts";
import { bundleWorker, localWorker } from "../local-worker.ts";

export interface Job {
  method: "GET" | "PUT" | "POST";
  path: string;
  key?: string;
  body?: unknown;
}

const CONNECTIONS = 32;

/** A Miniflare on loopback, without the rate limits, whose ledger holds a crowd. */
export class BenchServer {
  readonly #pool: Pool;
  #players = 0;

  private constructor(
    readonly miniflare: Miniflare,
    readonly url: string,
  ) {
    this.#pool = new Pool(url, { connections: CONNECTIONS, headersTimeout: 120_000 });
  }

  /** `fronts` more copies of the real Worker share the ledger and KV. Each is an isolate that no request has touched. */
  static async start(crowd: number, fronts = 0): Promise<BenchServer> {
    const main = { ...localWorker("scripts/bench/workerd/index.ts"), ratelimits: {}, bindings: {} };
    const script = bundleWorker("worker/index.ts");
    const workers = [
      {
        ...main,
        durableObjects: {
          LEDGER: { className: "LedgerObject", useSQLite: true },
          BARE: { className: "BareObject", useSQLite: true },
        },
      },
      ...Array.from({ length: fronts }, (_, index) => ({
        ...main,
        name: `front${index}`,
        script,
        durableObjects: { LEDGER: { className: "LedgerObject", scriptName: main.name } },
        unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
      })),
    ];
    const miniflare = new Miniflare({ workers, host: "127.0.0.1", port: 0, cf: false });
    const server = new BenchServer(miniflare, (await miniflare.ready).origin);
    await server.send({ method: "POST", path: `/bench/crowd/${crowd}` });
    await server.send({ method: "POST", path: "/bench/publish" });
    return server;
  }

  async send({ method, path, key, body }: Job, pool = this.#pool): Promise<string> {
    const headers = key ? { authorization: `Bearer ${key}` } : {};
    const answer = await pool.request({ method, path, headers, body: JSON.stringify(body) });
    const text = await answer.body.text();
    if (answer.statusCode >= 300) throw new Error(`${method} ${path} answered ${answer.statusCode}: ${text}`);
    return text;
  }

  /** Requests a second, over all the connections. */
  async throughput(jobs: readonly Job[]): Promise<number> {
    const queue = jobs.values();
    const start = performance.now();
    const drain = async (): Promise<void> => {
      for (const job of queue) await this.send(job);
    };
    await Promise.all(Array.from({ length: CONNECTIONS }, drain));
    return (1000 * jobs.length) / (performance.now() - start);
  }

  async join(): Promise<{ name: string; key: string }> {
    const player = { name: `bench${this.#players++}`, key: newKey() };
    await this.send({ method: "PUT", path: `/v1/players/${player.name}`, key: player.key });
    return player;
  }

  async stop(): Promise<void> {
    await this.#pool.destroy();
    await this.miniflare.dispose();
  }
}

export function pickJob(key: string, pack = "english", difficulty = "hard"): Job {
  return { method: "POST", path: "/v1/picks", key, body: { pack, difficulty } };
}

/** The result of a game on this pick: two misses or so, then the word letter by letter. */
export function resultJob(key: string, picked: string): Job {
  const { token } = JSON.parse(picked) as { token: string };
  return {
    method: "POST",
    path: "/v1/results",
    key,
    body: { token, guesses: [...new Set(`zq${openToken(token)?.word}`)] },
  };
}
