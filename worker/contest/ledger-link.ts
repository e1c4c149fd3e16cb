import { Refusal } from "../../shared/api/errors.ts";
import { fingerprint } from "../../shared/base/secrets.ts";
import type { Entrant } from "../../shared/contest/archive.ts";
import type { LedgerCalls } from "../../shared/contest/calls.ts";
import type { Contest } from "../../shared/contest/contest.ts";
import { handoverOf } from "../../shared/contest/handover.ts";
import type { Admitted, Briefing, Roster } from "../../shared/group/sign-ins.ts";
import { STALE_ALARM_MS } from "../http/alarm.ts";
import { ledgerCalls } from "../http/calls.ts";
import { logFault } from "../http/errors.ts";
import type { Alarm, Platform } from "../platform.ts";

/** A group's marks are handed over at most this often, and a handover that failed is tried again after as long. */
const HANDOVER_MS = 8000;

/** All that a contest asks of the ledger, or hands to it. No guess by a key that the contest knows waits on any of it. */
export class LedgerLink {
  readonly calls: LedgerCalls;
  /** When the alarm is set to hand over the marks. */
  #dueAt: number | undefined;
  #settingAlarm: Promise<void> = Promise.resolve();
  /** A handover is owed, and the alarm could not be set for it. */
  #isOwed = false;
  /** Handovers go one at a time, so that the newest wins. This is the last in line, and it never rejects. */
  #lastInLine: Promise<unknown> = Promise.resolve();
  #lastBriefing: Promise<unknown> = Promise.resolve();
  /** Whose keys are, by their hashes, as the ledger has said since the last briefing. */
  readonly #members = new Map<string, Admitted>();

  constructor(
    private readonly platform: Platform,
    private readonly alarm: Alarm,
    private readonly contest: () => Contest,
  ) {
    this.calls = ledgerCalls(platform);
  }

  /** The member whose key this is, if the contest is for a group. */
  async memberOf(key: string): Promise<Admitted | undefined> {
    const { group, code } = this.contest().store.setup;
    const keyHash = fingerprint(key);
    while (group && !this.#members.has(keyHash)) {
      const briefing = this.#lastBriefing;
      await briefing;
      const member = await this.calls.memberOf(group.code, keyHash, code);
      if (!member) break;
      // A briefing that began meanwhile may be about this very key, so the question is asked again.
      if (briefing === this.#lastBriefing) this.#members.set(keyHash, member);
    }
    return this.#members.get(keyHash);
  }

  /** The entrant whose key this is, or is a new one of. Call `memberOf` first. */
  entrantOf(key: string): Entrant | undefined {
    const { entrants } = this.contest();
    const member = this.#members.get(fingerprint(key));
    return entrants.withKey(key) ?? (member && entrants.ofMember(member.id));
  }

  /** Enters the member whose key this is. Returns whether the key is then an entrant's. */
  async admit(key: string): Promise<boolean> {
    if (this.contest().entrants.withKey(key)) return true;
    const member = await this.memberOf(key);
    if (member) this.contest().entrants.admit(key, member);
    return !!member;
  }

  /** Asking also hands over the marks, so a host who looks at a contest mends its part of the gradebook. */
  async roster(): Promise<Roster | undefined> {
    return this.contest().store.setup.group && (await this.inLine(() => this.checkIn())).roster;
  }

  /** Takes the host's key and the group's members as the ledger has them. */
  brief(): Promise<void> {
    this.#members.clear();
    const briefed = this.inLine(async () => {
      const briefing = await this.checkIn();
      this.contest().follow(briefing);
    });
    this.#lastBriefing = this.#lastInLine;
    return briefed;
  }

  /** Sends the title and marks to the ledger, or throws. */
  handOverNow(): Promise<void> {
    return this.inLine(() => this.calls.handOver(handoverOf(this.contest().store, this.platform.now())));
  }

  /** Hands over, or sets the alarm to try again. It throws only if neither can be done. */
  async handOver(): Promise<void> {
    try {
      await this.handOverNow();
      this.#isOwed = false;
    } catch {
      this.handOverSoon();
    }
    await this.#settingAlarm;
    if (!this.#isOwed) return;
    throw new Refusal("unavailable", "The change is saved, but is not yet on the group's pages. Try again shortly.");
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
    this.#isOwed = false;
    this.#dueAt = Math.min(now + within, Math.max(now, schedule.wakeAt ?? Number.POSITIVE_INFINITY));
    this.#settingAlarm = this.alarm.set(this.#dueAt).catch((error: unknown) => {
      this.#dueAt = undefined;
      this.#isOwed = true;
      logFault(error, "Setting a contest's alarm failed");
    });
  }

  /** Call before answering. It also tries again to set an alarm that could not be set before. */
  alarmStored(): Promise<void> {
    if (this.#isOwed) this.handOverSoon(0);
    return this.#settingAlarm;
  }

  onAlarm(): Promise<void> {
    this.#dueAt = undefined;
    return this.handOver();
  }

  /** Call when the contest is erased. A handover that arrived after that would have the ledger list it again. */
  async end(): Promise<void> {
    this.#members.clear();
    this.#dueAt = undefined;
    this.#isOwed = false;
    await this.#lastInLine;
  }

  private checkIn(): Promise<Briefing> {
    return this.calls.checkIn(handoverOf(this.contest().store, this.platform.now()));
  }

  private inLine<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#lastInLine.then(work);
    this.#lastInLine = done.catch(() => undefined);
    return done;
  }
}
