import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "undici";
import { GUESSES, gatherCrowd, guesser, onceASecond, openContest, percentile95 } from "./entrants.ts";
import { amount, bounded, type Figure, ratio, timed } from "./figures.ts";
import { BenchServer, type Job, ratedGuesser } from "./server.ts";

const SECONDS = 20;
const BARE: Job = { method: "POST", path: "/bench/transaction" };

async function* crowdFigures(server: BenchServer): AsyncGenerator<Figure> {
  const crowd = await gatherCrowd(server, 200);
  const { code, players, send, guesses, sockets } = crowd;
  const bare: number[] = [];
  for (let half = 0; half < 2; half++) {
    await onceASecond(
      players.map(() => async () => bare.push(await timed(() => send(BARE)))),
      SECONDS / 2,
    );
    await onceASecond(players, SECONDS / 2);
    await sleep(1500);
  }
  yield ratio(
    "200 entrants with sockets, a guess a second each: 95th percentile, against a bare transaction",
    percentile95(guesses),
    percentile95(bare),
    "ms",
    { atMost: 2 },
  );
  yield bounded("429s to them, at one address (a lost guess stops the benchmark)", server.refusals, "", 0);
  yield bounded("The slowest finished word to reach one of 5 boards", crowd.worstLag(), "ms", 1000);
  yield {
    name: "Pushes to each entrant, for 25 finished words a second",
    measured: amount(crowd.pushes() / players.length / SECONDS, "/s"),
  };

  const wokeAt = (): Promise<number> => server.json({ method: "POST", path: `/bench/contest/${code}` });
  const before = await wokeAt();
  await sleep(15_000);
  const stillOpen = sockets.filter(({ readyState }) => readyState === WebSocket.OPEN).length;
  const slept = (await wokeAt()) > before;
  yield {
    name: "After 15 idle seconds",
    measured: `${slept ? "hibernated" : "awake"}, ${stillOpen} of ${sockets.length} sockets open`,
    target: "hibernated",
    met: slept,
  };
  await crowd.leave();
}

async function* classFigures(server: BenchServer): AsyncGenerator<Figure> {
  const contests = await Promise.all(Array.from({ length: 10 }, () => openContest(server, 30)));
  const ledgerRequests = async (): Promise<number> =>
    Number(await server.send({ method: "POST", path: "/bench/requests" }));
  const before = await ledgerRequests();
  if (before < contests.length) throw new Error("Making the contests was not counted, so the count is not working.");
  const guessers = contests.flatMap(({ path, entrants }) =>
    entrants.map(({ key }) => guesser((job) => server.send(job), path, key)),
  );
  for (const _ of GUESSES) await Promise.all(guessers.map((guess) => guess()));
  yield bounded("Requests to the ledger while ten contests are played", (await ledgerRequests()) - before, "", 0);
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
