import { existsSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { BackupEnvelope, PlayerCount } from "../../shared/api/admin.ts";
import { parseJson } from "../../shared/api/schema.ts";
import { causeOf, counted, printable } from "../../shared/game/text.ts";
import { Failure } from "../errors.ts";
import { callAsAdmin } from "../server/admin-client.ts";
import { replaceFile } from "../storage/json-file.ts";
import { confirm } from "../terminal/questions.ts";
import type { Session } from "./session.ts";

export async function exportCommand(
  session: Session,
  path: string | undefined,
  options: { force?: boolean },
): Promise<void> {
  const { terminal } = session;
  if (path && existsSync(path)) await confirm(terminal, `Overwrite ${printable(path)}?`, "--force", options.force);
  const backup = await callAsAdmin(session, { method: "GET", path: "/backup" }, BackupEnvelope);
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
  const { players } = await callAsAdmin(session, { method: "PUT", path: "/backup", body }, PlayerCount);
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
