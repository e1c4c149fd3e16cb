import { describe, expect, it, vi } from "vitest";
import { openApiDocument } from "../../scripts/openapi.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { PASSCODE_WORDS } from "../../shared/group/passcode-words.ts";
import { WORDS } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";
import { World } from "../support/world.ts";

const DAY = 86_400_000;
const LOSING = [..."cghilm"];
const marksIn = ({ members }) => members.map(({ marks }) => marks.map((mark) => mark && Object.values(mark).join(" ")));

async function begin(request, options) {
  const world = new World(options);
  return { world, api: world.api, ...(await hostGroup(world.api, request)) };
}

/** Everything in every database, as text. */
function stored(world) {
  const dump = (storage) => storage.tables().map(({ name }) => storage.sql.query(`SELECT * FROM ${name}`));
  return JSON.stringify([world.state, ...world.contestStates.values()].map(dump));
}

describe("making a group", () => {
  it("gives each member three words of their own, worth 30 bits, which only the host can read again", async () => {
    const { members, as, asHost } = await begin();
    expect(new Set(PASSCODE_WORDS.filter((word) => /^[a-z]{3,6}$/.test(word))).size ** 3).toBeGreaterThanOrEqual(
      2 ** 30,
    );
    expect(
      members.flatMap(({ passcode }) => passcode.split("-")).filter((word) => PASSCODE_WORDS.includes(word)),
    ).toHaveLength(9);
    expect([(await asHost("GET")).json.members, (await as()("GET")).json]).toEqual([
      members,
      { title: "7b", art: "balloons", digits: false },
    ]);
  });

  it.each([
    [{ members: ["Sam B", "sam  b"] }, "Two members would be called sam b"],
    [{ members: Array.from({ length: 201 }, (_, at) => `p${at}`) }, "at most 200 members"],
    [{ members: ["<b>"] }, "members.0"],
    [{ title: " " }, "needs a title"],
  ])("refuses case %#, and keeps nothing of it", async (request, cause) => {
    const world = new World();
    await expect(hostGroup(world.api, request)).rejects.toThrow(cause);
    expect(world.state.sql.query("SELECT * FROM groups")).toEqual([]);
  });

  it("makes one for a request that is sent twice, and takes no more than 200 members or 300 contests", async () => {
    const { world, api, host, code, asHost, set } = await begin({ id: "once" });
    expect((await hostGroup(api, { id: "once" }, host)).code).toBe(code);
    const members = Array.from({ length: 198 }, (_, at) => `p${at}`);
    expect((await asHost("POST", "/members", { members })).json.error.message).toContain("this one has 3");
    for (let at = 0; at < 300; at++) {
      world.state.sql.query(
        "INSERT INTO contests (code, hostId, title, createdAt, groupCode) VALUES (?, 'x', '', 0, ?)",
        `${at}`,
        code,
      );
    }
    await expect(set()).rejects.toThrow("300 contests");
  });
});

describe("a member", () => {
  it("signs in however the passcode is typed, plays with no name, and goes on on another device", async () => {
    const { members, as, signIn, set } = await begin();
    const contest = await set();
    await contest.playing(await signIn(0)).guess("x");
    const key = newKey();
    const passcode = ` ${members[0].passcode.toUpperCase().replaceAll("-", "  ")} `;
    expect((await as(key)("PUT", "/session", { passcode })).json).toEqual({ name: "Ana Silva" });
    expect((await contest.playing({ key }).guess("zebra")).game).toMatchObject({ misses: ["x"], points: 20 });
  });

  it("cannot play under another's name, and nobody else can enter", async () => {
    const { api, host, code, signIn, set } = await begin();
    const contest = await set({ live: true });
    const stranger = await (await hostGroup(api)).signIn(0);
    expect((await contest.enter("Cyrus", (await signIn(0)).key)).entered.json).toEqual({ name: "Ana Silva" });
    for (const key of [newKey(), stranger.key, host.key]) {
      const { entered, call } = await contest.enter("Cyrus", key);
      expect([entered.code, (await call("POST", "/games")).code]).toEqual(["no_entry", "bad_key"]);
    }
    expect((await (await api.join("Other")).post("/v1/contests", { words: WORDS, group: code })).code).toBe("not_host");
  });

  it.each([
    ["signing out", ({ ana }) => ana.call("DELETE", "/session"), "bad_key"],
    ["a reset", ({ asHost }) => asHost("POST", "/members/ana%20silva/reset"), "bad_key"],
    ["removal", ({ asHost }) => asHost("DELETE", "/members/ana%20silva"), "bad_key"],
    ["the next member's signing in with that key", ({ ana, signIn }) => signIn(1, ana.key), "not_found"],
    [
      "20 more devices",
      async ({ world, signIn }) => {
        for (let n = 0; n < 20; n++) await world.advance(1).then(() => signIn(0));
      },
      "bad_key",
    ],
  ])("is out of an open game at once after %s", async (_, act, refusal) => {
    const group = await begin();
    const ana = await group.signIn(0);
    const playing = (await group.set()).playing(ana);
    const { id } = (await playing.guess("x")).game;
    await act({ ...group, ana });
    expect((await playing.call("POST", `/games/${id}/guesses`, { guess: "z" })).code).toBe(refusal);
  });

  it("is out after a reset though the contest missed an earlier sign-out of that key", async () => {
    const { world, asHost, signIn, set } = await begin();
    const ana = await signIn(0);
    const playing = (await set()).playing(ana);
    await playing.next();
    const { getByName } = world.env.CONTESTS;
    world.env.CONTESTS.getByName = () => ({ fetch: () => Promise.reject({ overloaded: true }) });
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    await ana.call("DELETE", "/session");
    logged.mockRestore();
    world.env.CONTESTS.getByName = getByName;
    await signIn(0, ana.key);
    await asHost("POST", "/members/Ana%20Silva/reset");
    expect((await playing.call("POST", "/games")).code).toBe("bad_key");
  });

  it("is not let in by an answer that a reset has overtaken", async () => {
    const { world, asHost, signIn, set } = await begin();
    const [ana, contest] = [await signIn(0), await set()];
    const { fetch } = world.ledger;
    world.ledger.fetch = async (request) => {
      delete world.ledger.fetch;
      const answer = await fetch.call(world.ledger, request);
      await asHost("POST", "/members/Ana%20Silva/reset");
      return answer;
    };
    expect((await contest.playing(ana).call("POST", "/games")).code).toBe("bad_key");
  });

  it("sees what is to do, and only those missed words that they may be told", async () => {
    const { world, signIn, set } = await begin();
    const ana = await signIn(0);
    const homework = await set({ title: "Homework", due: "2027-03-12T12:00:00Z" });
    await world.advance(1000);
    const race = await set({
      title: "Race",
      live: true,
      answers: "at-end",
      words: [{ word: "otter", clue: "A swimmer" }],
    });
    expect((await ana.home()).contests.map(({ title, state }) => `${title} ${state}`)).toEqual([
      "Race lobby",
      "Homework open",
    ]);
    await race.asHost("POST", "/start");
    for (const contest of [homework, race]) await contest.playing(ana).guess(...LOSING);
    await world.advance(10_000);
    expect(await ana.home()).toMatchObject({
      name: "Ana Silva",
      contests: [
        { state: "open", done: 1, won: 0, words: 1 },
        { due: "2027-03-12T12:00:00.000Z", done: 1, words: 3 },
      ],
      missed: [WORDS[0]],
    });
    [world.time, world.jumped] = [world.time + DAY, DAY];
    expect((await ana.home()).missed).toEqual([WORDS[0]]);
    await world.advance(600_000);
    expect((await ana.home()).missed).toEqual([{ word: "otter", clue: "A swimmer" }, WORDS[0]]);
  });
});

it("limits wrong passcodes for an address, and stops nobody who is signed in", async () => {
  let wrong = 0;
  const limit = async ({ key }) => ({ success: !key.startsWith("passcodes") || ++wrong <= 3 });
  const { world, members, as, signIn, set } = await begin({}, { env: { NEW_NAMES: { limit } } });
  const ana = await signIn(0);
  const attempt = async (passcode, address) => (await as(newKey(), address)("PUT", "/session", { passcode })).status;
  const statuses = [];
  for (const passcode of ["a", "b", "", "d", members[1].passcode]) statuses.push(await attempt(passcode));
  expect([statuses, await attempt(members[1].passcode, "home")]).toEqual([[403, 403, 403, 429, 429], 200]);
  expect([(await ana.home()).name, (await (await set()).playing(ana).guess("z")).verdict]).toEqual([
    "Ana Silva",
    "hit",
  ]);
  await world.advance(60_000);
  expect(await attempt(members[1].passcode)).toBe(200);
});

it.each([
  ["a class", false, 0],
  ["a team", true, 1],
])("tells the sockets of %s when its pages would differ, and nothing more", async (_, openStandings, onMarks) => {
  const { world, api, code, signIn, set, asHost } = await begin({ openStandings });
  for (const group of [code, (await hostGroup(api)).code]) {
    await api.call("GET", `/v1/groups/${group}/live`, { headers: { upgrade: "websocket" } });
  }
  const [{ sent }, other] = world.state.open;
  const told = async (change) => {
    sent.length = 0;
    await change();
    await world.advance(10_000);
    return Math.min(1, sent.length);
  };
  let race;
  expect([
    await told(async () => {
      race = await set({ live: true });
    }),
    await told(() => race.asHost("POST", "/start")),
    await told(() => signIn(1)),
    await told(async () => race.playing(await signIn(0)).guess("zebra")),
    await told(() => asHost("POST", "/members/Cyrus/reset")),
    await told(() => race.asHost("DELETE")),
  ]).toEqual([1, 1, 0, onMarks, 1, 1]);
  expect([new Set(sent), other.sent]).toEqual([new Set(["changed"]), ["changed"]]);
});

describe("the gradebook", () => {
  it("has marks within 10 s, at once when a member finishes, and tells who has not started", async () => {
    const { world, signIn, set, results } = await begin();
    const contest = await set();
    const [ana, bo, cy] = await Promise.all([0, 1, 2].map(async (index) => contest.playing(await signIn(index))));
    await cy.next();
    await bo.guess("x");
    await ana.guess("zebra");
    await world.advance(10_000);
    expect(marksIn(await results())).toEqual([["1 1 22"], ["0 0 0"], [null]]);
    await ana.guess(...LOSING);
    await ana.guess("fjord");
    await world.advance(0);
    expect(await results()).toMatchObject({
      members: [{ points: 44, marks: [{ done: 3, won: 2 }] }, {}, {}],
      failed: [{ word: "kayak", lost: 1 }],
    });
    for (const path of ["/report", "/marks"])
      expect((await contest.asHost("GET", path)).json.notStarted).toEqual(["Cyrus"]);
  });

  it("catches up after the ledger was away and both were restarted, and no guess waited on it", async () => {
    const { world, signIn, set, results } = await begin();
    const ana = (await set()).playing(await signIn(0));
    await ana.next();
    await world.advance(20_000);
    [world.ledgerFault, world.ledgerRequests] = [Object.assign(new Error("busy"), { overloaded: true }), 0];
    await world.restart();
    for (const { word } of WORDS) await ana.guess(word);
    expect(world.ledgerRequests).toBe(0);
    await world.advance(60_000);
    world.ledgerFault = undefined;
    await world.restart();
    await world.advance(10_000);
    expect(marksIn(await results())[0]).toEqual(["3 3 66"]);
  });

  it("follows an edit of the words, a removal and a deletion, and is filtered by date", async () => {
    const { world, signIn, set, results } = await begin();
    const [ana, bo, first] = [await signIn(0), await signIn(1), await set()];
    await world.advance(7 * DAY);
    const second = await set();
    for (const contest of [first, second]) for (const member of [ana, bo]) await contest.playing(member).guess("zebra");
    await first.asHost("PATCH", "", { words: WORDS.slice(1), title: "Mended" });
    await second.asHost("DELETE", "/players/Bo%20O'Neil");
    const all = await results();
    expect([all.contests[0], marksIn(all)]).toMatchObject([
      { title: "Mended", words: 2 },
      [
        ["0 0 0", "1 1 22"],
        ["0 0 0", null],
        [null, null],
      ],
    ]);
    expect((await results("?since=2027-03-17")).contests).toMatchObject([{ code: second.code }]);
    await second.asHost("DELETE");
    expect([(await results()).contests.length, world.state.sql.query("SELECT * FROM marks").length]).toEqual([1, 2]);
  });

  it("is a team's to read, without the words, and its contests show their standings", async () => {
    const { signIn, set } = await begin({ openStandings: true });
    const [ana, contest] = [await signIn(0), await set({ answers: "at-end" })];
    await contest.playing(await signIn(1)).guess(...LOSING);
    await contest.asHost("POST", "/lock");
    const { json, text } = await ana.call("GET", "/results");
    expect([
      marksIn(json)[1],
      text.includes("zebra"),
      (await contest.as(ana.key)("GET")).json.standings.length,
    ]).toEqual([["1 0 0"], false, 1]);
  });
});

describe("a group's data", () => {
  async function withContests(count) {
    const group = await begin();
    const [ana, bo] = [await group.signIn(0), await group.signIn(1)];
    const contests = [];
    for (let made = 0; made < count; made++) {
      await group.world.advance(DAY);
      contests.push(await group.set());
      for (const member of [ana, bo]) await contests.at(-1).playing(member).guess("zebra");
    }
    await group.world.advance(10_000);
    return { ...group, ana, contests };
  }

  it("follows a rename and erases a removed member everywhere, with under 50 calls to objects in a request", async () => {
    const { world, asHost, contests, results } = await withContests(55);
    const { getByName } = world.env.CONTESTS;
    let calls = 0;
    world.env.CONTESTS.getByName = (code) => ++calls && getByName(code);
    await asHost("DELETE", "/members/Ana%20Silva");
    expect(calls).toSatisfy((count) => count > 0 && count < 50);
    await asHost("POST", "/members/Bo%20O'Neil/rename", { name: "Bob" });
    await world.restart();
    await world.advance(10_000);
    expect(stored(world)).not.toMatch(/Silva|O'Neil/);
    expect([(await contests[0].asHost("GET", "/marks")).json.entrants, (await results()).members[0]]).toMatchObject([
      [{ name: "Bob" }],
      { name: "Bob", points: 55 * 22 },
    ]);
  });

  it("is kept for as long as the group, and follows its host to a new key", async () => {
    const { world, api, host, as, asHost, contests } = await withContests(1);
    await world.advance(400 * DAY);
    const key = newKey();
    await api.admin("PUT", `/players/${host.name}/key`, { key });
    const answers = [
      await as(key)("GET", "/results"),
      await contests[0].as(key)("GET", "/report"),
      await asHost("GET", "/results"),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 403]);
  });

  it.each([
    ["its host deletes it", ({ asHost }) => asHost("DELETE")],
    ["the operator deletes it", ({ api, code }) => api.admin("DELETE", `/groups/${code}`)],
    ["its host is removed", ({ api, host }) => api.admin("DELETE", `/players/${host.name}`)],
  ])("is all erased when %s", async (_, erase) => {
    const group = await withContests(2);
    await erase(group);
    expect(stored(group.world)).not.toMatch(new RegExp(`Silva|${group.code}|${group.members[0].passcode}`));
  });

  it("is in a backup, with its passcodes, signed-in devices and marks", async () => {
    const { world, api, code, host, ana, contests, asHost, results } = await withContests(2);
    const backup = (await api.admin("GET", "/backup")).json;
    const fresh = new World({ start: new Date(world.time).toISOString() });
    await fresh.api.admin("PUT", "/backup", backup);
    const get = async (path, { key }) => (await fresh.api.call("GET", `/v1/groups/${code}${path}`, { key })).json;
    expect([await get("", host), await get("/results", host), await get("/home", ana)]).toEqual([
      (await asHost("GET")).json,
      await results(),
      await ana.home(),
    ]);
    expect((await fresh.api.admin("GET", "/backup")).json).toEqual(backup);
    expect((await fresh.api.call("POST", `/v1/contests/${contests[0].code}/games`, ana)).json.game.number).toBe(2);
  });
});

describe("privacy", () => {
  const routes = Object.entries(openApiDocument().paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method.toUpperCase(), path]),
  );
  const pages = ["/", "/?find=Zuleika", "/g/{code}", "/c/{code}", "/c/{code}/board"].map((path) => ["GET", path]);

  it.each(["an outsider", "a member", "another group's member", "another host"])(
    "no route tells %s who is in a group, or another's marks",
    async (who) => {
      const { world, api, code, members, signIn, set } = await begin({ members: ["Mira", "Zuleika", "Quentin"] });
      const contest = await set({ lives: 99 });
      // Only Zuleika has these points.
      const { points } = (await contest.playing(await signIn(1)).guess("zebra")).game;
      await world.advance(10_000);
      const other = await hostGroup(api);
      const keyFor = {
        "an outsider": async () => newKey(),
        "a member": async () => (await signIn(0)).key,
        "another group's member": async () => (await other.signIn(0)).key,
        "another host": async () => other.host.key,
      }[who];
      const secrets = new RegExp(
        `Zuleika|Quentin|${members[1].passcode}|"points":${points}${who === "a member" ? "" : "|Mira"}`,
      );

      const ask = async (method, path, name) => {
        const values = {
          code: path.includes("/g") && !path.includes("contests") ? code : contest.code,
          name,
          id: `${contest.code}-0-1`,
          step: 0,
        };
        const url = `${path.replace(/\{(\w+)\}/g, (_, part) => values[part])}${path.includes("?") ? "" : `?name=${name}`}`;
        const body = method === "GET" ? undefined : { guess: "z", name, members: [name], passcode: name, title: "t" };
        const { status, text } = await api.call(method, url, { key: await keyFor(), body });
        return { status, text: text.replaceAll(new RegExp(name, "gi"), "NAME") };
      };
      // Routes that only take the given name as the caller's own are left to the last, where they confuse no other.
      const own = ([method, path]) => method !== "GET" && /^\/v1\/(players|groups$)/.test(path);
      for (const [method, path] of [...routes.filter((route) => !own(route)), ...pages]) {
        const [member, nobody] = [await ask(method, path, "zuleika"), await ask(method, path, "ursulina")];
        expect(member.text, `${method} ${path}`).not.toMatch(secrets);
        // Nor can a name be tested: a member's is answered as any other.
        if (!/^\/v1\/(games|picks|daily)|find=/.test(path)) expect(member, `${method} ${path}`).toEqual(nobody);
      }
      for (const [method, path] of routes.filter(own))
        expect((await ask(method, path, "ursulina")).text).not.toMatch(secrets);
    },
  );

  it("shows a class's names in a race alone, and only to its host, its members and the watch key", async () => {
    const { host, signIn, set } = await begin();
    const [ana, race, homework] = [await signIn(0), await set({ live: true }), await set()];
    await race.enter("me", ana.key);
    expect((await homework.playing(ana).guess("zebra")).standing).toEqual({
      place: 0,
      name: "Ana Silva",
      points: 22,
      done: 1,
    });
    const { watch } = (await race.asHost("GET", "/report")).json;
    const other = (await homework.asHost("GET", "/report")).json.watch;
    const bo = await signIn(1);
    const seen = async (contest, key, query) => {
      const { json } = await contest.as(key)("GET", query);
      return `${json.private} ${json.standings.map(({ name }) => name)}`;
    };
    for (const asker of [[host.key], [ana.key], [bo.key], [watch], [undefined, `?watch=${watch}`]]) {
      expect(await seen(race, ...asker)).toBe("false Ana Silva");
    }
    expect((await bo.home()).contests.map((each) => each.watch).filter(Boolean)).toEqual([watch]);
    await bo.call("DELETE", "/session");
    for (const asker of [[], [newKey()], [bo.key], [undefined, "?watch="], [undefined, `?watch=${other}`]]) {
      expect(await seen(race, ...asker)).toBe("true ");
    }
    expect(await seen(homework, ana.key, `?watch=${other}`)).toBe("true ");
  });
});
