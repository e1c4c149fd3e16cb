import type { Command } from "commander";
import { OVERALL } from "../../shared/api/boards.ts";
import { isRefusal } from "../../shared/api/errors.ts";
import { foldName } from "../../shared/api/names.ts";
import type { Seat } from "../backend/backend.ts";
import { rethrowWithAdvice } from "../backend/backend.ts";
import { Failure } from "../errors.ts";
import { confirm } from "../terminal/questions.ts";
import { yesOption } from "./arguments.ts";
import type { Action, Session } from "./session.ts";
import { takeSeat } from "./session.ts";

export function declarePlayer(player: Command, action: Action): void {
  player.command("key").description("print your key, to use your name on another machine").action(action(printKey));
  player
    .command("delete")
    .description("delete your name and scores")
    .addOption(yesOption())
    .action(action(deletePlayer));
}

async function printKey(session: Session): Promise<void> {
  const seat = await takeSeat(session);
  const key = seat.backend.portableKey(seat.name) ?? noKey(seat);
  session.terminal.note(
    `Keep this key secret. On the other machine, enter it at: hangman join ${seat.backend.id} --name ${seat.name} --key`,
  );
  session.terminal.print(key);
}

async function deletePlayer(session: Session, options: { yes?: boolean }): Promise<void> {
  const { terminal, home, config } = session;
  const seat = await takeSeat(session);
  const { backend, name } = seat;
  const key = (await backend.keyOf(name)) ?? noKey(seat);
  await confirm(
    terminal,
    `Delete ${name}, with their scores and contests, from ${backend.label}, for good?`,
    "--yes",
    options.yes,
  );
  const isGone = await deleteOnServer(seat, key);
  home.games.discardPlayer(backend.id, name);
  backend.forget(name);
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
    rethrowWithAdvice(error);
  }
}

function noKey({ backend, name }: Seat): never {
  throw new Failure(`This machine has no key for ${name} on ${backend.label}.`);
}
