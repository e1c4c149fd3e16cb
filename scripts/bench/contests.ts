import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool, WebSocket } from "undici";
import type { ContestAnswer, ContestStatus } from "../../shared/api/contests.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { liveUrl } from "../../shared/client/contest.ts";
import type { ContestUse, Figure } from "./figures.ts";
import { amount, bounded, ratio, timed } from "./figures.ts";
import type { Job } from "./server.ts";
import { BenchServer, ratedGuesser } from "./server.ts";

const SECONDS = 20;
const BARE: Job = { method: "POST", path: "/bench/transaction" };
/** Two misses and six hits: about what a word takes. */
const GUESSES = [..."zqplanet"];
const WORDS = [..."planet"]
  .flatMap((first, _, all) => all.slice(0, 2).map((last) => `${first}planet${last}`))
  .slice(0, 10);
const FREE_REQUESTS = 100_000;
const FREE_ROWS = 100_000;

interface Entrant {
  name: string;
  key: string;
}

async function openContest(
  server: BenchServer,
  size: number,
): Promise<{ path: string; code: string; entrants: Entrant[] }> {
  const body = { words: WORDS.map((word) => ({ word })) };
  const { code } = JSON.parse(
    await server.send({ method: "POST", path: "/v1/contests", key: (await server.join()).key, body }),
  ) as { code: string };
  const path = `/v1/contests/${code}`;
  const entrants = Array.from({ length: size }, (_, index) => ({ name: `pupil${index}`, key: newKey() }));
  await Promise.all(
    entrants.map(({ name, key }) => server.send({ method: "PUT", path: `${path}/players/${name}`, key })),
  );
  return { path, code, entrants };
}

/** Returns a function that makes an entrant's next guess, and says whether that finished a word. */
function guesser(
  send: (job: Job) => Promise<string>,
  path: string,
  key: string,
): (time?: (ms: number) => void) => Promise<boolean> {
  let [id, made] = ["", 0];
  return async (time) => {
    id ||= (JSON.parse(await send({ method: "POST", path: `${path}/games`, key })) as ContestAnswer).game.id;
    const start = performance.now();
    const body = { guess: GUESSES[made++] };
    const { game } = JSON.parse(
      await send({ method: "POST", path: `${path}/games/${id}/guesses`, key, body }),
    ) as ContestAnswer;
    time?.(performance.now() - start);
    if (game.guesses.length !== made) throw new Error("A guess was lost.");
    if (game.outcome) [id, made] = ["", 0];
    return game.outcome !== null;
  };
}

/** Has each of `acts` done once a second, spread evenly over the second. */
async function onceASecond(acts: readonly ((second: number) => Promise<unknown>)[], seconds: number): Promise<void> {
  const start = performance.now();
  await Promise.all(
    acts.map(async (act, index) => {
      for (let second = 0; second < seconds; second++) {
        await sleep(Math.max(0, start + 1000 * (second + index / acts.length) - performance.now()));
        await act(second);
      }
    }),
  );
}

async function watch(url: string, onPush: (text: string) => void): Promise<WebSocket> {
  const socket = new WebSocket(url);
  await once(socket, "message");
  socket.addEventListener("message", ({ data }) => onPush(String(data)));
  return socket;
}

function percentile95(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(0.95 * values.length)] ?? Number.NaN;
}

async function* crowdFigures(server: BenchServer): AsyncGenerator<Figure> {
  const pool = new Pool(server.url, { connections: 200 });
  const send = (job: Job): Promise<string> => server.send(job, pool);
  const { path, code, entrants } = await openContest(server, 200);
  const finishedAt = new Map<string, number>();
  const boards = Array.from({ length: 5 }, () => new Map<string, number>());
  let pushes = 0;
  const sockets = await Promise.all([
    ...entrants.map(({ name }) => watch(liveUrl(server.url, code, name), () => pushes++)),
    ...boards.map((seenAt) =>
      watch(liveUrl(server.url, code), (text) => {
        for (const { name, done } of (JSON.parse(text) as ContestStatus).standings) {
          if (!seenAt.has(`${name} ${done}`)) seenAt.set(`${name} ${done}`, performance.now());
        }
      }),
    ),
  ]);

  const guesses: number[] = [];
  const bare: number[] = [];
  const players = await Promise.all(
    entrants.map(async ({ name, key }, index) => {
      const guess = guesser(send, path, key);
      // Each starts at another point in their word, so that words are finished all the time.
      for (let ahead = 0; ahead < index % GUESSES.length; ahead++) await guess();
      let done = 0;
      return async () =>
        (await guess((ms) => guesses.push(ms))) && finishedAt.set(`${name} ${++done}`, performance.now());
    }),
  );
  for (let half = 0; half < 2; half++) {
    await onceASecond(
      entrants.map(() => async () => bare.push(await timed(() => send(BARE)))),
      SECONDS / 2,
    );
    await onceASecond(players, SECONDS / 2);
    await sleep(1500);
  }
  const lags = boards.flatMap((seenAt) =>
    [...finishedAt].map(([word, at]) => (seenAt.get(word) ?? Number.POSITIVE_INFINITY) - at),
  );
  yield ratio(
    "200 entrants with sockets, a guess a second each: 95th percentile, against a bare transaction",
    percentile95(guesses),
    percentile95(bare),
    "ms",
    { atMost: 2 },
  );
  yield bounded("429s to them, at one address (a lost guess stops the benchmark)", server.refusals, "", 0);
  yield bounded("The slowest finished word to reach one of 5 boards", Math.max(...lags), "ms", 1000);
  yield {
    name: "Pushes to each entrant, for 25 finished words a second",
    measured: amount(pushes / entrants.length / SECONDS, "/s"),
  };

  const use = async (): Promise<ContestUse> =>
    JSON.parse(await server.send({ method: "POST", path: `/bench/contest/${code}` }));
  const before = await use();
  await sleep(15_000);
  const stillOpen = sockets.filter(({ readyState }) => readyState === WebSocket.OPEN).length;
  const slept = (await use()).wokeAt > before.wokeAt;
  yield {
    name: "After 15 idle seconds",
    measured: `${slept ? "hibernated" : "awake"}, ${stillOpen} of ${sockets.length} sockets open`,
    target: "hibernated",
    met: slept,
  };
  for (const socket of sockets) socket.close();
  await pool.destroy();
}

async function* classFigures(server: BenchServer): AsyncGenerator<Figure> {
  const contests = await Promise.all(Array.from({ length: 10 }, () => openContest(server, 30)));
  const ledgerRequests = async (): Promise<number> =>
    Number(await server.send({ method: "POST", path: "/bench/requests" }));
  const before = await ledgerRequests();
  if (before < contests.length) throw new Error("Making the contests was not counted, so the count is not working.");
  const playWords =
    (path: string, count: number) =>
    async ({ key }: Entrant): Promise<void> => {
      const guess = guesser((job) => server.send(job), path, key);
      for (let made = 0; made < count * GUESSES.length; made++) await guess();
    };
  await Promise.all(
    contests.flatMap(({ path, entrants }, index) => entrants.map(playWords(path, index === 0 ? WORDS.length : 1))),
  );
  yield bounded("Requests to the ledger while ten contests are played", (await ledgerRequests()) - before, "", 0);

  const { requests, written } = JSON.parse(
    await server.send({ method: "POST", path: `/bench/contest/${contests[0]?.code}` }),
  ) as ContestUse;
  // Each entrant's page, first look, socket, first poll and last asking for a word, which this script does not make.
  const all = requests + 30 * 5;
  yield {
    name: "A class of 30 with ten words of eight guesses: requests, and rows written",
    measured: `${amount(all, "")}; ${amount(written, "")}`,
  };
  yield {
    name: "Such classes in a free day",
    measured: String(Math.floor(Math.min(FREE_REQUESTS / all, FREE_ROWS / written))),
  };
}

export async function* contestFigures(): AsyncGenerator<Figure> {
  const server = await BenchServer.start(0, { rateLimits: true });
  try {
    const players = await Promise.all(
      Array.from({ length: 40 }, async () => ratedGuesser(server, (await server.join()).key)),
    );
    await onceASecond(players, 60);
    yield bounded(
      "429s to 40 rated players at one address, a guess a second each for a minute",
      server.refusals,
      "",
      0,
    );
    yield* crowdFigures(server);
    yield* classFigures(server);
  } finally {
    await server.stop();
  }
}
