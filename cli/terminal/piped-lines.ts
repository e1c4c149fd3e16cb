import type { Input } from "./host.ts";

/** Gives the lines of piped input, as they are asked for. */
export async function* pipedLines(input: Input): AsyncGenerator<string, undefined> {
  const { createInterface } = await import("node:readline");
  yield* createInterface({ input, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
}
