import { withWordsAsStored } from "../../shared/api/admin.ts";
import { ContestEdit, type ContestStatus } from "../../shared/api/contests.ts";
import { Refusal } from "../../shared/api/errors.ts";
import { valid } from "../../shared/api/schema.ts";
import type { Contest } from "../../shared/contest/contest.ts";
import { judge, nextWord } from "../../shared/contest/play.ts";
import { marksOf, reportPieces } from "../../shared/contest/report.ts";
import { type Game, giveUp, play } from "../../shared/game/rules.ts";
import { type Handlers, jsonResponse } from "../http/handlers.ts";
import { withinLimit } from "../http/limits.ts";
import type { Platform } from "../platform.ts";
import type { LedgerLink } from "./ledger-link.ts";
import type { Watchers } from "./watchers.ts";

/** What a contest's handlers work with. */
export interface ContestParts {
  /** Throws a Refusal once the contest is deleted, so read it after any wait. */
  readonly contest: Contest;
  readonly watchers: Watchers;
  readonly ledger: LedgerLink;
  readonly platform: Platform;
}

export const CONTEST_HANDLERS = {
  contestStatus({ key, query: { name }, visit: { isKnown } }, { contest, ledger }) {
    const entrant = key ? ledger.entrantOf(key) : undefined;
    return { ...contest.status({ name, isKnown }), extendedTo: entrant && contest.schedule.extensionOf(entrant) };
  },

  contestLive: ({ key, query: { name }, visit: { isKnown } }, { contest, watchers }) =>
    watchers.add(contest, { name, isKnown, byKey: !!key && !!contest.store.setup.group }),

  async enter({ code, key, name, visit }, parts) {
    if (parts.contest.store.setup.group && !(await parts.ledger.admit(key))) {
      throw new Refusal(
        "no_entry",
        "This contest is for a group's members. Sign in with the link and passcode on your card.",
      ).because("members-only");
    }
    if (!parts.contest.entrants.withKey(key) && !parts.contest.entrants.named(name)) {
      // Wide enough for a hall at one address, and slow enough for a host to lock out a script before it is full.
      await withinLimit(parts.platform, "KEY_WRITES", `${visit.address} ${code}`, "new names from this address");
      await parts.ledger.calls.refuseIfBlocked(name);
    }
    return parts.contest.entrants.enter(key, name);
  },

  nextWord: ({ key, body }, { contest }) => nextWord(contest, key, body.spell),
  contestGuess: ({ key, id, body }, parts) => move(parts, key, id, (game) => play(game, body.guess)),
  contestResign: ({ key, id }, parts) => move(parts, key, id, (game) => ({ game: giveUp(game) })),

  start: (_, { contest }) => statusAfter(contest, () => contest.schedule.start()),
  close: (_, { contest }) => statusAfter(contest, () => contest.schedule.close()),
  reopen: ({ body }, { contest }) => statusAfter(contest, () => contest.reopen(body)),
  lock: (_, { contest }) => statusAfter(contest, () => contest.store.save({ setup: { locked: true } })),
  unlock: (_, { contest }) => statusAfter(contest, () => contest.store.save({ setup: { locked: false } })),

  async editContest({ code, body }, { contest, ledger }) {
    const edit = valid(ContestEdit, withWordsAsStored({ ...body, language: contest.store.setup.terms.language }));
    contest.edit(edit);
    const respelled = edit.words?.filter(({ was }) => was) ?? [];
    if (respelled.length > 0) await ledger.calls.respell(code, respelled);
    return contest.status();
  },

  readmit: ({ name }, { contest }) => contest.entrants.readmit(name),

  async removeEntrant({ name }, parts) {
    const roster = await parts.ledger.roster();
    return parts.contest.entrants.remove(name, roster);
  },

  async renameEntrant({ name, body }, parts) {
    await parts.ledger.calls.refuseIfBlocked(body.name);
    return parts.contest.entrants.rename(name, body.name);
  },

  async extend({ name, body }, parts) {
    const roster = await parts.ledger.roster();
    return parts.contest.extend(name, body.due, roster);
  },

  async excuse({ name, body }, parts) {
    const roster = await parts.ledger.roster();
    return parts.contest.excuse(name, body.excused, roster);
  },

  async marks(_, parts) {
    const roster = await parts.ledger.roster();
    return marksOf(parts.contest, roster);
  },

  async report(_, parts) {
    const roster = await parts.ledger.roster();
    return jsonResponse(streamOf(reportPieces(parts.contest, roster)));
  },
} satisfies Handlers<ContestParts>;

function statusAfter(contest: Contest, change: () => void): ContestStatus {
  change();
  return contest.status();
}

function move<Moved extends { game: Game }>(
  { contest, ledger }: ContestParts,
  key: string,
  id: string,
  moved: (game: Game) => Moved,
): ReturnType<typeof judge<Moved>> {
  const answer = judge(contest, key, id, moved);
  const { setup, words } = contest.store;
  if (setup.group && answer.standing?.done === words.length) ledger.handOverSoon(0);
  return answer;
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
