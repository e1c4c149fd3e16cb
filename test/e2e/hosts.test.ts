// What HTTP and the socket promise, on both hosts. contract.test.ts and load.test.ts run on both too.

import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { WebSocket } from "undici";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { ADMIN_TOKEN } from "../support/api.ts";
import { mockChat } from "../support/chat.ts";
import { hostContest } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";
import { apiAt } from "../support/http.ts";
import { Machine } from "../support/machine.ts";
import { scratchFolder } from "../support/scratch.ts";
import { HOSTS, startWorkerd } from "../support/server.ts";
import { World } from "../support/world.ts";

const eventually = (look) => expect.poll(look, { timeout: 30_000 });

describe.each(HOSTS)("%s", async (_, start) => {
  const worker = await start();
  const { api } = worker;
  afterAll(worker.stop);
  const refused = await api.join("refused");

  it("serves words with an ETag", async () => {
    const { json, headers } = await api.call("GET", "/v1/words");
    const again = { headers: { "if-none-match": headers.get("etag") } };
    expect(json).toMatchObject({ pack: "english", difficulty: "any" });
    expect((await api.call("GET", "/v1/words", again)).status).toBe(304);
    expect((await api.call("GET", "/v1/words?difficulty=hard", again)).status).toBe(200);
  });

  it("lets nothing personal be cached", async () => {
    const bo = await api.join("Bo");
    for (const answer of [await bo.post("/v1/picks", { difficulty: "any" }), await api.call("GET", "/v1/players/Bo")]) {
      expect(answer.headers.get("cache-control")).toBe("no-store");
    }
  });

  it.each([
    ["GET", "/nothing", undefined, 404, "not_found"],
    ["GET", "/v1/picks", undefined, 404, "not_found"],
    ["GET", "/v1/leaderboard?limit=101", undefined, 400, "bad_request"],
    ["GET", "/v1/leaderboard?period=year", undefined, 400, "bad_request"],
    ["GET", "/v1/words?difficulty=silly", undefined, 400, "bad_request"],
    ["PUT", "/v1/players/%3Cb%3E", undefined, 400, "bad_request"],
    ["PUT", "/v1/players/%ff%fe", undefined, 400, "bad_request"],
    ["POST", "/v1/picks", "{", 400, "bad_request"],
    ["POST", "/v1/picks", {}, 400, "bad_request"],
    ["POST", "/v1/results", { token: "t", guesses: Array(101).fill("a") }, 413, "too_large"],
    ["POST", "/v1/results", { token: "t".repeat(16 * 1024), guesses: [] }, 413, "too_large"],
  ])("refuses case %#, %s %s", async (method, path, body, status, code) => {
    expect(await api.call(method, path, { key: refused.key, body })).toMatchObject({
      status,
      json: { error: { code, message: expect.any(String) } },
    });
  });

  it("counts 25 results at one moment as 25, and one result sent 25 times as one", async () => {
    const players = await Promise.all(Array.from({ length: 25 }, (_, index) => api.join(`crowd${index}`)));
    const picks = await Promise.all(players.map((player) => player.pick()));
    await Promise.all(players.flatMap((player, index) => [player.win(picks[index]), players[0].win(picks[0])]));
    const wins = await Promise.all(players.map(async ({ name }) => (await api.get(`/v1/players/${name}`)).wins));
    expect(wins).toEqual(Array(25).fill(1));
  });

  it.each([
    ["too large", "POST", "/v1/results", "too_large"],
    ["not the operator's", "PUT", "/v1/admin/backup", "bad_admin_token"],
  ])("takes all of a body that is %s, so that no reset hides its refusal", async (_, method, path, code) => {
    const sending = request(worker.url + path, {
      method,
      headers: { "content-length": 8 << 20, authorization: `Bearer ${refused.key}` },
    });
    const answered = once(sending, "response");
    // A slow sender, which looks for the answer only when it has finished.
    for (let part = 0; part < 8; part++) {
      await new Promise((sent, failed) =>
        sending.write(Buffer.alloc(1 << 20), (error) => (error ? failed(error) : setTimeout(sent, 120))),
      );
    }
    sending.end();
    expect(JSON.parse(await text((await answered)[0])).error.code).toBe(code);
  });

  it("reads a body of no stated length", async () => {
    const { key } = await api.join("streamer");
    const body = new Blob(['{"difficulty":', '"easy"}']).stream();
    const headers = { authorization: `Bearer ${key}` };
    expect((await fetch(`${worker.url}/v1/picks`, { method: "POST", body, headers, duplex: "half" })).status).toBe(200);
  });

  it("lets nobody reach what the objects say to each other", async () => {
    const { code } = await hostContest(api);
    for (const path of [
      "/internal/boards",
      `/v1/contests/${code}/internal/archive`,
      `/v1/contests/${code}/..%2f..%2f..%2finternal/archive`,
    ]) {
      expect((await api.call("GET", path)).status).toBe(404);
    }
  });

  async function watching(code, query = "") {
    const socket = new WebSocket(`${worker.url.replace("http", "ws")}/v1/contests/${code}/live${query}`);
    const pushes = [];
    socket.onmessage = ({ data }) => pushes.push(data);
    onTestFinished(() => socket.close());
    await once(socket, "message");
    return { socket, pushes, latest: () => JSON.parse(pushes.at(-1)) };
  }

  describe("the socket", () => {
    it("is refused for a wrong code, and closed when it says more than ping", async () => {
      const refused = new WebSocket(`${worker.url.replace("http", "ws")}/v1/contests/AAAAAA/live`);
      expect((await once(refused, "close"))[0].code).toBe(1006);
      const { socket } = await watching((await hostContest(api)).code);
      socket.send("start");
      expect((await once(socket, "close"))[0].code).toBe(1008);
    });

    it("tells a class's names only with the watch key, and a group's says when a race is set", async () => {
      const { code, signIn, set } = await hostGroup(api);
      const group = new WebSocket(`${worker.url.replace("http", "ws")}/v1/groups/${code}/live`);
      onTestFinished(() => group.close());
      await once(group, "message");
      const told = once(group, "message");
      const [race, ana] = [await set({ live: true }), await signIn(0)];
      expect((await told)[0].data).toBe("changed");
      const [{ watch }] = (await ana.home()).contests;
      const [stranger, projector] = [await watching(race.code), await watching(race.code, `?watch=${watch}`)];
      await race.enter("me", ana.key);
      await eventually(() => stranger.latest().entrants).toBe(1);
      await eventually(() => projector.latest().standings).toMatchObject([{ name: "Ana Silva" }]);
      expect(stranger.pushes.join()).not.toContain("Ana");
    });

    it("sends an entrant the leaders and their own row", async () => {
      const { code, enter } = await hostContest(api);
      for (let index = 0; index < 33; index++) await enter(`pupil${index}`);
      const { standings } = (await watching(code, "?name=pupil32")).latest();
      expect([standings.length, standings.at(-1).name]).toEqual([31, "pupil32"]);
    });

    it("pushes the standings, gathered and with no word, and closes when the contest is deleted", async () => {
      const { code, enter, asHost, status } = await hostContest(api);
      const { socket, pushes, latest } = await watching(code);
      await Promise.all(Array.from({ length: 40 }, async (_, index) => (await enter(`pupil${index}`)).guess("zebra")));
      await eventually(latest).toEqual(await status());
      expect(pushes.length).toBeLessThan(40);
      expect(pushes.join()).not.toMatch(/zebra|kayak|grazer/);
      const closed = once(socket, "close");
      await asHost("DELETE");
      expect((await closed)[0].code).toBe(4404);
    });

    it("stays open while its contest hibernates, and is pushed to when that wakes", async () => {
      const { code, enter } = await hostContest(api);
      const ana = await enter("Ana");
      await ana.guess("x");
      const { socket, latest, pushes } = await watching(code);
      // workerd puts an object to sleep after ten idle seconds. The benchmark checks that it did.
      if (start === startWorkerd) await new Promise((resolve) => setTimeout(resolve, 12_000));
      socket.send("ping");
      await eventually(() => pushes.at(-1)).toBe("pong");
      expect((await ana.guess("zebra")).game.points).toBe(20);
      await eventually(() => pushes.at(-1)).not.toBe("pong");
      expect(latest().standings).toEqual([{ place: 1, name: "Ana", points: 20, done: 1 }]);
    });
  });

  it("hands a group's marks to its gradebook across a kill, and pushes no member's name", async () => {
    const data = scratchFolder();
    let server = await start({}, data);
    onTestFinished(() => server.stop());
    const { signIn, set, results, asHost } = await hostGroup(apiAt(() => server.url));
    const contest = await set();
    const ana = contest.playing(await signIn(0));
    await ana.guess("zebra");
    await server.kill();
    server = await start({}, data);
    await eventually(async () => (await results()).members[0].marks).toEqual([{ done: 1, won: 1, points: 22 }]);

    const socket = new WebSocket(
      `${server.url.replace("http", "ws")}/v1/contests/${contest.code}/live?name=ana%20silva`,
    );
    expect((await once(socket, "message"))[0].data).not.toMatch(/Silva|22/);
    await contest.asHost("PATCH", "", { words: [{ word: "otter" }] });
    expect((await contest.asHost("GET", "/report")).json.entrants).toMatchObject([{ points: 0, games: [null] }]);
    await asHost("DELETE", "/members/Ana%20Silva");
    expect([(await ana.call("POST", "/games")).code, (await results()).members.length]).toEqual(["bad_key", 2]);
    await asHost("DELETE");
    expect((await contest.as()("GET")).status).toBe(404);
  });

  it("opens a spelling when it is time, extends, excuses and respells it, and keeps its list", async () => {
    const { host, signIn, set, results } = await hostGroup(api);
    const ana = await signIn(0);
    const opens = new Date(Date.now() + 1500).toISOString();
    const contest = await set({ title: "Week", spell: true, opens, words: [{ word: "zebar", clue: "Striped" }] });
    await eventually(async () => (await contest.status()).state).toBe("open");
    await contest.asHost("POST", "/close");
    await contest.asHost("POST", "/players/Ana%20Silva/extend", { due: "2099-01-01T00:00:00Z" });
    await contest.asHost("POST", "/players/Cyrus/excuse", { excused: true });
    expect((await contest.playing(ana).guess("zebra", "zebar")).game.spelled).toBe(false);
    await contest.asHost("PATCH", "", { words: [{ word: "zebra", was: "zebar", clue: "Striped" }] });
    await eventually(async () => (await results()).members).toMatchObject([
      { won: 1, outOf: 1, marks: [{ late: true }] },
      { won: 0, outOf: 1 },
      { outOf: 0, states: ["excused"] },
    ]);

    const lists = async (method, path = "", body = undefined) =>
      (await api.call(method, `/v1/lists${path}`, { key: host.key, body })).json;
    const [{ id }] = (await lists("GET")).lists;
    expect(await lists("GET", `/${id}`)).toMatchObject({ title: "Week", words: [{ word: "zebra" }] });
    await lists("PUT", "/birds", { title: "Birds", words: [{ word: "owl" }] });
    await lists("DELETE", `/${id}`);
    expect(await lists("GET")).toEqual({ lists: [{ id: "birds", title: "Birds", words: 1 }] });
  });

  it("keeps every guess of a contest and of a rated game when the server is killed", async () => {
    const data = scratchFolder();
    let server = await start({}, data);
    onTestFinished(() => server.stop());
    const api = apiAt(() => server.url);
    const { host, enter, asHost } = await hostContest(api, { live: true });
    const ana = await enter("Ana");
    await asHost("POST", "/start");
    await ana.guess("zebra");
    await ana.guess("x", "k");
    const rated = async () => (await host.post("/v1/games", { mode: "rated" })).json.game;
    const { game } = (await host.post(`/v1/games/${(await rated()).id}/guesses`, { guess: "q" })).json;
    await server.kill();
    server = await start({}, data);
    expect(await ana.next()).toMatchObject({
      game: { number: 2, misses: ["x"], guesses: ["x", "k"] },
      standing: { points: 22 },
    });
    expect(await rated()).toEqual(game);
  });
});

it.each(HOSTS)(
  "%s posts yesterday's word to a chat once, across a restart, and a test when asked",
  async (_, start) => {
    const [chat, data] = [await mockChat(), scratchFolder()];
    // It is noon in this zone, so the day's post is due at the start.
    const behind = new Date().getUTCHours() - 12;
    const TIME_ZONE = `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
    const yesterday = new World({ start: new Date(Date.now() - 86_400_000).toISOString(), timeZone: TIME_ZONE });
    const ana = await yesterday.api.join("Ana");
    const pick = await ana.daily();
    await ana.win(pick);
    let server = await start({ TIME_ZONE }, data);
    onTestFinished(() => server.stop());
    await server.api.admin("PUT", "/backup", (await yesterday.api.admin("GET", "/backup")).json);
    for (const _ of ["start", "restart"]) {
      await server.stop();
      server = await start({ TIME_ZONE, CHAT_WEBHOOK: chat.url }, data);
      expect((await server.api.get("/v1/health")).problems).toEqual([]);
      await eventually(() => chat.posts).toMatchObject([{ text: expect.stringContaining(`was "${pick.word}"`) }]);
    }
    const { stdout } = await new Machine({ HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN }).run(
      `admin chat-test --server ${server.url}`,
    );
    expect([stdout, chat.posts.length]).toEqual([expect.stringContaining("The chat answered 200: ok"), 2]);
  },
);
