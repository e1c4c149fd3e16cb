import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startRuntime } from "../../scripts/loopback-runtime.ts";
import { ADMIN_TOKEN, apiOf } from "./api.ts";

/** The real Worker in workerd, on a free loopback port, with empty storage unless a folder is given. */
export async function startSite(bindings = {}, defaultPersistRoot = undefined, changes = {}) {
  const options = JSON.parse(readFileSync(join(process.env.HANGMAN_TEST_SCRATCH, "worker.json"), "utf8"));
  const worker = { ...options, bindings: { ADMIN_TOKEN, ...bindings }, ...changes };
  const { miniflare, url, workerd } = await startRuntime([worker], defaultPersistRoot);
  let stopped;
  const stop = () => (stopped ??= miniflare.dispose());
  return {
    url,
    api: apiOf(fetch, url),
    stop,
    kill: () => workerd.kill("SIGKILL") && stop(),
    storedBoards: async () => (await miniflare.getKVNamespace("BOARDS")).get("boards"),
  };
}

/** The same without its static files, whose router makes every request several times slower. */
export function startWorker(bindings, folder) {
  return startSite(bindings, folder, { assets: undefined });
}
