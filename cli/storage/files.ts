// Writing the user's files safely, and saying what to do when one cannot be used.
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { causeOf } from "../../shared/base/text.ts";
import { Failure } from "../errors.ts";

const LOCK_PATIENCE_MS = 2000;
/** As Windows says, some network drives, and a folder that may be written to but not read. */
const CANNOT_SYNC_A_FOLDER = /^(EPERM|EINVAL|ENOTSUP|EACCES)/;

const ADVICE: [cause: RegExp, advice: string][] = [
  [
    /ENOSPC|EDQUOT|EFBIG|is full|disk I\/O/,
    "The disk may be full. Free some space and try again: nothing saved is lost.",
  ],
  [/locked|EBUSY/, "Another program is using it. Close that, and try again."],
  [/EACCES|EPERM|EROFS|read-?only|unable to open/, "Let your user write to it, or set HANGMAN_HOME to another folder."],
  [/upgrade/, "Install a later hangman, or set HANGMAN_HOME to another folder."],
];
const WHEN_DAMAGED =
  "Mend it, or move it away to start afresh without what it holds, or set HANGMAN_HOME to another folder.";

export function fileFailure(path: string, error: unknown): Failure {
  const cause = causeOf(error).replace(/\.$/, "");
  const advice = ADVICE.find(([pattern]) => pattern.test(cause))?.[1] ?? WHEN_DAMAGED;
  return new Failure(`Cannot use ${path}: ${cause}. It was left as it is. ${advice}`);
}

/** The system would not always stop us: a rename gets round a file's mode, and so does an administrator. */
export function refuseIfReadOnly(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error("it is not an ordinary file");
  if (stats && (stats.mode & 0o200) === 0) throw new Error("it is read-only");
}

/** Makes a folder that only its user can open, with any that are missing above it. */
export function makeFolder(path: string): void {
  const missing: string[] = [];
  for (let at = resolve(path); !existsSync(at) && at !== dirname(at); at = dirname(at)) missing.push(at);
  mkdirSync(path, { recursive: true, mode: 0o700 });
  for (const made of missing) syncFolder(dirname(made));
}

/** A new or renamed file outlasts a power cut only once its folder is on the disk too. */
function syncFolder(path: string): void {
  let folder: number | undefined;
  try {
    folder = openSync(path, "r");
    fsyncSync(folder);
  } catch (error) {
    if (!CANNOT_SYNC_A_FOLDER.test(causeOf(error))) throw error;
  } finally {
    if (folder !== undefined) closeSync(folder);
  }
}

/** A file's next content, which only its user can read. It is written beside the file, so a failure leaves the old one. */
export class Draft {
  readonly #target: string;
  readonly #path: string;

  constructor(path: string) {
    refuseIfReadOnly(path);
    // A link stays a link.
    this.#target = existsSync(path) ? realpathSync(path) : path;
    this.#path = `${this.#target}.new`;
    makeFolder(dirname(this.#target));
    this.discard();
  }

  append(content: string | Uint8Array): void {
    writeFileSync(this.#path, content, { flag: "a", mode: 0o600 });
  }

  /** It is on the disk when this returns. On Windows a virus scanner can hold a new file for a moment, so the rename is retried. */
  commit(): void {
    writeFileSync(this.#path, "", { flag: "a", mode: 0o600, flush: true });
    const { retry } = (require("stubborn-fs") as typeof import("stubborn-fs")).default;
    retry.renameSync({ timeout: LOCK_PATIENCE_MS })(this.#path, this.#target);
    syncFolder(dirname(this.#target));
  }

  /** Safe to call after `commit` too. */
  discard(): void {
    rmSync(this.#path, { force: true });
  }
}

export function replaceFile(path: string, content: string | Uint8Array): void {
  const draft = new Draft(path);
  try {
    draft.append(content);
    draft.commit();
  } finally {
    draft.discard();
  }
}
