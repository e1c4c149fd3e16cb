import { describe, expect, it } from "vitest";
import { newKey } from "../../shared/base/secrets.ts";
import { sameAgain } from "../../shared/client/contest.ts";
import { hostContest, WORDS } from "../support/contest.ts";
import { hostGroup } from "../support/group.ts";
import { World } from "../support/world.ts";

const [MINUTE, DAY] = [60_000, 86_400_000];
const [ZEBRA, KAYAK, FJORD] = WORDS;
const ANA = "/players/Ana%20Silva";

/** A class with homework that is due in a day, and Ana and Bo signed in. */
async function homework(terms = {}, request = {}) {
  const world = new World();
  const inDays = (days) => new Date(world.time + days * DAY).toISOString();
  const group = await hostGroup(world.api, request);
  const work = await group.set({ title: "Week 1", due: inDays(1), ...terms });
  const signIn = async (index) => {
    const member = await group.signIn(index);
    return { ...work.playing(member), home: member.home, work: async () => (await member.home()).contests[0] };
  };
  const lists = (method, path = "", body = undefined) =>
    world.api.call(method, `/v1/lists${path}`, { key: group.host.key, body });
  const report = async () => (await work.asHost("GET", "/report")).json;
  return { world, inDays, group, work, lists, report, ana: await signIn(0), bo: await signIn(1) };
}

async function restored(world) {
  const fresh = new World({ start: new Date(world.time).toISOString() });
  await fresh.api.admin("PUT", "/backup", (await world.api.admin("GET", "/backup")).json);
  return fresh.api;
}

describe("work that is set ahead", () => {
  it("is hidden until it opens, and then tells the group's pages", async () => {
    const { world, group, work, ana } = await homework({ opens: "2027-03-10T13:00:00Z" }, { openStandings: true });
    expect((await ana.home()).contests).toEqual([]);
    expect((await group.as(ana.key)("GET", "/results")).json.contests).toEqual([]);
    expect((await ana.next()).error.reason).toBe("not-open-yet");
    expect(await work.status()).toMatchObject({ state: "lobby", opens: "2027-03-10T13:00:00.000Z" });
    await world.advance(MINUTE);
    await world.api.call("GET", `/v1/groups/${group.code}/live`, { headers: { upgrade: "websocket" } });
    await world.advance(60 * MINUTE);
    expect(world.state.open[0].sent).toEqual(["changed", "changed"]);
    expect((await ana.next()).game.number).toBe(1);
  });

  it("can be opened now, and cannot open after it is due", async () => {
    const { work, inDays } = await homework({ opens: "2027-03-10T13:00:00Z" });
    expect((await work.asHost("PATCH", "", { opens: inDays(2) })).json.error.message).toContain("before it is due");
    expect((await work.asHost("POST", "/start")).json.state).toBe("open");
  });
});

describe("a word that the close cuts short", () => {
  it("keeps its secret, goes on in an extension for that pupil alone, and is then late", async () => {
    const { world, inDays, group, work, ana, bo } = await homework({ words: [ZEBRA] });
    const { game } = await ana.guess("z");
    await world.advance(2 * DAY);
    const told = [
      await ana.next(),
      await ana.home(),
      await ana.call("POST", `/games/${game.id}/guesses`, { guess: "e" }),
    ];
    expect(JSON.stringify(told)).not.toContain("zebra");
    expect([told[1].contests[0].cutShort, told[2].json.error.reason]).toEqual([true, "over"]);
    expect((await group.results()).failed).toMatchObject([{ word: "zebra", lost: 1, entry: ZEBRA }]);

    const due = inDays(1);
    expect((await work.asHost("POST", `${ANA}/extend`, { due })).json).toEqual({ name: "Ana Silva", due });
    expect([await ana.work(), await bo.work()]).toMatchObject([{ state: "open", due }, { state: "closed" }]);
    expect([(await ana.call("GET")).json.extendedTo, (await work.status()).extendedTo]).toEqual([due, undefined]);
    expect(await ana.next()).toMatchObject({ game: { guesses: ["z"] }, extendedTo: due });
    await ana.guess("zebra");
    await world.advance(1);
    const { members, failed } = await group.results();
    expect([members[0], failed]).toMatchObject([{ won: 1, outOf: 1, marks: [{ late: true }], dues: [due] }, []]);
  });

  it("is not late when a respelling makes right what was typed in time", async () => {
    const { world, inDays, group, work, ana } = await homework({ words: [ZEBRA], spell: true });
    await ana.guess("zebras");
    await world.advance(2 * DAY);
    await work.asHost("POST", `${ANA}/extend`, { due: inDays(1) });
    await work.asHost("PATCH", "", { words: [{ ...ZEBRA, word: "zebras", was: "zebra" }] });
    expect((await group.results()).members[0].marks).toEqual([{ done: 1, won: 1, points: 22 }]);
  });

  it("is not late when it is given up after an extension that went unused", async () => {
    const { world, inDays, group, work, ana } = await homework({ words: [ZEBRA] });
    const { game } = await ana.guess("z");
    await work.asHost("POST", `${ANA}/extend`, { due: inDays(2) });
    await world.advance(3 * DAY);
    await ana.call("POST", `/games/${game.id}/resign`);
    await world.advance(MINUTE);
    expect((await group.results()).members[0].marks).toEqual([{ done: 1, won: 0, points: 0 }]);
  });

  it("is told and missed once it is given up, which a word that was never begun cannot be", async () => {
    const { world, report, ana, bo } = await homework();
    const [{ game }, unbegun] = [await ana.guess("z"), await bo.next()];
    await world.advance(2 * DAY);
    expect((await report()).words[0]).toMatchObject({ won: 0, lost: 1 });
    expect((await bo.call("POST", `/games/${unbegun.game.id}/resign`)).code).toBe("no_entry");
    expect((await ana.call("POST", `/games/${game.id}/resign`)).json.game.word).toBe("zebra");
    await world.advance(MINUTE);
    expect((await ana.home()).missed).toEqual([ZEBRA]);
  });
});

it("keeps a lost word back from a pupil for as long as their extension runs", async () => {
  const { world, inDays, work, ana } = await homework({ answers: "at-end", lives: 1 });
  await work.asHost("POST", `${ANA}/extend`, { due: inDays(3) });
  await world.advance(2 * DAY);
  expect((await ana.guess("x")).game).not.toHaveProperty("word");
  await world.advance(MINUTE);
  expect((await ana.home()).missed).toEqual([]);
  await world.advance(2 * DAY);
  expect((await ana.home()).missed).toEqual([ZEBRA]);
});

it("excuses a member who is removed, and tells one who is locked out", async () => {
  const { work, ana, bo } = await homework();
  await ana.guess("zebra");
  await work.asHost("POST", "/lock");
  expect([(await ana.work()).locked, (await bo.work()).locked]).toEqual([undefined, true]);
  await work.asHost("POST", "/unlock");
  await work.asHost("DELETE", ANA);
  expect([(await ana.work()).marked, (await bo.work()).locked]).toEqual(["excused", undefined]);
  await work.asHost("POST", `${ANA}/excuse`, { excused: false });
  expect(await ana.work()).toMatchObject({ marked: "to-do", won: 1, started: true });
});

it("takes no new word into closed work, which would lower every mark, but puts back one that was dropped", async () => {
  const { world, group, work, ana } = await homework({ words: [ZEBRA, KAYAK] });
  await ana.guess("zebra");
  await ana.guess("kayak");
  await world.advance(2 * DAY);
  const totals = [];
  for (const words of [[ZEBRA, KAYAK, FJORD], [ZEBRA], [ZEBRA, KAYAK]]) {
    const { status } = await work.asHost("PATCH", "", { words });
    const [{ won, outOf }] = (await group.results()).members;
    totals.push(`${status}: ${won} of ${outOf}`);
  }
  expect(totals).toEqual(["403: 2 of 2", "200: 1 of 1", "200: 2 of 2"]);
});

it("tells only the host who in a team has an extension", async () => {
  const { inDays, group, work, bo } = await homework({}, { openStandings: true });
  await work.asHost("POST", `${ANA}/extend`, { due: inDays(3) });
  expect((await group.results()).members[0].dues).toEqual([inDays(3)]);
  expect((await group.as(bo.key)("GET", "/results")).text).not.toContain(inDays(3));
});

it("has the same total on a pupil's page as in the gradebook, when finished work is put off", async () => {
  const { inDays, group, work, ana } = await homework({ words: [ZEBRA] });
  await ana.guess("zebra");
  await work.asHost("PATCH", "", { opens: inDays(0.5) });
  const nothing = { won: 0, outOf: 0 };
  expect([await ana.home(), (await group.results()).members[0]]).toMatchObject([nothing, nothing]);
});

it("removes a member who has not started, and keeps them out", async () => {
  const { work, ana } = await homework();
  expect((await work.asHost("DELETE", ANA)).json).toEqual({ name: "Ana Silva" });
  expect([(await ana.work()).marked, (await ana.next()).error.code]).toEqual(["excused", "removed"]);
  await work.asHost("POST", `${ANA}/readmit`);
  expect((await ana.next()).game.number).toBe(1);
});

it("has a pupil who joined after the close excused in the marks too, until they are given time", async () => {
  const { world, inDays, group, work, report } = await homework();
  await world.advance(2 * DAY);
  await group.asHost("POST", "/members", { members: ["Dee"] });
  expect((await report()).exceptions).toEqual([{ name: "Dee", excused: true }]);
  const { json } = await work.asHost("POST", "/players/Dee/excuse", { excused: false });
  expect(json.error.message).toContain("give them more time");
  await work.asHost("POST", "/players/Dee/extend", { due: inDays(1) });
  expect((await report()).exceptions).toEqual([{ name: "Dee", due: inDays(1) }]);
});

it("puts nobody in the standings by excusing them", async () => {
  const { work, report } = await homework({}, { openStandings: true });
  await work.asHost("POST", "/players/cyrus/excuse", { excused: true });
  expect(await report()).toMatchObject({ entrants: [], exceptions: [{ name: "Cyrus", excused: true }] });
  expect((await work.asHost("POST", "/players/Nobody/excuse", { excused: true })).status).toBe(404);
});

it("gives a reopened race all its minutes, and sets it again with those that were planned", async () => {
  const { world, work, report } = await homework({ live: true, minutes: 5, due: "2027-03-10T12:20:00Z" });
  await work.asHost("POST", "/start");
  await work.asHost("PATCH", "", { minutes: 7 });
  await world.advance(10 * MINUTE);
  expect((await work.asHost("POST", "/reopen", { minutes: 30 })).json.clock.endsAt).toBe("2027-03-10T12:40:00.000Z");
  expect(sameAgain(await report()).minutes).toBe(5);
});

describe("a respelling", () => {
  const cafe = { word: "cafe", clue: "A place for coffee" };
  const words = [{ ...cafe, word: "Café", was: "CAFE" }];

  it("keeps a win with its points, corrects the saved list, and is safe to repeat", async () => {
    const { work, lists, ana, bo } = await homework({ words: [cafe], lives: 2, language: "fr" });
    await ana.guess("x", "cafe");
    await bo.guess("x", "y");
    for (const _ of "12") expect((await work.asHost("PATCH", "", { words })).json.edition).toBe(1);
    expect((await ana.next()).played).toMatchObject([{ word: "café", outcome: "won", points: 12 }]);
    expect((await bo.next()).game.guesses).toEqual([]);
    const [{ id }] = (await lists("GET")).json.lists;
    expect((await lists("GET", `/${id}`)).json.words).toEqual([{ ...cafe, word: "café" }]);
  });

  it("judges stored spellings again, and lowers nobody's mark", async () => {
    const { group, work, report, ana, bo } = await homework({ words: [cafe], spell: true });
    await ana.guess("cafe");
    await bo.guess("café");
    await work.asHost("PATCH", "", { words });
    const marks = (await group.results()).members.slice(0, 2);
    expect(marks).toMatchObject(Array(2).fill({ won: 1, outOf: 1, points: 22 }));
    expect((await report()).entrants[1].finishedAt).toBe("2027-03-10T12:00:00.000Z");
  });

  it.each([
    [[{ word: "zebras", was: "zebu" }], 'no word "zebu"'],
    [[ZEBRA, { word: "zebras", was: "zebra" }], "also listed"],
  ])("refuses %j", async (words, cause) => {
    expect((await (await homework()).work.asHost("PATCH", "", { words })).json.error.message).toContain(cause);
  });
});

describe("a spelling", () => {
  it("marks only the words that were spelled right, reports what was typed, and is whole in a backup", async () => {
    const { world, group, work, report, ana } = await homework({ spell: true });
    expect(JSON.stringify(await ana.next())).not.toContain("zebra");
    await ana.guess("Zebra");
    await ana.guess("kayac", "Kayak");
    await ana.guess("?", ..."qwxyz");
    await world.advance(1);
    expect(await ana.home()).toMatchObject({ won: 1, outOf: 3, missed: [{ ...KAYAK, spell: true }, FJORD] });
    const before = await report();
    expect(before.entrants[0]).toMatchObject({
      won: 1,
      games: [
        { spelled: true, spelling: "Zebra", points: 22 },
        { spelled: false, spelling: "kayac", points: 10, misses: 1, guesses: ["Kayak"] },
        { spelled: false, spelling: "?", outcome: "lost", misses: 6 },
      ],
    });
    const api = await restored(world);
    expect((await api.call("GET", `/v1/contests/${work.code}/report`, { key: group.host.key })).json).toEqual(before);
  });

  it("is not dealt to a client that cannot play one", async () => {
    const { ana } = await homework({ spell: true });
    expect((await ana.call("POST", "/games")).json.error).toMatchObject({ reason: "upgrade" });
  });

  it("needs a clue or a voice for every word, also after an edit", async () => {
    const words = [{ word: "zebra" }];
    await expect(homework({ spell: true, words })).rejects.toThrow("none for zebra");
    expect((await (await homework({ spell: true })).work.asHost("PATCH", "", { words })).status).toBe(400);
    const { work, ana } = await homework({ spell: true, say: true, words });
    expect([(await work.status()).needsVoice, (await ana.next()).game.say]).toEqual([true, "zebra"]);
  });
});

describe("a host's lists", () => {
  const titles = async (lists) => (await lists("GET")).json.lists.map(({ title, words }) => `${title}: ${words}`);

  it("have each set of words once, but no challenge and no pack's words, and outlive the class", async () => {
    const { world, group, lists } = await homework();
    await group.set({ title: "For 7c", words: [FJORD, KAYAK, ZEBRA] });
    await group.set({ title: "week 1", words: [ZEBRA] });
    await group.set({ words: undefined, pack: "english" });
    await hostContest(world.api, { words: [KAYAK] }, group.host);
    await group.asHost("DELETE");
    expect(await titles(lists)).toEqual(["Week 1: 3", "week 1 (2): 1"]);
  });

  it("stay deleted, also through a backup", async () => {
    const { world, group, work, lists } = await homework();
    await lists("DELETE", `/${(await lists("GET")).json.lists[0].id}`);
    await lists("PUT", "/mine", { title: "Mine", words: [{ word: "ÉTÉ" }], language: "fr" });
    await work.asHost("POST", "/close");
    const api = await restored(world);
    const there = (method, path = "") => api.call(method, `/v1/lists${path}`, { key: group.host.key });
    expect([await titles(lists), await titles(there)]).toEqual([["Mine: 1"], ["Mine: 1"]]);
    expect((await there("GET", "/mine")).json).toMatchObject({ words: [{ word: "été" }], language: "fr" });
  });

  it("are nobody else's, have titles of their own, and go with their host", async () => {
    const { world, group, lists } = await homework();
    const [{ id }] = (await lists("GET")).json.lists;
    const { key } = await world.api.join("Other");
    for (const method of ["GET", "DELETE"])
      expect((await world.api.call(method, `/v1/lists/${id}`, { key })).status).toBe(404);
    expect((await lists("PUT", "/new", { title: "WEEK 1", words: WORDS })).code).toBe("name_taken");
    await world.api.admin("DELETE", `/players/${group.host.name}`);
    expect(world.state.sql.query("SELECT * FROM lists")).toEqual([]);
  });
});

describe("a wrong passcode", () => {
  it.each([
    ["carry inky", "three-words"],
    ["carry inkyy lend", "not-a-card-word", "inkyy"],
    ["carry carry carry", "wrong-passcode"],
    ["123 456", "ten-digits"],
  ])("such as %j is told as %s", async (passcode, reason, about = undefined) => {
    const { error } = (await (await hostGroup(new World().api)).as(newKey())("PUT", "/session", { passcode })).json;
    expect([error.reason, error.about]).toEqual([reason, about]);
  });
});

it("gives digits for new passcodes once a group is not in English, and keeps the earlier ones", async () => {
  const { world, group } = await homework();
  await group.asHost("PATCH", "", { locale: "es", art: "gallows" });
  const [{ passcode }] = (await group.asHost("POST", "/members", { members: ["Inés"] })).json.members;
  expect(passcode).toMatch(/^\d{10}$/);
  const api = await restored(world);
  expect(await api.get(`/v1/groups/${group.code}`)).toEqual({
    title: "7b",
    locale: "es",
    art: "gallows",
    digits: false,
  });
  for (const typed of [passcode.replace(/.../g, "$& "), group.members[0].passcode]) {
    expect((await group.as(newKey())("PUT", "/session", { passcode: typed })).status).toBe(200);
  }
});

it("takes a blocked name out of the open contests that anyone can enter, and out of no class's", async () => {
  const { world, report, ana } = await homework();
  const [open, closed] = [await hostContest(world.api), await hostContest(world.api)];
  for (const contest of [open, closed]) await contest.enter("ANA Silva");
  await closed.asHost("POST", "/close");
  await ana.guess("zebra");
  await world.api.admin("PUT", "/blocked/ana%20silva");
  expect([(await open.status()).entrants, (await closed.status()).entrants, (await report()).removed]).toEqual([
    0,
    1,
    [],
  ]);
});
