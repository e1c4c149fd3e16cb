import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { ADMIN_TOKEN, apiOf } from "./api.ts";

/** The real Worker in workerd, on a free loopback port, with empty storage unless a folder is given. */
export async function startWorker(bindings = {}, defaultPersistRoot = undefined) {
  const worker = {
    ...JSON.parse(readFileSync(join(process.env.HANGMAN_TEST_SCRATCH, "worker.json"), "utf8")),
    bindings: { ADMIN_TOKEN, ...bindings },
  };
  const miniflare = new Miniflare({ workers: [worker], host: "127.0.0.1", port: 0, cf: false, defaultPersistRoot });
  const { origin } = await miniflare.ready;
  return {
    url: origin,
    api: apiOf(fetch, origin),
    stop: () => miniflare.dispose(),
    storedBoards: async () => (await miniflare.getKVNamespace("BOARDS")).get("boards"),
  };
}
