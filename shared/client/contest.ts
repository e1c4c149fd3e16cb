import type { ContestEdit, HostAction, ReopenRequest } from "../api/contests.ts";
import {
  ContestAnswer,
  ContestList,
  ContestMarks,
  ContestReport,
  type ContestRequest,
  ContestStatus,
  ContestTurn,
  entryOf,
  NextWord,
} from "../api/contests.ts";
import { Coded, Named } from "../api/responses.ts";
import { randomText } from "../base/secrets.ts";
import type { Referee } from "../game/match.ts";
import { askUnder, type Send } from "./send.ts";

/** A contest's routes. Every call is safe to repeat. */
export interface ContestClient {
  /** With a name, the standings are only the leaders and that entrant. */
  status(name?: string): Promise<ContestStatus>;
  /** `device` is the same text for every name that this device enters. */
  enter(key: string, name: string, device?: string): Promise<{ name: string }>;
  next(key: string): Promise<NextWord>;
  referee(key: string): Referee<ContestAnswer>;
  act(hostKey: string, action: HostAction): Promise<ContestStatus>;
  remove(hostKey: string, name: string): Promise<{ name: string }>;
  readmit(hostKey: string, name: string): Promise<{ name: string }>;
  rename(hostKey: string, name: string, newName: string): Promise<{ name: string }>;
  edit(hostKey: string, edit: ContestEdit): Promise<ContestStatus>;
  reopen(hostKey: string, request: ReopenRequest): Promise<ContestStatus>;
  marks(hostKey: string): Promise<ContestMarks>;
  report(hostKey: string): Promise<ContestReport>;
  delete(hostKey: string): Promise<{ code: string }>;
}

export function contestClient(send: Send, code: string): ContestClient {
  const ask = askUnder(send, `/v1/contests/${code}`);
  const player = (name: string): string => `/players/${encodeURIComponent(name)}`;
  const game = (id: string): string => `/games/${encodeURIComponent(id)}`;
  return {
    status: (name) => ask("GET", nameQuery(name), ContestStatus),
    enter: (key, name, device) => ask("PUT", player(name), Named, key, { device }),
    next: (key) => ask("POST", "/games", NextWord, key),
    referee: (key) => ({
      guess: (id, guess) => ask("POST", `${game(id)}/guesses`, ContestTurn, key, { guess }),
      resign: (id) => ask("POST", `${game(id)}/resign`, ContestAnswer, key),
    }),
    act: (key, action) => ask("POST", `/${action}`, ContestStatus, key),
    remove: (key, name) => ask("DELETE", player(name), Named, key),
    readmit: (key, name) => ask("POST", `${player(name)}/readmit`, Named, key),
    rename: (key, name, newName) => ask("POST", `${player(name)}/rename`, Named, key, { name: newName }),
    edit: (key, edit) => ask("PATCH", "", ContestStatus, key, edit),
    reopen: (key, request) => ask("POST", "/reopen", ContestStatus, key, request),
    marks: (key) => ask("GET", "/marks", ContestMarks, key),
    report: (key) => ask("GET", "/report", ContestReport, key),
    delete: (key) => ask("DELETE", "", Coded, key),
  };
}

/** Returns the code. The request gets an id, so that `send` can repeat it without making a second contest. */
export async function createContest(send: Send, bearer: string, request: ContestRequest): Promise<string> {
  const body = { id: randomText(16), ...request };
  return (await send({ method: "POST", path: "/v1/contests", bearer, body }, Coded)).answer.code;
}

export async function listContests(send: Send, bearer: string): Promise<ContestList> {
  return (await send({ method: "GET", path: "/v1/contests", bearer }, ContestList)).answer;
}

/** The request for a new contest with the words and terms of an old one. */
export function sameAgain({ terms, words }: ContestReport): ContestRequest {
  return { ...terms, words: words.map(entryOf) };
}

/** The same with fresh words from the pack that it was drawn from. Undefined if its host gave the words. */
export function freshAgain({ terms, words, source }: ContestReport): ContestRequest | undefined {
  return source && { ...terms, ...source, count: words.length, without: words.map(({ word }) => word) };
}

export function liveUrl(server: string, code: string, name?: string): string {
  return `${server.replace(/^http/, "ws")}/v1/contests/${code}/live${nameQuery(name)}`;
}

function nameQuery(name: string | undefined): string {
  return name ? `?name=${encodeURIComponent(name)}` : "";
}
