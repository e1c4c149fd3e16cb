import { afterAll, expect, it } from "vitest";
import { joinedMachine } from "../support/machine.ts";
import { answering, startRelay } from "../support/relay.ts";
import { startServer } from "../support/server.ts";

const worker = await startServer();
afterAll(worker.stop);

it.each([
  ["unavailable", {}, 3],
  ["overloaded", { "retry-after": "5" }, 1],
  ["disk_full", {}, 1],
])("a server that answers %s with %j is asked %i times, and quoted", async (code, headers, times) => {
  const relay = await startRelay(worker.url);
  const machine = await joinedMachine(relay.url, code);
  relay.routes();
  relay.fault = answering(503, { error: { code, message: "In its own words." } }, headers);
  expect((await machine.run("daily")).stderr).toContain("In its own words.");
  expect(relay.routes()).toHaveLength(times);
});
