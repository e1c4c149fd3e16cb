import { Refusal } from "../../shared/api/errors.ts";
import { GROUP_CHANGED } from "../../shared/api/groups.ts";
import { Restore } from "../../shared/backup/restore.ts";
import { Calendar, calendarIn } from "../../shared/base/calendar.ts";
import { fingerprint } from "../../shared/base/secrets.ts";
import type { LedgerCalls } from "../../shared/contest/calls.ts";
import { ContestDirectory } from "../../shared/contest/directory.ts";
import { Errands } from "../../shared/contest/errands.ts";
import { Gradebook } from "../../shared/group/gradebook.ts";
import { Groups } from "../../shared/group/groups.ts";
import { HostLists } from "../../shared/group/host-lists.ts";
import { SignIns } from "../../shared/group/sign-ins.ts";
import { AdminService } from "../../shared/ledger/admin-service.ts";
import { GameService } from "../../shared/ledger/game-service.ts";
import { Ledger } from "../../shared/ledger/ledger.ts";
import { snapshotOf } from "../../shared/ledger/snapshot.ts";
import { builtInPacks } from "../../shared/packs/bundled.ts";
import { ringBy } from "../http/alarm.ts";
import { answerCall, contestCalls, isCall } from "../http/calls.ts";
import { errorResponse, logFault } from "../http/errors.ts";
import { addRoutes, newApp, type Visit } from "../http/handlers.ts";
import { tooManyWrong, WrongTries, withinLimits } from "../http/limits.ts";
import type { ObjectApp, Platform, Storage } from "../platform.ts";
import { ADMIN_HANDLERS } from "./admin-handlers.ts";
import { Chat } from "./chat.ts";
import { HOSTING_HANDLERS } from "./hosting-handlers.ts";
import { type LedgerParts, problemsOf } from "./parts.ts";
import { PLAY_HANDLERS } from "./play-handlers.ts";
import { Publisher } from "./publisher.ts";
import { Repeats } from "./repeats.ts";

export const LEDGER_HANDLERS = { ...PLAY_HANDLERS, ...HOSTING_HANDLERS, ...ADMIN_HANDLERS };

const routes = addRoutes(newApp<{ Bindings: LedgerApp }>(), LEDGER_HANDLERS, (visit, c) => c.env.answer(visit));

/** How soon the alarm goes on with errands that are left, and with those that failed. */
const ERRANDS_MS = { left: 100, failed: 10_000 };

/** The one object that holds the ledger. Its routes run here, where parsing a pack is not held to a Worker's 10 ms. */
export class LedgerApp implements ObjectApp {
  readonly parts: LedgerParts;
  readonly #calls: LedgerCalls;
  readonly #publisher: Publisher;
  readonly #repeats: Repeats;
  readonly #misconfigured: Refusal | undefined;

  constructor(
    private readonly storage: Storage,
    platform: Platform,
  ) {
    const { sql, alarm, sockets } = storage;
    const { timeZone, joinCode, liveBoards } = platform.settings;
    const calendar = calendarIn(timeZone);
    if (!calendar) {
      const message = `This server's TIME_ZONE, ${timeZone}, is not an IANA time zone.`;
      this.#misconfigured = new Refusal("unavailable", message);
    }
    const ledger = new Ledger({ sql, now: platform.now, calendar: calendar ?? new Calendar(), builtInPacks });
    const groups = new Groups(ledger);
    const gradebook = new Gradebook(ledger, (code) => this.tellGroup(code));
    const lists = new HostLists(sql);
    const contests = new ContestDirectory(ledger, groups, gradebook, lists, (code) => contestCalls(platform, code));
    const errands = new Errands(ledger, contests);
    const restore = new Restore(ledger, contests, errands);
    this.parts = {
      platform,
      sockets,
      ledger,
      service: new GameService(ledger, joinCode),
      admin: new AdminService(ledger),
      contests,
      errands,
      groups,
      lists,
      signIns: new SignIns(ledger, groups),
      gradebook,
      restore,
      chat: new Chat(ledger, platform, alarm, () => restore.isUnderWay || !calendar),
      wrongPasscodes: new WrongTries("passcodes"),
      wrongGroups: new WrongTries("codes"),
      nextCommit: undefined,
      checkMarks: async (group) => {
        try {
          if (errands.checkGroup(group)) await this.runErrands();
        } catch (error) {
          logFault(error, "Checking a group's marks failed");
        }
      },
    };
    const options = { unmetered: liveBoards, isPaused: () => restore.isUnderWay };
    this.#publisher = new Publisher(ledger, platform.boards, alarm, options);
    this.#repeats = new Repeats(platform.now);
    this.#calls = callsOf(this.parts, this.#publisher);
  }

  /** Call at the start, to set any alarm that was lost in a crash just after a change was stored. */
  async catchUp(): Promise<void> {
    await this.parts.chat.keepTime();
    await this.#publisher.schedule();
    await this.ringForErrands(ERRANDS_MS.left);
  }

  /** Call in its place where files may have been lost or swapped since the last run. It checks every contest. */
  async reconcile(): Promise<void> {
    this.parts.errands.checkAll(this.parts.platform.storedContests());
    await this.runErrands();
    await this.catchUp();
  }

  async fetch(request: Request): Promise<Response> {
    if (this.#misconfigured) return errorResponse(this.#misconfigured);
    return isCall(request) ? answerCall(request, this.#calls) : routes.fetch(request, this);
  }

  async alarm(): Promise<void> {
    await this.parts.chat.keepTime();
    await this.#publisher.publish();
    // A restore runs the errands between its own steps, so that none erases a contest that it is making.
    if (!this.parts.restore.isUnderWay) await this.runErrands();
  }

  async answer(visit: Visit): Promise<Response> {
    const { ledger, restore, platform } = this.parts;
    const { name, route, code } = visit;
    // The front has checked too. This check does not depend on the two routers reading a path alike.
    visit.requireSecret(platform.settings);
    const body = await visit.request.text();
    if (route.guard.who !== "operator") await this.limit(visit);
    if (name !== "beginRestore" && name !== "restoreStep") restore.refuseIfUnderWay();
    const changesBefore = ledger.scores.changes;
    const response = await this.#repeats
      .answer(visit, body, () => {
        this.requireCaller(visit);
        return visit.answer(LEDGER_HANDLERS, this.parts, body);
      })
      .catch(async (error: unknown) => {
        // A deletion that fails halfway is finished as an errand.
        if (route.line.startsWith("DELETE ")) await this.ringForErrands(ERRANDS_MS.failed);
        throw error;
      });
    if (visit.isRead) return response;

    const isPlay = name in PLAY_HANDLERS;
    const hasScored = changesBefore !== ledger.scores.changes;
    // Dealing publishes too, in case an alarm was lost or a new day has come. Most guesses should not wait for that.
    if (hasScored || (isPlay && name !== "guess")) {
      await this.#publisher.schedule({ urgent: route.guard.who === "operator" });
    }
    if (isPlay) return response;
    await this.runErrands();
    // A whole school signs in and out, which changes no page and erases no name.
    if (route.guard.who === "key") return response;
    this.storage.scrub();
    if (code) this.tellGroup(code);
    return response;
  }

  private async limit(visit: Visit): Promise<void> {
    const { ledger, groups, signIns, contests, platform } = this.parts;
    const { key, code } = visit;
    const player = key ? ledger.players.findByKey(key) : undefined;
    const isMember = !!code && !!key && !!signIns.holder(code, fingerprint(key));
    const isHost = (at: string): boolean => !!player && player.id === (groups.find(at)?.hostId ?? contests.hostOf(at));
    if (visit.isShutOut && !isMember && !isHost(code ?? "")) throw tooManyWrong("codes");
    await withinLimits(platform, visit, isMember || !!player);
  }

  /** This comes before the body is looked at, so that a stranger's body costs nothing. */
  private requireCaller({ name, route, key, code = "" }: Visit): void {
    const { ledger, groups, signIns } = this.parts;
    const { who } = route.guard;
    if (who === "player") ledger.players.withKey(key);
    if (who === "member") signIns.signedIn(groups.get(code).code, fingerprint(key));
    // Only the directory can say who hosts a contest that the ledger has forgotten.
    if (who === "host" && name !== "deleteContest") groups.requireHost(groups.get(code), key);
  }

  private tellGroup(code: string): void {
    for (const socket of this.storage.sockets.all(code)) socket.send(GROUP_CHANGED);
  }

  /** The change is stored either way, so a contest that cannot be reached fails no request. */
  private async runErrands(): Promise<void> {
    const { errands, restore } = this.parts;
    if (!errands.areLeft) return;
    const pause = await errands.run({ onlyErasing: restore.isUnderWay }).then(
      () => ERRANDS_MS.left,
      (error: unknown) => {
        logFault(error, "Telling a contest of a change failed, and will be tried again");
        return ERRANDS_MS.failed;
      },
    );
    await this.ringForErrands(pause);
  }

  private async ringForErrands(pause: number): Promise<void> {
    const { errands, platform } = this.parts;
    if (errands.areLeft) await ringBy(this.storage.alarm, platform.now() + pause, platform.now());
  }
}

function callsOf(parts: LedgerParts, publisher: Publisher): LedgerCalls {
  const { ledger, contests, lists, signIns, restore } = parts;
  const unlessRestoring =
    <Given extends unknown[], Answer>(call: (...given: Given) => Answer | Promise<Answer>) =>
    async (...given: Given): Promise<Answer> => {
      restore.refuseIfUnderWay();
      return call(...given);
    };
  return {
    problems: async () => problemsOf(parts),
    boards: unlessRestoring(() => publisher.heal().then(() => snapshotOf(ledger))),
    refuseIfRestoring: unlessRestoring(() => undefined),
    refuseIfBlocked: unlessRestoring((name) => ledger.players.refuseIfBlocked(name)),
    memberOf: unlessRestoring((group, keyHash, contest) => signIns.admit(group, keyHash, contest)),
    handOver: unlessRestoring((handover) => contests.take(handover)),
    respell: unlessRestoring((contest, words) => lists.respell(contest, words)),
    checkIn: unlessRestoring((handover) => {
      contests.take(handover);
      return signIns.briefing(handover.code);
    }),
  };
}
