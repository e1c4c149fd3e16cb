// Writes a backup to a file, and reads one back. shared/backup/lines.ts describes the format.

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import * as v from "valibot";
import { BackupHeader, type Skipped } from "../../shared/api/backup.ts";
import { Count, parseJson } from "../../shared/api/schema.ts";
import { Step, WholeBackup } from "../../shared/backup/format.ts";
import { backupLines, LastLine } from "../../shared/backup/lines.ts";
import { causeOf } from "../../shared/base/text.ts";
import { BackupCount } from "../../shared/messages/admin.ts";
import { Failure } from "../errors.ts";
import { Draft } from "./files.ts";
import { checked } from "./json-file.ts";

const ROWS_A_STEP = 1000;

/** A backup that has been read through once, and found whole. */
export interface CheckedBackup {
  header: BackupHeader;
  /** The same for the same content, which is how a server knows an import that is run again. */
  id: string;
  count: BackupCount;
  skipped: Skipped;
  stepCount: number;
  steps(): AsyncIterable<Step> | Iterable<Step>;
}

export function backupFileLines(records: AsyncIterable<object>): AsyncGenerator<string> {
  return backupLines(records, createHash("sha256"));
}

/** Writes the file whole, or leaves the one that was there. `onDraft` is given the way to clear up after a signal. */
export async function saveBackup(
  path: string,
  records: AsyncIterable<object>,
  onDraft?: (discard: () => void) => void,
): Promise<void> {
  const draft = new Draft(path);
  onDraft?.(() => draft.discard());
  try {
    for await (const line of backupFileLines(records)) draft.append(`${line}\n`);
    draft.commit();
  } finally {
    draft.discard();
  }
}

export async function checkBackup(path: string): Promise<CheckedBackup> {
  try {
    for await (const first of linesOf(path)) {
      const json = parseJson(first);
      const isLines = v.is(v.looseObject({ version: Count }), json) && !("players" in json);
      return await (isLines ? checkLines(path, checked(BackupHeader, json)) : checkDocument(path));
    }
    throw new Error("It is empty.");
  } catch (error) {
    throw new Failure(`Cannot restore ${path}. ${causeOf(error).replace(/\.?$/, ".")} Nothing was changed.`);
  }
}

async function checkLines(path: string, header: BackupHeader): Promise<CheckedBackup> {
  const hash = createHash("sha256");
  let lines = 0;
  const count = new BackupCount();
  const skipped: Skipped = [];
  let last: LastLine | undefined;
  for await (const line of linesOf(path)) {
    const json = parseJson(line);
    if (last || json === undefined) throw notWhole();
    if (v.is(LastLine, json)) last = json;
    else {
      hash.update(line);
      const step = lines++ > 0 ? checked(Step, json) : {};
      count.add(step);
      skipped.push(...(step.skipped ?? []));
    }
  }
  if (last?.sha256 !== hash.digest("hex")) throw notWhole();
  async function* steps(): AsyncGenerator<Step> {
    let index = 0;
    for await (const line of linesOf(path)) {
      if (index > 0 && index < lines) yield JSON.parse(line) as Step;
      index += 1;
    }
  }
  return { header, id: last.sha256, count, skipped, stepCount: lines - 1, steps };
}

/** A backup that is one JSON document, as version 1 was, is cut into steps here. */
async function checkDocument(path: string): Promise<CheckedBackup> {
  let text = "";
  for await (const line of linesOf(path)) text += line;
  const json = parseJson(text);
  if (json === undefined) throw notWhole();
  const { format, version, signingKey, skipped = [], ...tables } = checked(WholeBackup, json);
  const steps: Step[] = [{}];
  for (const [table, rows] of Object.entries(tables)) {
    const size = ["packs", "groups", "contests"].includes(table) ? 1 : ROWS_A_STEP;
    for (let at = 0; at < rows.length; at += size) steps.push({ [table]: rows.slice(at, at + size) });
  }
  const id = createHash("sha256").update(text).digest("hex");
  const header = { format, version, signingKey };
  const count = new BackupCount();
  count.add(tables);
  return { header, id, count, skipped, stepCount: steps.length, steps: () => steps };
}

async function* linesOf(path: string): AsyncGenerator<string> {
  const { decode } = await import("../../shared/lists/decode.ts");
  // Windows PowerShell's `>` saves UTF-16. A backup opens in ASCII, so its first bytes are enough to tell.
  const { encoding } = await decode(await buffer(createReadStream(path, { end: 23 })));
  const input = createReadStream(path, encoding === "utf-16le" ? encoding : "utf8");
  try {
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      if (line.trim()) yield line.trim();
    }
  } finally {
    input.destroy();
  }
}

function notWhole(): Error {
  return new Error(
    "It is not a whole hangman backup: it was cut off or altered. Make one with: hangman admin export FILE",
  );
}
