import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds what the tests run, and gives them one folder to make their own in. */
export default async function setup() {
  for (const part of ["worker", "cli"]) {
    execFileSync(process.execPath, ["--import", "tsx", `scripts/build-${part}.ts`], { stdio: "inherit" });
  }
  const scratch = mkdtempSync(join(tmpdir(), "hangman-test-"));
  process.env.HANGMAN_TEST_SCRATCH = scratch;
  // Once for all, because loading wrangler takes seconds.
  const { localWorker } = await import("../../scripts/local-worker.ts");
  writeFileSync(join(scratch, "worker.json"), JSON.stringify(localWorker()));
  return () => rmSync(scratch, { recursive: true, force: true });
}
