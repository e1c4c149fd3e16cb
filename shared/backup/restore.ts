import type { Restored, RestoreRequest } from "../api/backup.ts";
import { Refusal } from "../api/errors.ts";
import { weekFrom } from "../api/league.ts";
import { addDays } from "../base/calendar.ts";
import { insertAll } from "../base/sql.ts";
import { causeOf } from "../base/text.ts";
import type { ContestDirectory } from "../contest/directory.ts";
import type { Errands } from "../contest/errands.ts";
import { storeList } from "../group/host-lists.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { storedBoard } from "../ledger/scores.ts";
import { Setting } from "../ledger/settings.ts";
import { type Step, TABLES, type WholeBackup } from "./format.ts";
import { restoreGroup } from "./groups.ts";

interface Progress {
  id: string;
  steps: number;
  done: number;
}

/** Puts a backup into a ledger, a step at a time. Each step is stored with the count of steps done, so none is lost or doubled. */
export class Restore {
  readonly #stored: Setting<Progress>;
  /** Every request asks whether a restore is under way, which must not cost a row. */
  #progress: Progress | undefined;
  /** A backup in one document is in the ledger, and its contests are still being made. */
  #isFinishingWhole = false;

  constructor(
    private readonly ledger: Ledger,
    private readonly contests: ContestDirectory,
    private readonly errands: Errands,
  ) {
    this.#stored = new Setting(ledger.sql, "restore");
    this.#progress = this.#stored.get();
  }

  get isUnderWay(): boolean {
    return this.#isFinishingWhole || (this.#progress !== undefined && this.#progress.done < this.#progress.steps);
  }

  refuseIfUnderWay(): void {
    if (!this.isUnderWay) return;
    throw new Refusal(
      "unavailable",
      "This server is being restored from a backup. Try again when its host has finished.",
    ).because("restoring");
  }

  /** `id` names the backup's content. If that very restore was begun before, it goes on from where it stopped. */
  begin(id: string, request: RestoreRequest): Restored {
    if (this.#isFinishingWhole) this.refuseIfUnderWay();
    if (!this.isUnderWay || this.#progress?.id !== id)
      this.save({ id, steps: request.steps, done: 0 }, () => this.clear(request));
    return { done: this.#progress?.done ?? 0 };
  }

  async add(id: string, index: number, step: Step): Promise<Restored> {
    const progress = this.#progress;
    if (progress?.id !== id || index > progress.done || index >= progress.steps) throw outOfStep();
    if (index === progress.done) await this.createContests(step);
    if (this.#progress?.id !== id) {
      // Another restore began during that wait, and what this one made must not stay in it.
      for (const { archive } of step.contests ?? []) {
        if (!this.contests.hostOf(archive.setup.code)) await this.contests.erase(archive.setup.code);
      }
      throw outOfStep();
    }
    // The same step may have been sent twice, and stored during that wait.
    if (this.#progress === progress && index === progress.done)
      this.save({ ...progress, done: index + 1 }, () => this.write(step));
    return { done: Math.max(progress.done, index + 1) };
  }

  /** Restores all of the ledger or none of it. */
  async whole(backup: WholeBackup): Promise<{ players: number }> {
    while (!this.isUnderWay && this.errands.areLeft) await this.errands.run();
    this.refuseIfUnderWay();
    this.save({ id: "", steps: 1, done: 1 }, () => {
      this.clear({ ...backup, steps: 1 });
      this.write(backup);
    });
    this.#isFinishingWhole = true;
    const contests = backup.contests?.filter(({ archive }) => this.contests.hostOf(archive.setup.code));
    await this.createContests({ contests }).finally(() => {
      this.#isFinishingWhole = false;
    });
    return { players: backup.players.length };
  }

  private save(progress: Progress, work: () => void): void {
    const { ledger } = this;
    ledger.sql.transaction(() => {
      work();
      this.#stored.set(progress);
      if (progress.done < progress.steps) return;
      // Someone who joined and hosted during the export can have a contest in the backup, and not be in it.
      ledger.sql.query(
        "UPDATE contests SET hostId = '' WHERE hostId NOT IN (SELECT id FROM players) AND fault IS NOT 'stray'",
      );
      ledger.scores.markChanged();
    });
    this.#progress = progress;
  }

  private clear({ signingKey, replace }: RestoreRequest): void {
    const { sql, packs } = this.ledger;
    const anything =
      "SELECT 1 FROM players UNION ALL SELECT 1 FROM packs UNION ALL SELECT 1 FROM contests WHERE hostId <> '' LIMIT 1";
    if (!replace && sql.query(anything).length > 0) {
      throw new Refusal(
        "not_empty",
        "This server already has players, packs or contests, and a backup goes only onto an empty one.",
      );
    }
    for (const table of [...TABLES, "league"]) sql.query(`DELETE FROM ${table}`);
    sql.query("UPDATE contests SET hostId = ''");
    packs.clear();
    this.ledger.replaceSigningSecret(signingKey);
    this.ledger.markEdited();
  }

  private write(step: Step): void {
    const { sql, packs } = this.ledger;
    // During an export, a key can pass from a player who deleted themselves to one further down the alphabet.
    const keyHashes = JSON.stringify(step.players?.map(({ keyHash }) => keyHash) ?? []);
    const gone = sql.query<{ id: string }>(
      "SELECT id FROM players WHERE keyHash IN (SELECT value FROM json_each(?))",
      keyHashes,
    );
    for (const { id } of gone) this.ledger.removePlayer(id);
    const scores = step.scores?.map((score) => ({ ...score, board: storedBoard(score.board, score.since) }));
    // Someone who joined during the export can have a group or a list in the backup, and not be in it.
    const hasHost = (row: { hostId: string }): unknown =>
      sql.query("SELECT 1 FROM players WHERE id = ?", row.hostId)[0];
    try {
      for (const table of TABLES) insertAll(sql, table, { ...step, scores }[table] ?? []);
      for (const group of step.groups?.filter(hasHost) ?? []) restoreGroup(sql, group);
      for (const list of step.lists?.filter(hasHost) ?? []) storeList(sql, list.hostId, list);
      for (const contest of step.contests ?? []) this.contests.adopt(contest);
    } catch (error) {
      if (!causeOf(error).includes("constraint failed")) throw error;
      throw new Refusal("bad_request", "The backup is damaged: it lists a row twice.");
    }
    for (const { name, ...pack } of step.packs ?? []) packs.put(name, pack);
    this.refillLeague(step);
  }

  /** A backup has no league, since its daily games tell it. A day streak of 0 marks a game whose score was reset. */
  private refillLeague({ picks = [] }: Step): void {
    const since = addDays(weekFrom(this.ledger.today(), "last"), -7);
    for (const { playerId, day, points, dayStreak, late } of picks) {
      if (day && day >= since && points !== null && dayStreak && !late) this.ledger.league.add(playerId, day, points);
    }
  }

  private async createContests(step: Step): Promise<void> {
    for (const { archive } of step.contests ?? []) await this.contests.restore(archive);
  }
}

function outOfStep(): Refusal {
  return new Refusal("out_of_step", "That is not the next step of the restore under way. Import again.");
}
