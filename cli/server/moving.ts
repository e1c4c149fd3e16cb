// A server can change its address, as a laptop's does from day to day. Keys and games are filed by address.
import { foldName } from "../../shared/api/names.ts";
import type { Session } from "../commands/session.ts";
import type { Home } from "../storage/home.ts";
import type { Account } from "../storage/keyring.ts";
import { agrees } from "../terminal/questions.ts";

/** A key goes to a new address only with consent: whoever gets it can be the player at the old one. */
export async function offerMove(
  { home, terminal }: Session,
  server: string,
  name: string,
): Promise<Account | undefined> {
  const elsewhere = home.keyring
    .claimed()
    .filter((old) => old.server !== server && foldName(old.name) === foldName(name));
  for (const old of elsewhere.reverse()) {
    const question = `${name} is taken here. Is this ${old.server} at a new address? Yes sends it this machine's keys.`;
    if (!terminal.canAsk) {
      terminal.note(
        `If this is ${old.server} at a new address, keep your name and key with --moved-from ${old.server}`,
      );
    } else if (await agrees(terminal, question)) {
      return old;
    }
  }
  return undefined;
}

/** The server has moved for everyone who shares this machine. */
export function copyKeys({ keyring }: Home, from: string, to: string): void {
  for (const account of keyring.claimed(from)) {
    if (!keyring.findClaimed(to, account.name)) keyring.put({ ...account, server: to });
  }
}

/** Brings games from every other address that has the same keys, which also covers a server that has moved back. */
export function gatherGames({ keyring, games }: Home, server: string): void {
  const keys = keyring.claimed(server).map(({ key }) => key);
  for (const old of keyring.claimed()) {
    if (old.server !== server && keys.includes(old.key)) games.movePlayer(old.name, old.server, server);
  }
}
