import * as v from "valibot";
import { printable } from "../base/text.ts";
import { LANGUAGE_RULE, languageTag } from "../game/letters.ts";
import { Refusal } from "./errors.ts";

export const Whole = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Whole, v.minValue(0));
export const Switch = v.boolean("Must be true or false.");

/** Text from elsewhere, made safe to show in the one place where it comes in. */
export const Text = v.pipe(v.string(), v.transform(printable));
export const Timestamp = v.pipe(v.string(), v.isoTimestamp());
export const Language = v.pipe(
  v.string(LANGUAGE_RULE),
  v.check((text) => languageTag(text) !== undefined, LANGUAGE_RULE),
  v.transform((text) => languageTag(text) ?? text),
);

export function oneOf<const Options extends readonly string[]>(options: Options): v.PicklistSchema<Options, string> {
  return v.picklist(options, `Must be one of ${options.join(", ")}.`);
}

/** Names the first thing that is wrong and where. It never quotes the value, which may be a key or a token. */
export function describeIssues([issue]: readonly v.BaseIssue<unknown>[]): string {
  if (!issue) return "Not valid.";
  const path = v.getDotPath(issue);
  const isStock = issue.message.startsWith("Invalid ");
  const stock = issue.received === "undefined" ? "Missing." : `Expected ${issue.expected ?? issue.type}.`;
  return `${path ? `${path}: ` : ""}${isStock ? stock : issue.message}`;
}

/** Throws a Refusal that says what is wrong. */
export function valid<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new Refusal("bad_request", describeIssues(result.issues));
  return result.output;
}

/** Undefined when the text is not JSON. The parser's own errors quote the text, so they stay here. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A column of JSON text. */
export function jsonOf(schema: v.GenericSchema): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((text) => v.is(schema, parseJson(text)), "Damaged."),
  );
}
