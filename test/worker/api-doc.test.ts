import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { FINAL_REFUSALS } from "../../cli/backend/outbox.ts";
import { ERROR_STATUS } from "../../shared/api/errors.ts";
import { signDeal } from "../../shared/api/token.ts";
import { Machine } from "../support/machine.ts";
import { startServer } from "../support/server.ts";
import { API_ROUTES } from "../support/world.ts";

const doc = readFileSync("docs/api.md", "utf8");
const errors = [...doc.matchAll(/^\| (\d{3}) \| `(\w+)` \|[^|]*\| (yes)?/gm)];

it("lists exactly the Worker's errors, and those that the CLI takes as final", () => {
  expect(Object.fromEntries(errors.map(([, status, code]) => [code, Number(status)]))).toEqual(ERROR_STATUS);
  expect(errors.flatMap(([, , code, final]) => (final ? code : []))).toEqual(FINAL_REFUSALS);
});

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
