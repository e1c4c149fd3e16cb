import { existsSync } from "node:fs";
import type { Command } from "commander";
import type * as v from "valibot";
import { isRefusal, Refusal } from "../../shared/api/errors.ts";
import { ExportedStep, Restored, type Step, WholeBackup } from "../../shared/backup/format.ts";
import { causeOf, counted, printable } from "../../shared/base/text.ts";
import { Failure } from "../errors.ts";
import { Draft } from "../storage/files.ts";
import { confirm } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { yesOption } from "./arguments.ts";
import type { Operator } from "./operator.ts";
import { operatorOf } from "./operator.ts";
import type { Action, Session } from "./session.ts";

export function addBackup(admin: Command, action: Action): void {
  admin
    .command("export [file]")
    .description("save a backup, or print it")
    .option("--force", "overwrite the file without asking")
    .action(action(exportBackup));
  admin
    .command("import <file>")
    .description("restore a backup on an empty server, or go on with one that stopped")
    .option("--replace", "first erase all that the server has")
    .addOption(yesOption())
    .action(action(importBackup));
}

async function exportBackup(session: Session, path: string | undefined, { force }: { force?: boolean }): Promise<void> {
  const { terminal } = session;
  const operator = operatorOf(session);
  if (path && existsSync(path)) await confirm(terminal, `Overwrite ${printable(path)}?`, "--force", force);
  const { backupLines } = await import("../storage/backup-file.ts");
  let players = 0;
  const lines = backupLines(
    exportedRecords(operator, (step) => {
      players += step.players?.length ?? 0;
      terminal.progress(`Exporting: ${counted(players, "player")} so far`);
    }),
  );
  if (!path) {
    for await (const line of lines) await terminal.stream(line);
    return;
  }
  await saveLines(path, lines, terminal);
  terminal.print(
    `Saved ${counted(players, "player")} to ${printable(path)}. It holds the signing key, so keep it private.`,
  );
}

/** The header, and then each step. */
async function* exportedRecords(operator: Operator, onStep: (step: Step) => void): AsyncGenerator<object> {
  const stepAt = (query: string): Promise<v.InferOutput<typeof ExportedStep>> =>
    operator.call({ method: "GET", path: `/export${query}` }, ExportedStep, true);
  let { step, next, ...header } = await stepAt("").catch(async (error: unknown) => {
    if (!isRefusal(error, "not_found")) throw error;
    // A server that has not been upgraded yet gives everything at once.
    const { format, version, signingKey, ...step } = await operator.call(
      { method: "GET", path: "/backup" },
      WholeBackup,
    );
    return { format, version, signingKey, step, next: null };
  });
  yield header;
  for (;;) {
    onStep(step);
    yield step;
    if (next === null) return;
    ({ step, next } = await stepAt(`?${new URLSearchParams({ next })}`));
  }
}

async function saveLines(path: string, lines: AsyncIterable<string>, terminal: Terminal): Promise<void> {
  let draft: Draft | undefined;
  const forget = terminal.onEnd(() => draft?.discard());
  try {
    draft = new Draft(path);
    for await (const line of lines) draft.append(`${line}\n`);
    draft.commit();
  } catch (error) {
    throw error instanceof Failure || error instanceof Refusal
      ? error
      : new Failure(`Cannot write ${path}: ${causeOf(error)}`);
  } finally {
    draft?.discard();
    forget();
  }
}

async function importBackup(
  session: Session,
  path: string,
  { replace, yes }: { replace?: boolean; yes?: boolean },
): Promise<void> {
  const { terminal } = session;
  const operator = operatorOf(session);
  const backup = await (await import("../storage/backup-file.ts")).checkBackup(path);
  const players = counted(backup.players, "player");
  if (replace) await confirm(terminal, `Erase everything on ${operator.server}, and restore ${players}?`, "--yes", yes);
  const put = (step: string, body: object): Promise<Restored> =>
    operator.call({ method: "PUT", path: `/restores/${backup.id}${step}`, body }, Restored, true);

  const { done } = await put("", { ...backup.header, steps: backup.stepCount, replace }).catch((error: unknown) => {
    throw isRefusal(error, "not_empty") ? new Failure(`${error.message} To erase them first, add --replace.`) : error;
  });
  if (done > 0) terminal.note(`Going on after step ${done}, where this import stopped.`);
  let index = 0;
  for await (const step of backup.steps()) {
    if (index >= done) {
      await put(`/${index}`, step).catch((error: unknown) => {
        throw new Failure(
          `${causeOf(error)} The server stays closed to players until this import is run again and finishes.`,
        );
      });
      terminal.progress(`Restoring: step ${index + 1} of ${backup.stepCount}`);
    }
    index += 1;
  }
  terminal.print(`Restored ${players}, with their scores, packs, contests and open games.`);
}
