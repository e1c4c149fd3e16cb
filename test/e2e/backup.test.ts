import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { ADMIN_TOKEN } from "../support/api.ts";
import { joinedMachine, Machine } from "../support/machine.ts";
import { openTerminal } from "../support/pty.ts";
import { answering, on, startRelay } from "../support/relay.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

/** A server with one player, who has an open game, and its backup. `wipe` puts an empty server at its address. */
async function begin() {
  const relay = await startRelay();
  const wipe = async () => {
    const empty = await startServer();
    onTestFinished(empty.stop);
    relay.target = empty.url;
  };
  await wipe();
  const admin = new Machine({ HANGMAN_SERVER: relay.url, HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN });
  const machine = await joinedMachine(relay.url, "restored");
  const file = join(scratchFolder(), "backup.json");
  await machine.run("play -d hard");
  await admin.run(`admin export ${file}`);
  return { relay, admin, machine, file, wipe };
}

describe("an import", () => {
  it("restores a wiped server, goes on after it was stopped, and a game played since still counts", async () => {
    const { relay, admin, machine, file, wipe } = await begin();
    const { game } = await machine.win();
    await wipe();
    relay.fault = (exchange) => exchange.route.endsWith("/2") && answering(503, "")(exchange);
    expect(await admin.run(`admin import ${file}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("run again"),
    });
    relay.fault = undefined;
    expect((await fetch(`${relay.target}/v1/health`)).status).toBe(503);
    for (const command of ["daily", `join ${relay.url}`]) {
      expect((await machine.run(command)).stderr).toContain("being restored");
    }
    expect(await admin.run(`admin import ${file}`)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("after step 2"),
    });
    expect((await machine.win()).game.word).not.toBe(game.word);
    expect((await machine.json("stats")).wins).toBe(2);
  });

  it("replaces a server that a player has rejoined, asking first, and their unsent result then counts", async () => {
    const { relay, admin, machine, file, wipe } = await begin();
    await wipe();
    await machine.win();
    await machine.run(`join ${relay.url}`);
    expect((await admin.run(`admin import ${file}`)).stderr).toContain("--replace");
    expect((await admin.run(`admin import ${file} --replace`)).code).toBe(2);
    await admin.run(`admin import ${file} --replace --yes`);
    expect(await machine.json("stats")).toMatchObject({ wins: 1, points: 120 });
  });

  it("saves what it replaces, so that the wrong file can be undone, and erases nothing if it cannot", async () => {
    const { relay, admin, machine, file } = await begin();
    await machine.win();
    const replace = (path) => admin.run(`admin import ${path} --replace --yes`);
    relay.fault = on("GET /v1/admin/export", answering(500, ""));
    expect(await replace(file)).toMatchObject({ code: 1, stderr: expect.stringContaining("Nothing was erased") });
    relay.fault = (exchange) => exchange.route.endsWith("/2") && answering(503, "")(exchange);
    expect((await machine.json("stats")).wins).toBe(1);

    const [, copy] = /import it: (.*)/.exec((await replace(file)).stderr);
    relay.fault = undefined;
    expect(await replace(file)).toMatchObject({ code: 0, stderr: expect.stringContaining("after step 2") });
    expect((await machine.json("stats")).wins).toBe(0);
    expect(readdirSync(join(admin.home, "before-import"))).toEqual([basename(copy)]);
    const undoing = openTerminal(admin, `admin import ${copy} --replace --yes`, { columns: 200 });
    await undoing.exitsRestored(0);
    expect(undoing.screen()).toMatch(/^Exporting: .* so far\nSaved a copy .*\nRestoring: step \d+ of \d+\nRestored/);
    expect((await machine.json("stats")).wins).toBe(1);
  });

  it("refuses a file that is cut off or altered, and sends nothing", async () => {
    const { relay, admin, file } = await begin();
    const whole = readFileSync(file, "utf8");
    const lines = whole.split("\n");
    relay.routes();
    for (const damaged of ["", whole.slice(0, -20), lines.slice(0, -2).join("\n"), lines.toSpliced(2, 1).join("\n")]) {
      writeFileSync(file, damaged);
      expect(await admin.run(`admin import ${file} --replace --yes`)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining("Nothing was changed"),
      });
    }
    expect(relay.routes()).toEqual([]);
  });

  it("takes a backup of version 1, and one that PowerShell saved", async () => {
    const { admin, file } = await begin();
    writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`, "utf16le");
    await admin.run("admin import test/fixtures/version-1/backup.json --replace --yes");
    expect(await admin.json("stats Zoë")).toMatchObject({ points: 164 });
    await admin.run(`admin import ${file} --replace --yes`);
    expect(await admin.json("stats restored")).toMatchObject({ points: 0 });
  });
});

it("an export is private, overwrites nothing unasked, fails loudly and leaves nothing behind", async () => {
  const { relay, admin, file } = await begin();
  const backup = readFileSync(file, "utf8");
  expect([(await admin.run(`admin export ${file}`)).code, statSync(file).mode & 0o777]).toEqual([2, 0o600]);
  expect((await admin.run("admin export")).stdout).toBe(backup);
  for (const script of ["hangman admin export > /dev/full", `ulimit -f 1; hangman admin export ${file} --force`]) {
    expect(await admin.inShell(script)).toEqual({ status: 1, stderr: expect.stringMatching(/ENOSPC|EFBIG/) });
  }
  expect([readdirSync(dirname(file)), readFileSync(file, "utf8")]).toEqual([["backup.json"], backup]);

  const hostile = { ...JSON.parse(backup.split("\n")[0]), step: { note: "\x9b2J\u202e" }, next: null };
  relay.fault = on("GET", answering(200, hostile));
  expect((await admin.run("admin export")).stdout).toContain('{"note":"\\u009b2J\\u202e"}');
});

it("names a damaged and a missing contest in lists and backups, and lets the host or the operator delete them", async () => {
  const data = scratchFolder();
  const first = await startServer({}, data);
  onTestFinished(first.stop);
  const relay = await startRelay(first.url);
  const admin = new Machine({ HANGMAN_SERVER: relay.url, HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN });
  const host = await joinedMachine(relay.url, "host");
  const codes = [];
  for (const title of ["Torn", "Gone", "Lost", "Whole"]) {
    codes.push((await host.json(`contest create --pack food --title ${title}`)).code);
  }
  const [torn, gone, lost, whole] = codes;
  first.running.child.kill("SIGINT");
  await first.running.done;
  writeFileSync(join(data, "objects", `${torn}.db`), "not a database ".repeat(500));
  for (const code of [gone, lost]) rmSync(join(data, "objects", `${code}.db`));
  const second = await startServer({}, data);
  onTestFinished(second.stop);
  relay.target = second.url;

  const file = join(scratchFolder(), "backup");
  const told = [await admin.run(`admin export ${file}`), await admin.run("admin export")];
  told.push(await admin.run(`admin import ${file} --replace`));
  expect(told.map(({ code }) => code)).toEqual([0, 0, 2]);
  for (const { stderr } of told) {
    for (const said of ["lacks 3 contests", `Torn (${torn})`, `Gone (${gone})`]) expect(stderr).toContain(said);
  }

  const { stdout } = await host.run("contest list");
  for (const said of [`${torn}  damaged`, `${gone}  missing`, `hangman contest delete ${torn}`])
    expect(stdout).toContain(said);
  expect((await admin.run("admin contests")).stdout).toContain(`hangman admin remove-contest ${lost}`);
  expect((await host.run(`contest results ${torn}`)).stderr).toMatch(/^error: This contest's data is damaged/);
  expect((await host.run(`contest delete ${torn} --yes`)).stdout).toBe("Deleted Torn.\n");
  expect((await host.run(`contest delete ${gone} --yes`)).stdout).toBe("Deleted Gone.\n");
  expect((await host.run(`contest delete ${gone} --yes`)).stderr).toContain("no contest with that code");
  await admin.run(`admin remove-contest ${lost} --yes`);
  expect((await host.json("contest list")).contests).toMatchObject([{ code: whole }]);
});
