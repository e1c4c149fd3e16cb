import type { Context } from "hono";
import { RenameRequest } from "../../shared/api/contests.ts";
import { Refusal } from "../../shared/api/errors.ts";
import {
  GroupEdit,
  GroupRequest,
  MAX_GROUP_BODY_BYTES,
  MembersRequest,
  ResultsQuery,
  SessionRequest,
} from "../../shared/api/groups.ts";
import type { Calendar } from "../../shared/base/calendar.ts";
import { fingerprint } from "../../shared/base/secrets.ts";
import type { GroupRow, Groups } from "../../shared/group/groups.ts";
import { addressOf, bearerOf, bodyOf, codeIn, keyOf, nameIn, valid } from "../http/input.ts";
import { route } from "./route.ts";

const READ = { limit: "read", takesCode: "group" } as const;
const WRITE = { limit: "write", takesCode: "group" } as const;
/** These change who may play, which the group's contests must then be told. */
const CHANGE = { ...WRITE, hasErrands: true } as const;

/**
 * The group in the path, if the key is its host's. A route with a body asks twice: first to refuse a stranger whatever
 * they sent, and again because the group may have changed while the body was read.
 */
function hosted(c: Context, groups: Groups): GroupRow {
  return groups.requireHost(groups.get(codeIn(c)), keyOf(c));
}

/** `since` is an ISO instant, or a bare date, which begins at the server's midnight. */
function startOf(since: string, calendar: Calendar): number {
  return since.includes(":") ? Date.parse(since) : calendar.startOf(since);
}

export const GROUP_ROUTES = [
  route("POST", "/groups", { limit: "write", body: MAX_GROUP_BODY_BYTES, makesCode: "group" }, async (c, { groups }) =>
    c.json(groups.create(keyOf(c), await bodyOf(c, GroupRequest))),
  ),

  route("GET", "/groups", { limit: "read" }, (c, { groups, ledger }) =>
    c.json(groups.list(ledger.players.withKey(keyOf(c)).id)),
  ),

  route("GET", "/groups/:code", READ, (c, { groups }) => c.json(groups.shown(groups.get(codeIn(c)), bearerOf(c)))),

  route("PATCH", "/groups/:code", WRITE, async (c, { groups }) => {
    hosted(c, groups);
    const { title } = await bodyOf(c, GroupEdit);
    groups.retitle(hosted(c, groups), title);
    return c.json({ title });
  }),

  route("DELETE", "/groups/:code", CHANGE, (c, { groups }) => {
    const group = hosted(c, groups);
    groups.delete(group);
    return c.json({ code: group.code });
  }),

  route("POST", "/groups/:code/members", { ...WRITE, body: MAX_GROUP_BODY_BYTES }, async (c, { groups }) => {
    hosted(c, groups);
    const { members } = await bodyOf(c, MembersRequest);
    return c.json({ members: groups.add(hosted(c, groups), members) });
  }),

  route("POST", "/groups/:code/members/:name/rename", CHANGE, async (c, { groups }) => {
    hosted(c, groups);
    const { name } = await bodyOf(c, RenameRequest);
    return c.json(groups.rename(hosted(c, groups), nameIn(c), name));
  }),

  route("POST", "/groups/:code/members/:name/reset", CHANGE, (c, { groups, signIns }) =>
    c.json(signIns.reset(hosted(c, groups), nameIn(c))),
  ),

  route("DELETE", "/groups/:code/members/:name", CHANGE, (c, { groups }) =>
    c.json(groups.remove(hosted(c, groups), nameIn(c))),
  ),

  route(
    "PUT",
    "/groups/:code/session",
    { ...CHANGE, limit: "claim" },
    async (c, { groups, signIns, platform, wrongPasscodes }) => {
      groups.get(codeIn(c));
      const key = keyOf(c);
      const { passcode } = await bodyOf(c, SessionRequest);
      wrongPasscodes.refuseIfShut(platform, addressOf(c));
      const member = signIns.signIn(groups.get(codeIn(c)), key, passcode);
      if (member) return c.json(member);
      await wrongPasscodes.count(platform, addressOf(c));
      throw new Refusal("bad_passcode", "Those words are not right. Look at your card, and try again.");
    },
  ),

  route("DELETE", "/groups/:code/session", CHANGE, (c, { groups, signIns }) => {
    const group = groups.get(codeIn(c));
    signIns.signOut(group, keyOf(c));
    return c.json({ code: group.code });
  }),

  route("GET", "/groups/:code/home", READ, (c, { groups, signIns, gradebook }) => {
    const group = groups.get(codeIn(c));
    return c.json(gradebook.home(group, signIns.signedIn(group.code, fingerprint(keyOf(c)))));
  }),

  route("GET", "/groups/:code/results", READ, (c, { groups, signIns, gradebook, ledger }) => {
    const group = groups.get(codeIn(c));
    const key = keyOf(c);
    const isTeammate = !!group.openStandings && !!signIns.holder(group.code, fingerprint(key));
    if (!isTeammate) groups.requireHost(group, key);
    const { since } = valid(ResultsQuery, c.req.query());
    const from = since === undefined ? 0 : startOf(since, ledger.calendar);
    return c.json(gradebook.results(group, groups.members(group.code), from, groups.isHost(group, key)));
  }),
];
