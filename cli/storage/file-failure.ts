import { statSync } from "node:fs";
import { causeOf } from "../../shared/game/text.ts";
import { Failure } from "../errors.ts";

export function fileFailure(path: string, error: unknown): Failure {
  return new Failure(
    `Cannot use ${path}: ${causeOf(error).replace(/\.$/, "")}. It was left as it is. ` +
      "Mend it, move it away to start afresh, or set HANGMAN_HOME to another folder.",
  );
}

/** The system would not always stop us: a rename gets round a file's mode, and so does an administrator. */
export function refuseIfReadOnly(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error("it is not an ordinary file");
  if (stats && (stats.mode & 0o200) === 0) throw new Error("it is read-only");
}
