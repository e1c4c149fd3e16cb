import * as v from "valibot";
import { MAX_MEMBER_KEYS, type Member, notSignedIn } from "../api/groups.ts";
import { fingerprint, sameSecret } from "../base/secrets.ts";
import { insert, update } from "../base/sql.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { GroupRow, Groups, MemberRow } from "./groups.ts";
import { foldPasscode, unusedPasscode } from "./passcodes.ts";

/** Whose a key is, as a contest is told. */
export const Admitted = v.object({ id: v.string(), name: v.string() });
export type Admitted = v.InferOutput<typeof Admitted>;

/** A group's members, as its contests need to know them. */
const Roster = v.array(v.object({ ...Admitted.entries, joinedAt: v.number(), keyHashes: v.array(v.string()) }));
export type Roster = v.InferOutput<typeof Roster>;

/** What a contest keeps of the ledger's, so that it need not ask while it is played. A stray contest is told nothing. */
export const Briefing = v.object({
  hostKeyHash: v.optional(v.string()),
  roster: v.optional(Roster),
  blocked: v.optional(v.array(v.string())),
});
export type Briefing = v.InferOutput<typeof Briefing>;

/** Which keys are signed in as which members, and which contests know that. No method awaits. */
export class SignIns {
  constructor(
    private readonly ledger: Ledger,
    private readonly groups: Groups,
  ) {}

  /** Gives a member a new passcode, and signs out all their keys. */
  reset(code: string, name: string): Member {
    return this.groups.changing(code, name, (member) => {
      const passcode = unusedPasscode(this.groups.members(code), this.groups.get(code).locale);
      update(this.ledger.sql, "members", { groupCode: code, id: member.id }, { passcode });
      this.dropKeys(code, "memberId = ?", member.id);
      return { name: member.name, passcode };
    });
  }

  /** Undefined if the passcode is nobody's. */
  signIn({ code }: GroupRow, key: string, typed: string): { name: string } | undefined {
    const { sql, now } = this.ledger;
    const keyHash = fingerprint(key);
    const passcode = foldPasscode(typed);
    return sql.transaction(() => {
      const member = this.groups.members(code).find((each) => sameSecret(passcode, foldPasscode(each.passcode)));
      if (!member) return undefined;
      if (this.holder(code, keyHash)?.id === member.id) return { name: member.name };
      this.dropKeys(code, "keyHash = ?", keyHash);
      const surplus = `keyHash IN (SELECT keyHash FROM memberKeys WHERE groupCode = ? AND memberId = ?
        ORDER BY usedAt DESC LIMIT -1 OFFSET ${MAX_MEMBER_KEYS - 1})`;
      this.dropKeys(code, surplus, code, member.id);
      // A contest that has yet to hear of this key's last sign-out may still know it.
      const behind = sql.query<{ code: string }>("SELECT code FROM contests WHERE groupCode = ? AND behind > 0", code);
      const contests = JSON.stringify(behind.map((contest) => contest.code));
      insert(sql, "memberKeys", { groupCode: code, keyHash, memberId: member.id, usedAt: now(), contests });
      return { name: member.name };
    });
  }

  signOut({ code }: GroupRow, key: string): { code: string } {
    this.ledger.sql.transaction(() => this.dropKeys(code, "keyHash = ?", fingerprint(key)));
    return { code };
  }

  holder(code: string, keyHash: string): MemberRow | undefined {
    return this.ledger.sql.query<MemberRow>(
      `SELECT id, name, passcode, joinedAt FROM memberKeys JOIN members USING (groupCode)
       WHERE groupCode = ? AND keyHash = ? AND id = memberId`,
      code,
      keyHash,
    )[0];
  }

  signedIn(code: string, keyHash: string): MemberRow {
    const member = this.holder(code, keyHash);
    if (!member) throw notSignedIn();
    return member;
  }

  /** Tells a contest whose a key is. The contest remembers that, so it is noted here, to be told when the key is dropped. */
  admit(code: string, keyHash: string, contest: string): Admitted | null {
    const { sql, now } = this.ledger;
    const member = this.holder(code, keyHash);
    if (!member) return null;
    sql.query(
      `UPDATE memberKeys SET usedAt = ?1, contests = json_insert(contests, '$[#]', ?2)
       WHERE groupCode = ?3 AND keyHash = ?4 AND instr(contests, ?2) = 0`,
      now(),
      contest,
      code,
      keyHash,
    );
    return { id: member.id, name: member.name };
  }

  briefing(contest: string): Briefing {
    const [row] = this.ledger.sql.query<{ keyHash: string; groupCode: string | null }>(
      "SELECT keyHash, groupCode FROM contests JOIN players ON id = hostId WHERE code = ?",
      contest,
    );
    if (row?.groupCode) return { hostKeyHash: row.keyHash, roster: this.roster(row.groupCode) };
    return { hostKeyHash: row?.keyHash, blocked: row && this.ledger.players.blockedNames() };
  }

  private roster(code: string): Roster {
    const keys = this.ledger.sql.query<{ memberId: string; keyHash: string }>(
      "SELECT memberId, keyHash FROM memberKeys WHERE groupCode = ?",
      code,
    );
    const keysOf = (id: string): string[] => keys.filter((key) => key.memberId === id).map((key) => key.keyHash);
    return this.groups.members(code).map(({ id, name, joinedAt }) => ({ id, name, joinedAt, keyHashes: keysOf(id) }));
  }

  private dropKeys(code: string, where: string, ...values: string[]): void {
    const dropped = this.ledger.sql.query<{ contests: string }>(
      `DELETE FROM memberKeys WHERE groupCode = ? AND ${where} RETURNING contests`,
      code,
      ...values,
    );
    const contests = dropped.flatMap((key) => JSON.parse(key.contests) as string[]);
    this.ledger.markBehind("code IN (SELECT value FROM json_each(?))", JSON.stringify(contests));
  }
}
