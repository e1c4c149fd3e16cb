import { setTimeout as sleep } from "node:timers/promises";
import type { CreatedGroup, GroupResults } from "../../shared/api/groups.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { GUESSES, guesser, madeUpWords, openContest } from "./entrants.ts";
import { amount, bounded, type Figure, interleaved, type ObjectUse, ratio, timed } from "./figures.ts";
import { finishedContest, GROUP, HOST_KEY, restoreTerm } from "./made-up-backup.ts";
import { ADMIN_TOKEN, BenchServer, type Job } from "./server.ts";

const RESULTS: Job = { method: "GET", path: `/v1/groups/${GROUP}/results`, key: HOST_KEY };

/** Cloudflare's free allowances. The Worker and its objects each have that many requests. */
const FREE_A_DAY = { requests: 100_000, rowsWritten: 100_000, hoursAwake: 28 };

/** What a lesson costs beyond the requests that this script makes. */
const LESSON = {
  hours: 0.75,
  /** For each pupil: the group's title, the socket, two looks at the contest and the last asking for a word. */
  pageRequests: 5,
  /** Each pupil's own page, twice a minute for five minutes. */
  homeRequests: 10,
  /**
   * 330 changes of marks come at random, one every 8.2 s, and the first waits 8 s for others to join it. Each handover is
   * an alarm set, its ringing, and a call to the ledger.
   */
  handovers: Math.ceil(2700 / (8.2 + 8)),
  /** The ledger may be awake for all of a school day. */
  ledgerHours: 8,
};

function term(server: BenchServer, members: number, contests: number): Promise<void> {
  return restoreTerm(
    server,
    members,
    Array.from({ length: contests }, (_, index) => finishedContest(index, members, 10, true)),
  );
}

/** A new group with a contest, and a signed-in key for each member. */
async function groupContest(
  server: BenchServer,
  size: number,
  words: number,
): Promise<{ path: string; group: string; keys: string[] }> {
  const { key } = await server.join();
  const names = Array.from({ length: size }, (_, index) => `pupil ${index}`);
  const post = <Answer>(path: string, body: object): Promise<Answer> =>
    server.json({ method: "POST", path, key, body });
  const { code, members } = await post<CreatedGroup>("/v1/groups", { title: "7b", members: names });
  const contest = await post<{ code: string }>("/v1/contests", { words: madeUpWords(words), group: code });
  const keys = members.map(() => newKey());
  for (const [index, body] of members.entries()) {
    await server.send({ method: "PUT", path: `/v1/groups/${code}/session`, key: keys[index], body });
  }
  return { path: `/v1/contests/${contest.code}`, group: `/v1/groups/${code}`, keys };
}

async function* gradebookFigures(server: BenchServer): AsyncGenerator<Figure> {
  const timeAt = async (members: number, contests: number): Promise<number> => {
    await term(server, members, contests);
    const { members: rows } = await server.json<GroupResults>(RESULTS);
    if (rows.flatMap(({ marks }) => marks.filter(Boolean)).length !== members * contests)
      throw new Error("Marks are missing.");
    await sleep(3000);
    return (await interleaved(11, [() => timed(() => server.send(RESULTS))]))[0] ?? 0;
  };
  const [small, large] = [await timeAt(40, 100), await timeAt(200, 300)];
  yield bounded("`serve`: a gradebook of 40 members by 100 contests", small, "ms", 200);
  yield ratio("The same at 200 by 300, which has 15× the cells", large, small, "ms", { atMost: 15 });
}

async function guessFigure(host: string, server: BenchServer): Promise<Figure> {
  const [inside, outside] = [await groupContest(server, 30, 10), await openContest(server, 30)];
  const inTurn = (path: string, keys: string[]): (() => Promise<number>) => {
    const guessers = keys.map((key) => guesser((job) => server.send(job), path, key));
    let turn = 0;
    return () => new Promise((time, fail) => void guessers[turn++ % keys.length]?.(time).catch(fail));
  };
  const measures = [
    inTurn(inside.path, inside.keys),
    inTurn(
      outside.path,
      outside.entrants.map(({ key }) => key),
    ),
  ];
  const [member = 0, entrant = 0] = await interleaved(2000, measures);
  return ratio(`${host}: a guess in a group's contest, against one outside`, member, entrant, "ms", { atMost: 1.1 });
}

async function* allowanceFigures(server: BenchServer): AsyncGenerator<Figure> {
  const used = async (work: () => Promise<unknown>): Promise<ObjectUse> => {
    const use = (): Promise<ObjectUse> => server.json({ method: "POST", path: "/bench/use" });
    const before = await use();
    await work();
    const after = await use();
    return { requests: after.requests - before.requests, written: after.written - before.written };
  };

  const size = 30;
  const lesson = await used(async () => {
    const { path, group, keys } = await groupContest(server, size, 10);
    for (const key of keys) {
      const guess = guesser((job) => server.send(job), path, key);
      for (let made = 0; made < 10 * GUESSES.length; made++) await guess();
      await server.send({ method: "DELETE", path: `${group}/session`, key });
    }
    await sleep(9000);
  });
  // The objects get more requests than the Worker, although each page is one to the Worker alone.
  const requests = lesson.requests + size * (LESSON.pageRequests + LESSON.homeRequests) + 2 * LESSON.handovers;
  // Spread over a lesson, each finished word would also rewrite its member's mark.
  const written = lesson.written + LESSON.handovers + size * 10;
  const fits = Math.floor(
    Math.min(
      FREE_A_DAY.requests / requests,
      FREE_A_DAY.rowsWritten / written,
      (FREE_A_DAY.hoursAwake - LESSON.ledgerHours) / LESSON.hours,
    ),
  );
  yield {
    name: "A group's lesson, 30 members by ten words: requests, and rows written",
    measured: `${amount(requests, "")}; ${amount(written, "")}`,
  };
  yield { name: "Such lessons in a free day", measured: String(fits), target: "≥ 25", met: fits >= 25 };

  await term(server, 5, 60);
  const asHost = (method: Job["method"], path: string, body?: object): Job => ({
    method,
    path: `/v1${path}`,
    key: HOST_KEY,
    body,
  });
  const calls: number[] = [];
  for (const job of [
    asHost("GET", "/contests"),
    RESULTS,
    asHost("POST", `/groups/${GROUP}/members/pupil%200/rename`, { name: "Ana" }),
    asHost("DELETE", `/groups/${GROUP}/members/Ana`),
    { ...asHost("DELETE", "/admin/players/host"), key: ADMIN_TOKEN },
  ]) {
    // What the last one left to the alarms must be over.
    await sleep(10_000);
    calls.push((await used(() => server.send(job))).requests);
  }
  yield bounded("The most calls to objects for one request, in a group of 60 contests", Math.max(...calls), "", 49);
}

export async function* groupFigures(scratch: string): AsyncGenerator<Figure> {
  const [node, workerd] = [await BenchServer.serve(scratch), await BenchServer.start(0)];
  try {
    yield await guessFigure("`serve`", node);
    yield await guessFigure("workerd", workerd);
    yield* gradebookFigures(node);
    yield* allowanceFigures(workerd);
  } finally {
    await Promise.all([node.stop(), workerd.stop()]);
  }
}
