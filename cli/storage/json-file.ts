import { readFileSync, statSync } from "node:fs";
import * as v from "valibot";
import { nameFromLogin } from "../../shared/api/names.ts";
import { describeIssues, parseJson } from "../../shared/api/schema.ts";
import { fileFailure, replaceFile } from "./files.ts";

export const FormatVersion = v.picklist([1, 2], "This hangman reads versions 1 and 2; a later one needs an upgrade.");

/**
 * Version 2 differs only in the names that it may hold, which release 1.1 would call damage. A file without such a name
 * stays at version 1, so that an older hangman on the same machine can still use it.
 */
function versionFor(names: readonly string[]): 1 | 2 {
  return names.every((name) => nameFromLogin(name) === name) ? 1 : 2;
}

/** A small JSON file that only its user can read, replaced whole so that a crash cannot leave half of it. */
export class JsonFile<Content extends { version: number }> {
  constructor(
    readonly path: string,
    private readonly schema: v.GenericSchema<unknown, Content>,
    private readonly empty: Content,
    private readonly namesIn: (content: Content) => string[],
    /** Keeps other processes out between reading and writing. */
    private readonly locked: (work: () => Content) => Content,
  ) {}

  read(): Content {
    try {
      if (!statSync(this.path, { throwIfNoEntry: false })) return this.empty;
      // Notepad may have added a byte order mark.
      const json = parseJson(readFileSync(this.path, "utf8").trim());
      if (json === undefined) throw new Error("it is not valid JSON");
      const result = v.safeParse(this.schema, json);
      if (!result.success) throw new Error(describeIssues(result.issues));
      return result.output;
    } catch (error) {
      throw fileFailure(this.path, error);
    }
  }

  update(change: (content: Content) => Content): Content {
    return this.locked(() => {
      const changed = change(this.read());
      const content = { ...changed, version: versionFor(this.namesIn(changed)) };
      try {
        replaceFile(this.path, `${JSON.stringify(content, null, 2)}\n`);
      } catch (error) {
        throw fileFailure(this.path, error);
      }
      return content;
    });
  }
}
