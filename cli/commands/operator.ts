import { adminTokenWarnings } from "../../shared/api/admin.ts";
import { putBackup } from "../../shared/api/routes.ts";
import { ADMIN_TOKEN_RULE, isAdminToken } from "../../shared/client/admin.ts";
import type { Send } from "../../shared/client/send.ts";
import { isUnencrypted } from "../backend/address.ts";
import { WrongCall } from "../errors.ts";
import { askSecret } from "../terminal/questions.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Session } from "./session.ts";

const ADMIN_CALL_MS = 120_000;

/** A server, and the way to call its admin routes. The token is asked for at the first call. */
export function operatorOf({ backends, terminal, env }: Session): { server: string; send: Send } {
  const { server } = backends;
  if (!server) throw new WrongCall("hangman admin manages a server. Join one, or give --server URL.");
  const client = backends.client(server, putBackup.guard.bytes);
  let bearer: string | undefined;
  const send: Send = async (route, input) => {
    bearer ??= await askToken(terminal, server, env.HANGMAN_ADMIN_TOKEN);
    return client.within(ADMIN_CALL_MS).send(route, { ...input, key: bearer });
  };
  return { server, send };
}

async function askToken(terminal: Terminal, server: string, given: string | undefined): Promise<string> {
  if (isUnencrypted(server))
    terminal.note(`Warning: ${server} is plain HTTP, so others on the network could read the admin token.`);
  const token = await askSecret(terminal, "The admin token", "HANGMAN_ADMIN_TOKEN", given);
  if (!isAdminToken(token)) throw new WrongCall(ADMIN_TOKEN_RULE);
  terminal.note(...adminTokenWarnings(token));
  // Long work may follow, which Ctrl-C can stop only once the terminal is given back.
  terminal.close();
  return token;
}
