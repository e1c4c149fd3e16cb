import { statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { unstable_startWorker } from "wrangler";
import { ADMIN_TOKEN, absentFrom } from "../support/api.ts";
import { joinedMachine, Machine } from "../support/machine.ts";
import { openTerminal } from "../support/pty.ts";
import { answering, on, startRelay } from "../support/relay.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";
import { startServer, startWorkerd } from "../support/server.ts";

const worker = await startServer();
afterAll(worker.stop);
const operator = (url = worker.url) => new Machine({ HANGMAN_SERVER: url, HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN });

it("picks, plays, posts and lists against what `npm run dev` starts", async () => {
  const dev = await unstable_startWorker({
    config: "wrangler.toml",
    bindings: { JOIN_CODE: { type: "plain_text", value: "" } },
    dev: {
      server: { hostname: "127.0.0.1", port: 0 },
      inspector: false,
      persist: scratchFolder(),
      watch: false,
      logLevel: "error",
    },
  });
  onTestFinished(() => dev.dispose());
  const { origin } = await dev.url;
  // Wrangler gives its address before it has built the Worker, and the CLI would not wait that long.
  expect((await fetch(`${origin}/v1/packs`)).status).toBe(200);
  const machine = new Machine();
  expect((await machine.win(`play --difficulty hard --server ${origin} --name Ana`)).stdout).toContain("+120 points");
  expect((await machine.run(`leaderboard --server ${origin}`)).stdout).toMatch(/> +1 +Ana +120 +100%/);
  await expect
    .poll(async () => (await new Machine().json(`leaderboard --server ${origin}`)).entries[0]?.name, {
      timeout: 20_000,
    })
    .toBe("Ana");
});

describe("a joined player", () => {
  it("makes one request to start, none while guessing, and one to finish, on one connection", async () => {
    const relay = await startRelay(worker.url);
    const machine = await joinedMachine(relay.url, "thrifty");
    relay.routes();
    const connected = vi.fn();
    relay.server.on("connection", connected);
    const cli = machine.start("play -d hard");
    await cli.prompted();
    expect(relay.routes()).toEqual(["POST /v1/picks"]);
    cli.type(...absentFrom(machine.game.word, 2));
    await cli.prompted(3);
    expect(relay.routes()).toEqual([]);
    await cli.finish(machine.game.word);
    expect(relay.routes()).toEqual(["POST /v1/results"]);
    expect(connected).toHaveBeenCalledOnce();
  });

  it("sees their own game on a board that lags, and the board when the ledger is down", async () => {
    const relay = await startRelay(worker.url);
    const machine = await joinedMachine(relay.url, "fresh");
    await machine.win();
    const row = (rank, name, points) => ({ rank, place: rank, name, points, wins: 1, losses: 0 });
    const stale = on(
      "GET /v1/leaderboard",
      answering(200, { updatedAt: null, entries: [row(1, "top", 500), row(2, "low", 50), row(3, "fresh", 10)] }),
    );
    relay.fault = stale;
    expect((await machine.json("leaderboard")).entries).toEqual([
      row(1, "top", 500),
      row(2, "fresh", 120),
      row(3, "low", 50),
    ]);
    expect((await machine.run("leaderboard --limit 1")).stdout).toMatch(/top.*\n +\.\.\.\n +> +\d+ +fresh +120/);
    relay.fault = (exchange) => (exchange.route.endsWith("leaderboard") ? stale : answering(503, ""))(exchange);
    expect((await machine.json("leaderboard")).entries).toHaveLength(3);
  });

  it("never sends the login name, and keeps keys from other users", async () => {
    const relay = await startRelay(worker.url);
    const machine = new Machine({ USER: "loginname", HANGMAN_SERVER: relay.url });
    for (const command of ["play", "daily", "stats", "leaderboard", `join ${relay.url}`, "play --name private"])
      await machine.run(command);
    expect(JSON.stringify(relay.seen)).not.toContain("loginname");
    for (const file of ["keys.json", "games.db"]) expect(statSync(join(machine.home, file)).mode & 0o777).toBe(0o600);
  });

  it("leaves and comes back with the same key", async () => {
    const machine = await joinedMachine(worker.url, "wanderer");
    await machine.win();
    await machine.run("leave");
    expect(await machine.json("stats")).toMatchObject({ name: "tester", wins: 0 });
    expect((await machine.run(`join ${worker.url}/`)).stdout).toContain("Welcome back");
    expect(await machine.json("stats")).toMatchObject({ name: "wanderer", wins: 1 });
  });

  it("has the same daily word in Auckland and Los Angeles", async () => {
    const words = [];
    for (const TZ of ["Pacific/Auckland", "America/Los_Angeles"]) {
      words.push((await (await joinedMachine(worker.url, TZ.split("/")[1], { TZ })).win("daily")).game.word);
    }
    expect(words[0]).toBe(words[1]);
  });

  it("takes their name to a second machine, and deletes it", async () => {
    const first = await joinedMachine(worker.url, "twice");
    const second = new Machine();
    const joining = `join ${worker.url} --name Twice`;
    expect(await second.run(joining)).toMatchObject({ code: 1, stderr: expect.stringContaining("--key") });
    expect(await second.run(`player key --server ${worker.url} --name Twice`)).toMatchObject({ code: 1, stdout: "" });
    expect((await second.run(`${joining} --key`, ["x".repeat(43)])).stderr).toContain("not the key");
    await second.run(`${joining} --key`, [(await first.run("player key")).stdout.trim()]);
    await second.win();
    expect((await first.json("stats")).wins).toBe(1);
    expect((await second.run("player delete")).code).toBe(2);
    await second.run("player delete --yes");
    expect((await worker.api.call("GET", "/v1/players/twice")).status).toBe(404);
    expect((await second.json("config")).joined).toBeNull();
  });

  it("keeps everyone's waiting results when the server moves, and moves back", async () => {
    const [first, second] = [await startRelay(worker.url), await startRelay(worker.url)];
    const machine = await joinedMachine(first.url, "roamer");
    await machine.win("play -d hard --name sibling");
    await machine.run(`join ${second.url} --moved-from ${first.url}`);
    second.fault = on("POST /v1/results", answering(503, ""));
    await machine.win();
    await machine.win("play -d hard --name sibling");
    await machine.run(`join ${first.url} --name roamer`);
    expect([(await machine.json("stats")).wins, (await machine.json("stats sibling")).wins]).toEqual([1, 2]);
  });

  it("follows a server to a new address with their game, only with consent", async () => {
    const [before, after] = [await startRelay(worker.url), await startRelay(worker.url)];
    const machine = await joinedMachine(before.url, "mover");
    await machine.play("play -d hard", ({ word }) => absentFrom(word, 1));
    const { authorization } = before.seen.at(-1);
    expect((await machine.run(`join ${after.url} --name mover`)).stderr).toContain(`--moved-from ${before.url}`);
    const terminal = openTerminal(machine, `join ${after.url}`, { columns: 200 });
    await terminal.shows("[mover]");
    terminal.enter("");
    await terminal.shows("at a new address?");
    expect(after.seen.map((request) => request.authorization)).not.toContain(authorization);
    terminal.enter("y");
    await terminal.exitsRestored(0);
    expect((await machine.win()).stdout).toMatch(/Resuming[\s\S]*\+108 points/);
    expect((await machine.run(`join ${worker.url} --moved-from ${after.url}`)).stdout).toContain("Welcome back");
  });
});

it("asks for the join code where there is one", async () => {
  const closed = await startServer({ JOIN_CODE: "sesame" });
  onTestFinished(closed.stop);
  const joining = `join ${closed.url} --name Ana`;
  expect(await new Machine().run(joining)).toMatchObject({ code: 1, stderr: expect.stringContaining("--code") });
  expect((await new Machine().run(`${joining} --code sesame`)).code).toBe(0);
  expect((await new Machine().run(`${joining}2 --code`, ["sesame"])).code).toBe(0);
});

it("says what is wrong with a server's TIME_ZONE", async () => {
  const wrong = await startWorkerd({ TIME_ZONE: "Europe/Olso" });
  onTestFinished(wrong.stop);
  expect((await new Machine().run(`join ${wrong.url} --name Ana`)).stderr).toContain("TIME_ZONE, Europe/Olso");
});

describe("an operator", () => {
  it("adds a graded pack, which can be played and reviewed, and removes it under a game", async () => {
    const admin = operator();
    expect(
      (await admin.run(`admin add-pack week1 ${scratchFile("1. street\n2. pocket\n3. jazz\n")}`)).stdout,
    ).toContain("1 easy, 1 medium, 1 hard");
    const machine = await joinedMachine(worker.url, "pupil");
    expect((await machine.win("play --pack week1 -d hard")).game.word).toBe("jazz");
    expect((await machine.json("review")).guesses[0].fitting).toBeGreaterThan(100);
    await machine.run("play --pack week1 -d easy", ["s"]);
    await admin.run("admin remove-pack week1");
    expect((await machine.win("play --pack week1 -d easy")).stdout).toContain("+24 points");
    expect(await machine.run("play --pack week1")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("The packs are english"),
    });
  });

  it("can store the largest pack", async () => {
    const words = Array.from({ length: 10_000 }, (_, index) => ({
      word: `${"я".repeat(50)} ${index}`,
      clue: "ы".repeat(300),
      difficulty: "hard",
    }));
    expect((await worker.api.admin("PUT", "/packs/largest", { words })).json.counts.hard).toBe(10_000);
    expect((await operator().json("words --pack largest")).words).toHaveLength(10_000);
    await worker.api.admin("DELETE", "/packs/largest");
  });

  it.each(["remove-player kept", "reset-key kept", "reset-scores"])("is asked before %s", async (command) => {
    const relay = await startRelay(worker.url);
    expect(await operator(relay.url).run(`admin ${command}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--yes"),
    });
    expect(relay.routes().filter((route) => !route.startsWith("GET"))).toEqual([]);
  });

  it("types the token unseen", async () => {
    await joinedMachine(worker.url, "unwanted");
    const terminal = openTerminal(new Machine(), `admin remove-player unwanted --server ${worker.url}`);
    await terminal.shows("The admin token");
    terminal.enter(ADMIN_TOKEN);
    await terminal.shows("Remove unwanted");
    terminal.enter("y");
    await terminal.exitsRestored(0);
    expect(terminal.raw).toContain("Removed unwanted");
    expect(terminal.raw).not.toContain(ADMIN_TOKEN);
  });

  it("gives a new key, after which a waiting result counts", async () => {
    const machine = await joinedMachine(worker.url, "careless");
    await machine.run("play -d hard");
    const key = (await operator().run("admin reset-key careless --yes")).stdout.trim();
    expect((await machine.win()).stdout).toContain("no longer knows the key of careless");
    expect((await machine.run(`join ${worker.url} --key`, [], { HANGMAN_KEY: key })).stderr).toContain(
      "has now been counted: 120 points",
    );
  });

  it("is warned of a short token", async () => {
    const { stderr } = await operator().run("admin remove-pack none", [], { HANGMAN_ADMIN_TOKEN: "short" });
    expect(stderr).toContain("short enough to be guessed");
  });

  it("blocks a name, and resets the scores so that neither `daily` nor its board misleads", async () => {
    const fresh = await startServer();
    onTestFinished(fresh.stop);
    const [admin, machine] = [operator(fresh.url), new Machine()];
    await machine.run(`join ${fresh.url.replace("http://", "")} --name keen`);
    await admin.run("admin remove-player rude --block --yes");
    expect((await machine.run("play --name Rude")).stderr).toContain("not allowed");
    await machine.win("daily");
    await admin.run("admin reset-scores --yes");
    expect((await machine.run("daily")).stdout).toContain("no longer counts");
    await expect.poll(async () => (await machine.run("leaderboard --daily")).stdout).toContain("Your next try");
  });
});
