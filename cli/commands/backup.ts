import { existsSync, readFileSync } from "node:fs";
import type { Command } from "commander";
import * as v from "valibot";
import { BackupEnvelope, PlayerCount } from "../../shared/api/admin.ts";
import { parseJson } from "../../shared/api/schema.ts";
import { causeOf, counted, printable } from "../../shared/game/text.ts";
import { Failure } from "../errors.ts";
import { replaceFile } from "../storage/json-file.ts";
import { confirm } from "../terminal/questions.ts";
import { operatorOf } from "./operator.ts";
import type { Action, Session } from "./session.ts";

export function addBackup(admin: Command, action: Action): void {
  admin
    .command("export [file]")
    .description("save a backup, or print it")
    .option("--force", "overwrite the file without asking")
    .action(action(exportCommand));
  admin.command("import <file>").description("restore a backup on an empty server").action(action(importCommand));
}

async function exportCommand(session: Session, path: string | undefined, options: { force?: boolean }): Promise<void> {
  const { terminal } = session;
  if (path && existsSync(path)) await confirm(terminal, `Overwrite ${printable(path)}?`, "--force", options.force);
  const backup = await operatorOf(session).call({ method: "GET", path: "/backup" }, BackupEnvelope);
  if (!path) return terminal.printJson(backup);
  try {
    replaceFile(path, `${JSON.stringify(backup)}\n`);
  } catch (error) {
    throw new Failure(`Cannot write ${path}: ${causeOf(error)}`);
  }
  terminal.print(
    `Saved ${counted(backup.players.length, "player")} to ${printable(path)}. It holds the signing key, so keep it private.`,
  );
}

export async function importCommand(session: Session, path: string): Promise<void> {
  const body = parseJson(readText(path));
  if (!v.is(BackupEnvelope, body))
    throw new Failure(`${path} is not a whole hangman backup. Make one with: hangman admin export FILE`);
  const { players } = await operatorOf(session).call({ method: "PUT", path: "/backup", body }, PlayerCount);
  session.terminal.print(`Restored ${counted(players, "player")}, with their scores, packs and open games.`);
}

function readText(path: string): string {
  try {
    const bytes = readFileSync(path);
    // Windows PowerShell's `>` saves UTF-16.
    return bytes.toString(bytes[0] === 0xff ? "utf16le" : "utf8").trim();
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${causeOf(error)}`);
  }
}
