import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { FINAL_REFUSALS } from "../../cli/server/outbox.ts";
import { ERROR_STATUS } from "../../shared/api/errors.ts";
import { newKey } from "../../shared/api/secrets.ts";
import { ADMIN_TOKEN } from "../support/api.ts";
import { routesOf, World } from "../support/world.ts";

const doc = readFileSync("docs/api.md", "utf8");
const routes = [...doc.matchAll(/^\| `([A-Z]+) (\/\S*)` \|[^|]*\| (?:`\{(.*?)\}`)?/gm)].map(
  ([, method, path, fields]) => ({ method, path, fields }),
);
const errors = [...doc.matchAll(/^\| (\d{3}) \| `(\w+)` \|[^|]*\| (yes)?/gm)];

it("lists exactly the Worker's routes", () => {
  expect(routes.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(routesOf(new World()).sort());
});

it("lists exactly the Worker's errors, and those that the CLI takes as final", () => {
  expect(Object.fromEntries(errors.map(([, status, code]) => [code, Number(status)]))).toEqual(ERROR_STATUS);
  expect(errors.flatMap(([, , code, final]) => (final ? code : []))).toEqual(FINAL_REFUSALS);
});

it.each(routes.filter(({ fields }) => fields))(
  "$method $path answers with the fields given",
  async ({ method, path, fields }) => {
    let { api } = new World();
    const sam = await api.join("Sam");
    const words = [{ word: "cat", difficulty: "easy" }];
    await api.admin("PUT", "/packs/week", { words });
    const { token, word } = await sam.pick();
    let body = { words, token, guesses: [word], difficulty: "easy", key: newKey() };
    if (path.includes("blocked")) await api.admin("PUT", "/blocked/Sam");
    if (/backup|restores/.test(path))
      [body, api] = [{ ...(await api.admin("GET", "/backup")).json, steps: 1 }, new World().api];
    if (path.endsWith(":step")) await api.admin("PUT", "/restores/one", body);
    const values = { name: path.includes("packs") ? "week" : "Sam", id: "one", step: 0 };

    const { status, json } = await api.call(
      method,
      path.replace(/:(\w+)/g, (_, name) => values[name]),
      {
        key: path.includes("admin") ? ADMIN_TOKEN : sam.key,
        body: method === "GET" ? undefined : body,
      },
    );
    expect([status, Object.keys(json).sort()]).toEqual([200, fields.split(", ").sort()]);
  },
);
