import { expect, it } from "vitest";
import { startLan } from "../support/lan.ts";
import { scratchFolder } from "../support/scratch.ts";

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
