// A team's contests and a class's race show names, but only to the group. groups.test.ts sweeps a class's homework.
import { once } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { openApiDocument } from "../../scripts/openapi.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { hostGroup } from "../support/group.ts";
import { HOSTS } from "../support/server.ts";
import { World } from "../support/world.ts";

const NAMES = /Mira|Zuleika|Quentin/;
const KINDS = [
  ["a team's contest", { openStandings: true }, {}],
  ["a team's race", { openStandings: true }, { live: true }],
  ["a class's race", {}, { live: true }],
];

const watchOf = async (contest) => (await contest.asHost("GET", "/report")).json.watch;

/** A group whose contest is under way, and what each kind of outsider has to show for themselves. */
async function begin(api, request, terms) {
  const group = await hostGroup(api, { members: ["Mira", "Zuleika", "Quentin"], ...request });
  const contest = await group.set(terms);
  await contest.asHost("POST", "/start");
  const [mira, zuleika, quentin] = [await group.signIn(0), await group.signIn(1), await group.signIn(2)];
  for (const member of [mira, zuleika, quentin]) await contest.playing(member).guess("zebra");
  await mira.call("DELETE", "/session");
  await group.asHost("POST", "/members/Quentin/reset");

  const other = await hostGroup(api, request);
  const [watch, othersWatch] = [await watchOf(contest), await watchOf(await other.set(terms))];
  const outsiders = {
    "no key": {},
    "a stranger": { key: newKey() },
    "another group's member": { key: (await other.signIn(0)).key },
    "another host": { key: other.host.key },
    "a key that signed out": mira,
    "a key that was reset": quentin,
    "another contest's watch key": { watch: othersWatch },
    "the start of the watch key": { watch: watch.slice(0, -1) },
    "an empty watch key": { watch: "" },
  };
  return { group, contest, zuleika, watch, outsiders };
}

const queryOf = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));

describe.each(KINDS)("%s", (_, request, terms) => {
  const routes = Object.entries(openApiDocument().paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method.toUpperCase(), path]),
  );
  const pages = ["/", "/g/{code}", "/c/{code}", "/c/{code}/board"].map((path) => ["GET", path]);

  it("tells names to its host, a member and the holder of the watch key", async () => {
    const { api } = new World();
    const { group, contest, zuleika, watch } = await begin(api, request, terms);
    expect((await zuleika.home()).contests).toMatchObject([{ watch }]);
    for (const { text } of [
      await contest.as(group.host.key)("GET"),
      await contest.as(zuleika.key)("GET"),
      await contest.as((await group.signIn(0)).key)("GET"),
      await contest.as()("GET", `?watch=${watch}`),
    ]) {
      expect(text).toContain("Zuleika");
    }
  });

  it.each(["open", "closed"])(
    "tells no outsider a name on any route while it is %s, nor confirms one",
    async (state) => {
      const world = new World();
      const { group, contest, watch, outsiders } = await begin(world.api, request, terms);
      if (state === "closed") await contest.asHost("POST", "/close");
      await world.advance(10_000);
      const secrets = [watch, ...group.members.map(({ passcode }) => passcode)];

      for (const [who, outsider] of Object.entries(outsiders)) {
        async function ask(method, path, name) {
          const code = /^(\/v1)?\/g/.test(path) ? group.code : contest.code;
          const values = { code, name, id: `${contest.code}-1-1`, step: 0 };
          const url = `${path.replace(/\{(\w+)\}/g, (_, part) => values[part])}?${queryOf({ name, watch: outsider.watch })}`;
          const body = method === "GET" ? undefined : { guess: "z", name, members: [name], passcode: name, title: "t" };
          const { status, text } = await world.api.call(method, url, { key: outsider.key, body });
          return { status, text: text.replaceAll(name, "NAME") };
        }
        // Every other route is asked for what it lists. These are also asked about a name.
        for (const [method, path] of [...routes, ...pages].filter(
          ([method, path]) => method === "GET" || /code/.test(path),
        )) {
          const [member, nobody] = [await ask(method, path, "zuleika"), await ask(method, path, "ursulina")];
          const where = `${who}: ${method} ${path}`;
          expect(member.text, where).not.toMatch(NAMES);
          for (const secret of secrets) expect(member.text, where).not.toContain(secret);
          expect(member, where).toEqual(nobody);
        }
      }
    },
  );
});

it("gives nobody a way to see the names in a class's homework", async () => {
  const { api } = new World();
  const { group, contest, zuleika } = await begin(api, {}, { live: true });
  const homework = await group.set();
  await homework.playing(await group.signIn(0)).guess("zebra");
  for (const watch of [await watchOf(homework), await watchOf(contest)]) {
    expect((await homework.as(zuleika.key)("GET", `?${queryOf({ watch })}`)).text).not.toMatch(NAMES);
  }
});

it.each(HOSTS)("no socket of %s tells an outsider a name", async (_, start) => {
  const { api, url, stop } = await start();
  onTestFinished(stop);
  async function listen(path, { key, watch }) {
    const address = `${url.replace("http", "ws")}/v1${path}/live?${queryOf({ watch, name: "Zuleika" })}`;
    const socket = new WebSocket(address, { headers: key ? { authorization: `Bearer ${key}` } : {} });
    const pushes = [];
    socket.on("message", (data) => pushes.push(String(data)));
    onTestFinished(() => socket.terminate());
    await once(socket, "message");
    return pushes;
  }

  for (const [kind, request, terms] of KINDS) {
    const { group, contest, zuleika, watch, outsiders } = await begin(api, request, terms);
    const path = `/contests/${contest.code}`;
    const [member, watcher] = [await listen(path, zuleika), await listen(path, { watch })];
    const news = await listen(`/groups/${group.code}`, {});
    const refused = [];
    for (const [who, outsider] of Object.entries(outsiders)) refused.push([who, await listen(path, outsider)]);
    await contest.asHost("POST", "/close");

    await vi.waitFor(() => {
      for (const each of [member, watcher]) expect(each.at(-1), kind).toMatch(/"closed".*Zuleika/);
      for (const [who, each] of refused) expect(each.at(-1), `${kind}, ${who}`).toContain('"closed"');
    }, 20_000);
    for (const [who, pushes] of refused) expect(pushes.join(), `${kind}, ${who}`).not.toMatch(NAMES);
    expect(new Set(news)).toEqual(new Set(["changed"]));
  }
});

it.each([
  ["signs out", ({ zuleika }) => zuleika.call("DELETE", "/session")],
  ["is reset", ({ group }) => group.asHost("POST", "/members/Zuleika/reset")],
  ["is removed", ({ group }) => group.asHost("DELETE", "/members/Zuleika")],
])("stops pushing names to a member's open socket once the member %s", async (_, leave) => {
  const world = new World();
  const begun = await begin(world.api, {}, { live: true });
  const { contest, zuleika } = begun;
  const headers = { upgrade: "websocket" };
  await world.api.call("GET", `/v1/contests/${contest.code}/live`, { key: zuleika.key, headers });
  const [socket] = world.contestStates.get(contest.code).open;
  expect(socket.sent.join()).toMatch(NAMES);
  socket.close = () => Object.assign(socket, { send() {} });
  await leave(begun);
  socket.sent.length = 0;
  await contest.asHost("POST", "/close");
  expect(socket.sent.join()).not.toMatch(NAMES);
});
