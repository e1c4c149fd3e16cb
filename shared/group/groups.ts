import { Refusal } from "../api/errors.ts";
import {
  type Added,
  type CreatedGroup,
  type Group,
  type GroupEdit,
  type GroupList,
  type GroupRequest,
  type Locale,
  MAX_GROUPS,
  MAX_MEMBERS,
  type Member,
  noSuchGroup,
} from "../api/groups.ts";
import { byName, foldName } from "../api/names.ts";
import { isoTime } from "../base/calendar.ts";
import { randomText } from "../base/secrets.ts";
import { insert } from "../base/sql.ts";
import type { Art } from "../game/picture.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { unusedPasscode } from "./passcodes.ts";

export interface GroupRow {
  code: string;
  hostId: string;
  title: string;
  openStandings: number;
  createdAt: number;
  checkedAt: number;
  locale: Locale | null;
  art: Art | null;
}

export interface MemberRow extends Member {
  id: string;
  joinedAt: number;
}

/** Groups and their members. No method awaits, and each is one transaction. */
export class Groups {
  constructor(private readonly ledger: Ledger) {}

  find(code: string): GroupRow | undefined {
    return this.ledger.sql.query<GroupRow>("SELECT * FROM groups WHERE code = ?", code)[0];
  }

  get(code: string): GroupRow {
    const group = this.find(code);
    if (!group) throw noSuchGroup();
    return group;
  }

  isHost({ hostId }: GroupRow, key: string): boolean {
    return this.ledger.players.findByKey(key)?.id === hostId;
  }

  requireHost(group: GroupRow, key: string): GroupRow {
    if (!this.isHost(group, key)) throw new Refusal("not_host", "Only this group's host can do that.");
    return group;
  }

  create(key: string, { title, members = [], openStandings, locale, art, id }: GroupRequest): CreatedGroup {
    const { sql, players, now } = this.ledger;
    return sql.transaction(() => {
      const hostId = players.withKey(key).id;
      const own = sql.query<{ code: string; requestId: string | null }>(
        "SELECT code, requestId FROM groups WHERE hostId = ?",
        hostId,
      );
      const same = own.find(({ requestId }) => requestId === id);
      if (same) return { code: same.code, members: this.members(same.code).map(withoutId) };
      if (own.length >= MAX_GROUPS) {
        throw new Refusal("bad_request", `A host can have ${MAX_GROUPS} groups. Delete one that has ended.`);
      }
      const code = this.ledger.freeCode();
      const row = { code, hostId, title, openStandings: Number(!!openStandings), createdAt: now(), checkedAt: now() };
      insert(sql, "groups", { ...row, locale: locale ?? null, art: art ?? null, requestId: id ?? null });
      return { code, members: this.add(code, members).members };
    });
  }

  /** A host's groups, or with no host, everyone's. */
  list(hostId?: string): GroupList {
    const rows = this.ledger.sql.query<GroupRow & { host: string; members: number; contests: number }>(
      `SELECT groups.*, name AS host,
         (SELECT count(*) FROM members WHERE groupCode = groups.code) AS members,
         (SELECT count(*) FROM contests WHERE groupCode = groups.code) AS contests
       FROM groups JOIN players ON players.id = hostId ${hostId ? "WHERE hostId = ?" : ""} ORDER BY createdAt DESC`,
      ...(hostId ? [hostId] : []),
    );
    return {
      groups: rows.map(({ code, title, host, openStandings, createdAt, members, contests }) => ({
        code,
        title,
        host,
        members,
        contests,
        openStandings: !!openStandings,
        createdAt: isoTime(createdAt),
      })),
    };
  }

  shown(group: GroupRow, key: string): Group {
    const members = this.members(group.code).map(withoutId);
    const shown = {
      ...looksOf(group),
      digits: members.length > 0 && members.every(({ passcode }) => /^\d/.test(passcode)),
    };
    return this.isHost(group, key) ? { ...shown, openStandings: !!group.openStandings, members } : shown;
  }

  edit(code: string, { title, locale, art }: GroupEdit): GroupRow {
    this.ledger.sql.query(
      "UPDATE groups SET title = coalesce(?, title), locale = coalesce(?, locale), art = coalesce(?, art) WHERE code = ?",
      ...[title, locale, art].map((given) => given ?? null),
      code,
    );
    return this.get(code);
  }

  /** Its members and their marks go with it. Its contests lose their host, and are erased as errands. */
  delete(code: string): { code: string } {
    const { sql } = this.ledger;
    this.get(code);
    sql.transaction(() => {
      sql.query("UPDATE contests SET hostId = '' WHERE groupCode = ?", code);
      sql.query("DELETE FROM groups WHERE code = ?", code);
    });
    return { code };
  }

  /** In order of name. */
  members(code: string): MemberRow[] {
    return this.ledger.sql
      .query<MemberRow>("SELECT id, name, passcode, joinedAt FROM members WHERE groupCode = ?", code)
      .sort(byName());
  }

  /** Adds all who are new, or none. No contest needs telling: each asks about a new member when they first come. */
  add(code: string, names: readonly string[]): Added {
    return this.ledger.sql.transaction(() => {
      const members = this.members(code);
      const before = new Set(members.map(({ name }) => foldName(name)));
      const fresh = names.filter((name) => !before.has(foldName(name)));
      if (members.length + fresh.length > MAX_MEMBERS) {
        const message = `A group has at most ${MAX_MEMBERS} members, and this one has ${members.length}.`;
        throw new Refusal("bad_request", message);
      }
      const taken = new Set<string>();
      const { locale } = this.get(code);
      const added = fresh.map((name) => {
        this.checkFree(name, taken);
        taken.add(foldName(name));
        const member = {
          id: randomText(9),
          name,
          passcode: unusedPasscode(members, locale),
          joinedAt: this.ledger.now(),
        };
        insert(this.ledger.sql, "members", { groupCode: code, ...member });
        members.push(member);
        return withoutId(member);
      });
      return { members: added, already: names.filter((name) => before.has(foldName(name))) };
    });
  }

  rename(code: string, name: string, newName: string): { name: string } {
    return this.changing(code, name, ({ id }) => {
      const others = this.members(code).filter((member) => member.id !== id);
      this.checkFree(newName, new Set(others.map((member) => foldName(member.name))));
      this.ledger.sql.query("UPDATE members SET name = ? WHERE groupCode = ? AND id = ?", newName, code, id);
      this.ledger.markBehind("groupCode = ?", code);
      return { name: newName };
    });
  }

  /** Their keys and marks go with them. */
  remove(code: string, name: string): { name: string } {
    return this.changing(code, name, (member) => {
      this.ledger.sql.query("DELETE FROM members WHERE groupCode = ? AND id = ?", code, member.id);
      this.ledger.markBehind("groupCode = ?", code);
      return { name: member.name };
    });
  }

  /** Changes the member of that name, in one transaction. */
  changing<T>(code: string, name: string, change: (member: MemberRow) => T): T {
    return this.ledger.sql.transaction(() => {
      const member = this.members(code).find((each) => foldName(each.name) === foldName(name));
      if (!member) throw new Refusal("not_found", `This group has no member called ${name}.`);
      return change(member);
    });
  }

  private checkFree(name: string, taken: ReadonlySet<string>): void {
    if (!taken.has(foldName(name))) return;
    throw new Refusal("name_taken", `Two members would be called ${name}. Tell them apart, such as with an initial.`);
  }
}

/** A class has balloons unless its host chooses. */
export function looksOf({ title, locale, art, openStandings }: GroupRow): Pick<Group, "title" | "locale" | "art"> {
  return { title, locale: locale ?? undefined, art: art ?? (openStandings ? "gallows" : "balloons") };
}

function withoutId({ name, passcode }: MemberRow): Member {
  return { name, passcode };
}
