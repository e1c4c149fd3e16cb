import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

async function build(part) {
  const builder = spawn(process.execPath, ["--import", "tsx", `scripts/build-${part}.ts`], { stdio: "inherit" });
  const [code] = await once(builder, "close");
  if (code !== 0) throw new Error(`Building the ${part} failed.`);
}

/** Builds what the tests run, and gives them one folder to make their own in. */
export default async function setup() {
  const scratch = mkdtempSync(join(tmpdir(), "hangman-test-"));
  process.env.HANGMAN_TEST_SCRATCH = scratch;
  // Wrangler takes seconds to load, so it is asked only once for the Worker's options.
  const [{ localWorker }] = await Promise.all([import("../../scripts/local-worker.ts"), build("worker")]);
  const buildingCli = build("cli");
  writeFileSync(join(scratch, "worker.json"), JSON.stringify(localWorker()));
  await buildingCli;
  return () => rmSync(scratch, { recursive: true, force: true });
}
