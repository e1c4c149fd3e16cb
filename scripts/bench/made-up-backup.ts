// Puts a term's results on a server through a restore, since playing them would take an hour.

import type * as v from "valibot";
import { BACKUP_FORMAT, BACKUP_VERSION } from "../../shared/api/backup.ts";
import { CODE_CHARACTERS } from "../../shared/api/codes.ts";
import type { Step } from "../../shared/backup/format.ts";
import { fingerprint, newKey } from "../../shared/base/secrets.ts";
import type { StoredArchive } from "../../shared/contest/archive.ts";
import { NO_HISTORY } from "../../shared/ledger/history.ts";
import { GUESSES, madeUpWords } from "./entrants.ts";
import { ADMIN_TOKEN, type BenchServer } from "./server.ts";

type Archive = v.InferInput<typeof StoredArchive>;

export const HOST_KEY = newKey();
export const GROUP = "YYYYYY";

function codeAt(index: number): string {
  return index
    .toString(20)
    .padStart(6, "0")
    .replace(/./g, (digit) => CODE_CHARACTERS.charAt(Number.parseInt(digit, 20)));
}

/** A contest that everyone has finished, losing every fifth word. A group's has its marks, and no games. */
export function finishedContest(index: number, size: number, wordCount: number, inGroup: boolean): Archive {
  const words = madeUpWords(wordCount);
  const ids = Array.from({ length: size }, (_, id) => id);
  const isLost = (id: number, word: number): boolean => (id + word) % 5 === 0;
  const terms = {
    title: `Week ${index}`,
    lives: 6,
    clues: "none",
    shuffle: false,
    live: false,
    minutes: 10,
    answers: "after-each",
  } as const;
  const times = { createdAt: Date.now(), startedAt: Date.now(), rules: 3 as const, closed: false, locked: false };
  const group = inGroup ? { code: GROUP, openStandings: false } : undefined;
  return {
    setup: { code: codeAt(index), terms, hostKeyHash: fingerprint(HOST_KEY), group, ...times },
    words,
    entrants: ids.map((id) => ({
      ...{ id, name: `pupil ${id}`, keyHash: "", admission: "in", seed: 0, scoredAs: 0, playedAt: Date.now() },
      member: inGroup ? { id: `m${id}`, keyHashes: [], hasStarted: true } : undefined,
      scores: words.map((_, word) => [word, isLost(id, word) ? 0 : 18]),
    })),
    games: (inGroup ? [] : ids).flatMap((id) =>
      words.map((_, word) => {
        const guesses = JSON.stringify(isLost(id, word) ? [..."pzqxjkv"] : GUESSES);
        return { entrant: id, word, guesses, gaveUp: 0, told: 0 } as const;
      }),
    ),
  };
}

/** Replaces all that the server has with one host, their group of `size` members, and these contests. */
export async function restoreTerm(server: BenchServer, size: number, contests: readonly Archive[]): Promise<void> {
  const history = JSON.stringify(NO_HISTORY);
  const members = Array.from({ length: size }, (_, id) => ({
    id: `m${id}`,
    name: `pupil ${id}`,
    passcode: `pass-${id}`,
  }));
  const steps: v.InferInput<typeof Step>[] = [
    { players: [{ id: "host", name: "host", foldedName: "host", keyHash: fingerprint(HOST_KEY), history }] },
    { groups: [{ code: GROUP, hostId: "host", title: "7b", openStandings: 0, createdAt: 0, members, keys: [] }] },
    ...contests.map((archive) => ({ contests: [{ hostId: "host", archive }] })),
  ];
  const put = (path: string, body: object): Promise<string> =>
    server.send({ method: "PUT", path: `/v1/admin/restores/term${path}`, key: ADMIN_TOKEN, body });
  await put("", {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    signingKey: newKey(),
    steps: steps.length,
    replace: true,
  });
  for (const [index, step] of steps.entries()) await put(`/${index}`, step);
}
