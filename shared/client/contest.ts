import type { ContestEdit, HostAction, ReopenRequest } from "../api/contests.ts";
import {
  type ContestAnswer,
  type ContestList,
  type ContestMarks,
  type ContestReport,
  type ContestRequest,
  type ContestStatus,
  entryOf,
  type NextWord,
} from "../api/contests.ts";
import * as api from "../api/routes.ts";
import { randomText } from "../base/secrets.ts";
import type { Referee } from "../game/match.ts";
import { type Send, socketUrl } from "./send.ts";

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
  return {
    status: (name) => send(api.contestStatus, { code, query: { name } }),
    enter: (key, name) => send(api.enter, { code, key, name }),
    next: (key) => send(api.nextWord, { code, key }),
    referee: (key) => contestReferee(send, code, key),
    act: (key, action) => send(api[action], { code, key }),
    remove: (key, name) => send(api.removeEntrant, { code, key, name }),
    readmit: (key, name) => send(api.readmit, { code, key, name }),
    rename: (key, name, newName) => send(api.renameEntrant, { code, key, name, body: { name: newName } }),
    edit: (key, body) => send(api.editContest, { code, key, body }),
    reopen: (key, body) => send(api.reopen, { code, key, body }),
    marks: (key) => send(api.marks, { code, key }),
    report: (key) => send(api.report, { code, key }),
    delete: (key) => send(api.deleteContest, { code, key }),
  };
}

export async function createContest(send: Send, key: string, request: ContestRequest): Promise<string> {
  return (await send(api.createContest, { key, body: { id: randomText(16), ...request } })).code;
}

export function listContests(send: Send, key: string): Promise<ContestList> {
  return send(api.listContests, { key });
}

export function contestReferee(send: Send, code: string, key: string): Referee<ContestAnswer> {
  return {
    guess: (id, guess) => send(api.contestGuess, { code, key, id, body: { guess } }),
    resign: (id) => send(api.contestResign, { code, key, id }),
  };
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
  return socketUrl(server, api.contestLive, { code, query: { name } });
}
