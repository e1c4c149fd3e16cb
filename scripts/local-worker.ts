import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { WorkerOptions } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

type LocalWorker = WorkerOptions & { name: string; bindings: Record<string, string> };

export function bundleWorker(entry: string): string {
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    external: ["cloudflare:workers"],
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** The Worker as wrangler.toml and .dev.vars describe it, for Miniflare to run without wrangler's development tools. */
export function localWorker(entry = "worker/index.ts"): LocalWorker {
  const { workerOptions } = unstable_getMiniflareWorkerOptions(`${ROOT}wrangler.toml`);
  return { ...workerOptions, name: "hangman", modules: true, script: bundleWorker(entry) } as LocalWorker;
}
