import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "../support/scratch.ts";

/** What `npm run lan` runs, on loopback, in a process group of its own so that workerd can be killed with it. */
async function startLan(data, env = {}, host = "127.0.0.1") {
  const args = ["--import", "tsx", "scripts/lan.ts", "--host", host, "--port", "0", "--data", data];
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
  return { url: /hangman join (\S+)/.exec(said)?.[1], said, child, closed };
}

it("refuses a second server on one folder, and a killed one leaves it free", async () => {
  const data = scratchFolder();
  const first = await startLan(data, { ADMIN_TOKEN: "short" });
  expect(first.said).toContain("short enough to be guessed");
  const second = await startLan(data);
  expect([second.said, (await second.closed)[0]]).toEqual([expect.stringContaining(`using the folder ${data}`), 1]);

  first.child.kill("SIGKILL");
  const answers = () => fetch(`${first.url}/v1/health`).then(Boolean, () => false);
  await expect.poll(answers, { timeout: 20_000 }).toBe(false);
  expect((await startLan(data)).url).toMatch(/^http/);
});

/** The ports on which anything listens at an IPv4 address, from Linux's own table. */
function portsAt(address) {
  const hex = Buffer.from(address.split(".").map(Number).reverse()).toString("hex").toUpperCase();
  const listening = new RegExp(` ${hex}:(\\w+) 0+:0+ 0A `, "g");
  return [...readFileSync("/proc/net/tcp", "utf8").matchAll(listening)].map(([, port]) => Number.parseInt(port, 16));
}

it.runIf(process.platform === "linux")("opens only the game's port on the address that it is given", async () => {
  // A loopback address that nothing else uses stands in for the room's network.
  const address = `127.77.${process.pid % 250}.2`;
  const { url } = await startLan(scratchFolder(), {}, address);
  expect((await fetch(`${url}/v1/health`)).status).toBe(200);
  expect(portsAt(address)).toEqual([Number(new URL(url).port)]);
});
