import { OVERALL } from "../../shared/api/boards.ts";
import { isRefusal } from "../../shared/api/errors.ts";
import { foldName } from "../../shared/api/names.ts";
import * as api from "../../shared/api/routes.ts";
import { shellQuoted } from "../../shared/base/text.ts";
import { signInLink } from "../../shared/client/sign-in-link.ts";
import { atStakeText } from "../../shared/messages/hosting.ts";
import { LOCAL } from "../backend/address.ts";
import { rethrowWithAdvice, type Seat } from "../backend/backend.ts";
import type { HttpClient } from "../backend/http-client.ts";
import { addressForOthers } from "../backend/remote.ts";
import { Failure } from "../errors.ts";
import { qrLines } from "../screens/qr.ts";
import { confirm } from "../terminal/questions.ts";
import type { Command } from "./command.ts";
import { type Session, takeSeat } from "./session.ts";

/** The key is printed even if its server is away. */
const ADDRESS_MS = 2000;

export function declarePlayer(player: Command): void {
  player
    .sub("key", "print your key, to use your name on another machine")
    .option("--link", "print a private link that signs you in on any browser")
    .runs(printKey);
  player.sub("delete", "delete your name and scores, and all that you host").yes().runs(deletePlayer);
}

async function printKey(session: Session, { link }: { link?: boolean }): Promise<void> {
  const { terminal, backends } = session;
  const seat = await takeSeat(session);
  const { backend, name } = seat;
  if (backend.id === LOCAL)
    throw new Failure("Names on this machine's board have no key. Join a server first: hangman join URL");
  const key = (await backend.keyOf(name)) ?? noKey(seat);
  const server = await addressForOthers(backends.client(backend.id).within(ADDRESS_MS));
  if (!link) {
    terminal.note(
      `Keep this key secret. On the other machine, enter it at: hangman join ${server} --name ${shellQuoted(name)} --key`,
    );
    return terminal.print(key);
  }
  const url = signInLink(server, "play", { name, key });
  terminal.note(`Keep this link secret. Whoever opens it is ${name}, and can manage your contests and groups.`);
  terminal.print(...(terminal.interactive ? qrLines(url, terminal.style) : []), url);
}

async function deletePlayer(session: Session): Promise<void> {
  const { terminal, home, config, backends } = session;
  const seat = await takeSeat(session);
  const { backend, name } = seat;
  const key = (await backend.keyOf(name)) ?? noKey(seat);
  if (!session.flags.yes) {
    const hosted = backend.id === LOCAL ? undefined : await hostedBy(backends.client(backend.id), key);
    const question = `${atStakeText(name, hosted)}Delete ${name} and their scores from ${backend.label}, for good?`;
    await confirm(terminal, question);
  }
  const isGone = await deleteOnServer(seat, key);
  home.games.discardPlayer(backend.id, name);
  if (backend.id !== LOCAL) home.keyring.remove({ kind: "player", place: backend.id, name });
  if (config.joined?.server === backend.id && foldName(config.joined.name) === foldName(name)) {
    home.config.update((old) => ({ ...old, joined: undefined }));
  }
  terminal.print(
    isGone
      ? `Deleted ${name} from ${backend.label}.`
      : `Forgot ${name} on this machine only: on ${backend.label} that name now has another key.`,
  );
}

/** Undefined if the server does not know the key, which can then delete nothing. */
async function hostedBy({ send }: HttpClient, key: string): Promise<{ groups: number; contests: number } | undefined> {
  try {
    const [{ groups }, { contests }] = [await send(api.listGroups, { key }), await send(api.listContests, { key })];
    return { groups: groups.length, contests: contests.length };
  } catch (error) {
    return isRefusal(error, "bad_key") ? undefined : rethrowWithAdvice(error);
  }
}

/** An unknown key may mean that the player is gone already, or that the name now has another. */
async function deleteOnServer({ backend: { service }, name }: Seat, key: string): Promise<boolean> {
  try {
    await service.deleteSelf(key, name).catch((error: unknown) => {
      if (!isRefusal(error, "bad_key")) throw error;
    });
    await service.player(name, OVERALL);
    return false;
  } catch (error) {
    if (isRefusal(error, "not_found")) return true;
    rethrowWithAdvice(error);
  }
}

function noKey({ backend, name }: Seat): never {
  throw new Failure(`This machine has no key for ${name} on ${backend.label}.`);
}
