import * as fs from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { emptyConnection } from "../../../cli/storage/database.ts";
import { DataFolder, LedgerLost } from "../../../worker/node/data-folder.ts";
import { Databases } from "../../../worker/node/databases.ts";
import { hostContest } from "../../support/contest.ts";
import { hostGroup } from "../../support/group.ts";
import { hostIn } from "../../support/node-host.ts";
import { scratchFile, scratchFolder } from "../../support/scratch.ts";

afterEach(() => void vi.restoreAllMocks());

async function spyOnSyncs() {
  const file = await open(scratchFile(""));
  await file.close();
  return vi.spyOn(Object.getPrototypeOf(file), "datasync");
}

function oneDatabase() {
  const folder = scratchFolder();
  const databases = new Databases(folder, emptyConnection);
  onTestFinished(() => databases.close());
  const path = join(folder, "one.db");
  const sql = databases.at(path);
  sql.transaction(() => sql.query("CREATE TABLE notes (text TEXT)"));
  return { databases, path, sql, write: (text) => sql.query("INSERT INTO notes VALUES (?)", text) };
}

describe("syncing", () => {
  it("answers no request before its change is synced, nor a repeat of it", async () => {
    const { api } = await hostIn(scratchFolder());
    const ana = await (await hostContest(api)).enter("Ana");
    const { game } = await ana.next();
    const sam = await api.join("Sam");
    let finish;
    const slowDisk = new Promise((resolve) => (finish = resolve));
    const syncs = (await spyOnSyncs()).mockReturnValue(slowDisk);
    const guess = () => ana.call("POST", `/games/${game.id}/guesses`, { guess: "x" });
    const answers = [guess(), guess(), sam.post("/v1/picks", { difficulty: "easy" })];
    await vi.waitFor(() => expect(syncs.mock.calls.length).toBeGreaterThan(1), 20_000);
    const first = await Promise.race([...answers, setTimeout(100, "no answer")]);
    finish();
    expect(first).toBe("no answer");
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([200, 200, 200]);
  });

  it("shares one sync among the changes made during another, and makes none for a read", async () => {
    const { databases, path, sql, write } = oneDatabase();
    const syncs = await spyOnSyncs();
    const first = databases.onDisk(path);
    await null;
    await Promise.all([first, ...Array.from({ length: 50 }, () => write("x") && databases.onDisk(path))]);
    sql.query("SELECT * FROM notes");
    await databases.onDisk(path);
    expect(syncs).toHaveBeenCalledTimes(2);
  });

  it("has a change in the file itself if that was closed before the sync, or the sync failed", async () => {
    const { databases, path, write } = oneDatabase();
    write("closed");
    databases.release(path);
    await databases.onDisk(path);
    expect(fs.readFileSync(path).includes("closed")).toBe(true);
    vi.spyOn(console, "error").mockImplementation(() => {});
    (await spyOnSyncs()).mockRejectedValueOnce(new Error("EIO"));
    write("failed");
    await databases.onDisk(path);
    expect(fs.readFileSync(path).includes("failed")).toBe(true);
  });

  it("goes on failing after a failed sync, until the changes have been written again", async () => {
    const { databases, path } = oneDatabase();
    vi.spyOn(console, "error").mockImplementation(() => {});
    (await spyOnSyncs()).mockRejectedValueOnce(new Error("EIO"));
    const checkpoint = vi.spyOn(databases, "checkpoint").mockImplementation(() => {
      throw new Error("disk I/O error");
    });
    for (let tries = 0; tries < 2; tries++) await expect(databases.onDisk(path)).rejects.toThrow("disk I/O");
    checkpoint.mockRestore();
    await databases.onDisk(path);
    expect(fs.statSync(`${path}-wal`).size).toBe(0);
  });
});

it("makes a table, index, view or trigger in its file however it is written, or refuses", () => {
  const { databases, path, sql } = oneDatabase();
  sql.query("\n  create table  if not exists a (x)");
  sql.query("CREATE UNIQUE\nINDEX b ON a (x)");
  sql.query("CREATE VIEW c AS SELECT x FROM a");
  sql.query("CREATE TRIGGER d AFTER DELETE ON a BEGIN DELETE FROM notes; END");
  for (const odd of ["CREATE TEMP TABLE e (x)", "-- why\nCREATE TABLE e (x)", "/* a\nb */ CREATE TABLE e (x)"]) {
    expect(() => sql.query(odd)).toThrow("made in memory");
  }
  databases.close();
  const stored = databases.at(path).query("SELECT name FROM sqlite_master");
  expect(stored.map(({ name }) => name)).toEqual(["notes", "a", "b", "c", "d"]);
});

it("has an erased member's name and passcode in no database file, while it runs", async () => {
  const data = scratchFolder();
  const { api } = await hostIn(data);
  // Enough of them for SQLite to move rows between pages.
  const members = Array.from({ length: 200 }, (_, index) => `pupil ${(index * 7919) % 1000}x`);
  const group = await hostGroup(api, { members });
  const contest = await group.set();
  for (let index = 0; index < 200; index += 4) await contest.playing(await group.signIn(index)).guess("zebra");
  const holding = (text) =>
    fs.readdirSync(join(data, "objects")).filter((file) => fs.readFileSync(join(data, "objects", file)).includes(text));
  expect(holding(members[0]).join()).toMatch(new RegExp(`${contest.code}.*ledger`));
  const left = [];
  for (const { name, passcode } of group.members.slice(0, 100)) {
    await group.asHost("DELETE", `/members/${encodeURIComponent(name)}`);
    left.push(...[name, passcode].flatMap((text) => holding(text).map((file) => `${text} in ${file}`)));
  }
  expect(left).toEqual([]);
});

describe("a folder whose ledger is lost", () => {
  const files = (data) =>
    fs
      .readdirSync(data, { recursive: true })
      .filter((name) => fs.statSync(join(data, name)).isFile())
      .map((name) => [name, fs.readFileSync(join(data, name), "base64")]);
  const remove = (data, ...paths) => {
    for (const path of paths) fs.rmSync(join(data, path), { recursive: true });
  };
  const write = (data, path, text) => fs.writeFileSync(join(data, path), text);

  it.each([
    ["missing", (data) => remove(data, "objects/ledger.db")],
    ["empty, beside its log", (data) => ["", "-wal"].map((end) => write(data, `objects/ledger.db${end}`, end))],
    ["overwritten", (data) => write(data, "objects/ledger.db", "x".repeat(8192))],
    ["missing, with the backups", (data) => remove(data, "objects/ledger.db", "backups")],
    ["missing, with all but the contests", (data) => remove(data, "objects/ledger.db", "objects/host.db", "backups")],
    ["missing, with all but the backups", (data) => remove(data, "objects")],
  ])("is refused when it is %s, and loses nothing", async (_, harm) => {
    const data = scratchFolder();
    const used = await hostIn(data);
    await hostContest(used.api);
    await used.stop();
    harm(data);
    const before = files(data);
    for (let tries = 0; tries < 2; tries++) expect(() => new DataFolder(data, emptyConnection)).toThrow(LedgerLost);
    expect(files(data)).toEqual(expect.arrayContaining(before));
  });

  it("is not copied in again from the files of release 1.1", async () => {
    const data = scratchFolder();
    fs.cpSync("test/fixtures/release-1.1.0/room", data, { recursive: true });
    await (await hostIn(data)).stop();
    remove(data, "objects/ledger.db");
    expect(() => new DataFolder(data, emptyConnection)).toThrow(LedgerLost);
  });

  it("is not one whose first start ended before the ledger had its tables", async () => {
    const data = scratchFolder();
    const folder = new DataFolder(data, emptyConnection);
    folder.adminTokenFile();
    folder.databases.at(folder.fileOf("ledger")).transaction(() => {});
    folder.close();
    expect(await (await hostIn(data)).api.join("Ana")).toHaveProperty("key");
  });
});
