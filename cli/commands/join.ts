import { Option } from "commander";
import * as v from "valibot";
import { isRefusal, Refusal } from "../../shared/api/errors.ts";
import { Key } from "../../shared/api/requests.ts";
import * as api from "../../shared/api/routes.ts";
import { counted } from "../../shared/base/text.ts";
import { accountsElsewhere, claim, copyKeys, explainClaim, refileGames } from "../backend/account.ts";
import { isUnencrypted, serverUrl } from "../backend/address.ts";
import type { HttpClient } from "../backend/http-client.ts";
import { flushOutbox } from "../backend/outbox.ts";
import { Failure, WrongCall } from "../errors.ts";
import type { Account } from "../storage/keyring.ts";
import { agrees, askSecret } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Command } from "./command.ts";
import { askName, type Session } from "./session.ts";

interface JoinOptions {
  code?: string | true;
  key?: boolean;
  movedFrom?: string;
}

export function declareJoin(command: Command): void {
  command
    .argument("<url>", "the server's address")
    .option("--code [code]", "the server's join code (asked for, or from HANGMAN_JOIN_CODE)")
    .option("--key", "bring your name with its key (asked for, or from HANGMAN_KEY)")
    .addOption(new Option("--moved-from <url>", "keep the name and key that you had at this address").conflicts("key"))
    .runs(join);
}

export function declareLeave(command: Command): void {
  command.runs(leave);
}

async function join(session: Session, url: string, options: JoinOptions): Promise<void> {
  const { terminal, home, env, backends } = session;
  const { keyring } = home;
  const server = serverUrl(url);
  const movedFrom = options.movedFrom && serverUrl(options.movedFrom);
  if (isUnencrypted(server)) {
    terminal.note(
      `Warning: ${server} is plain HTTP, so others on the network could read your key. Use it only on a network that you trust.`,
    );
  }
  await checkHealth(backends.client(server));
  const backend = backends.open(server);
  const earlierName = movedFrom ? backends.open(movedFrom).usualName : backend.usualName;
  const name =
    session.flags.name ?? earlierName ?? (await askName(terminal, backend.label, session.config.joined?.name));
  const code =
    options.code === true
      ? await askSecret(terminal, "The join code", "HANGMAN_JOIN_CODE", env.HANGMAN_JOIN_CODE)
      : options.code;
  const claimWith = (key: string): Promise<boolean> =>
    claim(keyring, backend.service, { kind: "player", place: server, name, key }, code);

  async function move(old: Account | undefined): Promise<boolean> {
    if (!old) throw new Failure(`This machine has no key for ${name} on ${movedFrom}.`);
    const created = await claimWith(old.key);
    copyKeys(keyring, old.place, server);
    return created;
  }

  async function enter(): Promise<boolean> {
    if (options.key) return claimWith(await askKey(terminal, env.HANGMAN_KEY));
    if (movedFrom) return move(keyring.player(movedFrom, name));
    try {
      return await claimWith(keyring.findOrMake({ kind: "player", place: server, name }).key);
    } catch (error) {
      const old =
        isRefusal(error, "name_taken") && (await offerMove(terminal, accountsElsewhere(keyring, server, name)));
      if (!old) throw error;
      return move(old);
    }
  }

  const created = await enter().catch((error: unknown) => {
    if (options.key && isRefusal(error, "name_taken"))
      throw new Failure(`That is not the key of ${name}. Nothing was changed.`);
    return explainClaim(error, server, name);
  });
  home.config.update((config) => ({ ...config, joined: { server, name } }));
  refileGames(keyring, home.games, server);
  if (created && home.games.discardOpen(server, name) > 0) {
    terminal.note(
      `${name} is new to this server, so the unfinished games from before could not count, and are dropped.`,
    );
  }
  terminal.note(...(await flushOutbox(home.games, backend)));
  terminal.print(`${created ? "Joined" : "Welcome back to"} ${server} as ${name}. Start a game: hangman play`);
}

async function checkHealth(client: HttpClient): Promise<void> {
  await client.send(api.health, {}).catch((error: unknown) => {
    throw error instanceof Refusal
      ? new Failure(`There is no hangman server at ${client.server}. Check the address.`)
      : error;
  });
}

async function askKey(terminal: Terminal, given: string | undefined): Promise<string> {
  const key = await askSecret(terminal, "Your key", "HANGMAN_KEY", given);
  if (!v.is(Key, key)) throw new WrongCall("That is not a key. A key is 43 letters, digits, - and _.");
  return key;
}

/** A key goes to a new address only with consent: whoever gets it can be the player at the old one. */
async function offerMove(terminal: Terminal, accounts: readonly Account[]): Promise<Account | undefined> {
  for (const old of accounts) {
    const question = `${old.name} is taken here. Is this ${old.place} at a new address? Yes sends it this machine's keys.`;
    if (!terminal.canAsk) {
      terminal.note(`If this is ${old.place} at a new address, keep your name and key with --moved-from ${old.place}`);
    } else if (await agrees(terminal, question)) {
      return old;
    }
  }
  return undefined;
}

function leave({ terminal, home, config: { joined } }: Session): void {
  if (!joined) {
    terminal.print("You have not joined a server. Games count on this machine's board.");
    return;
  }
  home.config.update((config) => ({ ...config, joined: undefined }));
  const waiting = home.games.inState("waiting", joined.server).length;
  if (waiting > 0) terminal.note(`Kept to be sent when you join again: ${counted(waiting, "result")}.`);
  terminal.print(
    `Left ${joined.server}. Games count on this machine's board again. Your key is kept, should you come back.`,
  );
}
