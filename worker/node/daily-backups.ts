import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { ExportedStep } from "../../shared/api/backup.ts";
import { exportStep } from "../../shared/backup/export.ts";
import { backupRecords } from "../../shared/backup/format.ts";
import { logFault } from "../http/errors.ts";
import type { LedgerParts } from "../ledger/parts.ts";
import type { DataFolder } from "./data-folder.ts";

/** Writes a backup file whole, or leaves the one that was there. */
export type SaveBackup = (path: string, records: AsyncIterable<object>) => Promise<void>;

const DAYS_KEPT = 7;
const CHECK_MS = 60_000;
const CHECKS_AN_HOUR = 60;

/**
 * Keeps a backup of each day on which something changed. The day's file is written again every hour, when the day ends
 * and when the server stops. If the server is killed, it is written at the next start.
 */
export class DailyBackups {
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
      if (++checks % CHECKS_AN_HOUR === 0 || day !== parts.ledger.today()) void this.save();
      day = parts.ledger.today();
    }, CHECK_MS);
    void this.save();
  }

  noteChange(): void {
    const today = this.parts.ledger.today();
    if (this.#changedOn !== today) this.folder.host.query("INSERT OR IGNORE INTO unsavedDays VALUES (?)", today);
    this.#changedOn = today;
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    return this.save();
  }

  private save(): Promise<void> {
    this.#saving = this.#saving.then(() => this.write()).catch((error) => logFault(error, "The daily backup failed"));
    return this.#saving;
  }

  private async write(): Promise<void> {
    const { host, backups } = this.folder;
    if (this.parts.restore.isUnderWay) return;
    for (const { day } of host.query<{ day: string }>("SELECT day FROM unsavedDays ORDER BY day")) {
      this.#changedOn = undefined;
      const name = `${day}.jsonl`;
      await this.saveBackup(
        join(backups, name),
        backupRecords((next) => this.stepAt(next)),
      );
      if (this.#changedOn !== day) host.query("DELETE FROM unsavedDays WHERE day = ?", day);
      // The file just written counts as one of the days kept, whatever its date.
      const others = readdirSync(backups).filter((file) => /^[\d-]{10}\.jsonl$/.test(file) && file !== name);
      for (const old of others.sort().slice(0, 1 - DAYS_KEPT)) rmSync(join(backups, old));
    }
  }

  private async stepAt(next: string | undefined): Promise<ExportedStep> {
    // Players' requests are answered between the steps.
    await setImmediate();
    return exportStep(this.parts.ledger, this.parts.contests, next);
  }
}
