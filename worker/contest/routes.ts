import type { Context } from "hono";
import * as v from "valibot";
import { withWordsAsStored } from "../../shared/api/admin.ts";
import {
  ContestEdit,
  type ContestGame,
  EntryRequest,
  HOST_ACTIONS,
  MAX_CONTEST_BODY_BYTES,
  RenameRequest,
  ReopenRequest,
} from "../../shared/api/contests.ts";
import { Refusal } from "../../shared/api/errors.ts";
import { GuessRequest, Name } from "../../shared/api/requests.ts";
import type { Contest } from "../../shared/contest/contest.ts";
import { judge, nextWord } from "../../shared/contest/play.ts";
import { marksOf, reportPieces } from "../../shared/contest/report.ts";
import { type Game, giveUp, play } from "../../shared/game/rules.ts";
import { bodyOf, keyOf, nameIn, valid } from "../http/input.ts";
import { routesUnder } from "../http/routes.ts";
import type { LedgerLink } from "./ledger-link.ts";
import type { Watchers } from "./watchers.ts";

/** What a contest's routes work with. */
export interface ContestParts {
  /** Throws a Refusal once the contest is deleted, so read it after any wait. */
  readonly contest: Contest;
  readonly watchers: Watchers;
  readonly ledger: LedgerLink;
  delete(): Promise<void>;
}

/** `reschedules` is for a host's change that the alarm, and a group's pages, must follow at once. */
const route = routesUnder<ContestParts, { reschedules?: true }>("/v1/contests/:code");
const CHANGE = { limit: "write", reschedules: true } as const;

export const CONTEST_ROUTES = [
  route("GET", "", { limit: "poll" }, (c, { contest }) => c.json(contest.status(watcherIn(c)))),

  route("GET", "/live", { limit: "poll" }, (c, { contest, watchers }) => {
    if (c.req.header("Upgrade")?.toLowerCase() === "websocket") return watchers.add(contest, watcherIn(c));
    throw new Refusal("bad_request", `Open this as a WebSocket, or poll /v1/contests/${contest.store.setup.code}.`);
  }),

  route("PUT", "/players/:name", { limit: "write" }, async (c, parts) => {
    const key = keyOf(c);
    const wanted = nameIn(c);
    const { device } = await bodyOf(c, EntryRequest);
    if (parts.contest.store.setup.group) await parts.ledger.admitOrTurnAway(key);
    else if (!parts.contest.entrants.withKey(key)) await parts.ledger.refuseIfBlocked(wanted);
    const { name, created } = parts.contest.entrants.enter(key, wanted, device);
    return c.json({ name }, created ? 201 : 200);
  }),

  route("POST", "/games", { limit: "guess" }, async (c, parts) => {
    await parts.ledger.admit(keyOf(c));
    const next = nextWord(parts.contest, keyOf(c));
    return c.json({ ...next, played: next.played?.map((game) => forOldCli(c, game)) });
  }),

  route("POST", "/games/:id/guesses", { limit: "guess" }, async (c, parts) => {
    const { guess } = await bodyOf(c, GuessRequest);
    return answerMove(c, parts, (game) => play(game, guess));
  }),

  route("POST", "/games/:id/resign", { limit: "guess" }, (c, parts) =>
    answerMove(c, parts, (game) => ({ game: giveUp(game) })),
  ),

  ...HOST_ACTIONS.map((action) =>
    route("POST", `/${action}`, CHANGE, (c, parts) => {
      hosted(c, parts).act(action);
      return c.json(parts.contest.status());
    }),
  ),

  route("PATCH", "", { ...CHANGE, body: MAX_CONTEST_BODY_BYTES }, async (c, parts) => {
    const { language } = hosted(c, parts).store.setup.terms;
    const edit = valid(ContestEdit, withWordsAsStored({ ...(await bodyOf(c, v.looseObject({}))), language }));
    parts.contest.edit(edit);
    // The ledger lists every contest's title.
    if (edit.title && !parts.contest.store.setup.group) await parts.ledger.handOver();
    return c.json(parts.contest.status());
  }),

  route("POST", "/reopen", CHANGE, async (c, parts) => {
    hosted(c, parts);
    const request = await bodyOf(c, ReopenRequest);
    parts.contest.reopen(request);
    return c.json(parts.contest.status());
  }),

  route("DELETE", "/players/:name", CHANGE, (c, parts) => c.json(hosted(c, parts).entrants.remove(nameIn(c)))),

  route("POST", "/players/:name/readmit", CHANGE, (c, parts) => c.json(hosted(c, parts).entrants.readmit(nameIn(c)))),

  route("POST", "/players/:name/rename", { limit: "write" }, async (c, parts) => {
    hosted(c, parts);
    const { name } = await bodyOf(c, RenameRequest);
    await parts.ledger.refuseIfBlocked(name);
    return c.json(parts.contest.entrants.rename(nameIn(c), name));
  }),

  route("GET", "/marks", { limit: "poll" }, async (c, parts) => {
    hosted(c, parts).schedule.noteRead();
    const roster = await parts.ledger.roster();
    return c.json(marksOf(parts.contest, roster));
  }),

  route("GET", "/report", { limit: "poll" }, async (c, parts) => {
    hosted(c, parts).schedule.noteRead();
    const roster = await parts.ledger.roster();
    return c.body(streamOf(reportPieces(parts.contest, roster)), 200, { "Content-Type": "application/json" });
  }),

  route("DELETE", "", { limit: "write" }, async (c, parts) => {
    const { code } = hosted(c, parts).store.setup;
    await parts.delete();
    return c.json({ code });
  }),
];

/** The contest, if the key is its host's. */
function hosted(c: Context, { contest }: ContestParts): Contest {
  contest.requireHost(keyOf(c));
  return contest;
}

function watcherIn(c: Context): string | undefined {
  return valid(v.optional(Name), c.req.query("name"));
}

async function answerMove(c: Context, parts: ContestParts, move: (game: Game) => { game: Game }): Promise<Response> {
  await parts.ledger.admit(keyOf(c));
  const answer = judge(parts.contest, keyOf(c), c.req.param("id") ?? "", move);
  const { setup, words } = parts.contest.store;
  if (setup.group && answer.standing?.done === words.length) parts.ledger.handOverSoon(0);
  return c.json({ ...answer, game: forOldCli(c, answer.game) });
}

/**
 * The CLI of release 1.1, whose User-Agent has no version, prints a word after every loss. Where the word is kept back,
 * it is sent the letters found so far, such as "c_t". Any other client gets the game as it is.
 */
function forOldCli(c: Context, game: ContestGame): ContestGame {
  if (!game.outcome || game.word !== undefined || c.req.header("User-Agent") !== "hangman") return game;
  return { ...game, word: game.cells.map((cell) => cell ?? "_").join("") };
}

/** Sends text a piece at a time, and lets other requests be answered between the pieces. */
function streamOf(pieces: Iterator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = pieces.next();
      if (done) return stream.close();
      stream.enqueue(new TextEncoder().encode(value));
      await new Promise((resolve) => setTimeout(resolve, 1));
    },
  });
}
