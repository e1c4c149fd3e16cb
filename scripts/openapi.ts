import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { version } from "../package.json";
import { ErrorBody } from "../shared/api/responses.ts";
import { type Caller, methodAndPath, type Route } from "../shared/api/route.ts";
import * as api from "../shared/api/routes.ts";

const CALLERS: Record<Caller, string> = {
  anyone: "Anyone may call it. A key that the server knows has an allowance of its own.",
  key: "It takes a key, which the server need not know yet.",
  player: "It takes a player's key.",
  host: "It takes the host's key.",
  entrant: "It takes an entrant's key, or a member's.",
  member: "It takes a member's key.",
  operator: "It takes the admin token.",
};

/** A rule that only code can state, such as that for a name, is left out. */
function schemaOf(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, {
    target: "draft-2020-12",
    typeMode: "input",
    errorMode: "ignore",
  });
  return converted;
}

function operationOf(operationId: string, route: Route): object {
  const { guard, about, answer, request } = route;
  const [method, path] = methodAndPath(route);
  const json = (schema: object): object => ({ content: { "application/json": { schema } } });
  const success = (description: string): object => ({ description, ...(answer && json(schemaOf(answer))) });
  const query = method === "GET" && request ? (schemaOf(request).properties ?? {}) : {};
  const inPath = Array.from(path.matchAll(/:(\w+)/g), ([, name]) => name);
  return {
    operationId,
    summary: about,
    description: CALLERS[guard.who],
    security: [{ [guard.who === "operator" ? "adminToken" : "key"]: [] }, ...(guard.who === "anyone" ? [{}] : [])],
    parameters: [
      ...inPath.map((name) => ({ name, in: "path", required: true, schema: { type: "string" } })),
      ...Object.entries(query).map(([name, schema]) => ({ name, in: "query", schema })),
    ],
    requestBody: method !== "GET" && request ? json(schemaOf(request)) : undefined,
    responses: {
      [answer ? 200 : 101]: success(answer ? about : "A WebSocket"),
      ...(guard.creates && { 201: success("The name is new") }),
      default: { description: "A refusal", ...json({ $ref: "#/components/schemas/Error" }) },
    },
  };
}

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries(api)) {
    const [method, path] = methodAndPath(route);
    const template = path.replace(/:(\w+)/g, "{$1}");
    paths[template] = { ...paths[template], [method.toLowerCase()]: operationOf(name, route) };
  }
  const bearer = { type: "http", scheme: "bearer" };
  return {
    openapi: "3.1.0",
    info: { title: "hangman", version },
    paths,
    components: { securitySchemes: { key: bearer, adminToken: bearer }, schemas: { Error: schemaOf(ErrorBody) } },
  };
}
