// How a backup travels. A client copies its steps unread: shared/backup/format.ts has what is in them.

import * as v from "valibot";
import { Key } from "./requests.ts";
import { Count, Text } from "./schema.ts";

export const BACKUP_FORMAT = "hangman-backup";
export const BACKUP_VERSION = 4;

export const BackupHeader = v.object({
  format: v.literal(BACKUP_FORMAT, "This is not a hangman backup."),
  version: v.picklist(
    [1, 2, 3, BACKUP_VERSION],
    `This hangman reads backups up to version ${BACKUP_VERSION}. Upgrade it first.`,
  ),
  signingKey: Key,
});
export type BackupHeader = v.InferOutput<typeof BackupHeader>;

/** The contests that could not be read, and so are not in the backup. */
export const Skipped = v.array(v.object({ code: Text, title: Text }));
export type Skipped = v.InferOutput<typeof Skipped>;

export const AnyStep = v.looseObject({
  players: v.optional(v.array(v.unknown())),
  groups: v.optional(v.array(v.looseObject({ members: v.array(v.unknown()) }))),
  skipped: v.optional(Skipped),
});
export const AnyBackup = v.looseObject({ ...BackupHeader.entries, ...AnyStep.entries });

export const ExportQuery = v.object({ next: v.optional(v.string()) });

/** One step of an export. `next` asks for the one after it, and is null after the last. */
export const ExportedStep = v.object({ ...BackupHeader.entries, step: AnyStep, next: v.nullable(v.string()) });
export type ExportedStep = v.InferOutput<typeof ExportedStep>;

export const RestoreRequest = v.object({
  ...BackupHeader.entries,
  steps: v.pipe(Count, v.minValue(1)),
  replace: v.optional(v.boolean()),
});
export type RestoreRequest = v.InferOutput<typeof RestoreRequest>;

/** How many of a backup's steps a server has. */
export const Restored = v.object({ done: Count });
export type Restored = v.InferOutput<typeof Restored>;
