import { PlayerCount } from "../../shared/api/admin.ts";
import { Named } from "../../shared/api/responses.ts";
import { newKey } from "../../shared/api/secrets.ts";
import { counted } from "../../shared/game/text.ts";
import { adminServer, callAsAdmin } from "../server/admin-client.ts";
import { confirm } from "../terminal/questions.ts";
import type { Session } from "./session.ts";

export interface Consent {
  yes?: boolean;
}

export async function removePlayerCommand(session: Session, name: string, { yes }: Consent): Promise<void> {
  await confirm(session.terminal, `Remove ${name} and all their scores from ${adminServer(session)}?`, "--yes", yes);
  const removed = await callAsAdmin(session, { method: "DELETE", path: `/players/${encodeURIComponent(name)}` }, Named);
  session.terminal.print(`Removed ${removed.name}.`);
}

export async function resetKeyCommand(session: Session, name: string, { yes }: Consent): Promise<void> {
  const server = adminServer(session);
  await confirm(session.terminal, `Give ${name} a new key on ${server}? The old one will stop working.`, "--yes", yes);
  const key = newKey();
  const player = await callAsAdmin(
    session,
    { method: "PUT", path: `/players/${encodeURIComponent(name)}/key`, body: { key } },
    Named,
  );
  session.terminal.note(
    `Give this key to ${player.name} alone, to enter at: hangman join ${server} --name ${player.name} --key`,
  );
  session.terminal.print(key);
}

export async function resetScoresCommand(session: Session, { yes }: Consent): Promise<void> {
  await confirm(session.terminal, `Erase every score and streak on ${adminServer(session)}?`, "--yes", yes);
  const { players } = await callAsAdmin(session, { method: "DELETE", path: "/scores" }, PlayerCount);
  session.terminal.print(`Erased the scores of ${counted(players, "player")}. Their names and keys are kept.`);
}
