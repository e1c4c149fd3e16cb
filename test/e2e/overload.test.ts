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

it.each([
  ["overloaded", 2, /busy\. Trying again in [23] s/, 0],
  ["disk_full", 1, /In its own words\. The game is kept on the server/, 1],
])("a guess that meets %s is sent %i times in all", async (code, times, said, exit) => {
  const relay = await startRelay(worker.url);
  const running = (await joinedMachine(relay.url, `rated-${code}`)).start("play --rated");
  await running.prompted();
  const refuse = answering(503, { error: { code, message: "In its own words." } }, { "retry-after": "2" });
  relay.routes();
  relay.fault = (...call) => {
    relay.fault = undefined;
    return refuse(...call);
  };
  const { stderr, code: exitCode } = await running.finish("e");
  expect([stderr, exitCode, relay.routes().length]).toEqual([expect.stringMatching(said), exit, times]);
  expect(stderr).not.toMatch(/not answering|Cannot reach/);
});
