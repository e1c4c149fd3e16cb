// A backup file is lines of JSON: a header, the steps, and a last line that counts and fingerprints those before it.

import * as v from "valibot";
import { Count } from "../api/schema.ts";
import { safeJson } from "../base/text.ts";

export const LastLine = v.object({ steps: Count, sha256: v.string() });
export type LastLine = v.InferOutput<typeof LastLine>;

/** A new SHA-256. The caller brings it, because Node's own is much the fastest and a page on plain HTTP has none. */
export interface Sha256 {
  update(text: string): unknown;
  digest(encoding: "hex"): string;
}

/** The lines of a backup file, from its header and steps. */
export async function* backupLines(records: AsyncIterable<object>, hash: Sha256): AsyncGenerator<string> {
  let steps = -1;
  for await (const record of records) {
    const line = safeJson(record);
    hash.update(line);
    steps += 1;
    yield line;
  }
  yield safeJson({ steps, sha256: hash.digest("hex") } satisfies LastLine);
}
