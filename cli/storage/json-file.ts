import { readFileSync, statSync } from "node:fs";
import * as v from "valibot";
import { describeIssues, parseJson } from "../../shared/api/schema.ts";
import { fileFailure, replaceFile } from "./files.ts";

export const LATER_VERSION = "This hangman does not know that version; a later one needs an upgrade.";

export function checked<Schema extends v.GenericSchema>(schema: Schema, json: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (!result.success) throw new Error(describeIssues(result.issues));
  return result.output;
}

/** A small JSON file that only its user can read, replaced whole so that a crash cannot leave half of it. */
export class JsonFile<Content extends { version: number }> {
  constructor(
    readonly path: string,
    private readonly schema: v.GenericSchema<unknown, Content>,
    /** What a missing file holds. Its version is the one that is written. */
    private readonly empty: Content,
    /** Keeps other processes out between reading and writing. */
    private readonly locked: (work: () => Content) => Content,
  ) {}

  read(): Content {
    try {
      if (!statSync(this.path, { throwIfNoEntry: false })) return this.empty;
      // Notepad may have added a byte order mark.
      const json = parseJson(readFileSync(this.path, "utf8").trim());
      if (json === undefined) throw new Error("it is not valid JSON");
      return checked(this.schema, json);
    } catch (error) {
      throw fileFailure(this.path, error);
    }
  }

  update(change: (content: Content) => Content): Content {
    return this.locked(() => {
      const content = { ...change(this.read()), version: this.empty.version };
      try {
        replaceFile(this.path, `${JSON.stringify(content, null, 2)}\n`);
      } catch (error) {
        throw fileFailure(this.path, error);
      }
      return content;
    });
  }
}
