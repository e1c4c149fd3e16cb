import type * as v from "valibot";
import {
  CODE_CHARACTERS,
  CODE_LENGTH,
  CONTESTS_A_DAY,
  type ContestList,
  type ContestRequest,
  type ContestSummary,
  MAX_TITLE_LENGTH,
} from "../api/contests.ts";
import { Refusal } from "../api/errors.ts";
import { randomInteger, randomOf } from "../base/random.ts";
import { fingerprint } from "../base/secrets.ts";
import { insert, upsert } from "../base/sql.ts";
import { listsOf } from "../game/difficulty.ts";
import { LATEST_RULES } from "../game/letters.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { ContestArchive } from "./store.ts";

/** Where the contests themselves are. Each call is safe to repeat. */
export interface ContestObjects {
  /** If there is a contest at that code, it only gains the games that it lacks. */
  create(archive: ContestArchive): Promise<void>;
  archive(code: string): Promise<ContestArchive | undefined>;
  summary(code: string): Promise<ContestSummary | undefined>;
  setHostKey(code: string, hostKeyHash: string): Promise<void>;
  erase(code: string): Promise<void>;
}

type Checked = v.InferOutput<typeof ContestRequest>;
type Listing = { code: string; title: string; host: string; createdAt: number };

const MOST_SUMMARIES = 40;

/** The ledger's list of which contests there are and who hosts them. It is not asked while one is played. */
export class ContestDirectory {
  constructor(
    private readonly ledger: Ledger,
    readonly objects: ContestObjects,
  ) {}

  async create(key: string, request: Checked): Promise<{ code: string }> {
    const { sql, players, now } = this.ledger;
    const host = players.withKey(key);
    const { words, language } = this.wordsFor(request);
    const { lives, clues, shuffle, live, minutes } = request;
    const title = request.title || titleFor(host.name, words.length);
    const code = sql.transaction(() => this.reserve(host.id, title, request.id ?? null));
    const terms = { title, language, lives, clues, shuffle, live, minutes };
    const progress = { createdAt: now(), startedAt: live ? null : now(), closed: false, locked: false };
    await this.objects.create({
      setup: { code, terms, rules: LATEST_RULES, hostKeyHash: fingerprint(key), ...progress },
      words,
      entrants: [],
      games: [],
    });
    return { code };
  }

  /** A host's contests, or with no host, everyone's. */
  async list(hostId?: string): Promise<ContestList> {
    const rows = this.ledger.sql.query<Listing>(
      `SELECT code, title, name AS host, createdAt FROM contests JOIN players ON id = hostId
       ${hostId ? "WHERE hostId = ?" : ""} ORDER BY createdAt DESC`,
      ...(hostId ? [hostId] : []),
    );
    const summaries = await Promise.all(rows.slice(0, MOST_SUMMARIES).map(({ code }) => this.objects.summary(code)));
    const contests = rows.map((row, at) => ({
      ...row,
      createdAt: new Date(row.createdAt).toISOString(),
      ...summaries[at],
    }));
    return { contests: contests.filter(({ state }, at) => state || at >= MOST_SUMMARIES) };
  }

  has(code: string): boolean {
    return this.ledger.sql.query("SELECT 1 FROM contests WHERE code = ?", code).length > 0;
  }

  async erase(code: string): Promise<void> {
    await this.objects.erase(code);
    this.forget(code);
  }

  forget(code: string): void {
    this.ledger.sql.query("DELETE FROM contests WHERE code = ?", code);
  }

  /** Call after a player is removed. A contest whose erasure fails now is tried again at the next call. */
  async eraseHostless(): Promise<void> {
    for (const code of this.codesOf("")) await this.erase(code);
  }

  async setHostKey(hostId: string, key: string): Promise<void> {
    for (const code of this.codesOf(hostId)) await this.objects.setHostKey(code, fingerprint(key));
  }

  private codesOf(hostId: string): string[] {
    return this.ledger.sql
      .query<{ code: string }>("SELECT code FROM contests WHERE hostId = ?", hostId)
      .map(({ code }) => code);
  }

  private wordsFor({
    words,
    language,
    pack = "",
    difficulty,
    count,
  }: Checked): Pick<ContestArchive, "words"> & { language?: string } {
    if (words) return { words, language };
    const lists = this.ledger.packs.get(pack);
    const left = listsOf(difficulty).flatMap((list) => lists[list]);
    if (left.length === 0)
      throw new Refusal("not_found", `The pack ${pack} has no ${difficulty} words. Try another difficulty.`);
    const drawn = Array.from({ length: count }).flatMap(() => left.splice(randomInteger() % left.length, 1));
    return { words: drawn.map(({ word, clue }) => ({ word, clue })), language: language ?? lists.language };
  }

  private reserve(hostId: string, title: string, requestId: string | null): string {
    const { sql } = this.ledger;
    const [same] = sql.query<{ code: string }>(
      "SELECT code FROM contests WHERE hostId = ? AND requestId = ?",
      hostId,
      requestId,
    );
    if (same) return same.code;
    const day = this.ledger.today();
    const made =
      sql.query<{ made: number }>("SELECT made FROM hostDays WHERE hostId = ? AND day = ?", hostId, day)[0]?.made ?? 0;
    if (made >= CONTESTS_A_DAY)
      throw new Refusal("too_many_contests", `A host can make ${CONTESTS_A_DAY} contests a day. Try again tomorrow.`);
    upsert(sql, "hostDays", { hostId }, { day, made: made + 1 });
    for (;;) {
      const code = Array.from({ length: CODE_LENGTH }, () => randomOf([...CODE_CHARACTERS])).join("");
      if (this.has(code)) continue;
      insert(sql, "contests", { code, hostId, title, createdAt: this.ledger.now(), requestId });
      return code;
    }
  }
}

/** A name full of accents can be too long for a title, which must be valid when the contest is set again. */
function titleFor(host: string, words: number): string {
  const kind = words === 1 ? "challenge" : "contest";
  const title = `${host}'s ${kind}`;
  return title.length <= MAX_TITLE_LENGTH ? title : `A ${kind}`;
}
