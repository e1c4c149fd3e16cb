// Being someone on a server: claiming a name with a key, and keeping both when the server's address changes.

import { isRefusal } from "../../shared/api/errors.ts";
import { foldName } from "../../shared/api/names.ts";
import type { Service } from "../../shared/api/service.ts";
import { shellQuoted } from "../../shared/base/text.ts";
import { Failure } from "../errors.ts";
import type { Account, Keyring } from "../storage/keyring.ts";
import type { SavedGames } from "../storage/saved-games.ts";
import { type Backend, forgottenAdvice } from "./backend.ts";
import type { HttpClient } from "./http-client.ts";
import { httpService } from "./http-service.ts";

export function serverBackend(client: HttpClient, keyring: Keyring, joinedAs?: string): Backend {
  const { server } = client;
  const known = keyring.players(server);
  const service = httpService(client.send, known.at(-1)?.key);
  const backend: Backend = {
    id: server,
    label: new URL(server).host,
    service,
    // Only a name that the player gave to this server before: the login name is never sent unasked.
    usualName: joinedAs ?? (known.length === 1 ? known[0]?.name : undefined),
    async signIn(name) {
      const account = keyring.findOrMake({ kind: "player", place: server, name });
      if (!account.claimed) await claim(keyring, service, account).catch((error) => explainClaim(error, server, name));
      return account.key;
    },
    keyOf: async (name) => keyring.player(server, name)?.key,
    ownStats: (name) =>
      service.stats(name).catch((error: unknown) => {
        const wasOurs = isRefusal(error, "not_found") && keyring.player(server, name);
        throw wasOurs ? new Failure(forgottenAdvice({ backend, name })) : error;
      }),
    within: (ms) => serverBackend(client.within(ms), keyring, joinedAs),
  };
  return backend;
}

/** Claims a name, or proves that it is ours, and stores the key. Returns whether the name is new to the server. */
export async function claim(keyring: Keyring, service: Service, account: Account, joinCode?: string): Promise<boolean> {
  const { created } = await service.claim(account.key, account.name, joinCode);
  keyring.put({ ...account, claimed: true });
  return created;
}

export function explainClaim(error: unknown, server: string, name: string): never {
  const join = `hangman join ${server} --name ${shellQuoted(name)}`;
  if (isRefusal(error, "name_taken")) {
    throw new Failure(`${error.message} Choose another with --name, or if it is yours, enter its key: ${join} --key`);
  }
  if (isRefusal(error, "bad_join_code"))
    throw new Failure(`${error.message} Ask its host for the code, then run: ${join} --code`);
  throw error;
}

/** This name's accounts at other addresses, newest first. Any of them may be this server before it moved. */
export function accountsElsewhere(keyring: Keyring, server: string, name: string): Account[] {
  return keyring
    .players()
    .filter((old) => old.place !== server && foldName(old.name) === foldName(name))
    .reverse();
}

/** When a server has moved, it has moved for everyone who shares this machine. */
export function copyKeys(keyring: Keyring, from: string, to: string): void {
  for (const account of keyring.players(from)) {
    if (!keyring.player(to, account.name)) keyring.put({ ...account, place: to });
  }
}

/** Files under this address the games of every other that has the same keys, so a server can also move back. */
export function refileGames(keyring: Keyring, games: SavedGames, server: string): void {
  const keys = keyring.players(server).map(({ key }) => key);
  for (const old of keyring.players()) {
    if (old.place !== server && keys.includes(old.key)) games.movePlayer(old.name, old.place, server);
  }
}
