import { onTestFinished } from "vitest";
import { saveBackup } from "../../cli/storage/backup-file.ts";
import { emptyConnection } from "../../cli/storage/database.ts";
import { frontApp } from "../../worker/front/app.ts";
import { DataFolder } from "../../worker/node/data-folder.ts";
import { nodeHost } from "../../worker/node/platform.ts";
import { ADMIN_TOKEN, apiOf } from "./api.ts";

/** The host of `hangman serve` in this process, on real files and with no port. */
export async function hostIn(data) {
  const folder = new DataFolder(data, emptyConnection);
  const node = nodeHost(folder, { adminToken: ADMIN_TOKEN, timeZone: "UTC", liveBoards: true }, saveBackup);
  const front = frontApp();
  let stopped;
  const stop = () => (stopped ??= node.stop().then(() => folder.close()));
  onTestFinished(stop);
  await node.checked;
  const api = apiOf((url, init) =>
    front.request(url, init, { ...node.platform, address: init.headers["x-forwarded-for"] ?? "unknown" }),
  );
  return { api, folder, stop, problems: async () => (await api.get("/v1/health")).problems };
}
