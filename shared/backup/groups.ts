// A group in a backup. Its marks are not in it: they are worked out again from its contests.

import * as v from "valibot";
import { Count, Text } from "../api/schema.ts";
import { insert, insertAll, type Sql } from "../base/sql.ts";
import { LOCALES } from "../catalogues/locales.ts";
import { ARTS } from "../game/picture.ts";

export const GroupArchive = v.object({
  code: v.string(),
  hostId: v.string(),
  title: Text,
  openStandings: v.picklist([0, 1]),
  createdAt: Count,
  locale: v.nullish(v.picklist(LOCALES), null),
  art: v.nullish(v.picklist(ARTS), null),
  members: v.array(v.object({ id: v.string(), name: Text, passcode: Text, joinedAt: v.optional(Count, 0) })),
  keys: v.array(v.object({ keyHash: v.string(), memberId: v.string(), usedAt: Count })),
});
export type GroupArchive = v.InferOutput<typeof GroupArchive>;

/** The group whose code comes next after this one. */
export function groupAfter(sql: Sql, code: string): GroupArchive | undefined {
  const [group] = sql.query<Omit<GroupArchive, "members" | "keys">>(
    "SELECT code, hostId, title, openStandings, createdAt, locale, art FROM groups WHERE code > ? ORDER BY code LIMIT 1",
    code,
  );
  if (!group) return undefined;
  const rowsOf = <Row>(columns: string, table: string): Row[] =>
    sql.query(`SELECT ${columns} FROM ${table} WHERE groupCode = ? ORDER BY 1`, group.code);
  return {
    ...group,
    members: rowsOf("id, name, passcode, joinedAt", "members"),
    keys: rowsOf("keyHash, memberId, usedAt", "memberKeys"),
  };
}

export function restoreGroup(sql: Sql, { members, keys, ...group }: GroupArchive): void {
  const memberRows = members.map((member) => ({ ...member, groupCode: group.code }));
  const keyRows = keys.map((key) => ({ ...key, groupCode: group.code, contests: "[]" }));
  insert(sql, "groups", group);
  insertAll(sql, "members", memberRows);
  insertAll(sql, "memberKeys", keyRows);
}
