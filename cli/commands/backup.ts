import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Skipped } from "../../shared/api/backup.ts";
import { isRefusal, Refusal } from "../../shared/api/errors.ts";
import * as api from "../../shared/api/routes.ts";
import { causeOf, printable } from "../../shared/base/text.ts";
import { exportedRecords } from "../../shared/client/admin.ts";
import type { Send } from "../../shared/client/send.ts";
import { BackupCount, backupSavedText, skippedText } from "../../shared/messages/admin.ts";
import { Failure } from "../errors.ts";
import { confirm } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { operatorOf } from "./operator.ts";
import type { Session } from "./session.ts";

export async function exportBackup(session: Session, path: string | undefined): Promise<void> {
  const { terminal } = session;
  const { send } = operatorOf(session);
  if (path && existsSync(path)) await confirm(terminal, `Overwrite ${printable(path)}?`, "force");
  const count = await exportTo(terminal, send, path);
  if (path) terminal.print(backupSavedText(count, printable(path)));
}

/** Prints the backup if there is no path. */
async function exportTo(terminal: Terminal, send: Send, path: string | undefined): Promise<BackupCount> {
  const { backupFileLines, saveBackup } = await import("../storage/backup-file.ts");
  const count = new BackupCount();
  const skipped: Skipped = [];
  const records = exportedRecords(send, (step) => {
    count.add(step);
    skipped.push(...(step.skipped ?? []));
    terminal.progress(`Exporting: ${count.text} so far`);
  });
  if (path) {
    await saveBackup(path, records, (discard) => terminal.onEnd(discard)).catch((error: unknown) => {
      const isExplained = error instanceof Failure || error instanceof Refusal;
      throw isExplained ? error : new Failure(`Cannot write ${path}: ${causeOf(error)}`);
    });
  } else {
    for await (const line of backupFileLines(records)) await terminal.stream(line);
  }
  if (skipped.length > 0) terminal.note(skippedText(skipped), "To see why: hangman admin contests");
  return count;
}

/** A server on Cloudflare has nowhere to keep a copy of what an import erases, so this machine keeps one. */
async function saveCopy({ terminal, home }: Session, send: Send): Promise<void> {
  // What an import that stopped left behind is not worth saving.
  if ((await send(api.health, {})).problems.includes("restoring")) return;
  const path = join(home.copiesFolder, `${new Date().toISOString().replaceAll(":", "")}.jsonl`);
  try {
    await exportTo(terminal, send, path);
    terminal.note(`Saved a copy of what will be erased. To undo, import it: ${path}`);
  } catch (error) {
    throw new Failure(`Nothing was erased, since a copy could not be saved first. ${causeOf(error)}`);
  }
}

export async function importBackup(session: Session, path: string, { replace }: { replace?: boolean }): Promise<void> {
  const { terminal } = session;
  const { server, send } = operatorOf(session);
  const backup = await (await import("../storage/backup-file.ts")).checkBackup(path);
  const { text } = backup.count;
  // Said first, because the server that is about to be erased may have those contests whole.
  if (backup.skipped.length > 0) terminal.note(skippedText(backup.skipped));
  if (replace) {
    await confirm(terminal, `Erase everything on ${server}, and restore ${text}?`);
    await saveCopy(session, send);
  }
  const { done } = await send(api.beginRestore, {
    id: backup.id,
    body: { ...backup.header, steps: backup.stepCount, replace },
  }).catch((error: unknown) => {
    throw isRefusal(error, "not_empty") ? new Failure(`${error.message} To erase them first, add --replace.`) : error;
  });
  if (done > 0) terminal.note(`Going on after step ${done}, where this import stopped.`);
  let index = 0;
  for await (const step of backup.steps()) {
    if (index >= done) {
      await send(api.restoreStep, { id: backup.id, step: String(index), body: step }).catch((error: unknown) => {
        throw new Failure(
          `${causeOf(error)} The server stays closed to players until this import is run again and finishes.`,
        );
      });
      terminal.progress(`Restoring: step ${index + 1} of ${backup.stepCount}`);
    }
    index += 1;
  }
  terminal.print(`Restored ${text}, with every score, pack, list, contest and open game.`);
}
