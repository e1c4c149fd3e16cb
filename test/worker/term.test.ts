// A class's whole term, in any order, against a plain model of what a teacher would write in a mark book.

import fc from "fast-check";
import { expect, it } from "vitest";
import { newKey } from "../../shared/base/secrets.ts";
import { hostGroup } from "../support/group.ts";
import { World } from "../support/world.ts";

const DAY = 86_400_000;
const WORDS = ["zebra", "kayak"];
const iso = (time) => new Date(time).toISOString();

/** Each step is done to the server and to the model. `work.results` has, for each pupil, what came of each word. */
class Term {
  world = new World();
  pupils = [];
  works = [];
  joined = 0;

  get now() {
    return this.world.time;
  }

  isClosedFor(work, pupil) {
    return this.now >= Math.max(work.closes, work.extensions.get(pupil) ?? 0);
  }

  async join() {
    const name = `Pupil ${++this.joined}`;
    const [{ passcode }] = (await this.group.asHost("POST", "/members", { members: [name] })).json.members;
    const key = newKey();
    await this.group.as(key)("PUT", "/session", { passcode });
    this.pupils.push({ name, key, joinedAt: this.now, path: encodeURIComponent(name) });
  }

  async leave({ pupil }) {
    if (this.pupils.length === 1) return;
    await this.group.asHost("DELETE", `/members/${pupil.path}`);
    this.pupils.splice(this.pupils.indexOf(pupil), 1);
  }

  async set({ choice }) {
    const [spell, opens, closes] = [choice % 2 === 0, this.now + (choice % 3 === 0 ? DAY : 0), this.now + 2 * DAY];
    const words = WORDS.map((word) => ({ word, clue: "A clue" }));
    const contest = await this.group.set({ words, spell, opens: iso(opens), due: iso(closes) });
    const kept = { results: new Map(), extensions: new Map(), excused: new Set() };
    this.works.push({ ...contest, ...kept, spell, opens, closes, words: [...WORDS] });
  }

  wait() {
    return this.world.advance(DAY);
  }

  async play({ work, pupil, choice }) {
    const player = work.playing(pupil);
    const { game } = await player.next();
    const results = work.results.get(pupil) ?? [];
    const left = WORDS.flatMap((_, at) => (results[at] ? [] : at));
    expect(!!game).toBe(this.now >= work.opens && !this.isClosedFor(work, pupil) && left.length > 0);
    if (!game) return;
    const at = Number(game.id.split("-").at(-1)) - 1;
    expect(left).toContain(at);
    const word = work.words[at];
    // The wrong spelling is the one that a respelling makes right.
    if (choice % 3 === 0 && game.toSpell) results[at] = (await player.guess(`${word}s`, word)) && `${word}s`;
    else if (choice % 3 === 0) results[at] = (await player.call("POST", `/games/${game.id}/resign`)) && "lost";
    else if (choice % 7 === 1 && !work.spell) await player.guess("a");
    else results[at] = (await player.guess(word)) && "won";
    work.results.set(pupil, results);
  }

  async close({ work }) {
    await work.asHost("POST", "/close");
    work.closes = Math.min(work.closes, this.now);
  }

  async extend({ work, pupil }) {
    const due = this.now + 3 * DAY;
    expect((await work.asHost("POST", `/players/${pupil.path}/extend`, { due: iso(due) })).status).toBe(200);
    work.extensions.set(pupil, due);
    work.excused.delete(pupil);
  }

  async excuse({ work, pupil }) {
    const excused = !work.excused.has(pupil);
    await work.asHost("POST", `/players/${pupil.path}/excuse`, { excused });
    work.excused[excused ? "add" : "delete"](pupil);
  }

  async respell({ work, choice }) {
    const at = choice % WORDS.length;
    const was = work.words[at];
    work.words[at] += "s";
    const words = work.words.map((word, each) => ({ word, clue: "A clue", was: each === at ? was : undefined }));
    expect((await work.asHost("PATCH", "", { words })).status).toBe(200);
    for (const results of work.results.values()) {
      if (results[at] === work.words[at]) results[at] = "won";
      else if (results[at] === "lost") results[at] = undefined;
    }
  }

  expected(pupil) {
    const works = [...this.works].sort((a, b) => a.opens - b.opens);
    const states = works.map((work) => {
      const results = work.results.get(pupil);
      const couldPlay = work.extensions.has(pupil) || Math.max(pupil.joinedAt, work.opens) < work.closes;
      if (work.excused.has(pupil) || (!couldPlay && !results)) return "excused";
      const isFinished = results?.filter(Boolean).length === WORDS.length;
      return isFinished || this.isClosedFor(work, pupil) ? "counted" : "to-do";
    });
    const counted = works.filter((_, at) => states[at] === "counted");
    const won = counted.flatMap((work) => work.results.get(pupil) ?? []).filter((result) => result === "won").length;
    return { name: pupil.name, states, won, outOf: counted.length * WORDS.length };
  }

  async check(api = this.world.api) {
    const read = async (path, key) => (await api.call("GET", `/v1/groups/${this.group.code}/${path}`, { key })).json;
    const { members } = await read("results", this.group.host.key);
    expect(members).toMatchObject(this.pupils.map((pupil) => this.expected(pupil)));
    const [pupil] = this.pupils;
    const { won, outOf, contests } = await read("home", pupil.key);
    expect(this.expected(pupil)).toMatchObject({ won, outOf });
    expect(contests).toHaveLength(this.works.filter(({ opens }) => opens <= this.now).length);
  }
}

const KINDS = [..."set wait wait close extend excuse join leave respell".split(" "), ...Array(8).fill("play")];
const step = fc.tuple(fc.constantFrom(...KINDS), fc.nat(99), fc.nat(99), fc.nat(99));

it("keeps the gradebook of a plain model through any term, and through a backup", async () => {
  const runs = fc.asyncProperty(fc.nat(99), fc.array(step, { minLength: 15, maxLength: 30 }), async (first, steps) => {
    const term = new Term();
    term.group = await hostGroup(term.world.api, { members: [] });
    await term.join();
    await term.join();
    await term.set({ choice: first });
    for (const [kind, work, pupil, choice] of steps) {
      // A handover takes 8 seconds.
      await term.world.advance(10_000);
      await term[kind]({
        work: term.works[work % term.works.length],
        pupil: term.pupils[pupil % term.pupils.length],
        choice,
      });
      await term.world.advance(10_000);
      await term.check();
    }
    const restored = new World({ start: iso(term.now) });
    await restored.api.admin("PUT", "/backup", (await term.world.api.admin("GET", "/backup")).json);
    await term.check(restored.api);
  });
  await fc.assert(runs, { numRuns: 25, seed: 31 });
});
