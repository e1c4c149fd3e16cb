import { Miniflare } from "miniflare";
import { localWorker } from "../../scripts/local-worker.ts";
import { ADMIN_TOKEN, apiOf } from "./api.ts";

/** The real Worker in workerd, on a free loopback port, with empty storage unless a folder is given. */
export async function startWorker(bindings = {}, defaultPersistRoot = undefined) {
  const worker = { ...localWorker(), bindings: { ADMIN_TOKEN, ...bindings } };
  const miniflare = new Miniflare({ workers: [worker], host: "127.0.0.1", port: 0, cf: false, defaultPersistRoot });
  const { origin } = await miniflare.ready;
  return {
    url: origin,
    api: apiOf(fetch, origin),
    stop: () => miniflare.dispose(),
    storedBoards: async () => (await miniflare.getKVNamespace("BOARDS")).get("boards"),
  };
}
