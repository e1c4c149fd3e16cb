import { afterAll, expect, it } from "vitest";
import { signInFrom } from "../../shared/client/sign-in-link.ts";
import { ADMIN_TOKEN } from "../support/api.ts";
import { hostGroup } from "../support/group.ts";
import { Machine } from "../support/machine.ts";
import { startServer } from "../support/server.ts";

const { url, api, stop } = await startServer();
afterAll(stop);
const operator = new Machine({ HANGMAN_SERVER: url, HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN });

it("lists the players of every page, and finds one in any letter case", async () => {
  const names = Array.from({ length: 51 }, (_, at) => `pupil ${100 + at}`);
  await Promise.all(names.map((name) => api.join(name)));
  const { points } = (await (await api.join("Zoë Weiß")).playWin()).json;

  expect((await operator.json("admin players PUPIL")).players.map(({ name }) => name)).toEqual(names);
  expect((await operator.run("admin players weiss")).stdout).toMatch(
    new RegExp(`\n *${points} +1 +0 +0  Zoë Weiß\n1 player`),
  );
  expect((await operator.run("admin players %")).stdout).toBe(`No player's name has "%" in it.\n`);
});

it("prints a new key alone on stdout, and on stderr a link and a command that hold the whole name", async () => {
  const name = "Mary Ann O'Neil";
  await api.join(name);
  const { stdout, stderr } = await operator.run(["admin", "reset-key", "mary ann o’neil", "--yes"]);
  const link = new URL(/^http\S+#\S+$/m.exec(stderr)[0]);
  const key = stdout.trim();
  expect([link.origin + link.pathname, signInFrom(link.hash)]).toEqual([`${url}/play`, { name, key }]);
  expect(stderr).toContain(`hangman join ${url} --name "${name}" --key`);
  expect((await api.call("GET", "/v1/groups", { key })).status).toBe(200);
});

it("lists groups, and deletes one with its contests after asking", async () => {
  const group = await hostGroup(api);
  const contest = await group.set();
  expect((await operator.run("admin groups")).stdout).toMatch(
    new RegExp(`${group.code} +3 +1 .* 7b \\(${group.host.name}\\)`),
  );
  expect((await operator.run("admin contests")).stdout).toContain(`, for 7b (${group.host.name})`);
  expect((await operator.run(`admin reset-key ${group.host.name} --yes`)).stderr).toContain(`${url}/host#`);
  expect((await operator.run("admin remove-group 7b --yes")).code).toBe(2);
  expect((await operator.run(`admin remove-group ${group.code}`)).code).toBe(2);
  expect((await operator.json("admin groups")).groups).toHaveLength(1);

  await operator.run(`admin remove-group ${group.code.toLowerCase()} --yes`);
  expect((await operator.run("admin groups")).stdout).toBe("There are no groups.\n");
  expect((await contest.status()).error.code).toBe("not_found");
});
