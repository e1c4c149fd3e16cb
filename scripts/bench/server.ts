import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import type { Miniflare } from "miniflare";
import { Pool } from "undici";
import type { Refereed } from "../../shared/api/responses.ts";
import { openToken } from "../../shared/api/token.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { bundleWorker, localWorker } from "../local-worker.ts";
import { startRuntime } from "../loopback-runtime.ts";
import { CLI, envIn } from "./cli.ts";

export interface Job {
  method: "GET" | "PUT" | "POST" | "DELETE";
  path: string;
  key?: string;
  body?: unknown;
  /** The name that the server is asked by, if not its loopback address. */
  host?: string;
  /** The address that it comes from, if not its loopback one. */
  address?: string;
}

const CONNECTIONS = 32;
export const ADMIN_TOKEN = newKey();

/** A server on loopback: the Worker in workerd, or `hangman serve`. */
export class BenchServer {
  readonly #pool: Pool;
  #players = 0;
  refusals = 0;

  private constructor(
    readonly url: string,
    private readonly pid: number | undefined,
    private readonly end: () => Promise<unknown>,
    readonly miniflare?: Miniflare,
  ) {
    this.#pool = new Pool(url, { connections: CONNECTIONS, headersTimeout: 120_000 });
  }

  /** The built `hangman serve`, with an empty data folder. `under` is a command to run it with. */
  static async serve(scratch: string, under: readonly string[] = []): Promise<BenchServer> {
    const serve = [process.execPath, CLI, "serve", "--host", "127.0.0.1", "--port", "0", "--trust-proxy"];
    const [command = "", ...args] = [...under, ...serve];
    const child = spawn(command, args, {
      env: { ...envIn(scratch), PATH: process.env.PATH, ADMIN_TOKEN },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const kill = (): boolean => child.kill("SIGKILL");
    process.on("exit", kill);
    const end = async (): Promise<unknown> => process.off("exit", kill) && kill() && once(child, "close");
    for await (const line of createInterface(child.stdout)) {
      const [, url] = /hangman join (\S+)/.exec(line) ?? [];
      if (url) return new BenchServer(url, child.pid, end);
    }
    throw new Error("hangman serve did not start.");
  }

  /** The Worker, whose ledger holds a crowd. `fronts` more copies of the real Worker share the ledger and KV. Each is an isolate that no request has touched. */
  static async start(crowd: number, { fronts = 0, rateLimits = false } = {}): Promise<BenchServer> {
    const main = {
      ...localWorker("scripts/bench/workerd/index.ts"),
      // Miniflare's router for static files costs more than any route, and would flatter every ratio.
      assets: undefined,
      ...(!rateLimits && { ratelimits: {} }),
      bindings: { ADMIN_TOKEN },
    };
    const modules = bundleWorker("worker/index.ts");
    const workers = [
      {
        ...main,
        durableObjects: {
          LEDGER: { className: "LedgerObject", useSQLite: true },
          CONTESTS: { className: "ContestObject", useSQLite: true },
          BARE: { className: "BareObject", useSQLite: true },
        },
      },
      ...Array.from({ length: fronts }, (_, index) => ({
        ...main,
        name: `front${index}`,
        modules,
        durableObjects: {
          LEDGER: { className: "LedgerObject", scriptName: main.name },
          CONTESTS: { className: "ContestObject", scriptName: main.name },
        },
        unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
      })),
    ];
    const { miniflare, url, workerd } = await startRuntime(workers);
    const server = new BenchServer(url, workerd?.pid, () => miniflare.dispose(), miniflare);
    if (crowd > 0) await server.send({ method: "POST", path: `/bench/crowd/${crowd}` });
    await server.send({ method: "POST", path: "/bench/publish" });
    return server;
  }

  async send({ method, path, key, body, host, address }: Job, pool = this.#pool): Promise<string> {
    const headers = {
      ...(key && { authorization: `Bearer ${key}` }),
      ...(host && { host }),
      ...(address && { "x-forwarded-for": address, "cf-connecting-ip": address }),
    };
    const answer = await pool.request({ method, path, headers, body: JSON.stringify(body) });
    const text = await answer.body.text();
    if (answer.statusCode === 429) this.refusals += 1;
    else if (answer.statusCode >= 300) throw new Error(`${method} ${path} answered ${answer.statusCode}: ${text}`);
    return text;
  }

  async json<Answer>(job: Job): Promise<Answer> {
    return JSON.parse(await this.send(job)) as Answer;
  }

  /** The resident memory of its process, in MB. */
  async memory(): Promise<number> {
    return Number((await promisify(execFile)("ps", ["-o", "rss=", "-p", String(this.pid)])).stdout) / 1024;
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

  async join(address?: string): Promise<{ name: string; key: string }> {
    const player = { name: `bench${this.#players++}`, key: newKey() };
    await this.send({
      method: "PUT",
      path: `/v1/players/${player.name}`,
      key: player.key,
      address: address ?? player.name,
    });
    return player;
  }

  async stop(): Promise<void> {
    await this.#pool.destroy();
    await this.end();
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

/** Returns a function that makes a player's next rated guess, commonest letter first, and gives its milliseconds. */
export function ratedGuesser(server: BenchServer, key: string): () => Promise<number> {
  let game: Refereed["game"] | undefined;
  const post = async (path: string, body: object): Promise<Refereed["game"]> =>
    (JSON.parse(await server.send({ method: "POST", path, key, body })) as Refereed).game;
  return async () => {
    if (!game || game.outcome) game = await post("/v1/games", { mode: "rated" });
    const start = performance.now();
    game = await post(`/v1/games/${game.id}/guesses`, { guess: "eaiortnslcudpmhgbfywkvxzjq"[game.guesses.length] });
    return performance.now() - start;
  };
}
