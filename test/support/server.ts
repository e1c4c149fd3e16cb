import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ADMIN_TOKEN } from "./api.ts";
import { apiAt } from "./http.ts";
import { Machine } from "./machine.ts";
import { scratchFolder } from "./scratch.ts";

/** Waits for a `hangman serve` that was started on loopback. */
export async function served(running) {
  await running.printed("Ctrl-C");
  const url = /hangman join (\S+)/.exec(running.stdout)[1];
  const kill = async () => void (await running.kill());
  return { url, api: apiAt(url), running, kill, stop: kill };
}

/** The built `hangman serve`, on a free loopback port, with empty storage unless a folder is given. */
export function startServer(settings = {}, data = scratchFolder()) {
  const args = ["serve", "--host", "127.0.0.1", "--port", "0", "--trust-proxy", "--data", data];
  return served(new Machine().start(args, { ADMIN_TOKEN, TIME_ZONE: "UTC", ...settings }, 15 * 60_000));
}

/** The same for the Worker in workerd. Its router of static files makes every request several times slower. */
export async function startWorkerd(settings = {}, data = undefined, { withFiles = false } = {}) {
  const options = JSON.parse(readFileSync(join(process.env.HANGMAN_TEST_SCRATCH, "worker.json"), "utf8"));
  const worker = { ...options, bindings: { ADMIN_TOKEN, ...settings }, ...(!withFiles && { assets: undefined }) };
  const { startRuntime } = await import("../../scripts/loopback-runtime.ts");
  const { miniflare, url, workerd } = await startRuntime([worker], data);
  let stopped;
  const stop = () => (stopped ??= miniflare.dispose());
  return {
    url,
    api: apiAt(url),
    stop,
    kill: () => workerd.kill("SIGKILL") && stop(),
    storedBoards: async () => (await miniflare.getKVNamespace("BOARDS")).get("boards"),
  };
}

/** For `describe.each`: what holds on one host must hold on the other. */
export const HOSTS = [
  ["hangman serve", startServer],
  ["workerd", startWorkerd],
];
