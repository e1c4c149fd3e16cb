import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CLI, envIn } from "./cli.ts";
import type { Figure } from "./figures.ts";
import { amount, bounded, timed } from "./figures.ts";
import { ADMIN_TOKEN, BenchServer } from "./server.ts";

const run = promisify(execFile);

/** The most that the runtime's resident memory rises above where it began while the CLI runs an admin command. */
async function memoryAdded(
  server: BenchServer,
  scratch: string,
  args: string[],
): Promise<{ megabytes: number; seconds: number }> {
  const samples = [await server.memory()];
  const sampler = setInterval(async () => samples.push(await server.memory()), 200);
  const env = { ...envIn(scratch), HANGMAN_SERVER: server.url, HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN };
  const time = await timed(() => run(process.execPath, [CLI, "admin", ...args], { env })).finally(() =>
    clearInterval(sampler),
  );
  return { megabytes: Math.max(...samples) - (samples[0] ?? 0), seconds: time / 1000 };
}

export async function* backupFigures(scratch: string, large: BenchServer): AsyncGenerator<Figure> {
  const file = join(scratch, "backup.json");
  const empty = await BenchServer.start(0);
  try {
    for (const [command, server] of [
      ["export", large],
      ["import", empty],
    ] as const) {
      const { megabytes, seconds } = await memoryAdded(server, scratch, [command, file]);
      yield bounded(`\`admin ${command}\` of 100,000 players: memory added to the runtime`, megabytes, "MB", 64);
      yield {
        name: `The same: time, for a file of ${amount(statSync(file).size / 1e6, "MB")}`,
        measured: amount(seconds, "s"),
      };
    }
  } finally {
    await empty.stop();
  }
}
