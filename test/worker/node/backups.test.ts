import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { checkBackup } from "../../../cli/storage/backup-file.ts";
import { hostContest } from "../../support/contest.ts";
import { hostIn } from "../../support/node-host.ts";
import { scratchFolder } from "../../support/scratch.ts";

let data;
let logged;
let players = 0;
const names = () => fs.readdirSync(join(data, "backups"));
const read = (name) => fs.readFileSync(join(data, "backups", name), "utf8");
const march = (day) => `2027-03-${String(day).padStart(2, "0")}`;
const week = (first) => Array.from({ length: 7 }, (_, index) => `${march(first + index)}.jsonl`);

beforeEach(() => {
  data = scratchFolder();
  vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
  logged = vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => void vi.useRealTimers().restoreAllMocks());

/** Runs the server on a day, changes something, and stops it. */
async function useOn(day, work = ({ api }) => api.join(`player${++players}`)) {
  vi.setSystemTime(`${day}T12:00:00Z`);
  const host = await hostIn(data);
  const result = await work(host);
  await host.stop();
  return result;
}

function breakBackups() {
  fs.mkdirSync(join(data, "backups", "unfinished"), { recursive: true });
  return () => fs.rmdirSync(join(data, "backups", "unfinished"));
}

it("keeps the last seven days with a change, and any file of the operator's", async () => {
  for (let day = 1; day <= 8; day++) await useOn(march(day));
  fs.writeFileSync(join(data, "backups", "mine.jsonl"), "");
  await useOn(march(9));
  await useOn(march(9));
  await useOn(march(10), ({ api }) => api.board());
  expect(names()).toEqual([...week(3), "mine.jsonl"]);
});

it("says that backups fail, and afterwards writes today's state over no earlier day", async () => {
  for (let day = 1; day <= 7; day++) await useOn(march(day));
  const good = week(1).map(read);
  const mend = breakBackups();
  for (let day = 7; day <= 15; day++) await useOn(march(day));
  await useOn(march(15), async ({ problems }) => {
    expect(await problems()).toEqual(["backup_failing"]);
    mend();
    vi.advanceTimersByTime(60_000);
    await vi.waitFor(async () => expect(await problems()).toEqual([]), 20_000);
  });
  expect(names().map(read).slice(0, 6)).toEqual(good.slice(1));
  expect(names()[6]).toBe(`${march(15)}.jsonl`);
});

it("saves a change made late in a day, without touching that day's file once it is over", async () => {
  await useOn(march(1));
  const first = read(`${march(1)}.jsonl`);
  await useOn(march(1), async ({ api }) => {
    await api.join("Owl");
    vi.setSystemTime(`${march(2)}T00:00:30Z`);
  });
  expect(names().map(read)).toEqual([first, expect.stringContaining("Owl")]);
});

it("lets no wrong clock push out or replace a real day", async () => {
  for (let day = 1; day <= 7; day++) await useOn(march(day));
  const future = week(1).map((name) => name.replace("2027", "2031"));
  for (const name of future) fs.writeFileSync(join(data, "backups", name), "");
  await useOn(march(8));
  expect(names()).toEqual([...week(2), ...future]);
  const real = week(2).map(read);
  await useOn(march(4));
  await useOn("1999-01-01");
  expect(week(2).map(read)).toEqual(real);
});

it.each([
  ["damaged", (file) => fs.writeFileSync(file, "x".repeat(8192))],
  ["emptied", (file) => fs.writeFileSync(file, "")],
  ["missing", (file) => fs.rmSync(file)],
])("skips and names a contest whose file is %s, and keeps its last copy until it is deleted", async (_, harm) => {
  const { code } = await useOn(march(1), async ({ api }) => {
    await hostContest(api, { title: "Sound" });
    return hostContest(api, { words: [{ word: "precious" }] });
  });
  harm(join(data, "objects", `${code}.db`));
  for (let day = 1; day <= 9; day++) await useOn(march(day));
  expect(names()).toEqual([`${march(1)}.jsonl`, ...week(3)]);
  expect(read(names()[0])).toContain("precious");
  expect(read(names()[7])).toMatch(new RegExp(`^(?=[^]*Sound)[^]*"skipped":\\[{"code":"${code}"`));
  await checkBackup(join(data, "backups", names()[7]));
  expect(logged).toHaveBeenCalledWith(expect.stringMatching(`A backup left out.*${code}`));
  await useOn(march(9), ({ api }) => api.admin("DELETE", `/contests/${code}`));
  expect(names()).toEqual(week(3));
});

it("is still whole if the ledger's file is deleted under the running server", async () => {
  await useOn(march(1), async ({ api, folder }) => {
    await api.join("Ana");
    fs.rmSync(folder.fileOf("ledger"));
    for (let other = 0; other < 40; other++) folder.databases.at(join(data, `${other}.db`)).transaction(() => {});
  });
  expect(read(`${march(1)}.jsonl`)).toContain("Ana");
});

it("saves what an import replaces in a file that stays, and erases nothing if it cannot", async () => {
  const copy = `before-import-${march(1)}.jsonl`;
  await useOn(march(1), async ({ api }) => {
    const { format, version, signingKey } = (await api.admin("GET", "/backup")).json;
    const replace = () => api.admin("PUT", "/restores/one", { format, version, signingKey, steps: 1, replace: true });
    await api.join("Ana");
    fs.mkdirSync(join(data, "backups", `${copy}.new`), { recursive: true });
    expect((await replace()).text).toContain("nothing was erased");
    fs.rmdirSync(join(data, "backups", `${copy}.new`));
    for (const status of [200, 404]) {
      expect((await api.call("GET", "/v1/players/Ana")).status).toBe(status);
      await replace();
      await api.admin("PUT", "/restores/one/0", {});
    }
  });
  for (let day = 2; day <= 9; day++) await useOn(march(day));
  expect(read(copy)).toContain("Ana");
});
