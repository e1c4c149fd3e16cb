import type { PackRequest, PlayerList, PlayersQuery } from "../api/admin.ts";
import type { RestoreRequest } from "../api/backup.ts";
import type { AnswerOf } from "../api/route.ts";
import * as api from "../api/routes.ts";
import { backupRecords, type Step } from "../backup/format.ts";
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

export class AdminClient {
  constructor(private readonly send: Send) {}
  putPack = (name: string, body: PackRequest) => this.send(api.putPack, { name, body });
  removePack = (name: string) => this.send(api.removePack, { name });
  players = (query: PlayersQuery) => this.send(api.adminPlayers, { query });
  allPlayers = (search: string) => allPlayers(this.send, search);
  blocked = () => this.send(api.blocked, {});
  removePlayer = (name: string) => this.send(api.removePlayer, { name });
  block = (name: string) => this.send(api.block, { name });
  unblock = (name: string) => this.send(api.unblock, { name });
  setKey = (name: string, key: string) => this.send(api.setKey, { name, body: { key } });
  resetScores = () => this.send(api.resetScores, {});
  contests = () => this.send(api.adminContests, {});
  removeContest = (code: string) => this.send(api.removeContest, { code });
  groups = () => this.send(api.adminGroups, {});
  removeGroup = (code: string) => this.send(api.removeGroup, { code });
  beginRestore = (id: string, body: RestoreRequest) => this.send(api.beginRestore, { id, body });
  restoreStep = (id: string, step: number, body: Step) => this.send(api.restoreStep, { id, step: String(step), body });
  backup(onPlayers: (soFar: number) => void): AsyncIterable<object> {
    let players = 0;
    return exportedRecords(this.send, (step) => {
      players += step.players?.length ?? 0;
      onPlayers(players);
    });
  }
}
