// What only `hangman serve` does. What it shares with the Worker is in hosts.test.ts.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { WebSocket } from "undici";
import { describe, expect, it, onTestFinished } from "vitest";
import { newKey } from "../../shared/base/secrets.ts";
import { PROBLEM_TEXTS } from "../../shared/messages/problems.ts";
import { ADMIN_TOKEN, apiOf } from "../support/api.ts";
import { hostContest } from "../support/contest.ts";
import { Machine } from "../support/machine.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";
import { served, startServer, startWorkerd } from "../support/server.ts";

const LOOPBACK = "serve --host 127.0.0.1 --port 0";
const onLinux = it.runIf(process.platform === "linux");

async function serve(flags = "", env = {}, machine = new Machine()) {
  const server = await served(machine.start(`${LOOPBACK} ${flags}`, env));
  onTestFinished(server.stop);
  return server;
}

async function inFolder(data) {
  const server = await startServer({}, data);
  onTestFinished(server.stop);
  return server;
}

function stopGently({ running }, signal = "SIGTERM") {
  running.child.kill(signal);
  return running.done;
}

async function freePort() {
  const free = createServer().listen(0, "127.0.0.1");
  await once(free, "listening");
  const { port } = free.address();
  await once(free.close(), "close");
  return port;
}

const limit = ({ running }, setting) => execFileSync("prlimit", [`--pid=${running.child.pid}`, setting]);

describe("starting", () => {
  it("keeps its data in the user's folder, with an admin token that it makes and never shows", async () => {
    const machine = new Machine();
    const server = await serve("", {}, machine);
    const file = join(machine.home, "server", "admin-token");
    const token = fs.readFileSync(file, "utf8").trim();
    const { stdout, stderr } = server.running;
    expect(stdout).toMatch(new RegExp(`█[^]*${server.url}/play[^]*${server.url}/host[^]*${file}`));
    expect([(stdout + stderr).includes(token), fs.statSync(file).mode & 0o777]).toEqual([false, 0o600]);
    await server.kill();
    const { api } = await serve("", {}, machine);
    expect((await api.call("GET", "/v1/admin/contests", { key: token })).status).toBe(200);
  });

  it("follows the machine's time zone", async () => {
    const { api } = await serve("", { TZ: "Asia/Kolkata" });
    expect((await (await api.join("Ana")).daily()).nextAt.slice(11, 16)).toBe("18:30");
  });

  it.each([
    ["--public-url https://school.example/games", {}, "cannot run under a path"],
    ["--public-url school.example", {}, "must begin with https://"],
    ["", { TIME_ZONE: "Europe/Olso" }, "not an IANA time zone"],
    ["--data package.json", {}, "Cannot keep data in"],
  ])("refuses %j %j, saying why", async (flags, env, cause) => {
    const { code, stderr } = await new Machine(env).run(`${LOOPBACK} ${flags}`);
    expect([code > 0, stderr]).toEqual([true, expect.stringContaining(cause)]);
  });

  it("refuses a busy port and a folder in use, and a killed server leaves both free", async () => {
    const data = scratchFolder();
    const first = await serve(`--data ${data}`, { ADMIN_TOKEN: "short" });
    const port = `--port ${new URL(first.url).port}`;
    expect(first.running.stderr).toContain("short enough to be guessed");
    expect((await new Machine().run(`${LOOPBACK} --data ${data}`)).stderr).toContain(`using the folder ${data}`);
    expect((await new Machine().run(`${LOOPBACK} ${port}`)).stderr).toContain("Another program is using port");
    await first.kill();
    expect((await serve(`--data ${data} ${port}`)).url).toBe(first.url);
  });

  it("shares a folder with a player's own files", async () => {
    const machine = new Machine();
    const { url } = await serve(`--data ${machine.home}`, {}, machine);
    expect(await machine.run(`join ${url} --name Ana`)).toMatchObject({ code: 0, stderr: "" });
  });

  it("refuses a used folder with no ledger, and its advice brings everything back", async () => {
    const data = scratchFolder();
    const flags = `--data ${data} --port ${await freePort()}`;
    const used = await serve(flags);
    const { code } = await hostContest(used.api);
    await stopGently(used);
    fs.rmSync(join(data, "objects", "ledger.db"));
    const refused = await new Machine().run(`${LOOPBACK} ${flags}`);
    expect([refused.code, refused.stdout]).toEqual([1, ""]);
    const said = (pattern) => pattern.exec(refused.stderr)[1];
    const aside = said(/Make the folder (.*)/);
    fs.mkdirSync(aside);
    for (const name of said(/Move these.*: (.*)/).split(", ")) fs.renameSync(join(data, name), join(aside, name));
    const { api } = await serve(flags);
    const operator = new Machine({ HANGMAN_ADMIN_TOKEN: fs.readFileSync(said(/token is in (.*)/), "utf8").trim() });
    expect((await operator.inShell(said(/(hangman admin .*)/))).status).toBe(0);
    expect((await api.call("GET", `/v1/contests/${code}`)).status).toBe(200);
    expect(fs.readdirSync(join(aside, "objects"))).toContain(`${code}.db`);
  });

  onLinux("opens only the game's port on the address that it is given", async () => {
    // A loopback address that nothing else uses stands in for the room's network.
    const address = `127.77.${process.pid % 250}.2`;
    const { url } = await serve(`--host ${address}`);
    const hex = Buffer.from(address.split(".").map(Number).reverse()).toString("hex").toUpperCase();
    const listening = fs.readFileSync("/proc/net/tcp", "utf8").matchAll(new RegExp(` ${hex}:(\\w+) 0+:0+ 0A `, "g"));
    expect([...listening].map(([, port]) => Number.parseInt(port, 16))).toEqual([Number(new URL(url).port)]);
  });
});

describe("serving", () => {
  it("sends static files compressed, with an ETag, and no other file", async () => {
    // Through `fetch`, which asks for gzip and unpacks it as a browser does.
    const api = apiOf(fetch, (await serve()).url);
    const { headers, text } = await api.call("GET", "/play.js");
    expect(text).toBe(fs.readFileSync("dist/public/play.js", "utf8"));
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-encoding": "gzip",
      "content-type": expect.stringContaining("javascript"),
      "x-content-type-options": "nosniff",
    });
    expect((await api.call("GET", "/play.js", { headers: { "if-none-match": headers.get("etag") } })).status).toBe(304);
    const plain = await api.call("GET", "/play.js", { headers: { "accept-encoding": "identity" } });
    expect([plain.headers.get("content-encoding"), plain.text]).toEqual([null, text]);
    for (const path of ["/..%2fserver.cjs", "/_headers"]) expect((await api.call("GET", path)).status).toBe(404);
  });

  it("sends a static file with the headers that Cloudflare does, which keep search engines off it", async () => {
    const workerd = await startWorkerd({}, undefined, { withFiles: true });
    onTestFinished(workerd.stop);
    for (const { api } of [workerd, await serve()]) {
      expect(Object.fromEntries((await api.call("GET", "/v1/openapi.json")).headers)).toMatchObject({
        "cache-control": "no-cache",
        "referrer-policy": "no-referrer",
        "x-content-type-options": "nosniff",
        "x-robots-tag": "noindex",
      });
    }
  });

  it.each([
    ["", (n) => `10.0.0.${n}`, 429],
    ["--trust-proxy", (n) => `10.0.0.${n}, 10.1.1.1`, 429],
    ["--trust-proxy", (n) => `10.1.1.1, 10.0.0.${n}`, 201],
  ])("with %j, limits by the address that a client cannot choose (%#)", async (flags, claimed, status) => {
    const { api } = await serve(flags);
    const join = (n) =>
      api.call("PUT", `/v1/players/pupil${n}`, {
        key: newKey(),
        address: claimed(n),
        headers: { "client-address": n },
      });
    for (let n = 0; n < 60; n++) await join(n);
    expect((await join(60)).status).toBe(status);
  });

  it("puts its public URL in every link", async () => {
    const port = await freePort();
    const { running } = await serve(`--port ${port} --public-url https://words.example/`);
    const api = apiOf(fetch, `http://127.0.0.1:${port}`);
    const pages = await Promise.all(["/", "/play", "/host", "/c/ACDEFH"].map((path) => api.call("GET", path)));
    for (const said of [running.stdout, ...pages.map(({ text }) => text)]) {
      expect(said).toContain("https://words.example");
      expect(said).not.toMatch(/http:\/\/(?!www\.w3\.org)/);
    }
    expect(pages[0].headers.get("content-security-policy")).toContain("wss://words.example");
  });

  it("keeps a race's time when the clock jumps", async () => {
    // Each SIGUSR2 moves this server's clock: a day on, and then two days back.
    const moving = `const now = Date.now, jumps = [864e5, -1728e5]; let by = 0; Date.now = () => now() + by;
      process.on("SIGUSR2", () => console.log("moved", (by += jumps.shift())));`;
    const server = await serve("", { NODE_OPTIONS: `--require ${scratchFile(moving, "clock.cjs")}` });
    const { asHost, status } = await hostContest(server.api, { live: true, minutes: 30 });
    await asHost("POST", "/start");
    for (const said of ["moved 86400000", "moved -86400000"]) {
      server.running.child.kill("SIGUSR2");
      await expect.poll(() => server.running.stdout).toContain(said);
      const { endsAt, now } = (await status()).clock;
      expect(Math.round((Date.parse(endsAt) - Date.parse(now)) / 600_000)).toBe(3);
    }
  });

  it("answers a request that offers to upgrade to HTTP/2 as any other", async () => {
    const { url, api } = await inFolder();
    const headers = { authorization: `Bearer ${(await api.join("Sam")).key}`, connection: "Upgrade", upgrade: "h2c" };
    const [response] = await once(
      request(`${url}/v1/picks`, { method: "POST", headers }).end('{"difficulty":"easy"}'),
      "response",
    );
    expect(JSON.parse(await text(response))).toHaveProperty("token");
  });

  it("names a contest's file that is damaged, lists the others, and lets the operator delete it", async () => {
    const data = scratchFolder();
    const first = await inFolder(data);
    const { code, host } = await hostContest(first.api);
    await hostContest(first.api, {}, host);
    await stopGently(first);
    fs.writeFileSync(join(data, "objects", `${code}.db`), "x".repeat(8192));
    const { api, running } = await inFolder(data);
    await expect.poll(() => running.stderr, { timeout: 20_000 }).toContain(PROBLEM_TEXTS.damaged_contest);
    expect((await api.call("GET", "/v1/contests", host)).json.contests).toHaveLength(2);
    expect((await api.call("GET", `/v1/contests/${code}`)).code).toBe("damaged_contest");
    await expect.poll(() => running.stderr).toContain(`${code}.db`);
    expect((await api.admin("DELETE", `/contests/${code}`)).status).toBe(200);
    expect((await api.get("/v1/health")).problems).toEqual([]);
  });

  it("does not say that a contest is deleted while its file is held, and deletes it after a restart", async () => {
    const holding = `const fs = require("fs"), { rmSync } = fs;
      fs.rmSync = (path, options) => {
        if (path.endsWith(".db")) throw Object.assign(new Error("EBUSY: resource busy"), { code: "EBUSY" });
        rmSync(path, options);
      };`;
    const data = scratchFolder();
    const held = await serve(`--data ${data}`, { NODE_OPTIONS: `--require ${scratchFile(holding, "holding.cjs")}` });
    const { code, asHost, host } = await hostContest(held.api);
    for (let tries = 0; tries < 2; tries++) expect((await asHost("DELETE")).status).toBeGreaterThanOrEqual(500);
    await held.kill();
    const { api } = await inFolder(data);
    await expect.poll(() => fs.readdirSync(join(data, "objects")).join()).not.toContain(code);
    expect((await api.call("GET", `/v1/contests/${code}`)).status).toBe(404);
    expect((await api.call("GET", "/v1/contests", host)).json.contests).toEqual([]);
  });

  it("stores nothing for a wrong code", async () => {
    const data = scratchFolder();
    const { api } = await inFolder(data);
    const before = fs.readdirSync(data, { recursive: true });
    expect((await api.call("GET", "/v1/contests/AAAAAA")).status).toBe(404);
    expect(fs.readdirSync(data, { recursive: true })).toEqual(before);
  });

  onLinux("exports 360 contests with 256 files open, while one of them is watched", async () => {
    const server = await inFolder();
    const { api } = server;
    limit(server, "--nofile=256");
    const watched = await hostContest(api);
    const socket = new WebSocket(`${server.url.replace("http", "ws")}/v1/contests/${watched.code}/live`);
    await once(socket, "message");
    for (let host = 0; host < 12; host++) {
      const player = await api.join(`teacher${host}`);
      for (let made = 0; made < 30; made++) await hostContest(api, {}, player);
    }
    expect((await api.admin("GET", "/backup")).json.contests).toHaveLength(361);
    const pushed = once(socket, "message");
    await watched.enter("Ana");
    expect(JSON.parse((await pushed)[0].data).entrants).toBe(1);
  });

  onLinux("says that the disk is full, fails its health check, and recovers by itself", async () => {
    const server = await inFolder();
    const { api } = server;
    const ana = await (await hostContest(api)).enter("Ana");
    const sam = await api.join("Sam");
    const pick = await sam.pick();
    const tries = async () => [await ana.guess("x"), (await sam.win(pick)).json, await api.get("/v1/health")];
    // No file may grow, which is what a full disk does.
    limit(server, "--fsize=0:unlimited");
    const full = { error: { code: "disk_full", message: expect.stringContaining("disk is full") } };
    expect(await tries()).toMatchObject([full, full, full]);
    limit(server, "--fsize=unlimited");
    expect(await tries()).toMatchObject([{ verdict: "miss" }, { player: { wins: 1 } }, { service: "hangman" }]);
    expect(server.running.stderr).toMatch(/^\d{4}-\d\d-\d\dT[\d:.]+Z The disk is full/);
  });
});

describe("stopping", () => {
  it.each(["SIGINT", "SIGTERM"])(
    "on %s, answers a request that is under way, and closes the sockets",
    async (signal) => {
      const server = await inFolder();
      const { code, host } = await hostContest(server.api);
      const socket = new WebSocket(`${server.url.replace("http", "ws")}/v1/contests/${code}/live`);
      await once(socket, "message");
      const headers = { authorization: `Bearer ${host.key}`, expect: "100-continue" };
      const slow = request(`${server.url}/v1/picks`, { method: "POST", headers });
      await once(slow, "continue");
      const ended = stopGently(server, signal);
      expect((await once(socket, "close"))[0].code).toBe(1001);
      const [response] = await once(slow.end('{"difficulty":"easy"}'), "response");
      expect(JSON.parse(await text(response))).toHaveProperty("token");
      expect(await ended).toMatchObject({
        code: 0,
        stdout: expect.stringContaining("Stopped."),
        stderr: "",
      });
    },
  );

  it("stops though a socket is opened meanwhile", async () => {
    const server = await inFolder();
    const { code } = await hostContest(server.api);
    const watcher = new WebSocket(`${server.url.replace("http", "ws")}/v1/contests/${code}/live`);
    const late = connect(new URL(server.url).port, "127.0.0.1");
    late.write(`GET /v1/contests/${code}/live HTTP/1.1\r\nHost: localhost\r\n`);
    await once(watcher, "message");
    const ended = stopGently(server, "SIGINT");
    await once(watcher, "close");
    late.write(
      `Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n\r\n`,
    );
    expect(String(await once(late, "data"))).toMatch(/^HTTP\/1.1 503/);
    expect((await ended).code).toBe(0);
  });

  it("writes the day's backup as it stops, or after a kill as it starts, and `admin import` reads it", async () => {
    const data = scratchFolder();
    const backups = join(data, "backups");
    const killed = await inFolder(data);
    await (await killed.api.join("Ana")).playWin();
    await killed.kill();
    const stopped = await inFolder(data);
    await expect.poll(() => fs.readdirSync(backups).join(), { timeout: 20_000 }).toContain(".jsonl");
    await stopped.api.join("Bo");
    await stopGently(stopped);
    const today = join(backups, fs.readdirSync(backups).at(-1));
    const operator = new Machine({ HANGMAN_SERVER: (await inFolder()).url, HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN });
    expect((await operator.run(`admin import ${today}`)).stdout).toContain("Restored 2 players");
    expect(await operator.json("stats Ana")).toMatchObject({ points: 120 });
  });
});

describe("the folder of release 1.1.0", () => {
  const RELEASED = "test/fixtures/release-1.1.0";
  const stored = fs.readFileSync(`${RELEASED}/browser-storage.json`, "utf8");
  const keyOf = (name) => new RegExp(`${name}\\\\",\\\\"key\\\\":\\\\"([\\w-]{43})`).exec(stored)[1];

  function copied() {
    const data = scratchFolder();
    fs.cpSync(`${RELEASED}/room`, data, { recursive: true });
    return data;
  }

  async function expectWhole({ api }) {
    expect(await api.get("/v1/players/Sam")).toMatchObject({ name: "Sam" });
    const { game } = (await api.call("POST", "/v1/contests/9V6TDJ/games", { key: keyOf("Ana") })).json;
    expect(game).toMatchObject({ number: 2, guesses: ["k", "x"] });
    const end = await api.call("POST", `/v1/contests/9V6TDJ/games/${game.id}/guesses`, {
      key: keyOf("Ana"),
      body: { guess: "kayak" },
    });
    expect(end.json.standing).toMatchObject({ name: "Ana", done: 2 });
    expect((await api.admin("GET", "/contests")).json.contests).toMatchObject([{ title: "7b, week 3", entrants: 1 }]);
  }

  it("opens whole, once, and its own files are untouched", async () => {
    const data = copied();
    const first = await inFolder(data);
    await expectWhole(first);
    await stopGently(first);
    for (const name of fs.readdirSync(`${RELEASED}/room`, { recursive: true })) {
      const released = `${RELEASED}/room/${name}`;
      if (fs.statSync(released).isFile())
        expect(fs.readFileSync(join(data, name)).equals(fs.readFileSync(released)), name).toBe(true);
    }
    const { api, running } = await inFolder(data);
    expect((await api.get("/v1/contests/9V6TDJ")).standings).toMatchObject([{ done: 2 }]);
    expect([first.running.stdout, running.stdout].map((said) => said.includes("copied in"))).toEqual([true, false]);
  });

  it("opens whole after kills in the middle of its copying", async () => {
    for (const wait of [0, 3, 8, 15, 30]) {
      const data = copied();
      fs.mkdirSync(join(data, "objects"));
      const begun = fs.watch(join(data, "objects"));
      const running = new Machine().start(`${LOOPBACK} --data ${data}`);
      await once(begun, "change");
      begun.close();
      await setTimeout(wait);
      await running.kill();
      await expectWhole(await inFolder(data));
    }
  });
});
