import { causeOf } from "../../shared/text.ts";
import { Failure } from "../errors.ts";

export function fileFailure(path: string, error: unknown): Failure {
  return new Failure(
    `Cannot use ${path}: ${causeOf(error).replace(/\.$/, "")}. It was left as it is. ` +
      "Mend it, move it away to start afresh, or set HANGMAN_HOME to another folder.",
  );
}
