// Made-up entrants who play a contest, for the figures of both hosts.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool, WebSocket } from "undici";
import type { ContestAnswer, ContestStatus } from "../../shared/api/contests.ts";
import * as api from "../../shared/api/routes.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { socketUrl } from "../../shared/client/send.ts";
import type { BenchServer, Job } from "./server.ts";

/** Two misses and six hits: about what a word takes. */
export const GUESSES = [..."zqplanet"];

/** Different words that GUESSES all win. */
export function madeUpWords(count: number): { word: string }[] {
  const ending = (index: number): string => index.toString(6).replace(/\d/g, (digit) => "planet".charAt(Number(digit)));
  return Array.from({ length: count }, (_, index) => ({ word: `planet${ending(index)}` }));
}

export interface Entrant {
  name: string;
  key: string;
}

export async function openContest(
  server: BenchServer,
  size: number,
  words = 10,
): Promise<{ path: string; code: string; entrants: Entrant[] }> {
  const body = { words: madeUpWords(words) };
  const { code } = JSON.parse(
    await server.send({ method: "POST", path: "/v1/contests", key: (await server.join()).key, body }),
  ) as { code: string };
  const path = `/v1/contests/${code}`;
  const entrants = Array.from({ length: size }, (_, index) => ({ name: `pupil${index}`, key: newKey() }));
  await Promise.all(
    entrants.map(({ name, key }) =>
      server.send({ method: "PUT", path: `${path}/players/${name}`, key, address: name }),
    ),
  );
  return { path, code, entrants };
}

/** Returns a function that makes an entrant's next guess, and says whether that finished a word. */
export function guesser(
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
export async function onceASecond(
  acts: readonly ((second: number) => Promise<unknown>)[],
  seconds: number,
): Promise<void> {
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

export async function watch(url: string, onPush: (text: string) => void): Promise<WebSocket> {
  const socket = new WebSocket(url);
  await once(socket, "message");
  socket.addEventListener("message", ({ data }) => onPush(String(data)));
  return socket;
}

export function percentile95(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(0.95 * values.length)] ?? Number.NaN;
}

export interface Crowd {
  code: string;
  /** Each makes one entrant's next guess. */
  players: (() => Promise<unknown>)[];
  send(job: Job): Promise<string>;
  /** The milliseconds of each guess so far. */
  guesses: number[];
  sockets: WebSocket[];
  pushes(): number;
  /** The longest that a finished word took to reach a board. */
  worstLag(): number;
  leave(): Promise<void>;
}

/** A contest whose entrants each have a socket, with five boards watching. */
export async function gatherCrowd(server: BenchServer, size: number, words?: number): Promise<Crowd> {
  const pool = new Pool(server.url, { connections: size });
  const send = (job: Job): Promise<string> => server.send(job, pool);
  const { path, code, entrants } = await openContest(server, size, words);
  const finishedAt = new Map<string, number>();
  const boards = Array.from({ length: 5 }, () => new Map<string, number>());
  let pushes = 0;
  const sockets = await Promise.all([
    ...entrants.map(({ name }) =>
      watch(socketUrl(server.url, api.contestLive, { code, query: { name } }), () => pushes++),
    ),
    ...boards.map((seenAt) =>
      watch(socketUrl(server.url, api.contestLive, { code }), (text) => {
        for (const { name, done } of (JSON.parse(text) as ContestStatus).standings) {
          if (!seenAt.has(`${name} ${done}`)) seenAt.set(`${name} ${done}`, performance.now());
        }
      }),
    ),
  ]);

  const guesses: number[] = [];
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
  const lagsOf = (seenAt: Map<string, number>): number[] =>
    [...finishedAt].map(([word, at]) => (seenAt.get(word) ?? Number.POSITIVE_INFINITY) - at);
  return {
    ...{ code, players, send, guesses, sockets },
    pushes: () => pushes,
    worstLag: () => boards.flatMap(lagsOf).reduce((worst, lag) => Math.max(worst, lag), 0),
    async leave() {
      for (const socket of sockets) socket.close();
      await pool.destroy();
    },
  };
}
