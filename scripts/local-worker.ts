import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { WorkerOptions } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

type LocalWorker = WorkerOptions & { name: string; bindings: Record<string, string> };

/** The Worker as one module. Given a plain script, Miniflare would parse all of it at each start, to look for imports. */
export function bundleWorker(entry: string): { type: "ESModule"; path: string; contents: string }[] {
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    external: ["cloudflare:workers"],
    write: false,
  });
  return [{ type: "ESModule", path: "worker.js", contents: outputFiles[0]?.text ?? "" }];
}

/** The Worker as wrangler.toml describes it, for Miniflare to run without wrangler's development tools. */
export function localWorker(entry = "worker/index.ts"): LocalWorker {
  const { workerOptions } = unstable_getMiniflareWorkerOptions(`${ROOT}wrangler.toml`);
  return { ...workerOptions, name: "hangman", modules: bundleWorker(entry) } as LocalWorker;
}
