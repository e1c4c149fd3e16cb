import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newKey } from "../../shared/base/secrets.ts";
import { GUESSES, gatherCrowd, guesser, onceASecond, percentile95 } from "./entrants.ts";
import { amount, bounded, type Figure, interleaved, median, ratio, timed } from "./figures.ts";
import { finishedContest, HOST_KEY, restoreTerm } from "./made-up-backup.ts";
import { BenchServer, ratedGuesser } from "./server.ts";

const SOAK_MINUTES = 10;

/** Gives a function that measures rated guesses a second, by 32 players at once. */
async function guessRate(server: BenchServer): Promise<() => Promise<number>> {
  const players = await Promise.all(
    Array.from({ length: 32 }, async () => ratedGuesser(server, (await server.join()).key)),
  );
  const each = 60;
  const play = async (guess: () => Promise<number>): Promise<void> => {
    for (let made = 0; made < each; made++) await guess();
  };
  return async () => (1000 * each * players.length) / (await timed(() => Promise.all(players.map(play))));
}

/** The slowest guess in a contest of the largest size, while its host reads its report and marks again and again. */
async function slowestGuessBesideReport(server: BenchServer): Promise<{ slowest: number; bytes: number }> {
  const archive = finishedContest(0, 499, 200, false);
  await restoreTerm(server, 0, [archive]);
  const [path, key] = [`/v1/contests/${archive.setup.code}`, newKey()];
  await server.send({ method: "PUT", path: `${path}/players/late`, key });
  const guess = guesser((job) => server.send(job), path, key);
  await guess();
  let [bytes, isReading] = [0, true];
  const reading = (async () => {
    for (let round = 0; round < 3; round++) {
      await server.send({ method: "GET", path: `${path}/marks`, key: HOST_KEY });
      bytes = (await server.send({ method: "GET", path: `${path}/report`, key: HOST_KEY })).length;
    }
    isReading = false;
  })();
  const times: number[] = [];
  while (isReading) await guess((ms) => times.push(ms)).then(() => sleep(25));
  await reading;
  return { slowest: Math.max(...times), bytes };
}

export async function* serveFigures(scratch: string): AsyncGenerator<Figure> {
  const [node, workerd] = [await BenchServer.serve(scratch), await BenchServer.start(0)];
  try {
    const crowd = await gatherCrowd(node, 40);
    await onceASecond(crowd.players, 30);
    yield bounded("`serve`: memory with a class of 40, each guessing once a second", await node.memory(), "MB", 150);
    await crowd.leave();

    const [ours = 0, theirs = 0] = await interleaved(7, [await guessRate(node), await guessRate(workerd)]);
    yield ratio("`serve`: rated guesses, against workerd", ours, theirs, "/s", { atLeast: 1.2 });

    for (const [host, server] of [
      ["`serve`", node],
      ["workerd", workerd],
    ] as const) {
      const { slowest, bytes } = await slowestGuessBesideReport(server);
      const name = `${host}: the slowest guess while a report of 500 by 200 (${amount(bytes / 1e6, "MB")}) is read`;
      yield bounded(name, slowest, "ms", 100);
    }
    if (node.refusals > 0) throw new Error("A rate limit refused some requests, so these figures are wrong.");
  } finally {
    await Promise.all([node.stop(), workerd.stop()]);
  }
}

/** A laptop's disk: strace holds up every sync, SQLite's own among them, and lists them. */
export async function* slowDiskFigures(scratch: string): AsyncGenerator<Figure> {
  const [syncs, list] = ["fsync,fdatasync", join(scratch, "syncs.txt")];
  const slowed = ["-e", `trace=${syncs}`, "-e", `inject=${syncs}:delay_exit=10ms`];
  const server = await BenchServer.serve(scratch, ["strace", "-Dfqq", "--seccomp-bpf", "-o", list, ...slowed]);
  const syncsSoFar = (): number => readFileSync(list, "utf8").split("DELAYED").length - 1;
  try {
    const crowd = await gatherCrowd(server, 500);
    const before = syncsSoFar();
    await onceASecond(crowd.players, 60);
    await sleep(1500);
    yield {
      name: "`serve`: 500 entrants for a minute, when each sync takes 10 ms: 95th percentile",
      measured: amount(percentile95(crowd.guesses), "ms"),
    };
    yield bounded("The same: the slowest finished word to reach one of 5 boards", crowd.worstLag(), "ms", 1000);
    yield { name: "The same: guesses to a sync", measured: amount(crowd.guesses.length / (syncsSoFar() - before), "") };
    await crowd.leave();
  } finally {
    await server.stop();
  }
}

export async function* soakFigures(scratch: string): AsyncGenerator<Figure> {
  const server = await BenchServer.serve(scratch);
  try {
    const crowd = await gatherCrowd(server, 500, 2 + Math.ceil((60 * SOAK_MINUTES) / GUESSES.length));
    const samples: number[] = [];
    const sampler = setInterval(async () => samples.push(await server.memory()), 5000);
    await onceASecond(crowd.players, 60 * SOAK_MINUTES).finally(() => clearInterval(sampler));
    await sleep(1500);
    const inMinute = (minute: number): number => median(samples.slice(12 * (minute - 1), 12 * minute));
    yield {
      name: `\`serve\`: 500 entrants with sockets, a guess a second each for ${SOAK_MINUTES} minutes: 95th percentile`,
      measured: amount(percentile95(crowd.guesses), "ms"),
    };
    yield bounded("The same: the slowest finished word to reach one of 5 boards", crowd.worstLag(), "ms", 1000);
    yield ratio("The same: memory in the last minute, against the third", inMinute(SOAK_MINUTES), inMinute(3), "MB", {
      atMost: 1.1,
    });
    await crowd.leave();
  } finally {
    await server.stop();
  }
}
