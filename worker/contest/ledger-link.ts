import { isRefusal, Refusal } from "../../shared/api/errors.ts";
import { isoTime } from "../../shared/base/calendar.ts";
import { fingerprint } from "../../shared/base/secrets.ts";
import type { Contest } from "../../shared/contest/contest.ts";
import { handoverOf } from "../../shared/contest/report.ts";
import type { Admitted, Roster } from "../../shared/group/sign-ins.ts";
import { STALE_ALARM_MS } from "../http/alarm.ts";
import { logFault } from "../http/errors.ts";
import { callInternal } from "../http/internal.ts";
import type { Alarm, Platform } from "../platform.ts";

/** A group's marks are handed over at most this often, and a handover that failed is tried again after as long. */
const HANDOVER_MS = 8000;

/** All that a contest asks of the ledger, or hands to it. No guess by a key that the contest knows waits on any of it. */
export class LedgerLink {
  /** When the alarm is set to hand over the marks. */
  #dueAt: number | undefined;
  #settingAlarm: Promise<void> = Promise.resolve();
  #handingOver: Promise<void> = Promise.resolve();

  constructor(
    private readonly platform: Platform,
    private readonly alarm: Alarm,
    private readonly contest: () => Contest,
  ) {}

  refuseIfRestoring(): Promise<void> {
    return this.call("GET", "ready");
  }

  refuseIfBlocked(name: string): Promise<void> {
    return this.call("GET", `unblocked/${encodeURIComponent(name)}`);
  }

  delete(code: string): Promise<void> {
    return this.call("DELETE", `contests/${code}`);
  }

  async roster(): Promise<Roster | undefined> {
    const { group } = this.contest().store.setup;
    return group && this.call<Roster>("GET", `groups/${group.code}/roster`);
  }

  /** In a group's contest, enters the member whose key this is, or refuses it. A key is asked about only once. */
  async admit(key: string): Promise<void> {
    const { group, code } = this.contest().store.setup;
    // The contest ignores an answer that is older than the last roster it was sent, and then must ask again.
    while (group && !this.contest().entrants.withKey(key)) {
      const body = { keyHash: fingerprint(key), contest: code };
      const admitted = await this.call<Admitted>("POST", `groups/${group.code}/admissions`, body);
      this.contest().entrants.admit(key, admitted);
    }
  }

  /** Like `admit`, but a stranger who asks to enter by name is told that the contest is for members. */
  admitOrTurnAway(key: string): Promise<void> {
    return this.admit(key).catch((error: unknown) => {
      if (!isRefusal(error, "bad_key")) throw error;
      throw new Refusal(
        "no_entry",
        "This contest is for a group's members. Sign in with the link and passcode on your card.",
      );
    });
  }

  /**
   * Sets the alarm for a handover. Call it before a change is stored: then no kill can leave a change stored with no alarm
   * to hand it over.
   */
  handOverSoon(within = HANDOVER_MS): void {
    const { schedule } = this.contest();
    const now = this.platform.now();
    const isSet = this.#dueAt !== undefined && this.#dueAt <= now + within && this.#dueAt > now - STALE_ALARM_MS;
    if (isSet) return;
    this.#dueAt = Math.min(now + within, Math.max(now, schedule.wakeAt ?? Number.POSITIVE_INFINITY));
    this.#settingAlarm = this.alarm.set(this.#dueAt).catch((error: unknown) => {
      this.#dueAt = undefined;
      logFault(error, "Setting a contest's alarm failed");
    });
  }

  alarmStored(): Promise<void> {
    return this.#settingAlarm;
  }

  onAlarm(): Promise<void> {
    this.#dueAt = undefined;
    return this.handOver();
  }

  /** Sends the title and marks to the ledger, one handover at a time so that the newest wins. It does not throw. */
  handOver(): Promise<void> {
    const hand = async (): Promise<void> => {
      const { store, schedule } = this.contest();
      const deletesAt = store.setup.doomedAt === undefined ? undefined : isoTime(schedule.deletesAt);
      await this.call("PUT", `contests/${store.setup.code}`, { ...handoverOf(store), deletesAt }).catch(() =>
        this.handOverSoon(),
      );
      await this.#settingAlarm;
    };
    // Reading the contest throws if it was deleted meanwhile, and then there is nothing to hand over.
    this.#handingOver = this.#handingOver.then(hand).catch(() => undefined);
    return this.#handingOver;
  }

  private call<Answer = void>(method: string, path: string, body?: unknown): Promise<Answer> {
    return callInternal(this.platform.askLedger, method, path, body);
  }
}
