// The settings of the chat post, which both hosts take from their environment.

import * as v from "valibot";
import { oneOf } from "./schema.ts";

const WebAddress = v.pipe(
  v.string(),
  v.trim(),
  v.check((text) => /^https?:\/\//i.test(text) && URL.canParse(text), "Must begin with https:// or http://."),
);

export const ChatSettings = v.object({
  CHAT_WEBHOOK: WebAddress,
  CHAT_FORMAT: v.optional(oneOf(["slack", "discord", "teams"]), "slack"),
  PUBLIC_URL: v.optional(WebAddress),
});
export type ChatSettings = v.InferOutput<typeof ChatSettings>;
export type ChatVariables = Partial<Record<keyof ChatSettings, string>>;

/** As they were given, and not yet checked. Undefined for a server with no chat. */
export function chatVariables({ CHAT_WEBHOOK, CHAT_FORMAT, PUBLIC_URL }: ChatVariables): ChatVariables | undefined {
  if (!CHAT_WEBHOOK) return undefined;
  return { CHAT_WEBHOOK, CHAT_FORMAT: CHAT_FORMAT?.toLowerCase() || undefined, PUBLIC_URL: PUBLIC_URL || undefined };
}
