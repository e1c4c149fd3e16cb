import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import stubbornFs from "stubborn-fs";
import type { ExportedStep } from "../../shared/api/backup.ts";
import { isRefusal, Refusal } from "../../shared/api/errors.ts";
import { exportStep } from "../../shared/backup/export.ts";
import { backupRecords } from "../../shared/backup/format.ts";
import { upsert } from "../../shared/base/sql.ts";
import { logFault } from "../http/errors.ts";
import type { LedgerParts } from "../ledger/parts.ts";
import type { DataFolder } from "./data-folder.ts";
import { syncFolder } from "./syncs.ts";

/** Writes a backup file whole, or leaves the one that was there. */
export type SaveBackup = (path: string, records: AsyncIterable<object>) => Promise<void>;

const DAYS_KEPT = 7;
const CHECK_MS = 60_000;
const CHECKS_AN_HOUR = 60;
/** On Windows a virus scanner can hold a new file for a moment. */
const RENAME_PATIENCE_MS = 2000;

const dayOf = (file: string): string => file.slice(0, "2026-01-31".length);

/**
 * Keeps a backup of each day on which something changed. The day's file is written again every hour and when the server
 * stops, and never on a later day. If the server is killed, what is unsaved is written at the next start.
 */
export class DailyBackups {
  isFailing = false;
  /** The day of the last change, if there has been one since a backup last began. */
  #changedOn: string | undefined;
  #saving = Promise.resolve();
  readonly #timer: NodeJS.Timeout;

  constructor(
    private readonly folder: DataFolder,
    private readonly parts: LedgerParts,
    private readonly saveBackup: SaveBackup,
  ) {
    if (folder.wasMigrated) this.noteChange();
    let checks = 0;
    let day = parts.ledger.today();
    this.#timer = setInterval(() => {
      if (++checks % CHECKS_AN_HOUR === 0 || day !== parts.ledger.today() || this.isFailing) void this.save();
      day = parts.ledger.today();
    }, CHECK_MS);
  }

  noteChange(): void {
    const today = this.parts.ledger.today();
    if (this.#changedOn !== today) this.folder.host.query("INSERT OR IGNORE INTO unsavedDays VALUES (?)", today);
    this.#changedOn = today;
  }

  /** Writes a backup if anything has changed. A fault is logged, and sets `isFailing`. */
  save(): Promise<void> {
    this.#saving = this.#saving.then(async () => {
      try {
        await this.writeDay();
        this.isFailing = false;
      } catch (error) {
        // An operator's change ends any export that is under way.
        if (isRefusal(error, "out_of_step")) return void this.save();
        if (!this.isFailing) logFault(error, "The daily backup failed, and will be tried every minute");
        this.isFailing = true;
      }
    });
    return this.#saving;
  }

  /** Writes a backup that stays until the operator deletes it. */
  async saveCopy(): Promise<void> {
    try {
      await this.exportTo(this.unusedName(`before-import-${this.parts.ledger.today()}`));
    } catch (error) {
      logFault(error, "Saving a copy before an import failed");
      throw new Refusal(
        "internal",
        "The server could not save a copy of what it holds, so nothing was erased. Its log says why.",
      );
    }
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    return this.save();
  }

  private async writeDay(): Promise<void> {
    const { host, backups } = this.folder;
    const [unsaved] = host.query<{ day: string }>("SELECT day FROM unsavedDays ORDER BY day DESC LIMIT 1");
    if (!unsaved || this.parts.restore.isUnderWay) return;
    this.#changedOn = undefined;
    // Its name depends on what it could not read, so it is named last.
    const draft = "unfinished";
    const skipped = await this.exportTo(draft);
    const last = host.query<{ file: string }>("SELECT file FROM lastBackup")[0]?.file;
    this.keepLastCopies(skipped, last ?? this.pastFiles().at(-1));
    const file = this.nameFor(unsaved.day, last);
    stubbornFs.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(join(backups, draft), join(backups, file));
    syncFolder(backups);
    host.transaction(() => {
      upsert(host, "lastBackup", { id: 1 }, { file });
      host.query("DELETE FROM unsavedDays WHERE day IS NOT ?", this.#changedOn ?? null);
    });
    this.deleteOldFiles();
  }

  /** Returns the codes of the contests that could not be read. */
  private async exportTo(file: string): Promise<string[]> {
    const skipped: string[] = [];
    const stepAt = async (next: string | undefined): Promise<ExportedStep> => {
      // Players' requests are answered between the steps.
      await setImmediate();
      const exported = await exportStep(this.parts.ledger, this.parts.contests, next);
      for (const { code } of exported.step.skipped ?? []) skipped.push(code);
      return exported;
    };
    await this.saveBackup(join(this.folder.backups, file), backupRecords(stepAt));
    if (skipped.length > 0) logFault(skipped.join(", "), "A backup left out these contests, which it cannot read");
    return skipped;
  }

  /** The backup before the first that left a contest out is kept, until that contest is mended or deleted. */
  private keepLastCopies(skipped: string[], previous: string | undefined): void {
    const { host } = this.folder;
    const codes = JSON.stringify(skipped);
    host.query("DELETE FROM lastCopies WHERE code NOT IN (SELECT value FROM json_each(?))", codes);
    if (previous) host.query("INSERT OR IGNORE INTO lastCopies SELECT value, ? FROM json_each(?)", previous, codes);
  }

  private isLastCopy(file: string): boolean {
    return this.folder.host.query("SELECT 1 FROM lastCopies WHERE file = ?", file).length > 0;
  }

  /** Only today's latest file is ever replaced. After the clock is put back, any other with today's date is an old one. */
  private nameFor(unsavedDay: string, last: string | undefined): string {
    const today = this.parts.ledger.today();
    const hasNoFile = !this.folder.dailyBackups().some((file) => dayOf(file) >= unsavedDay);
    if (unsavedDay < today && hasNoFile) return this.unusedName(unsavedDay);
    return last && dayOf(last) === today && !this.isLastCopy(last) ? last : this.unusedName(today);
  }

  private unusedName(stem: string): string {
    for (let number = 1; ; number++) {
      const file = number === 1 ? `${stem}.jsonl` : `${stem}_${number}.jsonl`;
      if (!existsSync(join(this.folder.backups, file))) return file;
    }
  }

  /** A file with a later date is neither counted nor deleted: either its clock was wrong, or ours is. */
  private pastFiles(): string[] {
    return this.folder.dailyBackups().filter((file) => dayOf(file) <= this.parts.ledger.today());
  }

  private deleteOldFiles(): void {
    const files = this.pastFiles();
    const keptDays = [...new Set(files.map(dayOf))].slice(-DAYS_KEPT);
    for (const file of files) {
      if (!keptDays.includes(dayOf(file)) && !this.isLastCopy(file)) rmSync(join(this.folder.backups, file));
    }
  }
}
