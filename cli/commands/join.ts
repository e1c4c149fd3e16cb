import * as v from "valibot";
import { isRefusal, Refusal } from "../../shared/api/errors.ts";
import { Key } from "../../shared/api/requests.ts";
import { Health } from "../../shared/api/responses.ts";
import { Failure, WrongCall } from "../errors.ts";
import { claim, explainClaim, remoteBackend } from "../server/account.ts";
import { isUnencrypted, serverUrl } from "../server/address.ts";
import { HttpClient } from "../server/http-client.ts";
import { copyKeys, gatherGames, offerMove } from "../server/moving.ts";
import { sendOutboxAndTell } from "../server/outbox.ts";
import { askName } from "../server/seat.ts";
import type { Account } from "../storage/keyring.ts";
import { askSecret } from "../terminal/questions.ts";
import type { Session } from "./session.ts";

export interface JoinOptions {
  code?: string | true;
  key?: boolean;
  movedFrom?: string;
}

export async function joinCommand(session: Session, url: string, options: JoinOptions): Promise<void> {
  const { terminal, home, env } = session;
  const server = serverUrl(url);
  const movedFrom = options.movedFrom && serverUrl(options.movedFrom);
  if (isUnencrypted(server)) {
    terminal.note(
      `Warning: ${server} is plain HTTP, so others on the network could read your key. Use it only on a network that you trust.`,
    );
  }
  await checkHealth(session, server);
  const backend = remoteBackend(session, server);
  const earlierName = movedFrom ? remoteBackend(session, movedFrom).usualName : backend.usualName;
  const name =
    session.flags.name ?? earlierName ?? (await askName(session, backend.label, session.config.joined?.name));
  const code =
    options.code === true
      ? await askSecret(terminal, "The join code", "HANGMAN_JOIN_CODE", env.HANGMAN_JOIN_CODE)
      : options.code;
  const claimWith = (key: string): Promise<boolean> =>
    claim(session, backend.service, { server, name, key, claimed: false }, code);

  async function move(old: Account): Promise<boolean> {
    const created = await claimWith(old.key);
    copyKeys(home, old.server, server);
    return created;
  }

  async function enter(): Promise<boolean> {
    if (options.key) return claimWith(await askKey(session));
    if (movedFrom) return move(accountAt(session, movedFrom, name));
    try {
      return await claimWith(home.keyring.findOrMake(server, name).key);
    } catch (error) {
      const old = isRefusal(error, "name_taken") && (await offerMove(session, server, name));
      if (!old) throw error;
      return move(old);
    }
  }

  const created = await enter().catch((error: unknown) => {
    if (options.key && isRefusal(error, "name_taken"))
      throw new Failure(`That is not the key of ${name}. Nothing was changed.`);
    return explainClaim(error, { server, name });
  });
  home.config.update((config) => ({ ...config, joined: { server, name } }));
  gatherGames(home, server);
  if (created && home.games.discardOpen(server, name) > 0) {
    terminal.note(
      `${name} is new to this server, so the unfinished games from before could not count, and are dropped.`,
    );
  }
  await sendOutboxAndTell(session, backend);
  terminal.print(`${created ? "Joined" : "Welcome back to"} ${server} as ${name}. Start a game: hangman play`);
}

async function checkHealth({ env, home }: Session, server: string): Promise<void> {
  try {
    await new HttpClient(server, { env, pauses: home.pauses }).call({ method: "GET", path: "/v1/health" }, Health);
  } catch (error) {
    throw error instanceof Refusal ? new Failure(`There is no hangman server at ${server}. Check the address.`) : error;
  }
}

async function askKey({ terminal, env }: Session): Promise<string> {
  const key = await askSecret(terminal, "Your key", "HANGMAN_KEY", env.HANGMAN_KEY);
  if (!v.is(Key, key)) throw new WrongCall("That is not a key. A key is 43 letters, digits, - and _.");
  return key;
}

function accountAt({ home }: Session, server: string, name: string): Account {
  const account = home.keyring.findClaimed(server, name);
  if (!account) throw new Failure(`This machine has no key for ${name} on ${server}.`);
  return account;
}
