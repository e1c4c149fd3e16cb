import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { absentFrom } from "../support/api.ts";
import { joinedMachine, Machine } from "../support/machine.ts";
import { answering, droppingTheAnswer, hanging, on, startRelay } from "../support/relay.ts";
import { scratchFile } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

const worker = await startServer();
afterAll(worker.stop);

let players = 0;
async function begin() {
  const relay = await startRelay(worker.url);
  const name = `player${++players}`;
  const machine = await joinedMachine(relay.url, name);
  relay.routes();
  return { relay, machine, name, standing: () => worker.api.get(`/v1/players/${name}`) };
}

const refusing = (status, code, message = "No.", headers = {}) =>
  answering(status, { error: { code, message } }, headers);

const FAULTS = [
  ["a 500", answering(500, "Oops")],
  ["a 503", refusing(503, "unavailable")],
  ["a hang", hanging],
  ["a captive portal", answering(200, "<html>Sign in to the Wi-Fi</html>", { "content-type": "text/html" })],
  ["a firewall's 403", answering(403, "<html>Blocked</html>")],
  ["someone else's JSON", answering(200, { ok: true, token: "abc" })],
  ["an answer that is too large", answering(200, " ".repeat(5_000_000))],
];

describe("a result", () => {
  it.each([...FAULTS, ["a dropped answer", droppingTheAnswer], ["a 404", refusing(404, "not_found")]])(
    "outlasts %s, and counts once",
    async (_, fault) => {
      const { relay, machine } = await begin();
      relay.fault = on("POST /v1/results", fault);
      expect(await machine.win()).toMatchObject({
        code: 0,
        stdout: expect.stringContaining("saved and will be sent later"),
      });
      relay.fault = undefined;
      expect(await machine.json("stats")).toMatchObject({ wins: 1, points: 120 });
      expect(machine.games("waiting")).toEqual([]);
    },
  );

  it("is sent before a pick, and no pick is asked for while it waits", async () => {
    const { relay, machine } = await begin();
    relay.fault = on("POST /v1/results", answering(500, ""));
    await machine.win();
    relay.routes();
    expect((await machine.run("play -d easy")).stdout).toContain("this machine's board");
    expect(new Set(relay.routes())).toEqual(new Set(["POST /v1/results"]));
    relay.fault = undefined;
    await machine.run("play -d easy");
    expect(relay.routes()).toEqual(["POST /v1/results", "POST /v1/picks"]);
  });

  it.each([
    [409, "already_reported"],
    [410, "pick_gone"],
    [422, "bad_game"],
  ])("leaves the outbox on %i %s, and the player is told", async (status, code) => {
    const { relay, machine } = await begin();
    relay.fault = on("POST /v1/results", refusing(status, code, "Because."));
    expect((await machine.win()).stdout).toContain("not counted. Because.");
    expect(machine.games("waiting")).toEqual([]);
    relay.fault = undefined;
    expect((await machine.win()).stdout).toContain("+120 points");
  });

  it("waits out a short Retry-After", async () => {
    const { relay, machine } = await begin();
    relay.fault = on("POST /v1/results", (exchange) => {
      relay.fault = undefined;
      refusing(429, "rate_limited", "Slow down.", { "retry-after": "2" })(exchange);
    });
    expect((await machine.win()).stdout).toContain("+120 points");
    expect(relay.seen[2].at - relay.seen[1].at).toBeGreaterThanOrEqual(1990);
  });

  it("honours a long Retry-After in later commands too", async () => {
    const { relay, machine } = await begin();
    relay.fault = on("POST /v1/results", refusing(429, "rate_limited", "Slow down.", { "retry-after": "600" }));
    expect((await machine.win()).stdout).toContain("pause of");
    expect((await machine.run("leaderboard")).stderr).toContain("Still waiting to be sent: 1 result");
    expect(relay.routes().filter((route) => route === "POST /v1/results")).toHaveLength(1);
    expect(machine.games("waiting")).toHaveLength(1);
  });
});

describe("a pause", () => {
  it("that was stored under a clock a day ahead holds nothing up", async () => {
    const { relay, machine } = await begin();
    const dayAhead = scratchFile("const now = Date.now; Date.now = () => now() + 86_400_000;", "clock.cjs");
    relay.fault = refusing(429, "rate_limited", "Slow down.", { "retry-after": "60" });
    expect((await machine.run("daily", [], { NODE_OPTIONS: `-r ${dayAhead}` })).stderr).toContain("pause of 60 s");
    relay.fault = undefined;
    expect((await machine.win("daily")).stdout).toContain("+44 points");
  });

  it("is told with the server's reason, and one for wrong passcodes holds up no game", async () => {
    const { relay, machine } = await begin();
    const reason = "Too many wrong passcodes from this address.";
    relay.fault = (exchange) =>
      exchange.route.startsWith("GET")
        ? answering(200, { title: "7b", art: "balloons", digits: false })(exchange)
        : refusing(429, "rate_limited", reason, { "retry-after": "60" })(exchange);
    expect((await machine.run("group join AAAAAA#wrong")).stderr).toBe(
      `error: ${relay.url} asks for a pause of 60 s. ${reason}\n`,
    );
    relay.fault = refusing(429, "rate_limited", reason, { "retry-after": "60" });
    relay.routes();
    expect((await machine.run("admin groups", [], { HANGMAN_ADMIN_TOKEN: "x" })).stderr).toContain("pause of 60 s");
    expect(relay.routes()).toHaveLength(1);
    relay.fault = undefined;
    expect((await machine.win("daily")).stdout).toContain("+44 points");
  });

  it("is not what a spent allowance is called", async () => {
    const { relay, machine } = await begin();
    relay.fault = answering(429, "error code: 1027", { date: "Fri, 01 Jan 2027 21:30:00 GMT" });
    expect((await machine.run("daily")).stderr).toMatch(/daily allowance.*00:00 UTC, in 2 h 30 min/);
  });
});

describe("a server that is away", () => {
  it.each(FAULTS)("with %s, play goes on here and says so", async (_, fault) => {
    const { relay, machine, standing } = await begin();
    relay.fault = fault;
    const { stdout, stderr } = await machine.win();
    expect(stderr).toContain("Playing on this machine's board instead");
    expect(stdout).toMatch(/tester on this machine's board[\s\S]*\+120 points/);
    expect((await standing()).wins).toBe(0);
  });

  it("fails for an explicit server, a board and the daily word, and suggests --local", async () => {
    const { relay, machine } = await begin();
    relay.stop();
    for (const command of [`play --server ${relay.url}`, "leaderboard", "daily"]) {
      expect(await machine.run(command)).toEqual({
        code: 1,
        stdout: "",
        stderr: expect.stringMatching(/^error: .*refused.*--local.*\n$/),
      });
    }
  });

  it("lets practice on one of its packs resume", async () => {
    const { relay, machine } = await begin();
    await worker.api.admin("PUT", "/packs/week", { words: [{ word: "cat", difficulty: "easy" }] });
    await machine.run("play --pack week --lives 9", ["z"]);
    relay.stop();
    expect((await machine.run("play --pack week --lives 9", ["cat"])).stdout).toMatch(/Resuming[\s\S]*You won/);
  });

  it.each(["play -d hard", "daily"])("lets `%s` resume", async (command) => {
    const { relay, machine } = await begin();
    await machine.play(command, ({ word }) => absentFrom(word, 1));
    relay.stop();
    expect((await machine.win(command)).stdout).toMatch(/Resuming[\s\S]*You won[\s\S]*sent later/);
  });
});

describe("a dropped answer", () => {
  it("to a claim does not cost the name", async () => {
    const relay = await startRelay(worker.url);
    const machine = new Machine();
    relay.fault = on("PUT", droppingTheAnswer);
    expect((await machine.run(`join ${relay.url} --name dropped`)).code).toBe(1);
    relay.fault = undefined;
    expect((await machine.run(`join ${relay.url} --name dropped`)).stdout).toContain("Welcome back");
  });

  it("to a deletion still ends in a deletion", async () => {
    const { relay, machine } = await begin();
    relay.fault = (exchange) => {
      relay.fault = undefined;
      return droppingTheAnswer(exchange);
    };
    expect((await machine.run("player delete --yes")).stdout).toContain("Deleted");
  });

  it("to a pick is met by asking again for the same pick", async () => {
    const { relay, machine } = await begin();
    let dealt;
    relay.fault = async ({ forward, response }) => {
      relay.fault = undefined;
      dealt = JSON.parse((await forward()).body).token;
      response.destroy();
    };
    await machine.win();
    expect(JSON.parse(relay.seen.at(-1).body).token).toBe(dealt);
  });
});

describe("a CLI that is killed", () => {
  it.each([
    ["PUT /v1/players", true],
    ["POST /v1/picks", true],
    ["POST /v1/results", false],
    ["POST /v1/results", true],
  ])("at %s (the server acted: %s) loses nothing", async (route, acts) => {
    const relay = await startRelay(worker.url);
    const machine = new Machine({ HANGMAN_SERVER: relay.url });
    const play = `play -d hard --name player${++players}`;
    const cli = machine.start(play);
    relay.fault = on(route, async ({ forward }) => {
      if (acts) await forward();
      await cli.kill();
    });
    const finishes = route.endsWith("results");
    if (finishes) await cli.prompted().then(() => cli.type(machine.game.word));
    await cli.done;
    relay.fault = undefined;
    await machine.win(play);
    expect(await machine.json("stats")).toMatchObject({ wins: finishes ? 2 : 1, losses: 0 });
  });

  it("after each guess keeps every one", async () => {
    const { machine, standing } = await begin();
    for (let misses = 1; misses <= 3; misses++) {
      const cli = machine.start("play -d hard");
      await cli.prompted();
      cli.type(absentFrom(machine.game.word, misses).at(-1));
      await cli.prompted(2);
      await cli.kill();
    }
    await machine.win();
    expect(await standing()).toMatchObject({ wins: 1, points: (10 + 2 * 2) * 6 });
  });
});

describe("a player that the server has forgotten", () => {
  it.each(["wiped", "removed"])("(%s) is shown the way back, and the outbox clears", async (how) => {
    const { relay, machine, name } = await begin();
    await machine.run("play -d hard");
    if (how === "removed") await worker.api.admin("DELETE", `/players/${name}`);
    else {
      const empty = await startServer();
      onTestFinished(empty.stop);
      relay.target = empty.url;
    }
    const advice = `hangman join ${relay.url} --name ${name}`;
    expect((await machine.win()).stdout).toContain(advice);
    for (const command of ["play", "stats"])
      expect(await machine.run(command)).toMatchObject({ code: 1, stderr: expect.stringContaining(advice) });
    expect((await machine.win(`play -d hard --name ${name}b`)).stdout).toContain("+120 points");
    expect((await machine.run(advice.replace("hangman ", ""))).stderr).toContain("was not counted");
    expect([machine.games("waiting"), machine.games("held").length]).toEqual([[], 1]);
    expect((await machine.win()).stdout).toContain(`${name} has 120`);
  });
});

describe("a removed player on a shared machine", () => {
  it("is named in the notice, and can be given up", async () => {
    const { machine, name } = await begin();
    const other = `${name}b`;
    await machine.run(`play -d hard --name ${other}`);
    await worker.api.admin("DELETE", `/players/${other}`);
    await machine.win(`play -d hard --name ${other}`);
    expect((await machine.run("leaderboard")).stderr).toContain(`hangman player delete --name ${other}`);
    expect((await machine.run(`player delete --name ${other} --yes`)).code).toBe(0);
    expect((await machine.run("leaderboard")).stderr).toBe("");
  });

  it("is not left to finish a game that cannot count after joining again", async () => {
    const { relay, machine, name } = await begin();
    await machine.run("play -d hard", ["e"]);
    await worker.api.admin("DELETE", `/players/${name}`);
    expect((await machine.run(`join ${relay.url}`)).stderr).toContain("are dropped");
    expect((await machine.win()).stdout).toContain("+120 points");
  });
});

describe("what a server says", () => {
  it("stays text, and never shows a key or token", async () => {
    const { relay, machine } = await begin();
    relay.fault = on("POST /v1/results", (exchange) =>
      refusing(
        400,
        "bad_request",
        `\x1b]0;x\x07\x9b2J ${exchange.request.headers.authorization} ${exchange.body}`,
      )(exchange),
    );
    const { stdout } = await machine.win();
    expect(stdout).toContain("Bearer [hidden]");
    relay.fault = on(
      "GET /v1/leaderboard",
      answering(200, {
        updatedAt: null,
        entries: [{ rank: 1, place: 1, name: "\x1b[2Jevil\r\n", points: 1, wins: 1, losses: 0 }],
      }),
    );
    const shown = stdout + (await machine.run("leaderboard")).stdout;
    expect(shown).toContain("evil");
    for (const unwanted of ["\x1b", "\x07", "\x9b", "\r", "eyJ"]) expect(shown).not.toContain(unwanted);
  });

  it("in the words of an earlier release is met with advice to upgrade it", async () => {
    const { relay, machine } = await begin();
    relay.fault = answering(200, { service: "hangman", version: "1.2.0" });
    expect((await machine.run(`join ${relay.url}`)).stderr).toContain("needs upgrading");
  });

  it("cannot redirect a key", async () => {
    const { relay, machine } = await begin();
    const elsewhere = await startRelay(worker.url);
    relay.fault = answering(307, "", { location: `${elsewhere.url}/v1/picks` });
    expect((await machine.run("daily")).stderr).toContain("redirects are not followed");
    expect(elsewhere.seen).toEqual([]);
  });
});

describe("proxy variables", () => {
  it("send plain HTTP through HTTP_PROXY, with a warning at join", async () => {
    const proxy = await startRelay(worker.url);
    const { code, stderr } = await new Machine({ HTTP_PROXY: proxy.url }).run(
      "join http://hangman.test --name proxied",
    );
    expect([code, proxy.seen[0].url]).toEqual([0, "http://hangman.test/v1/health"]);
    expect(stderr).toContain("plain HTTP");
  });

  it("tunnel HTTPS through HTTPS_PROXY", async () => {
    const proxy = await startRelay(worker.url);
    const tunnel = vi.fn((_, socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"));
    proxy.server.on("connect", tunnel);
    const { stderr } = await new Machine({ https_proxy: proxy.url }).run("leaderboard --server https://hangman.test");
    expect(stderr).toMatch(/the proxy 127.0.0.1:\d+ refused it with status 403/);
    expect(tunnel.mock.calls[0][0].url).toBe("hangman.test:443");
  });

  it.each([403, 407])("name a proxy's %i as its refusal", async (status) => {
    const proxy = await startRelay(worker.url);
    proxy.fault = answering(status, "<html>Denied</html>");
    const { stderr } = await new Machine({ HTTP_PROXY: proxy.url }).run("leaderboard --server http://hangman.test");
    expect(stderr).toMatch(new RegExp(`the proxy .* refused it with status ${status}`));
  });

  it("leave out NO_PROXY and localhost", async () => {
    const proxy = await startRelay(worker.url);
    const machine = new Machine({ HTTP_PROXY: proxy.url });
    expect((await machine.run(`leaderboard --server ${worker.url}`)).code).toBe(0);
    const otherLoopback = `leaderboard --server ${worker.url.replace("127.0.0.1", "127.0.0.2")}`;
    await machine.run(otherLoopback, [], { NO_PROXY: "example.org, 127.0.0.0/8" });
    expect(proxy.seen).toEqual([]);
    await machine.run(otherLoopback);
    expect(proxy.routes()).toEqual(["GET /v1/leaderboard"]);
  });
});
