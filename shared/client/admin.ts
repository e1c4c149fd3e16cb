import type { PlayerList } from "../api/admin.ts";
import type { AnswerOf } from "../api/route.ts";
import * as api from "../api/routes.ts";
import { backupRecords } from "../backup/format.ts";
import type { Send } from "./send.ts";

export const ADMIN_TOKEN_RULE = "An admin token must be ASCII: letters, digits and punctuation.";

/** Whether it can be sent in a header. */
export function isAdminToken(token: string): boolean {
  return /^[ -~]+$/.test(token);
}

export type ListedPlayer = PlayerList["players"][number];

/** Everyone whose name holds `search`, however many pages that takes. */
export async function allPlayers(send: Send, search: string): Promise<ListedPlayer[]> {
  const players: ListedPlayer[] = [];
  for (let after: string | null = ""; after !== null; ) {
    const page: PlayerList = await send(api.adminPlayers, { query: { search, after } });
    players.push(...page.players);
    after = page.next;
  }
  return players;
}

/** A backup's records, fetched as they are read. `onStep` is shown each step as it comes. */
export function exportedRecords(
  send: Send,
  onStep: (step: AnswerOf<typeof api.exportStep>["step"]) => void,
): AsyncIterable<object> {
  return backupRecords(async (next) => {
    const exported = await send(api.exportStep, { query: { next } });
    onStep(exported.step);
    return exported;
  });
}
