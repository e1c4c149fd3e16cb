// What is sent and answered about groups.

import * as v from "valibot";
import { LOCALES } from "../catalogues/locales.ts";
import { ARTS } from "../game/picture.ts";
import { ContestStatus, RequestId, StoredEntry, Title } from "./contests.ts";
import { Refusal } from "./errors.ts";
import { Name } from "./requests.ts";
import { Count, Language, oneOf, Switch, Text, Timestamp } from "./schema.ts";

export const MAX_MEMBERS = 200;
export const MAX_GROUP_CONTESTS = 300;
export const MAX_GROUPS = 50;
/** Signing in on one more device signs out the one that has gone longest without beginning a contest. */
export const MAX_MEMBER_KEYS = 20;

/** All that a group's socket ever says. */
export const GROUP_CHANGED = "changed";

export function noSuchGroup(): Refusal {
  return new Refusal(
    "not_found",
    "There is no group with that code. Check the link, or ask whoever gave it to you.",
  ).because("no-group");
}

export function notSignedIn(): Refusal {
  return new Refusal("bad_key", "You are not signed in to this group. Sign in with your passcode.").because(
    "signed-out",
  );
}

/** With a passcode it is the link on that member's card. A browser never sends what follows the #. */
export function groupLink(server: string, code: string, passcode?: string): string {
  return `${server}/g/${code}${passcode ? `#${passcode}` : ""}`;
}

const Looks = { locale: v.optional(oneOf(LOCALES)), art: v.optional(oneOf(ARTS)) };

const GroupTitle = v.pipe(Title, v.nonEmpty("A group needs a title."));
const Names = v.pipe(v.array(Name), v.maxLength(MAX_MEMBERS, `A group has at most ${MAX_MEMBERS} members.`));

export const GroupRequest = v.object({
  title: GroupTitle,
  members: v.optional(Names, []),
  openStandings: v.optional(Switch, false),
  ...Looks,
  id: v.optional(RequestId),
});
export type GroupRequest = v.InferInput<typeof GroupRequest>;

export const GroupEdit = v.object({ title: v.optional(GroupTitle), ...Looks });
export type GroupEdit = v.InferOutput<typeof GroupEdit>;
export const MembersRequest = v.object({ members: v.pipe(Names, v.nonEmpty("Give a name.")) });
export const SessionRequest = v.object({ passcode: v.pipe(v.string("Must be a string."), v.maxLength(200)) });

const SINCE_RULE = "Must be a date such as 2027-01-31, or an ISO instant.";
export const ResultsQuery = v.object({
  since: v.optional(
    v.pipe(
      v.union([v.pipe(v.string(), v.isoDate(SINCE_RULE)), Timestamp], SINCE_RULE),
      v.check((since) => !Number.isNaN(Date.parse(since)), SINCE_RULE),
    ),
  ),
});

export const Member = v.object({ name: Text, passcode: Text });
export type Member = v.InferOutput<typeof Member>;
/** `members` are the new ones, and `already` the names that were members before. */
export const Added = v.object({ members: v.array(Member), already: v.array(Text) });
export type Added = v.InferOutput<typeof Added>;
export const CreatedGroup = v.object({ code: Text, members: v.array(Member) });
export type CreatedGroup = v.InferOutput<typeof CreatedGroup>;

/** `digits` says that every passcode is one of digits. `openStandings` and `members` are for the host alone. */
export const Group = v.object({
  title: Text,
  locale: Looks.locale,
  art: v.picklist(ARTS),
  digits: v.boolean(),
  openStandings: v.optional(v.boolean()),
  members: v.optional(v.array(Member)),
});
export type Group = v.InferOutput<typeof Group>;

/** Newest first. `members` and `contests` are counts. */
export const GroupList = v.object({
  groups: v.array(
    v.object({
      code: Text,
      title: Text,
      host: Text,
      openStandings: v.boolean(),
      createdAt: Timestamp,
      members: Count,
      contests: Count,
    }),
  ),
});
export type GroupList = v.InferOutput<typeof GroupList>;

const Mark = v.object({ done: Count, won: Count, points: Count });
export type Mark = v.InferOutput<typeof Mark>;

/** Whether a contest is in a member's total. It is `counted` once they have finished it, or it has closed for them. */
const MarkState = v.picklist(["to-do", "counted", "excused"]);
export type MarkState = v.InferOutput<typeof MarkState>;

const Flag = v.optional(v.boolean());
/** The words won and the words set, in the contests that are counted. */
const Total = { won: Count, outOf: Count };
const PractisedEntry = v.object({ ...StoredEntry.entries, language: v.optional(Language), spell: Flag, say: Flag });

/** A member's own page. Contests are newest first, and so are the words that they missed and have been told. */
export const GroupHome = v.object({
  name: Text,
  ...v.pick(Group, ["title", "locale", "art"]).entries,
  openStandings: v.boolean(),
  ...Total,
  contests: v.array(
    v.object({
      code: Text,
      /** `state` and `due` are this member's own, and so follow an extension. */
      ...v.pick(ContestStatus, ["title", "state", "due", "words", "live", "spell"]).entries,
      ...Mark.entries,
      marked: MarkState,
      started: v.boolean(),
      late: Flag,
      /** It is locked against them. */
      locked: Flag,
      /** The close cut a word of theirs short, which they may give up to see it. */
      cutShort: Flag,
      /** Given where the member may see its standings. */
      watch: v.optional(Text),
    }),
  ),
  missed: v.array(PractisedEntry),
});
export type GroupHome = v.InferOutput<typeof GroupHome>;

/** The gradebook. A member's `marks`, `states` and `dues` are in the order of `contests`, which is oldest first. */
export const GroupResults = v.object({
  title: Text,
  locale: Looks.locale,
  contests: v.array(
    v.object({
      code: Text,
      createdAt: Timestamp,
      ...v.pick(ContestStatus, ["title", "state", "opens", "due", "words", "live", "spell"]).entries,
    }),
  ),
  members: v.array(
    v.object({
      name: Text,
      points: Count,
      ...Total,
      /** Null for one that they have not started. */
      marks: v.array(v.nullable(v.object({ ...Mark.entries, late: Flag }))),
      states: v.array(MarkState),
      /** For the host alone: their extensions, if they have any. */
      dues: v.optional(v.array(v.nullable(Timestamp))),
    }),
  ),
  /** For the host alone: the words most often missed, as written, and by how many. `entry` is for setting one again. */
  failed: v.optional(
    v.array(v.object({ word: Text, lost: Count, entry: StoredEntry, language: v.optional(Language) })),
  ),
});
export type GroupResults = v.InferOutput<typeof GroupResults>;
