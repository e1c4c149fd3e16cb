import type { Groups } from "../group/groups.ts";
import type { SignIns } from "../group/sign-ins.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { ContestDirectory } from "./directory.ts";

type Errand = { code: string; behind: number; hostKeyHash: string; groupCode: string | null };

/** Cloudflare's free plan allows a request 50 calls to other objects. */
const MOST_AT_ONCE = 20;

/**
 * What the ledger has yet to tell the contests. A contest with no host is to be erased. One that is `behind` has an old
 * copy of its host's key or its group's members, and is to be briefed.
 */
export class Errands {
  #running: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly ledger: Ledger,
    private readonly contests: ContestDirectory,
    private readonly groups: Groups,
    private readonly signIns: SignIns,
  ) {}

  get areLeft(): boolean {
    return this.hostless(1).length + this.behind(1).length > 0;
  }

  /** Does some of them, newest first. Each stays in the ledger until it is done, so call this again while any `areLeft`. */
  run(): Promise<void> {
    const runSome = async (): Promise<void> => {
      const hostless = this.hostless(MOST_AT_ONCE);
      const errands = this.behind(MOST_AT_ONCE - hostless.length);
      const results = await Promise.allSettled([
        ...hostless.map((code) => this.contests.erase(code)),
        ...errands.map((each) => this.brief(each)),
      ]);
      for (const result of results) if (result.status === "rejected") throw result.reason;
    };
    const running = this.#running.then(runSome, runSome);
    this.#running = running;
    return running;
  }

  private async brief({ code, behind, hostKeyHash, groupCode }: Errand): Promise<void> {
    const group = groupCode === null ? undefined : this.groups.find(groupCode);
    await this.contests.objects.brief(code, { hostKeyHash, roster: group && this.signIns.roster(group) });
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
      `SELECT code, behind, keyHash AS hostKeyHash, groupCode FROM contests INDEXED BY errands
       JOIN players ON id = hostId WHERE behind IS NOT NULL ORDER BY createdAt DESC LIMIT ?`,
      most,
    );
  }
}
