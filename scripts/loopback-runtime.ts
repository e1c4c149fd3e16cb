// Apart from local-worker.ts, so that a test file does not load wrangler.
import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { Miniflare, type WorkerOptions } from "miniflare";

interface Runtime {
  miniflare: Miniflare;
  url: string;
  workerd: ChildProcess | undefined;
}

/** Runs Workers on a free loopback port. Miniflare does not give out its process, so that is noted as it starts. */
export async function startRuntime(workers: WorkerOptions[], defaultPersistRoot?: string): Promise<Runtime> {
  const started: ChildProcess[] = [];
  const note = (message: unknown): number => started.push((message as { process: ChildProcess }).process);
  subscribe("child_process", note);
  const miniflare = new Miniflare({ workers, host: "127.0.0.1", port: 0, cf: false, defaultPersistRoot });
  const { origin } = await miniflare.ready;
  unsubscribe("child_process", note);
  return { miniflare, url: origin, workerd: started.find(({ spawnfile }) => spawnfile.endsWith("workerd")) };
}
