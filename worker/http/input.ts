import type { Context } from "hono";
import * as v from "valibot";
import { codeFrom } from "../../shared/api/codes.ts";
import { Refusal } from "../../shared/api/errors.ts";
import { Key, Name } from "../../shared/api/requests.ts";
import { describeIssues, parseJson } from "../../shared/api/schema.ts";

export function valid<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new Refusal("bad_request", describeIssues(result.issues));
  return result.output;
}

/** Reads JSON whatever the Content-Type says, so that a plain `curl -d` works. No body is an empty object. */
export async function bodyOf<Schema extends v.GenericSchema>(
  c: Context,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const json = parseJson((await c.req.text()) || "{}");
  if (json === undefined) throw new Refusal("bad_request", "The body is not JSON.");
  return valid(schema, json);
}

export function bearerOf(c: Context): string {
  return /^Bearer +(.+)$/i.exec(c.req.header("Authorization") ?? "")?.[1] ?? "";
}

export function keyOf(c: Context): string {
  const key = bearerOf(c);
  if (!v.is(Key, key))
    throw new Refusal("bad_key", "Send your key, 32 bytes in base64url, as Authorization: Bearer KEY.");
  return key;
}

/** The front tells an object the client's address in this header, and passes on none that the client sent. */
export const ADDRESS_HEADER = "Client-Address";

export function addressOf(c: Context): string {
  return c.req.header(ADDRESS_HEADER) ?? "unknown";
}

export function nameIn(c: Context): string {
  return valid(Name, c.req.param("name"));
}

/** Empty if the path's code cannot be one, and so finds nothing. */
export function codeIn(c: Context): string {
  return codeFrom(c.req.param("code") ?? "") ?? "";
}
