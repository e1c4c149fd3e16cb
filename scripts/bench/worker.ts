import { Pool } from "undici";
import { amount, bounded, type Figure, interleaved, median, ratio, timed } from "./figures.ts";
import { BenchServer, type Job, pickJob, ratedGuesser, resultJob } from "./server.ts";

const BOARD: Job = { method: "GET", path: "/v1/leaderboard" };
const FULL_BOARD: Job = { method: "GET", path: "/v1/leaderboard?limit=100" };
const LEAGUE: Job = { method: "GET", path: "/v1/league" };
/** Asked for as loopback, the page would have no invitation to draw. */
const PAGE: Job = { method: "GET", path: "/", host: "hangman.example.org" };
const QR_CODE: Job = { ...PAGE, path: `/qr.svg?url=http://${PAGE.host}/play` };
const ROUNDS = 7;

export async function* throughputFigures(server: BenchServer): AsyncGenerator<Figure> {
  const repeated = (job: Job, times: number) => (): Promise<number> => server.throughput(Array<Job>(times).fill(job));
  const reads = [{ method: "GET", path: "/bench/bare" } as const, BOARD, FULL_BOARD, LEAGUE].map((job) =>
    repeated(job, 2000),
  );
  const [bare = 0, board = 0, full = 0, league = 0] = await interleaved(ROUNDS, reads);
  yield ratio("`GET /v1/leaderboard`, against a bare Hono route", board, bare, "/s", { atLeast: 0.7 });
  yield ratio("The same with `limit=100`", full, bare, "/s");
  yield ratio("`GET /v1/league`, against that board of 100", league, full, "/s", { atLeast: 1 });

  const players = await Promise.all(Array.from({ length: 100 }, () => server.join()));
  const slots = ["english", "animals", "food"].flatMap((pack) =>
    ["easy", "medium", "hard"].map((list) => [pack, list]),
  );
  const results = async (): Promise<number> => {
    const jobs = slots.flatMap(([pack, list]) =>
      players.map(async ({ key }) => resultJob(key, await server.send(pickJob(key, pack, list)))),
    );
    return server.throughput(await Promise.all(jobs));
  };
  const [transaction = 0, result = 0] = await interleaved(ROUNDS, [
    repeated({ method: "POST", path: "/bench/transaction" }, 900),
    results,
  ]);
  yield ratio("`POST /v1/results`, against a bare Durable Object transaction", result, transaction, "/s", {
    atLeast: 0.5,
  });
}

export async function* rowFigures(server: BenchServer): AsyncGenerator<Figure> {
  const rows = JSON.parse(await server.send({ method: "POST", path: "/bench/rows" })) as Record<
    string,
    { read: number; written: number }
  >;
  const sum = (kind: "read" | "written", ...requests: string[]): number =>
    requests.reduce((total, request) => total + (rows[request]?.[kind] ?? Number.NaN), 0);
  yield bounded(
    "Rows written for one game, with a publish of its own",
    sum("written", "pick", "result", "publish"),
    "",
    30,
  );
  yield bounded("The same for a daily game", sum("written", "daily", "dailyResult", "publish"), "", 30);
  yield bounded("The same for a rated game of ten guesses", sum("written", "ratedGame", "publish"), "", 40);
  yield bounded("Rows read for a repeated `stats`", sum("read", "repeatedStats"), "", 9);
  yield { name: "Rows read for a pick and a result", measured: amount(sum("read", "pick", "result"), "") };
  yield { name: "Rows read for a publish", measured: amount(sum("read", "publish"), "") };
}

export async function* growthFigures(small: BenchServer, large: BenchServer): AsyncGenerator<Figure> {
  const sides = await Promise.all(
    [small, large].map(async (server) => ({ server, ...(await server.join()), times: new Map<string, number[]>() })),
  );
  for (let round = 0; round < 200; round++) {
    for (const { server, key, name, times } of sides) {
      const time = async (what: string, job: Job): Promise<string> => {
        const start = performance.now();
        const answer = await server.send(job);
        times.set(what, [...(times.get(what) ?? []), performance.now() - start]);
        return answer;
      };
      await time("result", resultJob(key, await time("pick", pickJob(key))));
      await time("player", { method: "GET", path: `/v1/players/${name}` });
      await time("board", BOARD);
      await time("league", LEAGUE);
      await time("publish", { method: "POST", path: "/bench/publish" });
    }
  }
  for (const what of sides[0]?.times.keys() ?? []) {
    const [few = 0, many = 0] = sides.map(({ times }) => median(times.get(what) ?? []));
    yield ratio(`A ${what} at 100,000 players, against 2,000`, many, few, "ms", { atMost: 1.25 });
  }
  const guessers = sides.map(({ server, key }) => ratedGuesser(server, key));
  const transaction = (): Promise<number> => timed(() => small.send({ method: "POST", path: "/bench/transaction" }));
  const [bare = 0, few = 0, many = 0] = await interleaved(1000, [transaction, ...guessers]);
  yield ratio("A rated guess at 100,000 players, against 2,000", many, few, "ms", { atMost: 1.25 });
  yield ratio("A rated guess, against a bare Durable Object transaction", few, bare, "ms", { atMost: 1.5 });
}

/** Times the first request that an isolate ever gets. The wait includes KV and the ledger, so it is above the CPU used. */
export async function* coldFigures(): AsyncGenerator<Figure> {
  const server = await BenchServer.start(2000, { fronts: 6 * ROUNDS });
  try {
    const { key } = await server.join();
    const jobs: Record<string, () => Promise<Job>> = {
      "`/v1/leaderboard?limit=100`": async () => FULL_BOARD,
      "the page": async () => PAGE,
      "the league's page": async () => ({ ...PAGE, path: "/?board=league" }),
      "the page's QR code": async () => QR_CODE,
      "a pick": async () => pickJob(key),
      "a result": async () => resultJob(key, await server.send(pickJob(key))),
    };
    let front = 0;
    for (const [what, jobFor] of Object.entries(jobs)) {
      for (let warm = 0; warm < 50; warm++) await server.send(await jobFor());
      const first = async (): Promise<number> => {
        const pool = new Pool(String((await server.miniflare?.unsafeGetDirectURL(`front${front++}`))?.origin));
        const job = await jobFor();
        return timed(() => server.send(job, pool)).finally(() => pool.destroy());
      };
      const [time = 0] = await interleaved(ROUNDS, [first]);
      yield bounded(`First request in an isolate, start to finish: ${what}`, time, "ms", 10);
    }
    const [later = 0] = await interleaved(101, [() => timed(() => server.send(PAGE))]);
    yield bounded("The page, in an isolate that has served it before", later, "ms", 10);
  } finally {
    await server.stop();
  }
}
