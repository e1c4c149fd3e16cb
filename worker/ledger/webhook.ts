// Posts a few lines to a chat's incoming webhook. Its URL is a secret, so nothing here lets it into an answer or a log.

import type { ChatSettings } from "../../shared/api/chat.ts";
import { printable } from "../../shared/base/text.ts";
import type { Platform } from "../platform.ts";

const PATIENCE_MS = 10_000;
const LONGEST_ANSWER = 200;
const GATEWAY_TIMEOUT = 504;

export interface Delivery {
  /** A post that is `unsure` may have arrived, and so must not be sent again. */
  outcome: "taken" | "failed" | "unsure";
  answer: string;
}

const BODIES: Record<ChatSettings["CHAT_FORMAT"], (lines: string[]) => object> = {
  // Google Chat and Mattermost take this too, so it has no other field.
  slack: (lines) => ({ text: lines.join("\n") }),
  discord: (lines) => ({ content: lines.join("\n"), allowed_mentions: { parse: [] } }),
  teams(lines) {
    // A card makes no link of a bare address.
    const body = lines.map((line) => ({ type: "TextBlock", text: line.replace(/https?:\S+/, "[$&]($&)"), wrap: true }));
    const content = { type: "AdaptiveCard", version: "1.2", body };
    return { type: "message", attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", content }] };
  },
};

export async function deliver(ask: Platform["askChat"], settings: ChatSettings, lines: string[]): Promise<Delivery> {
  const url = new URL(settings.CHAT_WEBHOOK);
  // Without this, Discord answers success for a message that it then drops.
  if (settings.CHAT_FORMAT === "discord") url.searchParams.set("wait", "true");
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    const response = await ask(url.href, {
      method: "POST",
      headers: { "Content-Type": "application/json; charset=utf-8" },
      body: JSON.stringify(BODIES[settings.CHAT_FORMAT](lines)),
      redirect: "manual",
      signal,
    });
    const outcome = response.ok ? "taken" : response.status === GATEWAY_TIMEOUT ? "unsure" : "failed";
    const said = withoutSecrets(await openingOf(response).catch(() => ""), url).slice(0, LONGEST_ANSWER);
    return { outcome, answer: `The chat answered ${response.status}${said && `: ${said}`}` };
  } catch (error) {
    if (signal.aborted) return { outcome: "unsure", answer: `The chat did not answer within ${PATIENCE_MS / 1000} s.` };
    // Only Node tells a connection that was cut from one that was never made.
    const wasCut = /^(UND_ERR_SOCKET|ECONNRESET)$/.test((error as { cause?: { code?: string } }).cause?.code ?? "");
    return wasCut
      ? { outcome: "unsure", answer: "The chat hung up without an answer." }
      : { outcome: "failed", answer: "The chat could not be reached." };
  }
}

async function openingOf({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  const first = await reader?.read();
  await reader?.cancel();
  return printable(new TextDecoder().decode(first?.value)).trim();
}

/** An error page may quote the address that it was asked for. */
function withoutSecrets(text: string, { pathname, search, searchParams }: URL): string {
  const parts = [...`${pathname}${search}`.split(/[/?&=]/), ...searchParams.values()].filter((part) => part.length > 4);
  return parts.reduce((hidden, part) => hidden.replaceAll(part, "[hidden]"), text);
}
