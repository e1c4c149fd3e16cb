import type * as v from "valibot";
import {
  CONTESTS_A_DAY,
  type ContestList,
  type ContestRequest,
  type ContestSummary,
  MAX_TITLE_LENGTH,
} from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import { MAX_GROUP_CONTESTS } from "../api/groups.ts";
import { isoTime } from "../base/calendar.ts";
import { randomInteger } from "../base/random.ts";
import { fingerprint } from "../base/secrets.ts";
import { insert, upsert } from "../base/sql.ts";
import { listsOf } from "../game/difficulty.ts";
import { LATEST_RULES } from "../game/letters.ts";
import type { Gradebook } from "../group/gradebook.ts";
import type { Groups } from "../group/groups.ts";
import type { Roster } from "../group/sign-ins.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type Setup, type StoredArchive, stateOf } from "./archive.ts";
import { handoverOf } from "./report.ts";
import { dueTime } from "./schedule.ts";

/** What a contest keeps of the ledger's, so that it need not ask while it is played. */
export interface Briefing {
  hostKeyHash: string;
  roster?: Roster;
}

/** Where the contests themselves are. Each call is safe to repeat. */
export interface ContestObjects {
  /** If there is a contest at that code, it only gains the games that it lacks. Returns whether it is new. */
  create(archive: StoredArchive): Promise<boolean | undefined>;
  archive(code: string): Promise<StoredArchive | undefined>;
  summary(code: string): Promise<ContestSummary | undefined>;
  brief(code: string, briefing: Briefing): Promise<void>;
  erase(code: string): Promise<void>;
}

type Checked = v.InferOutput<typeof ContestRequest>;
type Listing = {
  code: string;
  title: string;
  host: string;
  createdAt: number;
  group: string | null;
  deletesAt: string | null;
};

/** A contest's `hostId` while a restore is making it. An empty `hostId` means that it is waiting to be erased. */
const BEING_RESTORED = "restoring";

// Cloudflare's free plan allows a request 50 calls to other objects.
const MOST_SUMMARIES = 40;

/** The ledger's list of which contests there are and who hosts them. No guess waits on it. */
export class ContestDirectory {
  constructor(
    private readonly ledger: Ledger,
    private readonly groups: Groups,
    private readonly gradebook: Gradebook,
    readonly objects: ContestObjects,
  ) {}

  async create(key: string, request: Checked): Promise<{ code: string }> {
    const { sql, players, now } = this.ledger;
    const host = players.withKey(key);
    const group =
      request.group === undefined ? undefined : this.groups.requireHost(this.groups.get(request.group), key);
    const { words, language, source } = this.wordsFor(request);
    const { lives, clues, shuffle, live, minutes, answers } = request;
    const title = request.title || titleFor(host.name, words.length);
    const due = request.due === undefined ? undefined : dueTime(request.due, now());
    const code = sql.transaction(() => this.reserve(host.id, title, request.id ?? null, group?.code ?? null));
    const setup: Setup = {
      code,
      source,
      due,
      rules: LATEST_RULES,
      hostKeyHash: fingerprint(key),
      terms: { title, language, lives, clues, shuffle, live, minutes, answers },
      group: group && { code: group.code, openStandings: !!group.openStandings },
      createdAt: now(),
      startedAt: live ? null : now(),
      closed: false,
      locked: false,
    };
    const archive = { setup, words, entrants: [], games: [] };
    if (await this.objects.create(archive)) this.gradebook.take(code, handoverOf(stateOf(archive)));
    return { code };
  }

  /** A host's contests, or with no host, everyone's. */
  async list(hostId?: string): Promise<ContestList> {
    const rows = this.ledger.sql.query<Listing>(
      `SELECT code, title, name AS host, createdAt, deletesAt, groupCode AS "group" FROM contests JOIN players ON id = hostId
       ${hostId ? "WHERE hostId = ?" : ""} ORDER BY createdAt DESC`,
      ...(hostId ? [hostId] : []),
    );
    // One that cannot be reached is listed without its summary. One whose making was cut short has none, and is left out.
    const summaries = await Promise.all(
      rows.slice(0, MOST_SUMMARIES).map(({ code }) => this.objects.summary(code).catch(() => ({}))),
    );
    const contests = rows.map((row, at) => ({
      ...row,
      group: row.group ?? undefined,
      deletesAt: row.deletesAt ?? undefined,
      createdAt: isoTime(row.createdAt),
      ...summaries[at],
    }));
    return { contests: contests.filter((_, at) => summaries[at] || at >= MOST_SUMMARIES) };
  }

  /** Undefined if there is no such contest, and empty for one that is waiting to be erased. */
  hostOf(code: string): string | undefined {
    return this.ledger.sql.query<{ hostId: string }>("SELECT hostId FROM contests WHERE code = ?", code)[0]?.hostId;
  }

  /**
   * Makes a contest from a backup, in place of any that was erased at its code. The code is noted first, so that if the
   * restore stops here, another one knows to erase it.
   */
  async restore(archive: StoredArchive): Promise<void> {
    const { code, createdAt } = archive.setup;
    if (this.hostOf(code) === "") await this.erase(code);
    insert(
      this.ledger.sql,
      "contests",
      { code, hostId: BEING_RESTORED, title: "", createdAt },
      "ON CONFLICT DO NOTHING",
    );
    await this.objects.create(archive);
  }

  /** Lists a contest from a backup, with its marks. One whose group is not in the backup is erased again. */
  adopt(hostId: string, archive: StoredArchive): void {
    const { sql } = this.ledger;
    const { code, terms, createdAt, group, hostKeyHash } = archive.setup;
    const isOrphan = group && !this.groups.find(group.code);
    // Its group, or its host's key, may have changed between the steps of the export.
    const isBehind = group || sql.query("SELECT 1 FROM players WHERE id = ? AND keyHash <> ?", hostId, hostKeyHash)[0];
    const row = { code, hostId: isOrphan ? "" : hostId, title: terms.title, createdAt };
    sql.query("DELETE FROM contests WHERE code = ? AND hostId = ?", code, BEING_RESTORED);
    insert(sql, "contests", { ...row, groupCode: group?.code ?? null, behind: isBehind ? 1 : null });
    if (group) this.gradebook.take(code, handoverOf(stateOf(archive)));
  }

  /** It loses its host first, so that if this is cut short, it is finished as an errand. */
  async erase(code: string): Promise<void> {
    const { sql } = this.ledger;
    sql.query("UPDATE contests SET hostId = '' WHERE code = ? AND hostId <> ''", code);
    await this.objects.erase(code);
    sql.transaction(() => {
      const [row] = sql.query<{ groupCode: string | null }>(
        "DELETE FROM contests WHERE code = ? RETURNING groupCode",
        code,
      );
      if (row?.groupCode) this.gradebook.forget(row.groupCode, code);
    });
  }

  private wordsFor(request: Checked): Pick<StoredArchive, "words"> & Pick<Setup, "source"> & { language?: string } {
    const { words, language, pack = "", difficulty, count, without = [] } = request;
    if (words) return { words, language };
    const lists = this.ledger.packs.get(pack);
    const all = listsOf(difficulty).flatMap((list) => lists[list]);
    if (all.length === 0) {
      throw new Refusal("not_found", `The pack ${pack} has no ${difficulty} words. Try another difficulty.`);
    }
    const lots = all.map((entry) => ({ entry, isOld: without.includes(entry.word), lot: randomInteger() }));
    lots.sort((a, b) => Number(a.isOld) - Number(b.isOld) || a.lot - b.lot);
    const drawn = lots.slice(0, count).map(({ entry }) => entry);
    const source = { pack, difficulty };
    return { words: drawn.map(({ word, clue }) => ({ word, clue })), language: language ?? lists.language, source };
  }

  private reserve(hostId: string, title: string, requestId: string | null, groupCode: string | null): string {
    const { sql } = this.ledger;
    const [same] = sql.query<{ code: string }>(
      "SELECT code FROM contests WHERE hostId = ? AND requestId = ?",
      hostId,
      requestId,
    );
    if (same) return same.code;
    if (sql.query("SELECT 1 FROM contests WHERE groupCode = ?", groupCode).length >= MAX_GROUP_CONTESTS) {
      throw new Refusal("too_many_contests", `A group can have ${MAX_GROUP_CONTESTS} contests. Delete an old one.`);
    }
    const day = this.ledger.today();
    const made =
      sql.query<{ made: number }>("SELECT made FROM hostDays WHERE hostId = ? AND day = ?", hostId, day)[0]?.made ?? 0;
    if (made >= CONTESTS_A_DAY) {
      throw new Refusal("too_many_contests", `A host can make ${CONTESTS_A_DAY} contests a day. Try again tomorrow.`);
    }
    upsert(sql, "hostDays", { hostId }, { day, made: made + 1 });
    const code = this.ledger.freeCode();
    insert(sql, "contests", { code, hostId, title, createdAt: this.ledger.now(), requestId, groupCode });
    return code;
  }
}

/** A name full of accents can be too long for a title, which must be valid when the contest is set again. */
function titleFor(host: string, words: number): string {
  const kind = words === 1 ? "challenge" : "contest";
  const title = `${host}'s ${kind}`;
  return title.length <= MAX_TITLE_LENGTH ? title : `A ${kind}`;
}
