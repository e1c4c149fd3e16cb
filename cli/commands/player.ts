import { OVERALL } from "../../shared/api/boards.ts";
import { isRefusal } from "../../shared/api/errors.ts";
import { foldName } from "../../shared/api/names.ts";
import { Failure } from "../errors.ts";
import { LOCAL } from "../server/backend.ts";
import { openBackend } from "../server/choice.ts";
import { type Seat, takeSeat, withAdvice } from "../server/seat.ts";
import { confirm } from "../terminal/questions.ts";
import type { Session } from "./session.ts";

export async function playerKeyCommand(session: Session): Promise<void> {
  const seat = await takeSeat(session, await openBackend(session));
  if (seat.backend.id === LOCAL)
    throw new Failure("Names on this machine's board have no key. Join a server first: hangman join URL");
  const key = keyAt(seat);
  session.terminal.note(
    `Keep this key secret. On the other machine, enter it at: hangman join ${seat.backend.id} --name ${seat.name} --key`,
  );
  session.terminal.print(key);
}

export async function playerDeleteCommand(session: Session, options: { yes?: boolean }): Promise<void> {
  const { terminal, home, config } = session;
  const seat = await takeSeat(session, await openBackend(session));
  const { backend, name } = seat;
  const key = keyAt(seat);
  await confirm(terminal, `Delete ${name} and all their scores from ${backend.label}, for good?`, "--yes", options.yes);
  const isGone = await deleteOnServer(seat, key);
  home.games.discardPlayer(backend.id, name);
  if (backend.id !== LOCAL) home.keyring.remove(backend.id, name);
  if (config.joined?.server === backend.id && foldName(config.joined.name) === foldName(name)) {
    home.config.update((old) => ({ ...old, joined: undefined }));
  }
  terminal.print(
    isGone
      ? `Deleted ${name} from ${backend.label}.`
      : `Forgot ${name} on this machine only: on ${backend.label} that name now has another key.`,
  );
}

/** An unknown key may mean that the player is gone already, even by this call, if its first answer was lost. */
async function deleteOnServer({ backend: { service }, name }: Seat, key: string): Promise<boolean> {
  try {
    await service.deleteSelf(key, name).catch((error: unknown) => {
      if (!isRefusal(error, "bad_key")) throw error;
    });
    await service.player(name, OVERALL);
    return false;
  } catch (error) {
    if (isRefusal(error, "not_found")) return true;
    throw withAdvice(error);
  }
}

function keyAt({ backend, name }: Seat): string {
  const key = backend.keyOf(name);
  if (!key) throw new Failure(`This machine has no key for ${name} on ${backend.label}.`);
  return key;
}
