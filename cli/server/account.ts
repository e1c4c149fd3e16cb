import { isRefusal } from "../../shared/api/errors.ts";
import type { Service } from "../../shared/api/service.ts";
import type { Session } from "../commands/session.ts";
import { Failure } from "../errors.ts";
import type { Account } from "../storage/keyring.ts";
import type { Backend } from "./backend.ts";
import { HttpClient } from "./http-client.ts";
import { remoteService } from "./routes.ts";

export function remoteBackend(session: Session, server: string, deadline?: number): Backend {
  const { env, config, home } = session;
  const service = remoteService(new HttpClient(server, { env, pauses: home.pauses, deadline }));
  const known = home.keyring.claimed(server);
  return {
    id: server,
    label: new URL(server).host,
    service,
    // Only a name that the player gave to this server before: the login name is never sent unasked.
    usualName: config.joined?.server === server ? config.joined.name : known.length === 1 ? known[0]?.name : undefined,
    keyOf: (name) => home.keyring.findClaimed(server, name)?.key,
    async signIn(name) {
      const account = home.keyring.findOrMake(server, name);
      if (!account.claimed) await claim(session, service, account).catch((error) => explainClaim(error, account));
      return account.key;
    },
    within: (ms) => remoteBackend(session, server, Date.now() + ms),
  };
}

/** Claims a name, or proves that it is ours, and stores the key. Returns whether the name is new to the server. */
export async function claim(
  { home }: Session,
  service: Service,
  account: Account,
  joinCode?: string,
): Promise<boolean> {
  const { created } = await service.claim(account.key, account.name, joinCode);
  home.keyring.put({ ...account, claimed: true });
  return created;
}

export function explainClaim(error: unknown, { server, name }: Pick<Account, "server" | "name">): never {
  const join = `hangman join ${server} --name ${name}`;
  if (isRefusal(error, "name_taken")) {
    throw new Failure(`${error.message} Choose another with --name, or if it is yours, enter its key: ${join} --key`);
  }
  if (isRefusal(error, "bad_join_code"))
    throw new Failure(`${error.message} Ask its host for the code, then run: ${join} --code`);
  throw error;
}
