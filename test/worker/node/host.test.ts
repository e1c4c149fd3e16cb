import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { emptyConnection } from "../../../cli/storage/database.ts";
import { logFault } from "../../../worker/http/errors.ts";
import { roomAddresses } from "../../../worker/node/addresses.ts";
import { Alarms } from "../../../worker/node/alarms.ts";
import { DataFolder } from "../../../worker/node/data-folder.ts";
import { scratchFolder } from "../../support/scratch.ts";

const adapter = (address, mac = "a4:83:e7:00:00:01") => [{ address, family: "IPv4", internal: false, mac }];

it.each([
  ["a VPN and a container bridge", { utun3: adapter("10.8.0.2"), docker0: adapter("172.17.0.1") }],
  ["Windows' virtual adapters", { "vEthernet (WSL)": adapter("192.168.80.1"), "Ethernet 2": adapter("192.168.56.1") }],
  ["an adapter with no network", { Ethernet: adapter("169.254.7.7") }],
  ["tunnels with other names", { work: adapter("10.9.0.2", "00:00:00:00:00:00"), ts: adapter("100.101.2.3") }],
])("picks the room's address, and lists after it that of %s", (_, others) => {
  const [first, ...rest] = roomAddresses({ ...others, "Wi-Fi": adapter("172.20.4.9") });
  expect([first, rest.length]).toEqual(["172.20.4.9", Object.keys(others).length]);
});

it.each([
  ["a Hyper-V external switch", "vEthernet (External Switch)", "10.2.3.4"],
  ["Wi-Fi in a carrier's range", "Wi-Fi", "100.72.3.4"],
])("picks %s before WSL's adapter or Tailscale's", (_, name, address) => {
  const others = { "vEthernet (WSL)": adapter("172.19.80.1"), Tailscale: adapter("100.101.2.3") };
  expect(roomAddresses({ ...others, [name]: adapter(address) })[0]).toBe(address);
});

it("rings an alarm that was set before a restart, once, and again later if it fails", async () => {
  vi.useFakeTimers();
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const folder = new DataFolder(join(scratchFolder(), "data"), emptyConnection);
  const before = new Alarms(folder.host, async () => {});
  await before.of("failing").set(Date.now() + 1000);
  await before.of("sound").set(Date.now() + 2000);
  await before.stop();

  const rung = [];
  const after = new Alarms(folder.host, async (object) => {
    if (rung.push(object) === 1) throw new Error("no");
  });
  await vi.advanceTimersByTimeAsync(60_000);
  await after.stop();
  folder.close();
  expect([rung, logged.mock.calls.length]).toEqual([["failing", "sound", "failing"], 1]);
});

it("logs a fault with its time, and without a key", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  logFault(new Error(`cannot read "${"k".repeat(43)}"`));
  expect(logged.mock.calls).toEqual([
    [expect.stringMatching(/^20\d\d-.*Z A request failed: Error: cannot read "\[hidden]"/)],
  ]);
});

it("rings an alarm no later for the clock being put back", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const folder = new DataFolder(scratchFolder(), emptyConnection);
  let jumped = 0;
  const ring = vi.fn(async () => {});
  const alarms = new Alarms(folder.host, ring, () => jumped);
  await alarms.of("race").set(Date.now() + 60_000);
  jumped = -86_400_000;
  vi.setSystemTime(Date.now() + jumped);
  await vi.advanceTimersByTimeAsync(61_000);
  await alarms.stop();
  folder.close();
  expect(ring.mock.calls).toEqual([["race"]]);
});
