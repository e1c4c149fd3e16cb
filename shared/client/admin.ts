import type * as v from "valibot";
import { BlockedNames, type PackRequest, PlayerCount, PlayerList, type PlayersQuery } from "../api/admin.ts";
import { ContestList } from "../api/contests.ts";
import { isRefusal } from "../api/errors.ts";
import { GroupList } from "../api/groups.ts";
import { Coded, Named, PackSummary } from "../api/responses.ts";
import {
  BACKUP_VERSION,
  backupRecords,
  ExportedStep,
  Restored,
  type RestoreRequest,
  type Step,
  WholeBackup,
} from "../backup/format.ts";
import type { Call } from "./send.ts";

/**
 * Sends a call with the admin token. Only a `repeatable` one may be retried: after a lost answer, a second removal would
 * be refused, and so mislead.
 */
export type SendAsAdmin = <Answer>(
  call: Call,
  schema: v.GenericSchema<unknown, Answer>,
  repeatable: boolean,
) => Promise<Answer>;

export const ADMIN_TOKEN_RULE = "An admin token must be ASCII: letters, digits and punctuation.";

/** Whether it can be sent in a header. */
export function isAdminToken(token: string): boolean {
  return /^[ -~]+$/.test(token);
}

export type ListedPlayer = PlayerList["players"][number];

/** The operator's routes. */
export class AdminClient {
  constructor(private readonly send: SendAsAdmin) {}

  putPack(name: string, pack: PackRequest): Promise<PackSummary> {
    return this.ask("PUT", `/packs/${encodeURIComponent(name)}`, PackSummary, pack);
  }

  removePack(name: string): Promise<{ name: string }> {
    return this.ask("DELETE", `/packs/${encodeURIComponent(name)}`, Named);
  }

  players({ search, after }: PlayersQuery): Promise<PlayerList> {
    return this.ask("GET", `/players?${new URLSearchParams({ search, after })}`, PlayerList);
  }

  /** Everyone whose name holds `search`, however many pages that takes. */
  async allPlayers(search: string): Promise<ListedPlayer[]> {
    const players: ListedPlayer[] = [];
    for (let after: string | null = ""; after !== null; ) {
      const page = await this.players({ search, after });
      players.push(...page.players);
      after = page.next;
    }
    return players;
  }

  blocked(): Promise<{ names: string[] }> {
    return this.ask("GET", "/blocked", BlockedNames);
  }

  removePlayer(name: string): Promise<{ name: string }> {
    return this.ask("DELETE", `/players/${encodeURIComponent(name)}`, Named);
  }

  /** Also removes the name's player. */
  block(name: string): Promise<{ name: string }> {
    return this.ask("PUT", `/blocked/${encodeURIComponent(name)}`, Named);
  }

  unblock(name: string): Promise<{ name: string }> {
    return this.ask("DELETE", `/blocked/${encodeURIComponent(name)}`, Named);
  }

  setKey(name: string, key: string): Promise<{ name: string }> {
    return this.ask("PUT", `/players/${encodeURIComponent(name)}/key`, Named, { key });
  }

  resetScores(): Promise<{ players: number }> {
    return this.ask("DELETE", "/scores", PlayerCount);
  }

  contests(): Promise<ContestList> {
    return this.ask("GET", "/contests", ContestList);
  }

  removeContest(code: string): Promise<{ code: string }> {
    return this.ask("DELETE", `/contests/${code}`, Coded);
  }

  groups(): Promise<GroupList> {
    return this.ask("GET", "/groups", GroupList);
  }

  removeGroup(code: string): Promise<{ code: string }> {
    return this.ask("DELETE", `/groups/${code}`, Coded);
  }

  /** A backup's records, fetched as they are read. `onPlayers` hears how many players have come so far. */
  backup(onPlayers: (soFar: number) => void): AsyncIterable<object> {
    let players = 0;
    return backupRecords(async (next) => {
      const exported = await this.exportStep(next);
      players += exported.step.players?.length ?? 0;
      onPlayers(players);
      return exported;
    });
  }

  private async exportStep(next?: string): Promise<ExportedStep> {
    const query = new URLSearchParams({ version: String(BACKUP_VERSION), ...(next && { next }) });
    try {
      return await this.ask("GET", `/export?${query}`, ExportedStep);
    } catch (error) {
      if (next || !isRefusal(error, "not_found")) throw error;
      // A server of release 1.0 gives everything at once.
      const { format, version, signingKey, ...step } = await this.ask("GET", "/backup", WholeBackup);
      return { format, version, signingKey, step, next: null };
    }
  }

  beginRestore(id: string, body: RestoreRequest): Promise<Restored> {
    return this.send({ method: "PUT", path: `/v1/admin/restores/${id}`, body }, Restored, true);
  }

  restoreStep(id: string, index: number, body: Step): Promise<Restored> {
    return this.send({ method: "PUT", path: `/v1/admin/restores/${id}/${index}`, body }, Restored, true);
  }

  private ask<Answer>(
    method: Call["method"],
    path: string,
    schema: v.GenericSchema<unknown, Answer>,
    body?: object,
  ): Promise<Answer> {
    return this.send({ method, path: `/v1/admin${path}`, body }, schema, method === "GET");
  }
}
