import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { ADMIN_TOKEN, apiOf } from "./api.ts";

/** The real Worker in workerd, on a free loopback port, with empty storage unless a folder is given. */
export async function startSite(bindings = {}, defaultPersistRoot = undefined, changes = {}) {
  const options = JSON.parse(readFileSync(join(process.env.HANGMAN_TEST_SCRATCH, "worker.json"), "utf8"));
  const worker = { ...options, bindings: { ADMIN_TOKEN, ...bindings }, ...changes };
  const started = [];
  const note = (message) => started.push(message.process);
  subscribe("child_process", note);
  const miniflare = new Miniflare({ workers: [worker], host: "127.0.0.1", port: 0, cf: false, defaultPersistRoot });
  const { origin } = await miniflare.ready;
  unsubscribe("child_process", note);
  let stopped;
  const stop = () => (stopped ??= miniflare.dispose());
  return {
    url: origin,
    api: apiOf(fetch, origin),
    stop,
    kill: () => started.find(({ spawnfile }) => spawnfile.endsWith("workerd")).kill("SIGKILL") && stop(),
    storedBoards: async () => (await miniflare.getKVNamespace("BOARDS")).get("boards"),
  };
}

/** The same without its static files, whose router makes every request several times slower. */
export function startWorker(bindings, folder) {
  return startSite(bindings, folder, { assets: undefined });
}
