import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, it, onTestFinished } from "vitest";
import { FINAL_REFUSALS } from "../../cli/backend/outbox.ts";
import { ROUTES } from "../../scripts/openapi.ts";
import { ERROR_STATUS } from "../../shared/api/errors.ts";
import { signDeal } from "../../shared/api/token.ts";
import { newKey } from "../../shared/base/secrets.ts";
import { ADMIN_TOKEN } from "../support/api.ts";
import { hostContest } from "../support/contest.ts";
import { Machine } from "../support/machine.ts";
import { startServer } from "../support/server.ts";
import { API_ROUTES, World } from "../support/world.ts";

const doc = readFileSync("docs/api.md", "utf8");
const documented = [...doc.matchAll(/^\| `([A-Z]+) (\/\S*)` \|[^|]*\| (?:`\{(.*?)\}`)?/gm)].map(
  ([, method, path, fields]) => ({ method, path, fields }),
);
const errors = [...doc.matchAll(/^\| (\d{3}) \| `(\w+)` \|[^|]*\| (yes)?/gm)];

it("lists exactly the Worker's routes", () => {
  expect(documented.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(API_ROUTES);
});

it("lists exactly the Worker's errors, and those that the CLI takes as final", () => {
  expect(Object.fromEntries(errors.map(([, status, code]) => [code, Number(status)]))).toEqual(ERROR_STATUS);
  expect(errors.flatMap(([, , code, final]) => (final ? code : []))).toEqual(FINAL_REFUSALS);
});

it.each(documented.filter(({ path }) => !path.endsWith("/live")))(
  "$method $path answers with the fields given, as its schema has them",
  async ({ method, path, fields }) => {
    let { api } = new World();
    const sam = await api.join("Sam");
    const words = [{ word: "cat", difficulty: "easy" }];
    await api.admin("PUT", "/packs/week", { words });
    const { token, word } = await sam.pick();
    const contest = await hostContest(api, {}, sam);
    const entrant = await contest.enter("Sam", sam.key);
    const group = (await sam.post("/v1/groups", { title: "7b", members: ["Sam"] })).json;
    const { passcode } = group.members[0];
    await api.call("PUT", `/v1/groups/${group.code}/session`, { key: sam.key, body: { passcode } });
    const { game } = path.includes("contests")
      ? await entrant.next()
      : (await sam.post("/v1/games", { mode: "rated" })).json;
    let body = { words, token, guesses: [word], guess: "e", mode: "casual", difficulty: "easy", key: newKey() };
    Object.assign(body, { title: "7c", name: "Sammy", members: ["Bo"], passcode });
    if (path.includes("blocked")) await api.admin("PUT", "/blocked/Sam");
    if (/backup|restores/.test(path))
      [body, api] = [{ ...(await api.admin("GET", "/backup")).json, steps: 1 }, new World().api];
    if (path.endsWith(":step")) await api.admin("PUT", `/restores/${game.id}`, body);

    const values = {
      name: path.includes("packs") ? "week" : "Sam",
      id: game.id,
      code: (path.includes("groups") ? group : contest).code,
      step: 0,
    };
    const { auth, answer } = ROUTES[`${method} ${path}`];
    const call = (key) =>
      api.call(
        method,
        path.replace(/:(\w+)/g, (_, name) => values[name]),
        { key, body: method === "GET" ? undefined : body },
      );
    if (auth) expect((await call()).status).toBe(401);
    const { status, json } = await call({ key: sam.key, adminToken: ADMIN_TOKEN }[auth]);
    expect([status, v.parse(answer, json)]).toMatchObject([200, json]);
    if (!fields) return;
    const always = fields.split(", ").filter((field) => !field.endsWith("?"));
    expect(
      Object.keys(json)
        .filter((field) => !fields.includes(`${field}?`))
        .sort(),
    ).toEqual(always.sort());
  },
);

it("has a token test vector that is right", () => {
  const [, secret, deal, token] = /signing key +(\S+)\ndeal +(.+)\ntoken +(\S+)/.exec(doc);
  expect(signDeal(JSON.parse(deal), secret)).toBe(token);
});

it("has a curl game that works as typed, on a server that serves an OpenAPI document of exactly its routes", async () => {
  const worker = await startServer();
  onTestFinished(worker.stop);
  const script = /```sh\n([^`]*)```/.exec(doc)[1].replace("http://localhost:8787", worker.url);
  expect((await new Machine().inShell(`set -e\n${script}`)).status).toBe(0);
  expect(await worker.api.get("/v1/players/curler")).toMatchObject({ ratedGames: 1 });

  const { paths } = await worker.api.get("/v1/openapi.json");
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`),
  );
  expect(routes.sort()).toEqual(API_ROUTES);
  expect(paths["/v1/games"].post.requestBody.content["application/json"].schema.properties.mode.enum).toEqual([
    "rated",
    "casual",
    "daily",
  ]);
});
