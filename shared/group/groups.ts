import { Refusal } from "../api/errors.ts";
import type * as G from "../api/groups.ts";
import { MAX_GROUPS, MAX_MEMBERS, noSuchGroup } from "../api/groups.ts";
import { byName, foldName } from "../api/names.ts";
import { isoTime } from "../base/calendar.ts";
import { randomText } from "../base/secrets.ts";
import { insert, update } from "../base/sql.ts";
import type { Locale } from "../catalogues/locales.ts";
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

export interface MemberRow extends G.Member {
  id: string;
  joinedAt: number;
}

type Counts = Pick<G.GroupList["groups"][number], "host" | "members" | "contests">;
type Listing = Counts & Pick<GroupRow, "code" | "title" | "openStandings" | "createdAt">;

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

  create(key: string, { title, members = [], openStandings, locale, art, id }: G.GroupRequest): G.CreatedGroup {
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
  list(hostId?: string): G.GroupList {
    const rows = this.ledger.sql.query<Listing>(
      `SELECT code, title, name AS host, openStandings, createdAt,
         (SELECT count(*) FROM members WHERE groupCode = groups.code) AS members,
         (SELECT count(*) FROM contests WHERE groupCode = groups.code) AS contests
       FROM groups JOIN players ON players.id = hostId ${hostId ? "WHERE hostId = ?" : ""} ORDER BY createdAt DESC`,
      ...(hostId ? [hostId] : []),
    );
    return {
      groups: rows.map((row) => ({ ...row, openStandings: !!row.openStandings, createdAt: isoTime(row.createdAt) })),
    };
  }

  shown(group: GroupRow, key: string): G.Group {
    const members = this.members(group.code).map(withoutId);
    const digits = members.length > 0 && members.every(({ passcode }) => /^\d/.test(passcode));
    const shown = { ...looksOf(group), digits };
    return this.isHost(group, key) ? { ...shown, openStandings: !!group.openStandings, members } : shown;
  }

  edit(code: string, given: G.GroupEdit): GroupRow {
    const { title, locale, art } = { ...this.get(code), ...given };
    update(this.ledger.sql, "groups", { code }, { title, locale, art });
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
  add(code: string, names: readonly string[]): G.Added {
    return this.ledger.sql.transaction(() => {
      const members = this.members(code);
      const before = new Set(members.map(({ name }) => foldName(name)));
      const fresh = names.filter((name) => !before.has(foldName(name)));
      if (members.length + fresh.length > MAX_MEMBERS) {
        const message = `A group has at most ${MAX_MEMBERS} members, and this one has ${members.length}.`;
        throw new Refusal("bad_request", message);
      }
      const { locale } = this.get(code);
      const folded = fresh.map(foldName);
      const added = fresh.map((name, at) => {
        if (folded.indexOf(foldName(name)) < at) throw namesake(name);
        const passcode = unusedPasscode(members, locale);
        const member = { id: randomText(9), name, passcode, joinedAt: this.ledger.now() };
        insert(this.ledger.sql, "members", { groupCode: code, ...member });
        members.push(member);
        return { name, passcode };
      });
      return { members: added, already: names.filter((name) => before.has(foldName(name))) };
    });
  }

  rename(code: string, name: string, newName: string): { name: string } {
    return this.changing(code, name, ({ id }) => {
      const others = this.members(code).filter((member) => member.id !== id);
      if (others.some((member) => foldName(member.name) === foldName(newName))) throw namesake(newName);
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
}

function namesake(name: string): Refusal {
  return new Refusal("name_taken", `Two members would be called ${name}. Tell them apart, such as with an initial.`);
}

/** A class has balloons unless its host chooses. */
export function looksOf({ title, locale, art, openStandings }: GroupRow): Pick<G.Group, "title" | "locale" | "art"> {
  return { title, locale: locale ?? undefined, art: art ?? (openStandings ? "gallows" : "balloons") };
}

function withoutId({ name, passcode }: MemberRow): G.Member {
  return { name, passcode };
}
