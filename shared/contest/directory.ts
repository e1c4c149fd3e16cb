import {
  type CheckedContest,
  CONTESTS_A_DAY,
  type ContestFault,
  type ContestList,
  MAX_HOST_CONTESTS,
  MAX_SERVER_CONTESTS,
  MAX_TITLE_LENGTH,
  noSuchContest,
  notHost,
  type StoredEntry,
} from "../api/contests.ts";
import { isRefusal, Refusal } from "../api/errors.ts";
import { MAX_GROUP_CONTESTS } from "../api/groups.ts";
import type { Problem } from "../api/responses.ts";
import { isoTime } from "../base/calendar.ts";
import { randomInteger } from "../base/random.ts";
import { fingerprint } from "../base/secrets.ts";
import { insert, type SqlValue, upsert } from "../base/sql.ts";
import { FOR_GROUPS } from "../catalogues/all.ts";
import type { Catalogue } from "../catalogues/current.ts";
import { listsOf } from "../game/difficulty.ts";
import { LATEST_RULES } from "../game/letters.ts";
import type { Gradebook, Handover } from "../group/gradebook.ts";
import type { Groups } from "../group/groups.ts";
import type { HostLists } from "../group/host-lists.ts";
import { noWords } from "../ledger/dealer.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Setup, StoredArchive } from "./archive.ts";
import type { ContestCalls } from "./calls.ts";
import { refuseIfUnspellable } from "./edits.ts";
import { handoverFrom } from "./handover.ts";
import { datesOf } from "./schedule.ts";
import { newWatchKey } from "./store.ts";

/** A contest is `unmade` from when its code is reserved until it is known to be stored. */
type Fault = ContestFault | "unmade";

export interface ContestRow {
  code: string;
  hostId: string;
  title: string;
  createdAt: number;
  groupCode: string | null;
  listId: string | null;
  fault: Fault | null;
}

type Ask<Answer> = (contest: ContestCalls) => Promise<Answer>;

// These stand in for a contest's `hostId`. An empty one means that it is waiting to be erased.
const BEING_RESTORED = "restoring";
export const NO_HOST_KNOWN = "unknown";

const TOO_MANY = {
  group: `A group can have ${MAX_GROUP_CONTESTS} contests. Delete an old one.`,
  host: `A host can keep ${MAX_HOST_CONTESTS} contests. Delete old ones, or a group that has ended.`,
  server: `This server holds ${MAX_SERVER_CONTESTS} contests. Delete old ones of yours, or ask whoever runs it to delete others.`,
  today: `A host can make ${CONTESTS_A_DAY} contests a day. Try again tomorrow.`,
};

// Cloudflare's free plan allows a request 50 calls to other objects.
const MOST_SUMMARIES = 40;

/** The ledger's list of which contests there are and who hosts them. No guess waits on it. */
export class ContestDirectory {
  constructor(
    private readonly ledger: Ledger,
    private readonly groups: Groups,
    private readonly gradebook: Gradebook,
    private readonly lists: HostLists,
    private readonly contestAt: (code: string) => ContestCalls,
  ) {}

  async create(key: string, request: CheckedContest): Promise<{ code: string }> {
    const { sql, players, now } = this.ledger;
    const host = players.withKey(key);
    const group =
      request.group === undefined ? undefined : this.groups.requireHost(this.groups.get(request.group), key);
    const { words, language, source } = this.wordsFor(request);
    const { lives, clues, shuffle, live, minutes, answers, spell, say } = request;
    refuseIfUnspellable(request, words);
    const kind = group && !group.openStandings && !live ? "homework" : words.length === 1 ? "challenge" : "contest";
    const title = request.title || titleFor(host.name, kind, FOR_GROUPS[group?.locale ?? "en"]);
    const dates = datesOf(request, now());
    const code = sql.transaction(() => this.reserve(host.id, title, request.id ?? null, group?.code ?? null));
    const setup: Setup = {
      code,
      source,
      ...dates,
      rules: LATEST_RULES,
      hostKeyHash: fingerprint(key),
      terms: { title, language, lives, clues, shuffle, live, minutes, answers, spell, say },
      group: group && { code: group.code, openStandings: !!group.openStandings },
      watch: group && newWatchKey(),
      createdAt: now(),
      startedAt: live ? null : now(),
      closed: false,
      locked: false,
    };
    const archive = { setup, words, entrants: [], games: [] };
    if (await this.contestAt(code).create(archive)) this.take(handoverFrom(archive, now()));
    return { code };
  }

  /** A host's contests, or with no host, everyone's. */
  async list(hostId?: string): Promise<ContestList> {
    const read = (): (ContestRow & { host: string | null; groupTitle: string | null })[] =>
      this.ledger.sql.query(
        `SELECT code, title, name AS host, createdAt, groupCode, fault,
           (SELECT title FROM groups WHERE groups.code = groupCode) AS groupTitle
         FROM contests LEFT JOIN players ON id = hostId
         WHERE hostId ${hostId ? "=" : "<>"} ? ORDER BY createdAt DESC`,
        hostId ?? "",
      );
    const listed = read();
    const asked = listed.slice(0, MOST_SUMMARIES).map(async ({ code }) => {
      // One that cannot be reached is listed without its summary.
      const summary = await this.findFault(code, (contest) => contest.summary()).catch(() => ({}));
      return [code, summary] as const;
    });
    const summaries = new Map(await Promise.all(asked));
    const hasFoundFault = [...summaries.values()].includes(null);
    const contests = (hasFoundFault ? read() : listed).flatMap((listing) => {
      const { code, title, host, createdAt, groupCode, groupTitle, fault } = listing;
      const summary = summaries.get(code);
      if (fault === "unmade" && !summary) return [];
      const told = {
        group: groupCode ?? undefined,
        groupTitle: groupTitle ?? undefined,
        fault: (fault !== "unmade" && fault) || undefined,
      };
      return { code, title, host: host ?? "", createdAt: isoTime(createdAt), ...told, ...summary };
    });
    return { contests };
  }

  /** Undefined if there is no such contest, and empty for one that is waiting to be erased. */
  hostOf(code: string): string | undefined {
    return this.rowOf(code)?.hostId;
  }

  problems(): Problem[] {
    return this.ledger.sql
      .query<{ fault: ContestFault }>(
        "SELECT DISTINCT fault FROM contests INDEXED BY faults WHERE fault IS NOT NULL AND fault <> 'unmade' AND hostId <> ''",
      )
      .map(({ fault }) => `${fault}_contest` as const);
  }

  /** Takes a contest's marks. One that the ledger had forgotten is listed again: under its host, or else as a stray. */
  take(handover: Handover): void {
    const { sql, players } = this.ledger;
    const { code, hostKeyHash, title, createdAt, group } = handover;
    sql.transaction(() => {
      const { hostId = NO_HOST_KNOWN, fault } = this.rowOf(code) ?? {};
      if (fault === "unmade") sql.query("UPDATE contests SET fault = NULL WHERE code = ?", code);
      if (hostId === NO_HOST_KNOWN) {
        const found = group ? this.groups.find(group)?.hostId : players.findByKeyHash(hostKeyHash)?.id;
        const listing = found ? { hostId: found, groupCode: group ?? null, fault: null } : { hostId, fault: "stray" };
        upsert(sql, "contests", { code }, { title, createdAt, groupCode: null, ...listing });
      }
      this.file(handover);
    });
  }

  /** Asks something of a contest, and notes whether it could be read. Null if it is damaged or missing. */
  async reach<Answer>(code: string, ask: Ask<Answer>): Promise<Answer | null> {
    const answer = await this.findFault(code, ask);
    // It missed any briefing while it could not be read.
    const mended =
      "UPDATE contests SET fault = NULL, behind = coalesce(behind, 0) + 1 WHERE code = ? AND fault IN (?, ?)";
    if (answer) this.ledger.sql.query(mended, code, "damaged", "missing");
    return answer;
  }

  /** With a key, only if that is its host's. */
  async delete(code: string, key?: string): Promise<{ code: string }> {
    if (!this.rowOf(code)) await this.contestAt(code).check();
    const hostId = this.hostOf(code);
    if (hostId === undefined) throw noSuchContest();
    if (key !== undefined && hostId !== "" && hostId !== this.ledger.players.findByKey(key)?.id) throw notHost();
    await this.erase(code);
    return { code };
  }

  /**
   * Makes a contest from a backup, in place of whatever is at its code. The code is noted first, so that if the restore
   * stops here, another one knows to erase it.
   */
  async restore(archive: StoredArchive): Promise<void> {
    const { code, createdAt } = archive.setup;
    if (this.hostOf(code) !== BEING_RESTORED) await this.contestAt(code).erase();
    if (!this.hostOf(code))
      upsert(this.ledger.sql, "contests", { code }, { hostId: BEING_RESTORED, title: "", createdAt });
    await this.contestAt(code).create(archive);
  }

  /** Lists a contest from a backup, with its marks. One whose group is not in the backup is erased again. */
  adopt({ hostId, listId = null, archive }: { hostId: string; listId?: string | null; archive: StoredArchive }): void {
    const { sql } = this.ledger;
    const { code, terms, createdAt, group, hostKeyHash } = archive.setup;
    const isStray = hostId === NO_HOST_KNOWN;
    const isOrphan = group && !isStray && !this.groups.find(group.code);
    // Its group, or its host's key, may have changed between the steps of the export.
    const isBehind = group || sql.query("SELECT 1 FROM players WHERE id = ? AND keyHash <> ?", hostId, hostKeyHash)[0];
    const groupCode = (!isStray && group?.code) || null;
    const row = { code, hostId: isOrphan ? "" : hostId, title: terms.title, createdAt, listId, groupCode };
    sql.query("DELETE FROM contests WHERE code = ? AND hostId = ?", code, BEING_RESTORED);
    insert(sql, "contests", { ...row, behind: isBehind ? 1 : null, fault: isStray ? "stray" : null });
    this.file(handoverFrom(archive, this.ledger.now()));
  }

  /** It loses its host first, so that if this is cut short, it is finished as an errand. */
  async erase(code: string): Promise<void> {
    const { sql } = this.ledger;
    sql.query("UPDATE contests SET hostId = '' WHERE code = ? AND hostId <> ''", code);
    await this.contestAt(code).erase();
    sql.transaction(() => {
      const [row] = sql.query<ContestRow>("DELETE FROM contests WHERE code = ? RETURNING groupCode", code);
      if (row?.groupCode) this.gradebook.forget(row.groupCode, code);
    });
  }

  /** Stores a handover. The first one of a contest also saves its words as a list. */
  private file(handover: Handover): void {
    const { sql } = this.ledger;
    const { code, title, words, outline, isOwnList } = handover;
    const unsaved = "SELECT hostId FROM contests JOIN players ON id = hostId WHERE code = ? AND listId IS NULL";
    const [row] = isOwnList ? sql.query<ContestRow>(unsaved, code) : [];
    const listId = row && this.lists.saveOnce(row.hostId, { title, words, language: outline.language });
    if (row) sql.query("UPDATE contests SET listId = ? WHERE code = ?", listId ?? "", code);
    this.gradebook.take(handover);
  }

  private rowOf(code: string): Pick<ContestRow, "hostId" | "fault"> | undefined {
    return this.ledger.sql.query<ContestRow>("SELECT hostId, fault FROM contests WHERE code = ?", code)[0];
  }

  /** Like `reach`, but a good answer does not show that all of the contest can be read. */
  private async findFault<Answer>(code: string, ask: Ask<Answer>): Promise<Answer | null> {
    const note = (fault: Fault): null => {
      const change = "UPDATE contests SET fault = ?1 WHERE code = ?2 AND coalesce(fault, '') NOT IN (?1, 'unmade')";
      this.ledger.sql.query(change, fault, code);
      return null;
    };
    try {
      return (await ask(this.contestAt(code))) || note("missing");
    } catch (error) {
      if (isRefusal(error, "damaged_contest")) return note("damaged");
      throw error;
    }
  }

  private wordsFor(request: CheckedContest): { words: StoredEntry[]; source?: Setup["source"]; language?: string } {
    const { words, language, pack = "", difficulty, count, without = [] } = request;
    if (words) return { words, language };
    const lists = this.ledger.packs.get(pack);
    const needsClue = request.spell && !request.say;
    const all = listsOf(difficulty).flatMap((list) => lists[list].filter(({ clue }) => clue || !needsClue));
    if (all.length === 0) throw noWords(pack, `${difficulty} words${needsClue ? " with clues" : ""}`);
    const lots = all.map((entry) => ({ entry, isOld: without.includes(entry.word), lot: randomInteger() }));
    lots.sort((a, b) => Number(a.isOld) - Number(b.isOld) || a.lot - b.lot);
    const drawn = lots.slice(0, count).map(({ entry }) => entry);
    const source = { pack, difficulty };
    return { words: drawn.map(({ word, clue }) => ({ word, clue })), language: language ?? lists.language, source };
  }

  private reserve(hostId: string, title: string, requestId: string | null, groupCode: string | null): string {
    const { sql, now } = this.ledger;
    const [same] = sql.query<ContestRow>(
      "SELECT * FROM contests WHERE hostId = ? AND requestId = ?",
      hostId,
      requestId,
    );
    if (same) return same.code;
    const count = (statement: string, ...values: SqlValue[]): number =>
      sql.query<{ count: number }>(statement, ...values)[0]?.count ?? 0;
    const kept = "SELECT count(*) AS count FROM contests WHERE";
    const day = this.ledger.today();
    const made = count("SELECT made AS count FROM hostDays WHERE hostId = ? AND day = ?", hostId, day);
    const tooMany =
      (count(`${kept} groupCode = ?`, groupCode) >= MAX_GROUP_CONTESTS && TOO_MANY.group) ||
      (count(`${kept} hostId = ?`, hostId) >= MAX_HOST_CONTESTS && TOO_MANY.host) ||
      (count(`${kept} hostId <> ''`) >= MAX_SERVER_CONTESTS && TOO_MANY.server) ||
      (made >= CONTESTS_A_DAY && TOO_MANY.today);
    if (tooMany) throw new Refusal("too_many_contests", tooMany);
    upsert(sql, "hostDays", { hostId }, { day, made: made + 1 });
    const code = this.ledger.freeCode();
    insert(sql, "contests", { code, hostId, title, createdAt: now(), requestId, groupCode, fault: "unmade" });
    return code;
  }
}

/** A name full of accents can be too long for a title, which must be valid when the contest is set again. */
function titleFor(host: string, kind: "homework" | "challenge" | "contest", titles: Catalogue["forGroup"]): string {
  const title = titles[`${kind}Of`](host);
  return title.length <= MAX_TITLE_LENGTH ? title : titles[kind];
}
