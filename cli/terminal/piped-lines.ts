import { createInterface } from "node:readline";
import type { Input } from "../host.ts";

/** Returns a function that gives the next line, or null at the end of input. */
export function pipedLines(input: Input): () => Promise<string | null> {
  const lines = createInterface({ input, terminal: false, crlfDelay: Number.POSITIVE_INFINITY })[
    Symbol.asyncIterator
  ]();
  return async () => (await lines.next()).value ?? null;
}
