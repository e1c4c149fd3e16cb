// A whole school behind one address.

import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "undici";
import type { CreatedGroup, GroupHome } from "../../shared/api/groups.ts";
import * as api from "../../shared/api/routes.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { followGroup } from "../../shared/client/follow.ts";
import { socketUrl } from "../../shared/client/send.ts";
import { guesser, madeUpWords, onceASecond, watch } from "./entrants.ts";
import { bounded, type Figure } from "./figures.ts";
import { BenchServer, type Job } from "./server.ts";

const CLASSES = { all: 50, playing: 10, racing: 5 };
const PUPILS = 30;
/** Longer than the minute over which requests are counted. */
const SECONDS = 70;
const ADDRESS = "127.0.0.1";

/** A signed-in pupil whose own page is open. */
interface Page {
  name: string;
  key: string;
  /** When the page first showed each contest as open, by its code. */
  openedAt: Map<string, number>;
  close(): void;
}

class SchoolClass {
  private constructor(
    private readonly server: BenchServer,
    private readonly hostKey: string,
    private readonly code: string,
    readonly pages: Page[],
  ) {}

  static async arrive(server: BenchServer): Promise<SchoolClass> {
    const { key: hostKey } = await server.join(ADDRESS);
    const body = { title: "7b", members: Array.from({ length: PUPILS }, (_, index) => `pupil ${index}`) };
    const { code, members } = await server.json<CreatedGroup>({
      method: "POST",
      path: "/v1/groups",
      key: hostKey,
      body,
    });
    const pages = members.map(async ({ name, passcode }): Promise<Page> => {
      const [path, key, openedAt] = [`/v1/groups/${code}`, newKey(), new Map<string, number>()];
      await server.send({ method: "GET", path: `/g/${code}` });
      await server.send({ method: "GET", path });
      await server.send({ method: "PUT", path: `${path}/session`, key, body: { passcode } });
      const poll = (): Promise<GroupHome> => server.json({ method: "GET", path: `${path}/home`, key });
      await poll();
      const close = followGroup({
        poll,
        openSocket: () => new WebSocket(socketUrl(server.url, api.groupLive, { code })),
        onStatus({ contests }) {
          for (const { code, state } of contests) {
            if (state === "open" && !openedAt.has(code)) openedAt.set(code, performance.now());
          }
        },
        onFault: (error) => console.error(error),
      });
      return { name, key, openedAt, close };
    });
    return new SchoolClass(server, hostKey, code, await Promise.all(pages));
  }

  async set(live: boolean): Promise<string> {
    const body = { words: madeUpWords(10), group: this.code, live };
    return (await this.server.json<{ code: string }>({ method: "POST", path: "/v1/contests", key: this.hostKey, body }))
      .code;
  }

  /** The milliseconds from the teacher's making a race and starting it, until the last page shows it. */
  async race(): Promise<number> {
    const start = performance.now();
    const code = await this.set(true);
    await this.server.send({ method: "POST", path: `/v1/contests/${code}/start`, key: this.hostKey });
    await sleep(8000);
    return Math.max(...this.pages.map(({ openedAt }) => openedAt.get(code) ?? Number.POSITIVE_INFINITY)) - start;
  }
}

async function* figuresOf(host: string, server: BenchServer): AsyncGenerator<Figure> {
  const classes: SchoolClass[] = [];
  const sockets: WebSocket[] = [];
  try {
    while (classes.length < CLASSES.all) classes.push(await SchoolClass.arrive(server));
    const send = (job: Job): Promise<string> => server.send(job);
    const players: (() => Promise<unknown>)[] = [];
    for (const playing of classes.slice(0, CLASSES.playing)) {
      const code = await playing.set(false);
      for (const { name, key } of playing.pages) {
        await send({ method: "GET", path: `/v1/contests/${code}`, key });
        sockets.push(await watch(socketUrl(server.url, api.contestLive, { code, query: { name } }), () => undefined));
        const guess = guesser(send, `/v1/contests/${code}`, key);
        players.push(() => guess());
      }
    }
    const lags: number[] = [];
    const races = async (): Promise<void> => {
      await sleep(10_000);
      for (const racing of classes.slice(-CLASSES.racing)) lags.push(await racing.race());
    };
    await Promise.all([onceASecond(players, SECONDS), races()]);
    yield bounded(`${host}: 429s to 1,500 pupils at one address, 300 of them playing`, server.refusals, "", 0);
    yield bounded("The same: the slowest of 5 races to reach its members' pages", Math.max(...lags), "ms", 2000);
  } finally {
    for (const open of [...classes.flatMap(({ pages }) => pages), ...sockets]) open.close();
    await sleep(1000);
    await server.stop();
  }
}

export async function* schoolFigures(scratch: string): AsyncGenerator<Figure> {
  yield* figuresOf("`serve`", await BenchServer.serve(scratch));
  yield* figuresOf("workerd", await BenchServer.start(0, { rateLimits: true }));
}
