import { insert } from "../base/sql.ts";
import type { GroupRow } from "../group/groups.ts";
import { type Ledger, NOT_OVER } from "../ledger/ledger.ts";
import { type ContestDirectory, NO_HOST_KNOWN } from "./directory.ts";

type Errand = { code: string; behind: number };

/** Cloudflare's free plan allows a request 50 calls to other objects. */
const MOST_AT_ONCE = 20;
const CHECK_GROUP_MS = 3_600_000;
const TO_CHECK = "UPDATE contests SET behind = 0 WHERE behind IS NULL";

/**
 * What the ledger has yet to ask of the contests. A contest with no host is to be erased. One that is `behind` by 1 or
 * more has an old copy of its host's key or its group's members, and is to be briefed. One at 0 is to be checked.
 */
export class Errands {
  #running: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly ledger: Ledger,
    private readonly contests: ContestDirectory,
  ) {}

  get areLeft(): boolean {
    const any = "SELECT 1 FROM contests INDEXED BY errands WHERE behind IS NOT NULL LIMIT 1";
    return this.hostless(1).length + this.ledger.sql.query(any).length > 0;
  }

  /** Leaves an errand to check every contest, with those among the `stored` that the ledger does not list. */
  checkAll(stored: readonly string[]): void {
    const { sql, now } = this.ledger;
    sql.transaction(() => {
      for (const code of stored.filter((each) => this.contests.hostOf(each) === undefined)) {
        insert(sql, "contests", { code, hostId: NO_HOST_KNOWN, title: "", createdAt: now() });
      }
      sql.query(TO_CHECK);
    });
  }

  /**
   * A handover is lost if the contest can neither send it nor set its alarm. So once an hour, while a group is being read,
   * this leaves an errand to check its contests that can be played. Returns whether it did.
   */
  checkGroup({ code, checkedAt }: GroupRow): boolean {
    const { sql, now } = this.ledger;
    if (Math.abs(now() - checkedAt) < CHECK_GROUP_MS) return false;
    sql.transaction(() => {
      sql.query("UPDATE groups SET checkedAt = ? WHERE code = ?", now(), code);
      const isExtended = `EXISTS (SELECT 1 FROM json_each(outline, '$.exceptions')
        WHERE value ->> 'due' AND value ->> 'isOver' IS NULL)`;
      const isOn = `coalesce(outline ->> 'opens', 0) <= ?2 AND (${NOT_OVER} OR ${isExtended})`;
      sql.query(`${TO_CHECK} AND groupCode = ?1 AND (fault IS NOT NULL OR ${isOn})`, code, now());
    });
    return true;
  }

  /** Does some of them, newest first. Each stays in the ledger until it is done, so call this again while any `areLeft`. */
  run({ onlyErasing = false } = {}): Promise<void> {
    const runSome = async (): Promise<void> => {
      const hostless = this.hostless(MOST_AT_ONCE);
      const errands = onlyErasing ? [] : this.behind(MOST_AT_ONCE - hostless.length);
      const results = await Promise.allSettled([
        ...hostless.map((code) => this.contests.erase(code)),
        ...errands.map((each) => this.catchUp(each)),
      ]);
      for (const result of results) if (result.status === "rejected") throw result.reason;
    };
    const running = this.#running.then(runSome, runSome);
    this.#running = running;
    return running;
  }

  private async catchUp({ code, behind }: Errand): Promise<void> {
    await this.contests.reach(code, (contest) => (behind > 0 ? contest.brief() : contest.check()));
    // If it fell behind again meanwhile, its count has moved on.
    this.ledger.sql.query("UPDATE contests SET behind = NULL WHERE code = ? AND behind = ?", code, behind);
  }

  private hostless(most: number): string[] {
    return this.ledger.sql
      .query<{ code: string }>("SELECT code FROM contests WHERE hostId = '' LIMIT ?", most)
      .map(({ code }) => code);
  }

  private behind(most: number): Errand[] {
    return this.ledger.sql.query(
      `SELECT code, behind FROM contests INDEXED BY errands WHERE behind IS NOT NULL AND hostId <> ''
       ORDER BY behind = 0, createdAt DESC LIMIT ?`,
      most,
    );
  }
}
