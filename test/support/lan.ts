import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import { scratchFolder } from "./scratch.ts";

/** What `npm run lan` runs, on loopback, in a process group of its own so that workerd can be killed with it. */
export async function startLan(data, env = {}) {
  const args = ["--import", "tsx", "scripts/lan.ts", "--host", "127.0.0.1", "--port", "0", "--data", data];
  const child = spawn(process.execPath, args, {
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, JOIN_CODE: "", TMPDIR: scratchFolder(), ...env },
  });
  const closed = once(child, "close");
  const kill = () => (child.signalCode ?? child.exitCode) === null && process.kill(-child.pid, "SIGKILL") && closed;
  onTestFinished(kill);
  let said = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      said += text;
    });
  }
  await vi.waitFor(() => expect(said).toContain(data), { timeout: 60_000 });
  return { url: /hangman join (\S+)/.exec(said)?.[1], said, child, closed, kill };
}
