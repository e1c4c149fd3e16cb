import type * as v from "valibot";

export interface Call {
  method: "GET" | "PUT" | "POST" | "DELETE";
  path: string;
  bearer?: string;
  body?: unknown;
}

/** Makes one call, and gives an answer that fits the schema or throws. Each client has its own way to do that. */
export type Send = <Answer>(
  call: Call,
  schema: v.GenericSchema<unknown, Answer>,
) => Promise<{ status: number; answer: Answer }>;
